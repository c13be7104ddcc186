import { PermissionFlagsBits } from 'discord-api-types/v10';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pairUp } from '../../src/features/arena/pairing.js';
import { standingsOf } from '../../src/features/arena/standings.js';
import { range } from '../../src/games/grid.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter, expectRefusal, openClub } from '../support/club.js';
import { nextAmong, pickAny } from '../support/play.js';

const ROUND = 4 * SECOND;
/** Long enough for a round, and for the edit that follows it. */
const SETTLED = 10 * SECOND;

async function openArena(count, options = {}) {
  const club = await openClub();
  const { channel, admin, guild, database } = club;
  const people = range(count).map((index) => channel.person(`p${index}`));
  await admin.type('/arena start', { clock: 300, ...options });
  await club.wait(0);
  const standings = channel.latest;
  for (const person of people) await person.press('Join');
  const text = () =>
    String(
      database
        .prepare('SELECT value FROM keyv WHERE key = ?')
        .get(`bot:arena:${guild.id}:${channel.id}`)?.value,
    );
  const record = () => JSON.parse(text()).value;
  /** The games in hand, each as its two people in their thread, first mover first. */
  const games = () =>
    record()
      .pairings.filter(({ threadId }) => threadId)
      .map(({ players, threadId }) => {
        const thread = channel.threads.find(({ id }) => id === threadId)!;
        return players.map((id) => people.find((one) => one.id === id)!.in(thread));
      });
  const points = () =>
    Object.fromEntries(record().entrants.map(({ id, beaten }) => [id, beaten.length]));
  return { ...club, people, standings, record, text, games, points };
}

/** Both move, so that the game counts, and one resigns. */
async function concede(game, side: 0 | 1) {
  for (const person of game) await pickAny(person);
  return game[side].type('/resign');
}

