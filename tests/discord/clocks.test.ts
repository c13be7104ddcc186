import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { isOver, pickAny, pickTimes } from '../support/play.js';
import { until } from '../support/until.js';

async function openTimed(clock = 60, game = 'stars', options = {}) {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const sides = game === 'stars' ? { sith: ann, jedi: bob } : { a: ann, b: bob };
  await club.admin.type(`/start ${game}`, { ...sides, clock, ...options });
  const record = () => JSON.parse(club.stored()).value;
  const secondsLeft = () =>
    Number(/<t:(\d+):R>/.exec(club.channel.latest.text)![1]) - club.clock.now() / SECOND;
  return { ...club, ann, bob, record, secondsLeft, moves: () => record().log.length };
}

describe('a clock', () => {
  it('counts down, and at zero a stand-in takes a star', async () => {
    const { wait, channel, moves, secondsLeft, ann } = await openTimed();
    expect(secondsLeft()).toBe(60);
    await wait(60 * SECOND - 1);
    expect(moves()).toBe(0);
    await wait(1);
    expect(channel.latest.text).toMatch(/stand-in for Sith Youngling took[^]*Next: Sith Padawan/);
    expect(channel.latest.pings).toEqual([]);
    await wait(20 * SECOND);
    await pickAny(ann);
    expect(secondsLeft()).toBe(60);
    await wait(20 * SECOND);
    await ann.type('/swap 0 1');
    expect(secondsLeft()).toBe(40);
  });

  it('forfeits a side on its sixth lapse in a row', async () => {
    const { wait, channel, bob } = await openTimed();
    await wait(3 * MINUTE);
    expect(channel.latest.pings).toEqual([bob.id]);
    await pickTimes(bob, 3);
    await wait(2 * MINUTE);
    expect(channel.latest.text).toContain('Sith forfeits <t:');
    await wait(MINUTE);
    expect(channel.latest.text).toMatch(/Sith let 6 moves in a row lapse[^]*Jedi wins!/);
  });

  it('forgives lapses once the side moves', async () => {
    const { wait, channel, ann } = await openTimed(60, 'ring', { seed: 1 });
    await wait(10 * MINUTE);
    await ann.type('/roll');
    await wait(MINUTE);
    expect(channel.latest.text).toMatch(/Player B let 6 moves[^]*Player A wins!/);
  });

  it('posts in the channel when the last interaction is too old to answer', async () => {
    const { wait, channel, discord } = await openTimed(16 * 60);
    discord.rest.exchanges.clear();
    await wait(16 * MINUTE);
    expect([discord.count(channel.posts), channel.latest.text]).toEqual([
      1,
      expect.stringContaining('stand-in'),
    ]);
  });

  it('of a game that was reset never touches the next one', async () => {
    const { wait, admin, moves } = await openTimed();
    await wait(59 * SECOND);
    await admin.type('/reset');
    await admin.press('Start again');
    await wait(59 * SECOND);
    expect(moves()).toBe(0);
    await wait(SECOND);
    expect(moves()).toBe(1);
  });
});

describe('downtime costs nobody', () => {
  it('when the bot is down for ten minutes', async () => {
    const { restart, wait, moves, secondsLeft } = await openTimed();
    await restart({ after: 10 * MINUTE });
    expect([moves(), secondsLeft()]).toEqual([0, 60]);
    await wait(MINUTE);
    expect(moves()).toBe(1);
  });

  it('when the gateway is down', async () => {
    const { discord, channel, wait, moves, secondsLeft } = await openTimed();
    const outage = discord.gateway.outage();
    await until('the bot to reconnect', outage.noticed);
    await wait(10 * MINUTE);
    outage.end();
    await until('the game to resume', () => channel.latest.text.includes('interruption'));
    expect([moves(), secondsLeft()]).toEqual([0, 60]);
  });

  it('when the store is down', async () => {
    const { backend, wait, moves, secondsLeft, takeErrors } = await openTimed();
    const broken = vi
      .spyOn(backend().adapter, 'get')
      .mockRejectedValue(new Error('disk I/O error'));
    await wait(10 * MINUTE);
    broken.mockRestore();
    await wait(15 * SECOND);
    expect([moves(), secondsLeft()]).toEqual([0, 60]);
    expect(takeErrors()).not.toEqual([]);
  });

  it('when the store fails a move, and is back before the deadline', async () => {
    const { backend, wait, moves, ann, takeErrors } = await openTimed();
    await wait(55 * SECOND);
    vi.spyOn(backend(), 'replace').mockRejectedValueOnce(new Error('disk I/O error'));
    expect((await ann.type('/pick 1 5')).text).toContain('nothing changed');
    await wait(MINUTE);
    expect([moves(), takeErrors().length]).toEqual([0, 1]);
  });

  it('when someone looks at the board just as the store comes back', async () => {
    const { backend, wait, moves, ann, takeErrors } = await openTimed();
    const broken = vi
      .spyOn(backend().adapter, 'get')
      .mockRejectedValue(new Error('disk I/O error'));
    await wait(2 * MINUTE);
    broken.mockRestore();
    await ann.type('/board');
    await wait(MINUTE - 1);
    expect(moves()).toBe(0);
    takeErrors();
  });

  it("when Discord's API is down", async () => {
    const { discord, channel, wait, moves, secondsLeft } = await openTimed();
    const mend = discord.fail(channel.posts, { status: 503, times: Infinity });
    await wait(3 * MINUTE);
    mend();
    await wait(15 * SECOND);
    expect([moves(), secondsLeft()]).toEqual([1, 60]);
  });
});

