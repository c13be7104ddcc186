import { setTimeout as sleep } from 'node:timers/promises';
import type { Guild } from '../tests/support/loopback/guild.js';
import { outcomeOf, Person } from '../tests/support/loopback/person.js';
import type { Exchange } from '../tests/support/loopback/rest.js';
import { firstStar, gameIdOf, nextAmong } from '../tests/support/play.js';
import { until } from '../tests/support/until.js';
import { boardOf, CHEAT, gameId, ORDINARY, RIVALS, userId } from './long-history.js';

// What the history benchmark asks of a bot.

export interface Scene {
  readonly guild: Guild;
  readonly measure: <Value>(name: string, work: () => Promise<Value>) => Promise<Value>;
}

const PATIENCE_MS = 180_000;

/** Woken by the answer itself. A refusal would be quick, so the answer must be the one expected. */
function answerTo(exchange: Exchange, expected: RegExp) {
  return new Promise<any>((resolve, reject) => {
    const giveUp = () => reject(new Error(`Wanted ${expected}, got: ${outcomeOf(exchange)?.text}`));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    exchange.onChange = () => {
      const answer = exchange.messages.find(({ text }) => expected.test(text));
      if (!answer && !exchange.choices?.length) return;
      clearTimeout(timer);
      exchange.onChange = undefined;
      resolve(answer);
    };
  });
}

const type = (person: Person, line: string, expected: RegExp, options = {}) =>
  answerTo(person.send(person.command(line, options)), expected);
const press = (person: Person, label: string, expected: RegExp) =>
  answerTo(person.click(label, [], person.find(label)), expected);

function pick(person: Person) {
  const { y, x } = firstStar(boardOf(person));
  return type(person, `/pick ${y} ${x}`, /Next/);
}

function openChannel({ guild, measure }: Scene) {
  const channel = guild.channel();
  return {
    channel,
    admin: channel.admin(),
    player: (index: number) => new Person(channel, { id: userId(index), username: `p${index}` }),
    hasMod: guild.discord.rest.commands.get('global')!.some(({ name }) => name === 'mod'),
    command: (person: Person, line: string, expected: RegExp, options = {}) =>
      measure([line.replace(/ \d.*/, ''), ...Object.keys(options)].join(' '), () =>
        type(person, line, expected, options),
      ),
  };
}

