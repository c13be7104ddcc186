import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { inBatches } from '../../src/records/indexing.js';
import { DAY, HOUR, MINUTE, SECOND, systemClock } from '../../src/tasks/clock.js';
import { openClub } from '../support/club.js';
import { pickAny } from '../support/play.js';
import { until } from '../support/until.js';

/** A rated game in which both sides have moved, and Jedi are up. */
async function openRated(clock, where = (club) => club.channel) {
  const club = await openClub();
  const place = where(club);
  const [ann, bob, admin] = [place.person('ann'), place.person('bob'), club.admin.in(place)];
  await admin.type('/start stars', { mode: 'fair', sith: ann, jedi: bob, clock });
  await pickAny(ann);
  await pickAny(bob);
  const record = () => JSON.parse(club.stored(place)).value;
  const lapses = () => record().log.filter(({ auto }) => auto === 'clock').length;
  const secondsLeft = () =>
    Number(/<t:(\d+):R>/.exec(place.latest.text)![1]) - club.clock.now() / SECOND;
  return { ...club, place, admin, ann, bob, record, lapses, secondsLeft };
}

describe('under a rate limit', () => {
  it('the clock waits until the board is seen, and the log and vitals say why', async () => {
    const { discord, wait, lapses, secondsLeft, place, warnings, vitals } = await openRated(10);
    const mend = discord.ban({ retryAfter: 115 });
    await wait(124 * SECOND);
    expect([lapses(), discord.invalidRequests]).toEqual([1, 1]);
    expect(vitals()).toMatchObject({
      gateway: true,
      waitingPosts: 1,
      oldestPostSeconds: 114,
      heldBackSeconds: 1,
      longRateLimits: 1,
    });
    expect(warnings.join()).toMatch(
      /holding the bot back until 2030-01-01T12:02:05.*waiting to be posted: 1/,
    );
    mend();
    await wait(SECOND);
    expect([lapses(), secondsLeft(), vitals().waitingPosts]).toEqual([1, 10, 0]);
    expect(place.latest.text).toContain('stand-in for Jedi Padawan');
  });

  it('that names no time, posts pause for longer and longer', async () => {
    const { discord, wait, lapses } = await openRated(10);
    discord.ban();
    await wait(10 * MINUTE);
    expect(lapses()).toBe(1);
    expect(discord.invalidRequests).toBeGreaterThan(5);
    expect(discord.invalidRequests).toBeLessThan(20);
  });

  it('that names no time, an answer is tried once', async () => {
    const { discord, admin, warnings } = await openClub();
    discord.ban();
    admin.send(admin.command('/help'));
    await until('the bot to give up', () => warnings.includes('Could not answer an interaction'));
    expect(discord.invalidRequests).toBe(1);
  });
});

describe('a board that could not be delivered', () => {
  it.each([false, true])(
    'is posted with its ping once Discord is back (restart: %s)',
    async (restarts) => {
      const { discord, wait, bob, ann, place, lapses, secondsLeft, restart, record } =
        await openRated(60);
      await pickAny(bob);
      const mend = discord.fail(/callback|messages/, { status: 503, times: Infinity });
      const { rows } = place.latest;
      const y = rows.findIndex((row) => /[A-Z]/.test(row));
      bob.send(bob.command(`/pick ${y} ${rows[y].search(/[A-Z]/)}`));
      await until('the move', () => record().log.length === 4);
      await discord.settle();
      await wait(75 * SECOND);
      mend();
      await (restarts ? restart() : wait(15 * SECOND));
      expect(place.latest.text).toMatch(/Jedi Master\) took[^]*Next: Sith/);
      expect([place.latest.pings, lapses(), secondsLeft()]).toEqual([[ann.id], 0, 60]);
    },
  );

  it.each([false, true])('stays whole if it is a result (restart: %s)', async (restarts) => {
    const { discord, admin, channel, wait, restart } = await openClub();
    await admin.type('/start stars', { board: 'A./..', clock: 10 });
    const mend = discord.fail(channel.posts, { status: 503, times: Infinity });
    await wait(10 * SECOND);
    mend();
    await (restarts ? restart() : wait(15 * SECOND));
    await admin.press('Rematch');
    expect(channel.messages.filter(({ text }) => text.includes('Game Over!'))).toHaveLength(1);
  });

  it('is not taken for a missing permission when Discord rejects the message', async () => {
    const { discord, place, wait, lapses, takeErrors } = await openRated(10);
    discord.fail(place.posts, { status: 400, code: 50035 });
    await wait(11 * SECOND);
    expect(place.latest.text).toContain('stand-in for');
    await wait(10 * SECOND);
    expect(lapses()).toBe(2);
    expect(takeErrors()).toMatchObject([{ err: { code: 50035 } }]);
  });
});

