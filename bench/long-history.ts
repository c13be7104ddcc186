import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { seededRandom } from '../src/games/random.js';
import { meetingsOf, ratedGamesOf } from '../src/tables/stored/record.js';
import { DAY, dayOf, SECOND } from '../src/tasks/clock.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { Person } from '../tests/support/loopback/person.js';
import { isOver, nextAmong } from '../tests/support/play.js';
import { until } from '../tests/support/until.js';
import { ask, startProcess, temporaryFolder } from './harness.js';

// Fills a SQLite store with copies of what a release wrote for one game, in that release's formats.

export const SERVER = '600000000000000000';
/** The rivals have played a tenth of all games against each other. The rest are `ORDINARY` and up. */
export const [RIVALS, CHEAT, ORDINARY] = [[0, 1], 2, 3] as const;
const CHEATED_GAMES = 1000;

export const userId = (index: number) => String(700_000_000_000_000_000n + BigInt(index));
const channelId = (index: number) => String(800_000_000_000_000_000n + BigInt(index));
/** Scattered, as real ones are. */
export const gameId = (index: number) =>
  ((index * 2_654_435_761) % 2 ** 40).toString(36).padStart(8, 'a');

export const boardOf = ({ channel }: Person) => channel.messages.findLast(({ rows }) => rows)!;

/** Has a release play and review one `/play` game, and hold an arena. */
export async function modelOf(script: string) {
  const discord = await LoopbackDiscord.start();
  const channel = discord.guild([], SERVER).channel();
  const [ann, bob] = [channel.admin('ann'), channel.person('bob')];
  const file = join(temporaryFolder(), 'model.sqlite');
  const bot = await startProcess(discord, `sqlite://${file}`, script);
  await bob.press('Accept', await ask(ann, '/play', { opponent: bob }));
  const thread = await until('a board', () => channel.threads.find(({ latest }) => latest?.rows));
  const people = [ann.in(thread), bob.in(thread)];
  for (let board; !isOver((board = boardOf(people[0]!)));) {
    const [before, mover] = [String(board.rows), nextAmong(people, board)!];
    // The longest pick. e9b5cda has a menu in place of numbered buttons.
    const menu = board.control('Choose a pick');
    if (menu) mover.click('Choose a pick', [menu.options[0].value], board);
    else mover.click(board.labels[0], [], board);
    await until('a move', () => String(boardOf(people[0]!).rows) !== before);
  }
  const { messages } = people[0]!.send(people[0]!.command('/review'));
  await until('a review', () =>
    messages.some(({ files }) => files.some(({ name }) => name.startsWith('review'))),
  );
  await ask(ann, '/arena start');
  ann.send(ann.command('/arena stop'));
  const database = new DatabaseSync(file, { timeout: 5000 });
  const ended = database.prepare(`SELECT 1 FROM keyv WHERE value LIKE '%"stage":"over"%'`);
  await until("the arena's end", () => ended.all().length);
  await bot.kill('SIGTERM');
  await discord.close();

  const rows = database.prepare('SELECT key, value FROM keyv').all() as {
    key: string;
    value: string;
  }[];
  const id = database
    .prepare(`SELECT member FROM keyv_rankings WHERE ranking = 'bot:games:${SERVER}'`)
    .get().member;
  database.close();
  const of = (...kinds: string[]) => rows.filter(({ key }) => kinds.includes(key.split(':')[1]!));
  const won = of('player').find(({ value }) => value.includes('"losses":0'))!;
  const [winner, loser] = won.key.endsWith(ann.id) ? [ann.id, bob.id] : [bob.id, ann.id];
  // A draw would leave the cheat nothing to refund.
  if (!won.value.includes('"wins":1')) return modelOf(script);
  return { file, of, id, winner, loser, player: won.value, thread: thread.id, channel: channel.id };
}

type Model = Awaited<ReturnType<typeof modelOf>>;

/** The winner and the loser. */
function playersIn(game: number, size: number) {
  if (game % 10 === 0) return [...RIVALS];
  const other = (index: number) => ORDINARY + (index % (size - ORDINARY));
  return [game % 10 === 1 && game < 10 * CHEATED_GAMES ? CHEAT : other(game), other(game + 1)];
}

/**
 * `size` players and games. One game in ten is reviewed. Of the players, a tenth each have a live
 * streak, a lapsed one and a record outside servers, and a hundredth each a try, a bar and an arena.
 */