describe('an arena', () => {
  it('pairs people in threads, counts wins, and ends with a winner and a title', async () => {
    const club = await openArena(2, { minutes: 5 });
    const { channel, standings, wait } = club;
    await wait(ROUND);
    const [[first, second]] = club.games();
    const board = first.channel.latest;
    expect([first.channel.name, board.pings]).toEqual(['Arena table 1', [first.id, second.id]]);
    expect([board.text, Boolean(board.picture)]).toEqual([expect.stringContaining('Rated'), true]);
    await pickAny(first);
    await pickAny(second);
    const result = await second.type('/resign');
    expect(result.labels).toEqual(['Standings', 'Review', 'Replay', 'Leave the arena']);
    await wait(SETTLED);
    expect(standings.text).toContain(`🥇 ${first.tag} **1** ★\n2\\. ${second.tag} **0** ☆`);

    // With nobody else free they meet again, but not at once, at the same table and the other way round.
    await wait(16 * SECOND);
    expect(club.games()).toEqual([]);
    await wait(2 * ROUND);
    expect(
      club
        .games()
        .flat()
        .map(({ id }) => id),
    ).toEqual([second.id, first.id]);
    expect(channel.threads).toHaveLength(1);

    for (const person of [second, first]) await pickAny(person);
    await wait(5 * MINUTE - 30 * SECOND);
    expect([standings.text, standings.labels]).toEqual([
      expect.stringContaining('1 game is still'),
      ['Standings'],
    ]);
    await second.type('/resign');
    await wait(2 * SETTLED);
    expect(channel.latest.text).toContain(
      `🏆 ${first.tag} wins the arena!\n🥇 ${first.tag} **2** ★★`,
    );
    expect([channel.latest.pings, channel.messages.length, standings.labels]).toEqual([
      [first.id],
      2,
      ['Standings'],
    ]);
    expect((await first.type('/stats')).text).toContain('Arenas won: **1**');
    expect((await second.type('/arena standings')).text).toContain('Your place: **2**');
    expect((await club.admin.type('/arena start')).text).toContain('is open');
  });

  it('takes latecomers, and lets a leaver finish their game and keep their points', async () => {
    const club = await openArena(2);
    await club.wait(ROUND);
    const [[first, second]] = club.games();
    const late = club.channel.person('late');
    club.people.push(late);
    await late.press('Join');
    expect((await first.in(club.channel).press('Leave')).text).toContain('after this one');
    await concede([first, second], 1);
    await club.wait(SETTLED);
    expect(
      new Set(
        club
          .games()
          .flat()
          .map(({ id }) => id),
      ),
    ).toEqual(new Set([second.id, late.id]));
    expect(club.standings.text).toContain(`${first.tag} **1** ★ 💤`);
  });

  it('takes out whoever lapses three times, and has no pauses or take-backs', async () => {
    const club = await openArena(2, { clock: 10 });
    await club.wait(ROUND);
    const [[first, second]] = club.games();
    for (const person of [first, second]) await pickAny(person);
    for (const [who, line] of [
      [first, '/pause'],
      [first, '/undo'],
      [club.admin.in(first.channel), '/pause'],
    ])
      await expectRefusal(club, () => who.type(line), 'no pauses');
    expect((await first.press('More')).labels).not.toContain('Pause');
    for (const _ of range(3)) {
      await club.wait(10 * SECOND);
      while (nextAmong([first], first.channel.latest)) await pickAny(first);
    }
    expect(first.channel.latest.text).toContain('let 3 moves in a row lapse');
    expect([club.points(), club.games()]).toEqual([{ [first.id]: 1, [second.id]: 0 }, []]);
    await second.in(club.channel).press('Join');
    await club.wait(30 * SECOND + ROUND);
    expect(club.games()).toHaveLength(1);
  });

  it('voids a game that is unfinished fifteen minutes after a stop', async () => {
    const club = await openArena(2);
    await club.wait(ROUND);
    const [[first]] = club.games();
    expect((await club.admin.type('/arena stop')).text).toContain('1 game is still');
    await club.restart({ after: 15 * MINUTE });
    await club.wait(2 * SETTLED);
    expect(first.channel.latest.text).toContain('does not count');
    expect(club.channel.latest.text).toContain('no winner');
  });

  it('edits its standings at most every five seconds, and brings them back when deleted', async () => {
    const club = await openArena(12);
    const edits = () => club.discord.count(new RegExp(`PATCH /channels/${club.channel.id}/`));
    for (const _ of range(20)) {
      await club.wait(SECOND);
      await club.games()[0]?.[0].type('/resign');
    }
    expect(edits()).toBe(4);
    for (const person of club.people) await person.press('Leave');
    await club.wait(SETTLED);
    club.standings.delete();
    await club.wait(MINUTE + SETTLED);
    expect(club.channel.messages.map(({ text }) => text)).toEqual([club.standings.text]);
  });

  it.each([false, true])('closes with its channel (silently: %s)', async (silently) => {
    const club = await openArena(4);
    await club.wait(SETTLED);
    club.channel.delete({ silently });
    await club.wait(2 * MINUTE);
    expect(club.record()).toMatchObject({ stage: 'over', pairings: [] });
    expect(club.open()).toEqual([]);
  });

  it.each(['deleted', 'locked', 'taken'])(
    'finds another table when a free one is %s',
    async (how) => {
      const club = await openArena(2);
      await club.wait(ROUND);
      const [[first]] = club.games();
      await concede(club.games()[0], 0);
      if (how === 'taken') await club.admin.in(first.channel).type('/start ring');
      else if (how === 'locked') first.channel.lock();
      else first.channel.delete();
      for (const _ of range(MINUTE / ROUND)) await club.wait(ROUND);
      const [[next]] = club.games();
      expect([next.channel.name, next.channel.latest.pings.length]).toEqual(['Arena table 2', 2]);
      expect(club.record().entrants.map(({ results }) => results.length)).toEqual([1, 1]);
    },
  );

  it("shares the tables that it has at Discord's cap on threads", async () => {
    const club = await openArena(4);
    club.guild.threadsLeft = 1;
    await club.wait(ROUND);
    for (const _ of range(3)) {
      await concede(club.games()[0], 0);
      await club.wait(ROUND);
    }
    expect(club.channel.threads).toHaveLength(1);
    expect(club.record().entrants.filter(({ results }) => results === '')).toEqual([]);
  });

  it('pairs people again whose table was locked in mid-game, and answers in any of its threads', async () => {
    const club = await openArena(2, { clock: 10 });
    await club.wait(ROUND);
    const [[first, second]] = club.games();
    for (const person of [first, second]) await pickAny(person);
    first.channel.lock();
    for (const _ of range((2 * MINUTE) / ROUND + 2)) await club.wait(ROUND);
    expect(club.games()[0][0].channel.name).toBe('Arena table 2');
    expect((await first.in(club.channel.thread()).type('/arena standings')).text).toContain(
      'Your place',
    );
  });

  it('posts its final table once it may post again', async () => {
    const club = await openArena(2);
    await club.wait(ROUND);
    await club.admin.type('/arena stop');
    club.channel.botPermissions ^= PermissionFlagsBits.SendMessages;
    await concede(club.games()[0], 0);
    await club.wait(5 * SETTLED);
    expect(club.discord.invalidRequests).toBe(1);
    club.channel.botPermissions ^= PermissionFlagsBits.SendMessages;
    await club.wait(MINUTE);
    expect(club.channel.latest.text).toContain('🏆');
  });

  it('waits out a long rate limit, with no lapse, no new table and few refused requests', async () => {
    const club = await openArena(5, { clock: 10 });
    await club.wait(ROUND);
    const [[first, second]] = club.games();
    await concede([first, second], 0);
    for (const person of club.games()[0]) await pickAny(person);
    const mend = club.discord.ban({ retryAfter: 120 });
    for (const _ of range(29)) await club.wait(ROUND);
    expect(club.discord.invalidRequests).toBeLessThan(5);
    expect(club.record().entrants.filter(({ isIn }) => !isIn)).toEqual([]);
    mend();
    for (const _ of range(3)) await club.wait(ROUND);
    expect(club.standings.text).toContain(`🥇 ${second.tag} **1**`);
    expect([club.games().length, club.channel.threads.length]).toEqual([2, 2]);
    for (const [{ channel }] of club.games()) expect(channel.latest.text).toContain('Next: ');
  });

  it('refuses what cannot be done', async () => {
    const club = await openArena(1);
    const { admin, guild, channel } = club;
    const [ann, cat] = [club.people[0]!, channel.person('cat')];
    const refuses = async (action, reason) => {
      const before = club.text();
      await expectRefusal(club, action, reason);
      expect(club.text()).toBe(before);
    };
    await refuses(() => admin.type('/arena start'), 'already has an arena');
    await refuses(() => ann.type('/arena stop'), 'Only admins');
    await refuses(() => ann.press('Join'), 'already in');
    await refuses(() => cat.press('Leave'), 'not in this arena');
    const other = guild.channel();
    await refuses(() => admin.in(other).type('/arena start', { minutes: 4 }), '5 to 180');
    await refuses(() => admin.in(other).type('/arena standings'), 'had no arena');
    await refuses(() => admin.in(other.thread()).type('/arena start'), 'text channel');
    other.botPermissions &= ~PermissionFlagsBits.CreatePublicThreads;
    await refuses(() => admin.in(other).type('/arena start'), 'Create Public Threads');
    await admin.type('/settings', { host_role: guild.roles.everyone });
    await refuses(() => cat.type('/arena stop'), 'other people');
    await admin.type('/arena stop');
    await refuses(() => cat.press('Join'), 'stopped pairing');
    expect((await admin.type('/start ring')).isPrivate).toBe(false);
  });

  it('forgets people at once, with their points and their game in hand', async () => {
    const club = await openArena(3);
    await club.wait(ROUND);
    const [[first, second]] = club.games();
    await concede([first, second], 1);
    await club.wait(ROUND);
    for (const person of [...club.people, club.admin])
      await person.press('Forget me', await person.type('/forget'));
    for (const { id } of [...club.people, club.admin]) expect(club.text()).not.toContain(id);
    await club.admin.type('/arena stop');
    await club.wait(2 * SETTLED);
    expect(club.channel.latest.text).toContain('a former player wins');
  });

  it(
    'counts each point once and announces once, whichever write is the last before a crash',
    { timeout: 180_000 },
    async () => {
      for (let [allowed, wasCut] = [0, true]; wasCut; allowed++) {
        const club = await openArena(2);
        const store = cutStoreAfter(club, allowed);
        const finish = async () => {
          await club.wait(ROUND);
          for (const game of club.games()) if (game[0].channel.latest) await concede(game, 1);
          await club.admin.type('/arena stop');
          await club.wait(2 * SETTLED);
        };
        await finish();
        wasCut = store.writes > allowed;
        await club.restart();
        await finish();
        club.takeErrors();
        const { entrants, stage } = club.record();
        expect([stage, entrants.map(({ results }) => results).toSorted()]).toEqual([
          'over',
          ['l', 'w'],
        ]);
        expect(club.channel.messages.filter(({ text }) => text.includes('🏆'))).toHaveLength(1);
        const winner = club.people[entrants.findIndex(({ results }) => results === 'w')]!;
        expect((await winner.type('/stats')).text).toContain('Arenas won: **1**');
        expect(wasCut || allowed > 10).toBe(true);
      }
    },
  );
});

