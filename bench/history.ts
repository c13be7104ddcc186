import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { DatabaseSync } from '@photostructure/sqlite';
import { range } from '../src/games/grid.js';
import { dayOf } from '../src/tasks/clock.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { MAIN, startProcess, temporaryFolder } from './harness.js';
import { everyCommand, longActs } from './history-commands.js';
import { fill, modelOf, SERVER } from './long-history.js';
import { median } from './statistics.js';

const { values } = parseArgs({
  options: {
    /** A checkout of e9b5cda, installed and built. */
    beside: { type: 'string' },
    /** Times only the indexing of that release's stores by this one. */
    upgrade: { type: 'boolean' },
    /** A folder in which the filled stores are kept for the day's later runs. */
    keep: { type: 'string', default: temporaryFolder() },
    sizes: { type: 'string', default: '10000,100000' },
    samples: { type: 'string', default: '5' },
  },
});
if (values.upgrade && !values.beside) throw new Error('--upgrade needs --beside');
const SIZES = values.sizes.split(',').map(Number);
const BOOTS = 3;
// Each temporary folder and bot has a listener.
process.setMaxListeners(50);
/** By then the first look at all is over, and the next is set for an hour later. */
const HOURLY_AFTER_MS = 16_000;
const PROBE = new URL('loop-probe.js', import.meta.url);
const RELEASES: Record<string, string> = {
  this: MAIN,
  ...(values.beside && { beside: resolve(values.beside, 'dist/src/main.js') }),
};

type Sample = Record<'work' | 'wall' | 'hold' | 'holdWithDisk', number>;

async function filledStore(release: string, size: number) {
  const kept = join(values.keep, `${release}-${size}-${dayOf(Date.now())}.sqlite`);
  const file = join(temporaryFolder(), 'store.sqlite');
  if (!existsSync(kept)) {
    mkdirSync(values.keep, { recursive: true });
    rmSync(`${kept}.part`, { force: true });
    fill(`${kept}.part`, await modelOf(RELEASES[release]!), size);
    renameSync(`${kept}.part`, kept);
  }
  copyFileSync(kept, file);
  // Or the bot's first commit would wait for the whole copy to reach the disk.
  const copy = await open(file, 'r+');
  await copy.sync().finally(() => copy.close());
  return file;
}

async function openScene(release: string, size: number, storeOf = release) {
  const [file, discord] = [await filledStore(storeOf, size), await LoopbackDiscord.start()];
  const [notes, samples] = [`${file}.turns`, new Map<string, Sample[]>()];
  const flags = [`--import=${PROBE.href}?notes=${encodeURIComponent(notes)}`];
  let bot: Awaited<ReturnType<typeof startProcess>> | undefined;
  const worked = () => bot?.loopMilliseconds() ?? 0;

  /** Resolves once the event loop has had nothing to do, nor waited for a core, for that long. */
  async function quiet(ms: number) {
    for (let before = -Infinity; worked() - before > 0.2 || bot?.isBusy(); await sleep(ms))
      before = worked();
  }

  async function measure<Value>(name: string, work: () => Promise<Value>, quietMs = 5) {
    writeFileSync(notes, '');
    const [before, began] = [worked(), performance.now()];
    const value = await work();
    const wall = performance.now() - began;
    if (quietMs) await quiet(quietMs);
    const turns = readFileSync(notes, 'utf8')
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    const sample = {
      work: bot ? worked() - before : wall,
      wall,
      hold: turns.reduce((most, [running]) => Math.max(most, running!), 0),
      holdWithDisk: turns.reduce((most, turn) => Math.max(most, ...turn), 0),
    };
    samples.set(name, [...(samples.get(name) ?? []), sample]);
    return value;
  }

  function sql(query: string) {
    const database = new DatabaseSync(file, { timeout: 5000 });
    const rows = database.prepare(query).all();
    database.close();
    return rows;
  }

  return {
    name: `${release} ${size}`,
    guild: discord.guild([], SERVER),
    samples,
    sql,
    measure,
    start: (name: string, andThen?: () => Promise<void>) =>
      measure(
        name,
        async () => {
          bot = await startProcess(discord, `sqlite://${file}`, RELEASES[release], flags);
          await andThen?.();
        },
        500,
      ),
    hourly: (name: string) => measure(name, async () => bot!.signal('SIGUSR2'), 300),
    stop: (name: string) => measure(name, () => bot!.kill('SIGTERM').then(() => (bot = undefined))),
  };
}