it('after a restart, gives every board its full time and lets new play go first', async () => {
  const { admin, guild, channel, restart, wait, vitals, clock } = await openClub();
  const others = range(110).map(() => guild.channel());
  await inBatches(others, (other) => admin.in(other).type('/start stars', { clock: 30 }));
  await restart({ after: 2 * SECOND });
  const arrivals = new Map();
  const noteArrivals = () => {
    for (const other of others)
      if (other.latest.text.includes('interruption') && !arrivals.has(other))
        arrivals.set(other, clock.now() / SECOND);
  };
  noteArrivals();
  // Each is a read and an edit, so 18 go in a second.
  const waiting = vitals().waitingPosts;
  await admin.type('/start ring', { computer: 'a' });
  await wait(700);
  expect([waiting, vitals().waitingPosts, channel.latest.text]).toEqual([
    92,
    92,
    expect.stringContaining('rolled'),
  ]);
  await wait(300);
  noteArrivals();
  for (const _ of range(6)) {
    await wait(SECOND);
    noteArrivals();
  }
  const left = [...arrivals].map(
    ([other, at]) => Number(/<t:(\d+):R>/.exec(other.latest.text)![1]) - at,
  );
  expect(left).toEqual(others.map(() => 30));
});

it("after a restart, the computer's move goes ahead of boards that only give time back", async () => {
  const { admin, guild, restart, wait, vitals } = await openClub();
  const start = (host, options) => host.type('/start ring', { clock: 60, ...options });
  await inBatches(range(100), () => start(guild.channel().admin(), { a: admin, b: admin }));
  await wait(10 * SECOND);
  const hosts = range(5).map(() => guild.channel().admin());
  for (const host of hosts) await start(host, { computer: 'a', b: host });
  await restart({ after: 4 * SECOND });
  await wait(SECOND);
  expect(vitals().waitingPosts).toBeGreaterThan(50);
  for (const { channel } of hosts) expect(channel.latest.text).toContain('rolled');
});

describe('a gateway that goes silent', () => {
  it('is an outage from the first deadline on, and costs no move', async () => {
    const { discord, wait, lapses, vitals, secondsLeft, place, bob } = await openRated(10);
    const end = discord.gateway.silence();
    await wait(112 * SECOND);
    expect([lapses(), vitals().gateway]).toEqual([0, false]);
    end();
    discord.gateway.drop(4000);
    await until('the board', () => place.latest.text.includes('interruption'));
    expect([lapses(), secondsLeft(), vitals().gateway]).toEqual([0, 10, true]);
    expect((await pickAny(bob)).isPrivate).toBe(false);
  });

  it('gives a fresh clock after a new session, in which missed taps never arrive', async () => {
    const { discord, wait, lapses, secondsLeft, vitals } = await openRated(60);
    await wait(30 * SECOND);
    discord.gateway.drop(4007);
    await until('a new session', () => discord.gateway.identifies.length === 2 && vitals().gateway);
    await wait(30 * SECOND);
    expect([lapses(), secondsLeft()]).toEqual([0, 60]);
  });
});

