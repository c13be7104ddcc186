import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { keyOf } from '../../src/chat/place.js';
import { ARENA_RECORD } from '../../src/features/arena/record.js';
import { range } from '../../src/games/grid.js';
import { seededRandom } from '../../src/games/random.js';
import { openStorage } from '../../src/store/open.js';
import { collect } from '../../src/store/storage.js';
import { isLive, resultOf } from '../../src/tables/state.js';
import { TABLE_RECORD } from '../../src/tables/stored/record.js';
import type { LoopbackDiscord } from './loopback/discord.js';
import type { Channel } from './loopback/guild.js';
import { outcomeWithin, type Person } from './loopback/person.js';
import { longestNumber } from './play.js';

interface Setting {
  discord: LoopbackDiscord;
  storeUrl: string;
  boot: () => Promise<{ kill: (signal: NodeJS.Signals) => Promise<unknown> }>;
  people: number;
  /** From the start until the host stops the arena. */
  seconds: number;
  seed: number;
  /** The longest that anyone thinks about a pick. */
  thoughtMs: number;
  /** With this, the bot is killed now and then, and people leave, lapse and resign. */
  isRough: boolean;
}

const CLOCK_SECONDS = 10;
const PATIENCE_MS = 4000;
const LONGEST_ENDING_MS = 150_000;
/** Each restart gives every clock its time again, so endless kills would leave only the 15-minute void. */
const KILLS_AFTER_STOP_MS = 20_000;

const idsOf = ({ sides }) => sides.map(({ owner }) => owner.id);

/** A whole arena against the real process, played by people who see only what Discord shows them. */
export async function runArena({ discord, storeUrl, boot, isRough, ...setting }: Setting) {
  const random = seededRandom(setting.seed);
  discord.enforceLimits();
  const channel = discord.guild().channel();
  const [admin, people] = [
    channel.admin(),
    range(setting.people).map((index) => channel.person(`p${index}`)),
  ];
  let bot = await boot();
  const storage = await openStorage(storeUrl, 'bot');
  const records = openRecords(storage, createApp());
  const readTables = async () =>
    (await collect(storage.entries('table:'))).map(({ record }) =>
      records.parse(TABLE_RECORD, record)!,
    );
  const readArena = () =>
    records.of(ARENA_RECORD).get(keyOf({ scopeId: channel.guild.id, channelId: channel.id }));
  const finals = () => channel.messages.filter(({ text }) => /🏆|no winner/u.test(text));
  const say = (person: Person, line: string, options = {}) =>
    outcomeWithin(person.send(person.command(line, options)), PATIENCE_MS);

  await say(admin, '/arena start', { clock: CLOCK_SECONDS });
  const [beganAt, requestsBefore] = [Date.now(), discord.requests.length];
  const stopAt = beganAt + setting.seconds * 1000;
  const isOn = () => finals().length === 0 && Date.now() < stopAt + LONGEST_ENDING_MS;

  async function attend(person: Person, dice = seededRandom(Math.floor(random() * 2 ** 30))) {
    await sleep(dice() * setting.seconds * 200);
    for (let wants = 'Join'; Date.now() < stopAt; await sleep(1000)) {
      const standings = channel.messages.findLast((one) => one.control('Join'));
      if (!standings || (wants === 'Leave' && !(isRough && dice() < 0.02))) continue;
      // A deferral leaves the standings as the outcome, and the bot may be killed before it acts.
      const outcome = await outcomeWithin(person.click(wants, [], standings), PATIENCE_MS);
      if (outcome?.isPrivate) wants = wants === 'Join' ? 'Leave' : 'Join';
    }
  }

  async function playAt(thread: Channel, dice = seededRandom(Math.floor(random() * 2 ** 30))) {
    for (let dozing = ''; isOn(); await sleep(200)) {
      const board = thread.messages.findLast(({ text }) => /Next: |Game Over/.test(text));
      const button = board?.control('1');
      const up = people
        .find(({ tag }) => /Next: [^<]*(<@\d+>)/.exec(board?.text ?? '')?.[1] === tag)
        ?.in(thread);
      const seat = `${button?.custom_id.split(':')[1]} ${up?.id}`;
      if (!button || !up || seat === dozing) continue;
      const whim = isRough ? dice() : 1;
      await sleep(dice() * setting.thoughtMs);

      if (whim < 0.04) dozing = seat;
      else if (whim < 0.25) await say(up, '/resign');
      else if (board!.control('1') === button) {
        const answer = await outcomeWithin(
          up.click(longestNumber(board!), [], board!),
          PATIENCE_MS,
        );
        if (answer?.control('Pick anyway'))
          await outcomeWithin(up.click('Pick anyway', [], answer), PATIENCE_MS);
      } else await say(up, '/board');
    }
  }

  const playing: Promise<unknown>[] = people.map((person) => attend(person));
  let [kills, inTwoGames] = [0, 0];
  const killing = (async () => {
    for (
      await sleep(3000);
      isRough && isOn() && Date.now() < stopAt + KILLS_AFTER_STOP_MS;
      await sleep(2000 + random() * 12_000)
    ) {
      bot = await bot.kill('SIGKILL').then(boot);
      if (++kills % 2 === 0)
        discord.fail(/^(POST|PATCH) \/channels\//, { status: 429, times: 3, retryAfter: 5 });
    }
  })();
  for (let seated = 0; isOn(); await sleep(250)) {
    for (; seated < channel.threads.length; seated++)
      playing.push(playAt(channel.threads[seated]!));
    const live = (await readTables()).filter(isLive).flatMap(idsOf);
    inTwoGames += live.length - new Set(live).size;
    if (Date.now() > stopAt && (await readArena())!.endsAt > Date.now())
      await say(admin, '/arena stop');
  }
  await Promise.all([killing, ...playing]);
  await bot.kill('SIGTERM');

  const { entrants } = (await readArena())!;
  const tables = await readTables();
  await storage.close();
  const decided = tables.filter((table) => resultOf(table) !== undefined);
  const miscounted = entrants.filter(({ id, results, beaten }) => {
    const own = decided.filter((table) => idsOf(table).includes(id));
    const wins = own.filter((table) => idsOf(table)[resultOf(table)!] === id);
    return own.length !== results.length || wins.length !== beaten.length;
  });
  const endings = (how) => tables.filter(({ ending }) => ending?.how === how).length;
  return {
    channel,
    tables: decided,
    beganAt,
    stopAt,
    requests: discord.requests.slice(requestsBefore),
    totals: {
      entrants: entrants.length,
      games: decided.length,
      resigned: endings('resigned'),
      forfeited: endings('forfeited'),
      threads: channel.threads.length,
      kills,
    },
    failures: { inTwoGames, miscounted: miscounted.length, finalsBeyondOne: finals().length - 1 },
  };
}
