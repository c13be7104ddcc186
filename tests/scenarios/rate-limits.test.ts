import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { openOutside } from '../support/outside.js';
import { nextAmong, pickAny } from '../support/play.js';
import { until } from '../support/until.js';
import { openScene, OUTAGE } from './mishaps.js';

const THREADS = /^POST .*threads$/;
const countdownIn = ({ text }) => Number(/<t:(\d+):R>/.exec(text)![1]) * SECOND;

describe('when new threads are limited for 280 s', () => {
  it('an Accept says until when, as does the challenge, and the game begins then', async () => {
    const { ann, bob, discord, channel, clock, wait, warnings } = await openScene();
    const challenge = await ann.type('/play');
    discord.fail(THREADS, { status: 429, retryAfter: 280 });
    expect(countdownIn(await bob.press('Accept')) - clock.now()).toBe(280 * SECOND);
    expect(challenge.text).toMatch(`${bob.tag} is ready`);
    await wait(279 * SECOND);
    expect([discord.count(THREADS), warnings.length]).toEqual([1, 1]);
    await wait(SECOND);
    expect(new Set(channel.threads[0]!.latest.pings)).toEqual(new Set([ann.id, bob.id]));
  });

  it('by a success that leaves none, the next /play is told at once', async () => {
    const { ann, bob, discord, clock, warnings } = await openScene();
    discord.enforceLimits({ threads: 1 });
    await ann.type('/play', { level: 'easy' });
    const told = await bob.type('/play', { level: 'easy' });
    expect(countdownIn(told) - clock.now()).toBeGreaterThan(280 * SECOND);
    expect([discord.count(THREADS), discord.invalidRequests]).toEqual([1, 0]);
    expect(warnings).toEqual([expect.stringMatching(/holding POST \S+threads back/)]);
  });
});

it.each([
  [{ status: 429, retryAfter: 280 }, 'allows the next new thread <t:'],
  [{ status: 400, code: 160006 }, 'no more threads'],
  [{ status: 403, code: 50013 }, 'Create Public Threads'],
  [{ status: 503 }, 'failing to make threads'],
])('an arena that meets %j plays on at its table, and says why others wait', async (fault, why) => {
  const { admin, ann, bob, channel, discord, wait, warnings } = await openScene();
  await admin.type('/arena start', { clock: 300 });
  const standings = channel.latest;
  for (const person of [ann, bob]) await person.press('Join');
  await wait(10 * SECOND);
  const mend = discord.fail(THREADS, { ...fault, times: Infinity });
  for (const name of ['cat', 'dan']) await channel.person(name).press('Join');
  await wait(MINUTE);
  expect(standings.text).toContain(why);

  const table = channel.threads[0]!;
  const pair = [ann.in(table), bob.in(table)];
  for (const _ of pair) await pickAny(nextAmong(pair, table.latest)!);
  await ann.in(table).type('/resign');
  await wait(10 * SECOND);
  expect(table.latest.text).toContain('Next: ');
  expect(warnings).toHaveLength(1);
  mend();
  await wait(280 * SECOND);
  expect([channel.threads.length, standings.text.includes('⏳')]).toEqual([2, false]);
});

it("makes an arena's threads several at a time", async () => {
  const { admin, channel, discord, wait } = await openScene();
  await admin.type('/arena start');
  for (const index of range(12)) await channel.person(`p${index}`).press('Join');
  const release = discord.hold(THREADS);
  const round = wait(8 * SECOND);
  await until('six requests', () => discord.count(THREADS) === 6);
  release();
  await round;
  expect(channel.threads.map(({ name }) => name).toSorted()).toEqual(
    range(6).map((n) => `Arena table ${n + 1}`),
  );
});

it.each([/^PATCH \/webhooks/, /^POST \/channels\/\d+\/messages$/])(
  'a long 429 with no bucket on %s holds up nothing else',
  async (route) => {
    const { admin, guild, discord, wait, vitals } = await openScene();
    await admin.type('/start stars', { clock: 10 });
    discord.fail(route, { status: 429, retryAfter: 3600 });
    await admin.type('/pick 1 5');
    await wait(10 * SECOND);
    const other = admin.in(guild.channel());
    await other.type('/start ring', { computer: 'a' });
    await wait(SECOND);
    expect(other.channel.latest.text).toContain('rolled');
    expect(vitals()).toMatchObject({ longRateLimits: 1, heldBackSeconds: 0 });
  },
);

it('a follow-up that meets a limit arrives late, so that Accept in a DM leaves a board', async () => {
  const { ann, bob, here, discord } = await openOutside('dm');
  await ann.type('/play');
  discord.fail(/^POST \/webhooks/, { status: 429, retryAfter: 2 });
  await bob.press('Accept');
  expect(here.latest.text).toContain('Next: ');
});

it("a board goes by the channel while the channel's follow-ups are used up", async () => {
  const { admin, ann, bob, channel, discord } = await openScene();
  await admin.type('/start stars', { sith: ann, jedi: bob, sith_lineup: 'Y' });
  await ann.choose('choose a row', 1);
  discord.fail(/^POST \/webhooks/, { status: 429, retryAfter: 40 });
  await ann.choose('Pick across', 5);
  expect(channel.latest.pings).toEqual([bob.id]);
});

it('keeps to the longer time where the header and the body differ', async () => {
  const { admin, channel, discord, wait } = await openScene();
  await admin.type('/start stars', { clock: 10 });
  discord.fail(channel.posts, { status: 429, retryAfter: 1163, header: 1 });
  await wait(1172 * SECOND);
  expect(discord.count(channel.posts)).toBe(1);
  await wait(SECOND);
  expect(channel.latest.text).toContain('stand-in for');
});

it('posts standings anew when Discord takes no more edits of so old a message', async () => {
  const { admin, ann, channel, discord, wait } = await openScene();
  await admin.type('/arena start');
  discord.fail(/^PATCH \/channels/, { status: 429, code: 30046, retryAfter: 900 });
  await ann.press('Join');
  await wait(10 * SECOND);
  expect(channel.latest.text).toContain(ann.tag);
});

it('logs once that a channel keeps failing', async () => {
  const { admin, channel, discord, wait, warnings } = await openScene();
  await admin.type('/start stars', { clock: 10 });
  discord.fail(channel.posts, OUTAGE);
  await wait(5 * MINUTE);
  expect(warnings).toEqual([
    'Could not post in a channel',
    expect.stringContaining('Boards waiting'),
  ]);
});