describe('an interaction that Discord has shown as failed', () => {
  it('is not played, and its sender gets their time back', async () => {
    const { discord, admin, channel, wait } = await openClub();
    await admin.type('/start stars', { clock: 60 });
    await wait(50 * SECOND);
    for (const line of ['/pick 1 5', '/pick 0 1'])
      admin.send(admin.command(line), undefined, { ageMs: 20_000 });
    await until(
      'both to be tried',
      () => discord.count(/callback/) === 3 && channel.latest.text.includes('interruption'),
    );
    await discord.settle();
    await wait(59 * SECOND);
    expect((await admin.type('/board')).text).toContain('Stars left: 64');
  });

  it.each([HOUR, -HOUR])(
    "is told from a fresh one though the machine's clock is out by %i ms",
    async (error) => {
      const { admin, restart } = await openClub();
      await admin.type('/start stars');
      // Only the bot's reading is wrong: the loopback shares this process, and keeps the right time.
      const now = Date.now;
      vi.spyOn(Date, 'now').mockImplementation(
        () =>
          now() +
          (new Error()
            .stack!.split('\n')
            .find((line) => /\/(src|support)\//.test(line))
            ?.includes('/src/discord/')
            ? error
            : 0),
      );
      await restart();
      admin.send(admin.command('/pick 0 1'), undefined, { ageMs: 20_000 });
      const exchange = admin.send(admin.command('/pick 1 5'));
      expect((await admin.hear(exchange)).text).toContain('Stars left: 61');
      expect(exchange.messages).toHaveLength(1);
    },
  );
});

describe('where posts fail though the permissions look right', () => {
  it.each(['a private thread', 'a time-out'])(
    '(%s) the computer answers in the reply, with the remedy',
    async (cause) => {
      const { admin, guild, channel, wait } = await openClub();
      const place = cause === 'a time-out' ? channel : channel.thread({ isPrivate: true });
      const mend = cause === 'a time-out' ? guild.timeOutBot() : () => place.mentionBot();
      const host = admin.in(place);
      await host.type('/start stars', { computer: 'jedi', sith_lineup: 'Y', jedi_lineup: 'Y' });
      await pickAny(host);
      await wait(SECOND);
      expect(place.latest.text).toMatch(
        /🤖 Jedi[^]*Next: Sith[^]*time-out; in a private thread, mention me/,
      );
      expect((await pickAny(host)).text).toMatch(/🤖 Jedi[^]*Next: Sith/);

      mend();
      await wait(MINUTE);
      await host.type('/board');
      expect(place.latest.text).not.toContain('cannot post');
      expect((await pickAny(host)).text).toContain('thinking');
    },
  );

  it('the bot does not go by an old note of that after a crash', async () => {
    const { admin, guild, channel, wait, crash } = await openClub();
    const mend = guild.timeOutBot();
    await admin.type('/start stars', { computer: 'jedi', sith_lineup: 'Y', jedi_lineup: 'Y' });
    await pickAny(admin);
    await wait(2 * MINUTE);
    mend();
    await admin.type('/board');
    expect((await pickAny(admin)).text).toContain('thinking');
    await crash();
    await wait(5 * SECOND);
    expect(channel.latest.text).toMatch(/🤖 Jedi[^]*Next: Sith/);
    expect(channel.latest.text).not.toContain('cannot post');
  });
});

describe('nobody loses a rated game', () => {
  it('in a post whose forum was deleted', async () => {
    let forum;
    const { wait, record, ann, channel } = await openRated(0, ({ guild }) =>
      (forum = guild.forum()).thread(),
    );
    forum.delete();
    await wait(3 * DAY);
    expect(record().ending).toEqual({ how: 'channelDeleted' });
    expect((await ann.in(channel).type('/stats')).text).toContain('none yet');
  });

  it('in a thread that was locked', async () => {
    const { wait, record, place } = await openRated(0, ({ channel }) => channel.thread());
    place.lock();
    await wait(3 * DAY);
    expect(record().ending).toEqual({ how: 'expired' });
  });

  it.each([0, 10])('because the machine slept for four days (clock: %i)', async (seconds) => {
    const { wait, clock, record, lapses } = await openRated(seconds);
    clock.jump(4 * DAY);
    await wait(9 * SECOND);
    expect([record().ending, lapses()]).toEqual([undefined, 0]);
  });
});

describe("when the machine's clock is put back an hour", () => {
  it('a game gets one fresh board, and its clock runs on', async () => {
    const { wait, clock, lapses, discord, place } = await openRated(10);
    clock.stepBack(HOUR);
    await wait(19 * SECOND);
    expect([lapses(), discord.count(place.posts)]).toEqual([0, 1]);
    await wait(SECOND);
    expect(lapses()).toBe(1);
  });

  it('a timer still fires', async () => {
    const fired = new Promise((resolve) =>
      systemClock.at(Date.now() + 10, async () => resolve(true)),
    );
    const wall = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - HOUR);
    expect(await fired.finally(() => wall.mockRestore())).toBe(true);
  });
});

it('runs the games of a server that has the commands but not the bot', async () => {
  const { discord, restart, wait, stored } = await openClub();
  const channel = discord.guild([], undefined, { hasBot: false }).channel();
  await channel.admin().type('/start ring');
  await restart();
  await wait(3 * DAY + MINUTE);
  expect(JSON.parse(stored(channel)).value.ending).toEqual({ how: 'expired' });
});
