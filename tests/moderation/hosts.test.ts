import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { countdown } from '../../src/text/markdown.js';
import { expectRefusal } from '../support/club.js';
import { pickAny } from '../support/play.js';
import { openArenaWith, openLeague } from './league.js';

async function openHosted() {
  const club = await openLeague();
  await club.admin.type('/settings', { host_role: club.guild.roles.everyone });
  return club;
}

describe('/remove', () => {
  it('keeps someone out of that lobby and its game, though they hold a role', async () => {
    const club = await openLeague();
    const { admin, ann, bob, cat, guild } = club;
    await admin.type('/start stars', { lobby: true, sith: guild.roles.everyone });
    for (const person of [ann, bob, cat]) await person.press('Join');
    await admin.type('/remove', { user: ann });
    await expectRefusal(club, () => ann.press('Join'), 'stay out');
    await admin.press('Start');
    for (const line of ['/join', '/pick 1 5'])
      await expectRefusal(club, () => ann.type(line), 'stay out');
  });

  it.each(['channel', 'table'])(
    'takes someone out of an arena for good, from its %s',
    async (where) => {
      const club = await openHosted();
      const { ann, bob, cat, dan } = club;
      const { standings, gameOf } = await openArenaWith(club, [ann, bob], cat);
      const table = gameOf(ann)[0].channel;
      const place = where === 'table' ? table : club.channel;
      await expectRefusal(club, () => bob.in(place).type('/remove', { user: ann }), 'have entered');
      await expectRefusal(
        club,
        () => dan.in(place).type('/remove', { user: ann }),
        'other people’s',
      );
      expect((await cat.in(place).type('/remove', { user: ann })).text).toContain(
        'out of this arena',
      );
      await club.wait(10 * SECOND);
      expect([
        table.latest.text.includes('does not count'),
        standings.text.includes(ann.tag),
      ]).toEqual([true, false]);
      await expectRefusal(club, () => ann.press('Join', standings), 'stay out');
    },
  );
});

it("lets an arena's opener reset its tables, but nobody who has entered it", async () => {
  const club = await openHosted();
  const { admin, ann, bob, cat, dan } = club;
  const { standings, gameOf } = await openArenaWith(club, [ann, bob], cat);
  await admin.press('Join', standings);
  const table = gameOf(ann)[0].channel;
  await expectRefusal(club, () => admin.in(table).type('/reset'), 'have entered');
  await expectRefusal(club, () => dan.in(table).type('/reset'), 'Only an admin');
  expect((await cat.in(table).type('/reset')).text).toContain('reset the game');
});

it("lifts a host's pause only for a host, and takes a host who has moved for a player", async () => {
  const club = await openLeague();
  const { admin, ann, bob } = club;
  await admin.type('/start stars', { jedi: bob });
  await ann.type('/join sith');
  expect((await admin.type('/pause')).text).toContain('Only a host can resume');
  await expectRefusal(club, () => ann.press('Resume'), 'Only a host');
  await admin.press('Resume');
  await ann.type('/leave');
  await pickAny(admin);
  await admin.type('/leave');
  await expectRefusal(club, () => admin.type('/pause'), 'moved in this game');
});

it('asks before a /reset that costs rating', async () => {
  const club = await openLeague();
  const { admin, bob } = club;
  await admin.type('/start stars', { mode: 'fair', sith: admin, jedi: bob });
  for (const person of [admin, bob]) await pickAny(person);
  await expectRefusal(club, () => admin.type('/reset'), 'a loss for Sith');
  expect((await admin.press('Confirm')).text).toContain(`${admin.tag} 1338? (−162)`);
});

it('voids an arena game that one did not play, and has them sit out from the second time', async () => {
  const club = await openLeague();
  const { admin, ann, bob, wait } = club;
  const { standings, gameOf } = await openArenaWith(club, [ann, bob]);
  const [absent, other] = gameOf(ann);
  await expectRefusal(club, () => absent.type('/hint'), 'no hints');
  await wait(MINUTE);
  expect(absent.channel.latest.text).toContain(`does not count. ${absent.tag} is out`);
  const join = () => absent.in(club.channel).press('Join', standings);
  await join();
  await wait(8 * SECOND);
  expect(gameOf(other)).toHaveLength(2);
  await absent.type('/resign');
  await expectRefusal(club, join, 'three minutes');
  await wait(3 * MINUTE);
  await admin.type('/arena stop');
  await wait(20 * SECOND);
  expect(await club.said(other, '/stats')).toContain('has not finished');
  expect(club.channel.latest.text).not.toContain('🏆');
});

describe('one person', () => {
  it('pings another with three challenges in ten minutes, however fast they type', async () => {
    const club = await openLeague();
    const { ann, bob, cat, channel, clock } = club;
    const answers = await Promise.all(range(8).map(() => ann.type('/play', { opponent: bob })));
    expect(channel.messages).toHaveLength(3);
    expect(answers.find(({ isPrivate }) => isPrivate)!.text).toContain(
      countdown(clock.now() + 10 * MINUTE),
    );
    expect((await ann.type('/play', { opponent: cat })).isPrivate).toBe(false);
    await club.wait(10 * MINUTE);
    expect((await ann.type('/play', { opponent: bob })).isPrivate).toBe(false);
  });

  it('makes ten threads in ten minutes', async () => {
    const club = await openLeague();
    const { ann, bob, channel } = club;
    for (const _ of range(10)) {
      await ann.type('/play', { level: 'easy' });
      await ann.in(channel.threads.at(-1)!).type('/resign');
    }
    await expectRefusal(club, () => ann.type('/play', { level: 'easy' }), 'ten games');
    await bob.type('/play');
    await expectRefusal(club, () => ann.press('Accept'), 'ten games');
  });

  it('has one request of each kind until the next move, or for five minutes', async () => {
    const club = await openLeague();
    const { admin, ann, bob, cat } = club;
    await admin.type('/start stars', { jedi: bob });
    await pickAny(ann);
    for (const line of ['/pause', '/undo']) {
      await bob.press('Decline', await ann.type(line));
      await expectRefusal(club, () => ann.type(line), 'after the next move, or <t:');
    }
    await ann.press('Accept', await cat.type('/join sith'));
    await cat.type('/leave');
    await expectRefusal(club, () => cat.type('/join sith'), 'just asked');
    await club.wait(5 * MINUTE);
    await bob.press('Decline', await ann.type('/pause'));
    await pickAny(ann);
    expect((await ann.type('/pause')).pings).toEqual([bob.id]);
  });

  it('offers one rematch in five minutes', async () => {
    const club = await openLeague();
    await club.ann.type('/play');
    await club.bob.press('Accept');
    const [ann, bob] = [club.ann, club.bob].map((one) => one.in(club.channel.threads[0]!)) as any;
    await ann.type('/resign');
    await bob.press('Decline', await ann.press('Rematch'));
    await expectRefusal(club, () => ann.press('Rematch'), 'just asked');
  });
});