type Scene = Awaited<ReturnType<typeof openScene>>;
const scenes: Scene[] = [];
const waits: Record<string, Record<string, string>> = {};
/** In turns, so that a busy spell on the machine hits all alike. */
async function inTurns(times: number, work: (scene: Scene, turn: number) => Promise<unknown>) {
  for (const turn of range(times)) for (const scene of scenes) await work(scene, turn);
}

async function upgrade(scene: Scene) {
  const isIndexed = () =>
    scene.sql(`SELECT 1 FROM keyv WHERE key = 'bot:indexed:all' AND value LIKE '%"all"%'`).length >
    0;
  await scene.start('Start, and index an upgraded store', async () => {
    while (!isIndexed()) await sleep(1000);
  });
  await scene.stop('Stop');
}

async function everything() {
  await inTurns(1, (scene) =>
    scene.start('The first start').then(() => scene.stop('The first stop')),
  );
  await inTurns(BOOTS, (scene) => scene.start('Start').then(() => scene.stop('Stop')));
  await inTurns(1, (scene) => scene.start('Start'));
  const startedAt = performance.now();
  await inTurns(Number(values.samples), everyCommand);
  await sleep(Math.max(0, startedAt + HOURLY_AFTER_MS - performance.now()));
  await inTurns(5, (scene) => scene.hourly('The hourly timers'));
  await inTurns(1, async (scene) => {
    scene.sql(`DELETE FROM keyv_rankings WHERE ranking = 'bot:played' AND member = ':searched'`);
    await scene.hourly('The monthly search for unused data');
    for (const [act, times] of Object.entries(await longActs(scene)))
      (waits[act] ??= {})[scene.name] =
        `${median(times).toFixed(0)} (${Math.max(...times).toFixed(0)})`;
    await scene.stop('Stop after /forget');
  });
}

function report(title: string, figure: (samples: Sample[]) => number, hasRatio = false) {
  const names = new Set(scenes.flatMap(({ samples }) => [...samples.keys()]));
  const rowOf = (name: string) => {
    const row: Record<string, number> = {};
    for (const scene of scenes) {
      const samples = scene.samples.get(name);
      if (samples) row[scene.name] = Number(figure(samples).toFixed(1));
    }
    for (const release of hasRatio ? Object.keys(RELEASES) : []) {
      const ratio =
        SIZES.length > 1 && row[`${release} ${SIZES.at(-1)}`]! / row[`${release} ${SIZES[0]}`]!;
      if (ratio) row[`${release}: ratio`] = Number(ratio.toFixed(2));
    }
    return [name, row];
  };
  console.log(title);
  console.table(Object.fromEntries([...names].map(rowOf)));
}

for (const release of values.upgrade ? ['this'] : Object.keys(RELEASES))
  for (const size of SIZES)
    scenes.push(await openScene(release, size, values.upgrade ? 'beside' : release));
await (values.upgrade ? inTurns(1, upgrade) : everything()).catch((error) => {
  console.error('The run was cut short, so these figures are incomplete.', error);
  process.exitCode = 1;
});

const middle = (field: keyof Sample) => (samples: Sample[]) =>
  median(samples.map((one) => one[field]));
const most = (field: keyof Sample) => (samples: Sample[]) =>
  Math.max(...samples.map((one) => one[field]));
report(
  "Median ms of the event loop's processor time; for a stop, until the exit",
  middle('work'),
  true,
);
report('Median ms until the answer', middle('wall'), true);
report('Longest turn of the event loop, in ms of processor time; 0 is under 3', most('hold'));
report('The same with waits for the disk', most('holdWithDisk'));
console.log('Median (longest) ms that other players waited meanwhile');
console.table(waits);
process.exit();
