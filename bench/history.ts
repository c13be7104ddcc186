import { join } from 'node:path';
import { createApp } from '../src/app/app.js';
import { openRecords } from '../src/app/records.js';
import { within } from '../src/chat/place.js';
import { PLAYER_RECORD } from '../src/features/ratings/player.js';
import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import { openStorage } from '../src/store/open.js';
import { collect } from '../src/store/storage.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { Person } from '../tests/support/loopback/person.js';
import { firstStar, isOver } from '../tests/support/play.js';
import { ask, startProcess, temporaryFolder, timed } from './harness.js';
import { median } from './statistics.js';

const [SAMPLES, BOOTS] = [150, 5];
const userId = (index: number) => String(700_000_000_000_000_000n + BigInt(index));

function pick(person: Person) {
  const { y, x } = firstStar(person.channel.latest);
  return ask(person, `/pick ${y} ${x}`);
}

/** Plays one whole rated game, then copies its records until the server has that much history. */
async function openServer(games: number, players: number) {
  const discord = await LoopbackDiscord.start();
  const guild = discord.guild();
  const url = `sqlite://${join(temporaryFolder(), 'store.sqlite')}`;
  const channel = guild.channel();
  const [ann, bob] = [channel.admin('ann'), channel.person('bob')];
  const bot = await startProcess(discord, url);
  await ask(ann, '/start stars', { mode: 'fair' });
  while (!isOver(channel.latest))
    await pick(channel.latest.text.includes('Next: Sith') ? ann : bob);
  await bot.kill('SIGTERM');

  const storage = await openStorage(url, 'bot');
  const records = openRecords(storage, createApp());
  const archived = JSON.stringify((await collect(storage.entries('archive:')))[0]!.record);
  const [model, id] = [
    (await records.of(PLAYER_RECORD).get(within(guild.id, ann.id)))!,
    JSON.parse(archived).table.id,
  ];
  const random = seededRandom(1);
  const addGame = (index: number) => {
    const [key, people] = [
      within(guild.id, `g${index}`),
      [userId(index % players), userId((index + 1) % players)],
    ];
    const text = archived
      .replaceAll(id, `g${index}`)
      .replaceAll(ann.id, people[0]!)
      .replaceAll(bob.id, people[1]!);
    return [
      storage.overwrite({ key: `archive:${key}`, record: JSON.parse(text) }),
      records.ranking('games', guild.id).set(`g${index}`, index),
      ...people.map((person) => records.traces(person).set(key, index)),
    ];
  };
  const addPlayer = (index: number) => {
    const rating = { ...model.rating, value: 1000 + 500 * (random() + random()) };
    const record = {
      ...model,
      rating,
      games: range(10).map((turn) => `g${index + turn * players}`),
    };
    return [
      storage.overwrite({ key: `player:${within(guild.id, userId(index))}`, record }),
      records.ranking('ratings', guild.id).set(userId(index), Math.round(rating.value)),
    ];
  };
  for (const batch of range(games / 1000))
    await Promise.all(range(1000).flatMap((index) => addGame(batch * 1000 + index)));
  await Promise.all(range(players).flatMap(addPlayer));
  await storage.close();

  const times: Record<string, number[]> = { boot: [] };
  for (const _ of range(BOOTS)) {
    let booted;
    times.boot!.push(await timed(async () => (booted = await startProcess(discord, url))));
    await booted.kill('SIGTERM');
  }
  return { discord, guild, players, times, bot: await startProcess(discord, url) };
}

async function sample(
  { guild, players, times }: Awaited<ReturnType<typeof openServer>>,
  turn: number,
) {
  const channel = guild.channel();
  const [sith, jedi] = [0, 1].map(
    (offset) => new Person(channel, { id: userId((turn * 37 + offset) % players), username: 'p' }),
  ) as [Person, Person];
  const measure = async (name: string, work) => (times[name] ??= []).push(await timed(work));
  await ask(channel.admin(), '/start stars', { mode: 'fair' });
  await pick(sith);
  await measure('a move', () => pick(jedi));
  await measure("a rated game's ending", () => ask(jedi, '/resign'));
  await measure('/stats', () => ask(sith, '/stats'));
  await measure('/leaderboard', () => ask(jedi, '/leaderboard'));
}

const servers = [await openServer(10_000, 1000), await openServer(100_000, 10_000)];
// In turns, so that a busy spell on the machine hits both alike.
for (const turn of range(SAMPLES)) for (const server of servers) await sample(server, turn);

console.log('Median milliseconds from request to answer');
console.table(
  Object.keys(servers[0]!.times).map((measure) => {
    const [small, large] = servers.map(({ times }) => median(times[measure]!)) as [number, number];
    return {
      measure,
      '10,000 games': small.toFixed(1),
      '100,000 games': large.toFixed(1),
      ratio: (large / small).toFixed(2),
    };
  }),
);
for (const { bot, discord } of servers) await bot.kill('SIGTERM').then(() => discord.close());
