import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter, expectRefusal } from '../support/club.js';
import { gameIdOf, pickAny, ratedWin } from '../support/play.js';
import { openArenaWith, openLeague } from './league.js';

const ratingIn = (text) => Number(/Rating: ..(\d+)/.exec(text)![1]);

describe('/mod void', () => {
  it('asks first, takes the game back once, and marks its replay', async () => {
    const club = await openLeague();
    const { ann, bob, mod, said } = club;
    const game = await club.win(ann, bob);
    expect(await mod.suggestions('/mod void', 'game')).toMatchObject([{ value: game }]);
    const [question, again] = [
      await mod.type('/mod void', { game }),
      await mod.type('/mod void', { game }),
    ];
    expect(question.text).toContain(`${ann.tag} −162, ${bob.tag} +162`);
    expect(ratingIn(await said(ann, '/stats'))).toBe(1662);
    await mod.press('Confirm', question);
    await expectRefusal(club, () => mod.press('Confirm', again), 'already void');
    for (const person of [ann, bob])
      expect(await said(person, '/stats')).toMatch(/1500\?[^]*0 won, 0 drawn, 0 lost/);
    expect(await said(bob, '/replay', { game })).toContain('voided this game');
    expect(await mod.suggestions('/mod void', 'game')).toEqual([]);
  });

  it("refuses an id that is unknown, live or another server's", async () => {
    const club = await openLeague();
    const { admin, ann, bob, mod, discord } = club;
    const there = discord.guild().channel();
    const theirs = gameIdOf(await ratedWin(admin.in(there), ann.in(there), bob.in(there)));
    await admin.type('/start stars');
    for (const game of ['nonsense', '@everyone', theirs, JSON.parse(club.stored()).value.id])
      await expectRefusal(club, () => mod.type('/mod void', { game }), 'no finished game');
  });

  it('costs a place that rested on the game, and no other', async () => {
    const club = await openLeague();
    const { ann, bob, cat, dan, said } = club;
    const ids = await club.rankAnn();
    await club.win(ann, bob);
    await club.forget(cat);
    await club.confirm('/mod void', { game: ids[0] });
    expect(await said(dan, '/leaderboard')).toContain(`1\\. ${ann.tag}`);
    await club.confirm('/mod void', { game: ids[4] });
    expect(await said(ann, '/stats')).toContain('4 of 5 rated games, against 1 of 3');
  });

  it('takes the point from a running arena, and finishes by itself after a kill', async () => {
    const club = await openLeague();
    const { standings, gameOf } = await openArenaWith(club, [club.ann, club.bob]);
    const [first, second] = gameOf(club.ann);
    for (const person of [first, second]) await pickAny(person);
    const game = gameIdOf(await second.type('/resign'));
    await club.wait(6 * SECOND);
    expect(standings.text).toContain(`${first.tag} **1** ★`);
    cutStoreAfter(club, 4);
    await club.confirm('/mod void', { game });
    await club.crash();
    await club.wait(22 * SECOND);
    club.takeErrors();
    expect(standings.text).not.toMatch(/\*\* [★☆]/);
    expect(ratingIn(await club.said(first, '/stats'))).toBe(1500);
  });
});

it("/mod refund voids a season's wins and titles, and leaves the losses", async () => {
  const club = await openLeague();
  const { admin, ann, bob, cat, mod, said } = club;
  const { gameOf } = await openArenaWith(club, [ann, bob]);
  const pair = gameOf(ann);
  for (const person of pair) await pickAny(person);
  await pair.find(({ id }) => id === bob.id)!.type('/resign');
  await admin.type('/arena stop');
  await club.wait(20 * SECOND);
  await club.win(ann, cat);
  await club.win(cat, ann);
  expect(await said(mod, '/mod refund', { user: ann })).toMatch(/to void: 2\. Titles to take: 1/);
  expect((await mod.press('Confirm')).text).toContain('now void: 2');
  const stats = await said(ann, '/stats');
  expect([stats.includes('Arenas won'), ratingIn(await said(bob, '/stats'))]).toEqual([
    false,
    1500,
  ]);
  expect(stats).toContain('0 won, 0 drawn, 1 lost');
  await expectRefusal(club, () => mod.type('/mod refund', { user: ann }), 'no rated win');
});

it('/mod season posts and keeps the final table, and starts the ratings afresh', async () => {
  const club = await openLeague();
  const { admin, ann, bob, mod, said, channel } = club;
  const [game] = await club.rankAnn();
  const rating = ratingIn(await said(ann, '/stats'));
  await admin.type('/start stars', { mode: 'fair', sith: bob, jedi: ann });
  for (const person of [bob, ann]) await pickAny(person);
  const stale = await mod.type('/mod season');
  await club.confirm('/mod season');
  expect(channel.latest.text).toMatch(
    `Season 1 is over!**\n👑 ${ann.tag} wins it.\n1\\. ${ann.tag} ${rating}`,
  );
  await expectRefusal(club, () => mod.press('Confirm', stale), 'already ended');
  expect(await said(ann, '/stats')).toMatch(/none yet\n👑 Winner of season \*\*1[^]*5 won/);

  expect(await said(ann, '/resign')).toContain(`${bob.tag} 1662? (+162)`);
  expect(await said(ann, '/leaderboard')).toMatch(/season 2[^]*1662/);
  await club.confirm('/mod void', { game });
  expect(await said(ann, '/stats')).toMatch(/1338[^]*4 won, 0 drawn, 1 lost/);
  expect(await said(bob, '/leaderboard', { season: 1 })).toContain(`1\\. ${ann.tag} ${rating}`);
  await expectRefusal(club, () => bob.type('/leaderboard', { season: 3 }), 'This is season 2');
});