export function fill(file: string, model: Model, size: number) {
  const source = new DatabaseSync(model.file);
  source.exec(`VACUUM INTO '${file}'`);
  source.close();
  const database = new DatabaseSync(file);
  database.exec('PRAGMA cache_size = -1000000; BEGIN');
  const [records, rankings] = ['keyv VALUES (?, ?)', 'keyv_rankings VALUES (?, ?, ?)'].map((into) =>
    database.prepare(`INSERT INTO ${into}`),
  );
  const put = (key: string, value: object) => records!.run(`bot:${key}`, JSON.stringify({ value }));
  const rank = (name: string, member: string, score = 0) =>
    rankings!.run(`bot:${name}`, member, score);
  const copy = (rows: ReturnType<Model['of']>, swaps: Record<string, string>) => {
    const swapped = (text: string) =>
      Object.entries(swaps).reduce((sofar, [from, to]) => sofar.replaceAll(from, to), text);
    for (const { key, value } of rows) records!.run(swapped(key), swapped(value));
  };
  const hasIndex = model.of('indexed').length > 0;
  const [now, today, random] = [Date.now(), dayOf(Date.now()), seededRandom(1)];
  const [game, review] = [model.of('table', 'archive', 'game'), model.of('review')];
  const gamesOf = Array.from({ length: size }, (): string[] => []);

  for (let index = 0; index < size; index++) {
    const [id, players, endedAt] = [
      gameId(index),
      playersIn(index, size),
      now - (size - index) * SECOND,
    ];
    const [winner, loser] = players.map(userId) as [string, string];
    copy(game, {
      [model.id]: id,
      [model.thread]: channelId(index),
      [model.winner]: winner,
      [model.loser]: loser,
    });
    if (index % 10 === 5) copy(review, { [model.id]: id });
    for (const player of players) gamesOf[player]!.push(id);
    rank(`games:${SERVER}`, id, endedAt);
    if (hasIndex) rank(meetingsOf(SERVER, winner, loser), id, endedAt);
    for (const person of [winner, loser]) {
      if (hasIndex) rank(`people:${person}`, `table:${SERVER}:${id}`);
      if (hasIndex) rank(ratedGamesOf(SERVER, 1, person), id, endedAt);
      else rank(`traces:${person}`, `${SERVER}:${id}`, endedAt);
    }
  }

  for (let index = 0; index < size; index++) {
    const [person, player] = [userId(index), JSON.parse(model.player).value];
    const own = (kind: string, scope: string, record: object) => {
      const key = kind === 'try' ? `try:${person}` : `${kind}:${scope}:${person}`;
      put(key, record);
      if (hasIndex) rank(`people:${person}`, key);
    };
    const season = Object.assign(player.seasons?.[1] ?? player, {
      trial: undefined,
      met: undefined,
    });
    const streak = {
      day: index % 10 === 3 ? today : today - 5,
      length: 1 + (index % 29),
      longest: 30,
    };
    const hasStreak = index % 10 === 3 || index % 10 === 4;
    const isBarred = (hasIndex && index % 100 === 99) || undefined;
    season.rating.value = 1000 + 500 * (random() + random());
    own('player', SERVER, {
      ...player,
      games: gamesOf[index]!.slice(-10),
      isBarred,
      ...(hasStreak && { streak }),
    });
    if (isBarred) put(`bar:${SERVER}:${person}`, { format: 1, at: now, isApplied: true });
    else rank(`ratings:${SERVER}`, person, Math.round(season.rating.value));
    for (const suffix of !hasStreak
      ? []
      : hasIndex
        ? [`:${streak.day}`, `:${streak.day + 1}`]
        : [''])
      rank(`streaks:${SERVER}${suffix}`, person, streak.length);
    if (hasStreak && !hasIndex) rank(`streak-days:${SERVER}`, person, -streak.day);
    if (index % 10 === 6) {
      season.rating = undefined;
      own('player', `u${person}`, { ...player, games: [] });
      rank('played', `u${person}`, now - (index % 80) * DAY);
    }
    if (index % 100 === 7) {
      own('try', '', { format: 1, day: today, moves: [] });
      if (!hasIndex) rank('tries', person, -today);
      copy(model.of('arena'), { [model.channel]: channelId(size + index) });
    }
  }
  database.exec('COMMIT');
  database.close();
}