describe('a channel out of reach', () => {
  it.each([
    [403, 50001],
    [403, 50013],
    [400, 50083],
  ])('(%i, code %i) waits without retrying until the next command', async (status, code) => {
    const { discord, guild, channel, admin, wait, moves, secondsLeft } = await openTimed();
    const other = guild.channel();
    await admin.in(other).type('/start ring', { clock: 60 });
    const mend = discord.fail(channel.posts, { status, code, times: Infinity });
    await wait(HOUR);
    expect([moves(), discord.count(channel.posts), isOver(other.latest)]).toEqual([1, 1, true]);
    mend();
    await admin.type('/help');
    expect(secondsLeft()).toBe(60);
    await wait(MINUTE);
    expect(moves()).toBe(2);
  });

  it.each([false, true])('closes its game once deleted (silently: %s)', async (silently) => {
    const { discord, channel, wait, record } = await openTimed();
    channel.delete({ silently });
    if (!silently) await until('the game to close', () => record().ending);
    await wait(HOUR);
    expect(record().ending).toEqual({ how: 'channelDeleted' });
    expect(discord.count(channel.posts)).toBe(silently ? 1 : 0);
  });
});

it('runs no clock where the bot is known not to be allowed to post', async () => {
  const { admin, channel, wait, stored } = await openClub();
  channel.botPermissions = 0n;
  expect((await admin.type('/start stars', { clock: 60 })).text).toContain('clock is paused');
  await wait(HOUR);
  expect(JSON.parse(stored()).value.log).toEqual([]);
});

describe('an idle game', () => {
  it('closes though a slow clock keeps making moves', async () => {
    const { wait, channel } = await openTimed(DAY / SECOND);
    await wait(3 * DAY);
    expect(channel.latest.text).toContain('Nobody moved for 3 days');
  });

  it('closes three days after its last move, not counting days when the bot was away', async () => {
    const { wait, restart, channel, ann, admin, open } = await openTimed(0);
    await wait(HOUR);
    await pickAny(ann);
    await wait(DAY);
    await restart({ after: 5 * DAY });
    await wait(2 * DAY - MINUTE);
    expect(channel.latest.text).toContain('If nobody moves, this game closes');
    await wait(2 * MINUTE);
    expect(channel.latest.text).toContain('Nobody moved for 3 days');
    expect(open()).toEqual([]);
    expect((await admin.type('/start ring')).isPrivate).toBe(false);
  });
});

describe('"Roll for me"', () => {
  it("rolls that person's turns, through a restart, until it is turned off", async () => {
    const game = await openTimed(0, 'ring', { seed: 1 });
    const { wait, restart, channel, ann, bob, moves } = game;
    await expectRefusal(game, () => channel.person('cat').press('Roll for me'), 'not playing');
    await bob.press('Roll for me');
    expect((await ann.press('Roll')).pings).toEqual([]);
    await restart();
    await wait(MINUTE);
    expect([moves(), channel.latest.pings]).toEqual([2, [ann.id]]);
    expect((await bob.press('Roll for me')).text).toContain('off');
    await ann.press('Roll');
    await wait(MINUTE);
    expect(moves()).toBe(3);
  });

  it('plays the whole game when two people take the open sides with it', async () => {
    const { admin, channel, wait } = await openClub();
    await admin.type('/start ring', { seed: 2 });
    await channel.person('ann').press('Roll for me');
    await channel.person('bob').press('Roll for me');
    await wait(MINUTE);
    expect(channel.latest.text).toContain('Player A wins!');
  });
});