/** Each turn has its own channel and people, so that no limit on a person is met. */
export async function everyCommand(scene: Scene, turn: number) {
  const { measure } = scene;
  const { channel, admin, player, hasMod, command } = openChannel(scene);
  const [ann, bob, cat, dan] = [0, 1, 2, 3].map((index) =>
    player(ORDINARY + 100 * turn + 10 + index),
  ) as [Person, Person, Person, Person];

  await measure('/start stars', () =>
    type(admin, '/start stars', /Next/, { mode: 'fair', sith: ann, jedi: bob }),
  );
  await measure('/pick', () => pick(ann));
  await pick(bob);
  await command(bob, '/undo', /back/);
  await command(ann, '/board', /Next/);
  await command(ann, '/describe', /[Rr]ow/);
  await command(admin, '/pause', /[Pp]aused/);
  await command(admin, '/resume', /Next/);
  const result = await command(bob, '/resign', /Game Over/);

  await type(admin, '/start stars', /Next/, { sith: cat, jedi: dan, sith_lineup: 'M' });
  await command(cat, '/hint', /pick/i);
  await command(cat, '/swap 0 1', /swap/i);
  await command(admin, '/reset', /reset|ended/);
  await type(admin, '/start stars', /Join|join/, { lobby: true });
  await command(cat, '/join', /You are in/);
  await command(cat, '/leave', /left/);
  await type(dan, '/join', /./);
  await command(admin, '/remove', /is out/, { user: dan });
  await type(admin, '/reset', /./);
  await measure('/start ring', () => type(admin, '/start ring', /Next/, { a: cat, b: dan }));
  await command(cat, '/roll', /rolled/);
  await type(admin, '/reset', /./);

  await command(cat, '/play', /challenges you/, { opponent: dan });
  await measure('Accept', () => press(dan, 'Accept', /<#/));
  await until('a board', () => channel.threads[0]?.latest?.rows);
  await command(admin, '/arena start', /[Aa]rena/);
  await command(cat, '/arena standings', /Arena/);
  await command(admin, '/arena stop', /stopped|Done/);
  await command(admin, '/settings', /Settings/);
  await command(ann, '/help', /Star Pickers|Ring Race/);
  await command(ann, '/puzzle', /[Pp]uzzle/);

  await command(ann, '/stats', /Rating/);
  await command(bob, '/stats', /last 200/, {
    user: player(RIVALS[0]),
    opponent: player(RIVALS[1]),
  });
  await command(ann, '/leaderboard', /You/);
  await measure('The streak board', () => press(ann, 'Puzzle streaks', /29 days/));
  const reviewed = { game: gameId(10 * turn + 5) };
  await command(ann, '/replay', /move 0/i, reviewed);
  await command(ann, '/review', /Review/, reviewed);
  for (const line of ['/replay', '/review', ...(hasMod ? ['/mod void'] : [])]) {
    const payload = { ...admin.command(line, { game: '' }, 'game'), type: 4 };
    await measure(`Suggestions for ${line}`, () => answerTo(admin.send(payload), /./));
  }

  if (hasMod) {
    await command(admin, '/mod games', /<#/);
    await command(admin, '/mod games', /200/, { user: player(RIVALS[0]) });
    await command(admin, '/mod void', /[Vv]oid/, { game: gameIdOf(result) });
    await measure('/mod void: Confirm', () => press(admin, 'Confirm', /is void|now void/));
    await command(admin, '/mod bar', /barred/, { user: cat });
    await command(admin, '/mod unbar', /again|no longer/, { user: cat });
    await command(admin, '/mod log', /barred/);
  }
  await command(ann, '/forget', /delete/);
  if (hasMod) await measure('Forget me', () => press(ann, 'Forget me', /are forgotten/));
  // In a large store, e9b5cda lets the tap expire, and so never answers it.
  else if (turn === 0)
    await measure('Forget me', () =>
      sleep(1000, ann.click('Forget me', [], ann.find('Forget me'))),
    );
}

/** Others play rated games for as long as `work` goes on, and each of their waits is kept. */
async function withOthers(scene: Scene, waits: number[], work: Promise<unknown>) {
  const { admin, player } = openChannel(scene);
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  do {
    const pair = [0, 1].map((index) => player(5000 + ((2 * waits.length + index) % 4000)));
    const [sith, jedi] = pair as [Person, Person];
    for (const step of [
      () => type(admin, '/start stars', /Next/, { mode: 'fair', sith, jedi }),
      () => pick(sith),
      () => pick(nextAmong(pair, boardOf(sith))!),
      () => type(jedi, '/resign', /Game Over/),
    ]) {
      const began = performance.now();
      await step();
      waits.push(performance.now() - began);
      await Promise.race([sleep(100), done]);
    }
  } while (!isDone as boolean);
}

/** Gives how long other players waited for each answer during each act. */
export async function longActs(scene: Scene) {
  const { admin, player, hasMod } = openChannel(scene);
  const waits: Record<string, number[]> = {};
  const act = (name: string, work: () => Promise<unknown>) =>
    withOthers(scene, (waits[name] = []), scene.measure(name, work));
  await withOthers(scene, (waits['Nothing else'] = []), sleep(2000));
  // e9b5cda has no /mod, and takes minutes to forget a rival.
  if (!hasMod) return waits;
  await act('/mod refund of 1,000 games', async () => {
    await type(admin, '/mod refund', /1,?000/, { user: player(CHEAT) });
    await press(admin, 'Confirm', /now void: 1,?000/);
  });
  await act('/mod season', async () => {
    await type(admin, '/mod season', /[Ss]eason/);
    await press(admin, 'Confirm', /is over/);
  });
  const rival = player(RIVALS[0]);
  await type(rival, '/forget', /delete/);
  await act('Forget me, from a tenth of all games', () =>
    press(rival, 'Forget me', /are forgotten/),
  );
  return waits;
}