describe('pairing and standings', () => {
  const entrant = (id, points = 0, more = {}) => ({
    id,
    isIn: true,
    freeSince: 0,
    results: 'w'.repeat(points),
    beaten: range(points).map(() => 'x'),
    firstMoves: 0,
    ...more,
  });
  const arenaOf = (entrants): any => ({
    entrants,
    pairings: [],
    stage: 'running',
    endsAt: 2e12,
    clock: 300,
  });

  it('pair the close in points, with the first move to whoever has had fewer', () => {
    const entrants = [
      entrant('a', 5, { firstMoves: 1 }),
      entrant('b', 0),
      entrant('c', 1, { firstMoves: 2 }),
      entrant('d', 4),
    ];
    expect(pairUp(arenaOf(entrants), ROUND, Math.random)).toEqual([
      ['d', 'a'],
      ['b', 'c'],
    ]);
  });

  it('leave at most one waiting, or two who just met, and repeat no game within 30 s', () => {
    const anyCrowd = fc.array(fc.tuple(fc.nat(5), fc.boolean(), fc.nat(20)), { maxLength: 15 });
    fc.assert(
      fc.property(anyCrowd, (crowd) => {
        const entrants = crowd.map(([points, , since], index) =>
          entrant(String(index), points, {
            freeSince: since * SECOND,
            lastOpponent: crowd[index & ~1]![1] ? String(index ^ 1) : undefined,
          }),
        );
        const pairs = pairUp(arenaOf(entrants), 25 * SECOND, () => 0);
        expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
        for (const [one, other] of pairs) expect(entrants[one].lastOpponent).not.toBe(other);
        const haveJustMet = crowd.length === 2 && crowd[0]![1];
        expect(pairs).toHaveLength(haveJustMet ? 0 : crowd.length >> 1);
      }),
    );
  });

  it('rank by points, then fewer games, then the points of those beaten', () => {
    const entrants = [
      entrant('new'),
      entrant('lost', 0, { results: 'l' }),
      entrant('slow', 1, { results: 'wl' }),
      entrant('easy', 1),
      entrant('level', 1),
      entrant('hard', 1, { beaten: ['top'] }),
      entrant('top', 2, { results: 'lwwl' }),
    ];
    expect(
      standingsOf(arenaOf(entrants))
        .map(({ id, place }) => `${place} ${id}`)
        .join(),
    ).toBe('1 top,2 hard,3 easy,3 level,5 slow,6 lost,7 new');
  });
});
