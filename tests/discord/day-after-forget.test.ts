import { expect, it } from 'vitest';
import { puzzleOfDay } from '../../src/games/stars/engine/puzzle.js';
import { range } from '../../src/games/grid.js';
import { DAY, dayOf, HOUR, MINUTE } from '../../src/tasks/clock.js';
import { openClub } from '../support/club.js';
import { pickAny, ratedWin, tapMove } from '../support/play.js';

async function openLeague() {
  const club = await openClub();
  return { ...club, ann: club.channel.person('ann'), bob: club.channel.person('bob') };
}

async function forget(person) {
  await person.type('/forget');
  await person.press('Forget me');
}

it('gives nothing more for a friend who resigns and is forgotten, until a day has passed', async () => {
  const { admin, ann, bob, restart, wait, database } = await openLeague();
  await ratedWin(admin, ann, bob);
  for (const _ of range(2)) {
    await forget(bob);
    expect((await ratedWin(admin, ann, bob)).text).not.toContain('Ratings:');
  }
  await restart({ after: DAY - MINUTE });
  await ratedWin(admin, ann, bob);
  expect((await ann.type('/stats')).text).toContain('**1662?**');

  const marks = () => database.prepare("SELECT value FROM keyv WHERE key LIKE 'bot:marks:%'").all();
  expect(marks()).toEqual([{ value: expect.not.stringContaining(bob.id) }]);
  await wait(MINUTE);
  expect((await ratedWin(admin, ann, bob)).text).toContain('Ratings:');
  await wait(HOUR);
  expect(marks()).toEqual([]);
});

it('unrates a game that the person starts, or takes an open side of', async () => {
  const { admin, ann, bob } = await openLeague();
  await forget(bob);
  await admin.type('/start stars', { mode: 'fair' });
  expect((await pickAny(ann)).text).toMatch(/ Rated$/);
  expect((await pickAny(bob)).text).toMatch(/ Unrated$/);
  await admin.type('/reset');
  await forget(admin);
  expect((await admin.type('/start stars', { mode: 'fair' })).text).toMatch(/ Unrated$/);
});

it('leaves a game rated once both sides have moved, whoever joins or is forgotten', async () => {
  const { admin, ann, bob, channel, guild } = await openLeague();
  const cat = channel.person('cat');
  await admin.type('/start stars', { mode: 'fair', sith: ann, jedi: guild.roles.everyone });
  await pickAny(ann);
  await pickAny(bob);
  await forget(bob);
  await forget(cat);
  await cat.type('/join jedi');
  expect((await pickAny(cat)).text).toMatch(/ Rated$/);
  expect((await ann.type('/resign')).text).toContain(`${ann.tag} 1338? (−162)`);
});

it('counts games begun side by side as meetings with one person', async () => {
  const { admin, ann, bob, guild, wait } = await openLeague();
  const channels = range(8).map(() => guild.channel());
  for (const channel of channels) {
    await admin.in(channel).type('/start stars', { mode: 'fair', sith: ann, jedi: bob });
    await pickAny(ann.in(channel));
    await pickAny(bob.in(channel));
  }
  for (const channel of channels) {
    await bob.in(channel).type('/resign');
    await forget(bob);
    await wait(MINUTE);
  }
  const { text } = await ann.type('/stats');
  // Eight newcomers would give 1959.
  expect(Number(/Rating: ..(\d+)/.exec(text)![1])).toBeLessThan(1820);
  expect(text).toContain('against 1 of 3');
});

it("gives no second counted try at the day's puzzle", async () => {
  const { ann, clock, restart } = await openLeague();
  async function solve() {
    let message = await ann.type('/puzzle');
    for (const play of puzzleOfDay(dayOf(clock.now())).solution) message = await tapMove(ann, play);
    return message.text;
  }
  await restart({ after: 2 * HOUR });
  await solve();
  await forget(ann);
  const second = await solve();
  expect(second).toContain('does not count');
  expect(second).not.toContain('To share');
  expect((await ann.type('/stats')).text).toContain('has not finished a game or tried');
  await restart({ after: DAY - HOUR });
  expect(await solve()).toContain('Streak: 1 day');
});
