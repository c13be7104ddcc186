import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdownOf } from '../../src/chat/layout.js';
import { message } from '../../src/chat/message.js';
import { inWords } from '../../src/chat/screen-reader.js';
import { anyRows } from '../support/arbitraries.js';
import { expectRefusal, openClub } from '../support/club.js';
import { solveExercise } from '../support/exercises.js';
import { openOutside } from '../support/outside.js';
import { isOver, pickAny } from '../support/play.js';
import { until } from '../support/until.js';

/** No version of any message that was for this person alone held a grid, drawn or in a menu. */
function expectNoGrids(person) {
  const own = person.channel.history.filter(({ recipient }) => recipient === person.id);
  expect(own).not.toEqual([]);
  expect(own.flatMap(({ boards }) => boards)).toEqual([]);
  expect(JSON.stringify(own.map(({ components }) => components))).not.toMatch(/([A-Z.] ){3}/);
}

const takeFirst = (person, told) =>
  person.choose('Choose a pick', told.control('Choose a pick').options[0].value, told);

it('tells the last move, the score, the turn and the rows, in that order', async () => {
  const club = await openClub();
  const { admin, channel } = club;
  await expectRefusal(club, () => admin.type('/describe'), 'no game');
  await admin.type('/settings', { style: 'picture' });
  await admin.type('/start stars');
  await admin.type('/pick 1 5');
  const told = await expectRefusal(
    club,
    () => channel.person('cat').type('/describe'),
    /^Last move: .*DDD[^]*Sith 3[^]*Next: Sith Padawan[^]*\nrow 0: A, seven B\nrow 1: A, four C, three gaps\n/,
  );
  expect([told.files, told.pings, told.labels[0]]).toEqual([[], [], 'Choose a pick']);
});

it('spells out every cell of any board', () => {
  const NUMBERS =
    'two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'.split(
      ' ',
    );
  fc.assert(
    fc.property(anyRows(), (rows) => {
      const heard = markdownOf(inWords(message({ kind: 'grid', rows })).blocks, 'en');
      const readBack = heard.split('\n').map((line) =>
        line
          .replace(/^row \d+: /, '')
          .split(', ')
          .map((run) => {
            const words = run.split(' ');
            return words
              .at(-1)!
              .replace(/gaps?/, '.')
              .repeat(NUMBERS.indexOf(words[0]!) + 2);
          })
          .join(''),
      );
      expect(readBack).toEqual(rows);
    }),
  );
});

it('plays a whole duel against the computer, with a swap, a restart and its review', async () => {
  const club = await openClub();
  const member = club.channel.person('ann');
  await member.type('/play', { level: 'easy' });
  await club.wait(0);
  const thread = club.channel.threads[0]!;
  const ann = member.in(thread);
  const told = await ann.type('/describe');
  expect((await ann.choose('two rows', [0, 7], told)).text).toMatch(/^..Preview[^]*row 7: /);
  await takeFirst(ann, told);
  expect(told.text).toMatch(/swapped rows[^]*🤖 Jedi Master took[^]*Next: Sith Youngling/u);
  await club.restart();
  while (!isOver(told)) await takeFirst(ann, told);
  expect(thread.latest).toMatchObject({
    isPrivate: false,
    text: expect.stringContaining('Game Over!'),
  });
  const review = await ann.press('Review', told);
  await until('the review', () => review.control('Share'));
  await ann.press('Next', await ann.press('Replay', told));
  expectNoGrids(ann);
});

it("follows another person's moves by Refresh, and keeps a refusal's way out in words", async () => {
  const { admin, channel } = await openClub();
  const bob = channel.person('bob');
  await admin.type('/start stars', { mode: 'fair', board: 'classic', sith: admin, jedi: bob });
  const told = await admin.type('/describe');
  await takeFirst(admin, told);
  expect([told.text, channel.latest.pings]).toEqual([
    expect.stringContaining('Next: Jedi'),
    [bob.id],
  ]);
  expect((await takeFirst(admin, told)).text).toContain('It is Jedi to move');
  for (let picks = 0; picks < 3; picks++) await pickAny(bob);
  await admin.press('Refresh', told);
  expect(told.text).toMatch(
    /Sith Master. took[^]*Jedi Youngling. took[^]*Jedi Master. took[^]*Next: Sith/,
  );
  await admin.choose('choose a row', 7, told);
  await admin.choose('Pick across', 7, told);
  expect(told.text).toContain('Next: Sith Padawan');
  await admin.press('How to play', told);
  await admin.press('Ring Race', told);
  expectNoGrids(admin);
});

it('plays Ring Race for someone who has no commands', async () => {
  const { ann, bob } = await openOutside('dm');
  await ann.type('/play', { game: 'ring' });
  await bob.press('Accept');
  await bob.press('More');
  const told = await bob.press('Describe in words');
  expect(told.text).toContain('row 0: six vacant cells');
  while (!isOver(told)) {
    const isUp = new RegExp(`Next: .*${bob.id}`).test(told.text);
    if (!isUp) await ann.press('Roll');
    await bob.press(isUp ? 'Roll' : 'Refresh', told);
  }
  expect(told.text).toMatch(/row 1: .*cells? owned by [AB]/);
  expectNoGrids(bob);
});

it('plays the puzzle', async () => {
  const club = await openClub();
  const { admin } = club;
  await admin.type('/settings', { style: 'picture' });
  const told = await admin.type('/describe', { puzzle: true });
  await solveExercise(club, admin, told);
  expect(told.text).toMatch(/Solved![^]*row 5: /);
  expect((await admin.press('Share', told)).isPrivate).toBe(false);
  expectNoGrids(admin);
});

it('tells of requests and what came of them, and of a new game at the same table', async () => {
  const { admin, channel } = await openClub();
  const [ann, bob] = [channel.person('ann'), channel.person('bob')];
  await admin.type('/start stars', { sith: ann, jedi: bob });
  const [hers, his] = [await ann.type('/describe'), await bob.type('/describe')];
  for (let picks = 0; picks < 3; picks++) await takeFirst(ann, hers);
  await ann.press('More', hers);
  const asking = ann.find('Take back');
  await ann.press('Take back');
  expect([asking.text, asking.control('Accept')]).toEqual([
    expect.stringMatching(/asks to take back[^]*row 0/),
    undefined,
  ]);

  await bob.press('Refresh', his);
  expect(his.text).toMatch(/^.*asks to take back[^]*Youngling. took[^]*Master. took/);
  const stale = Object.assign(Object.create(his), { components: his.components });
  await bob.press('Accept', his);
  expect(his.text).toMatch(/took back[^]*Next: Sith Master/);
  await bob.press('Show the board', await takeFirst(bob, stale));

  await ann.type('/resign');
  await admin.press('Rematch');
  expect((await bob.press('Refresh', his)).text).toContain('a new one has begun');
  for (const person of [ann, bob]) expectNoGrids(person);
});

it("tells a match's moves in order, around the end of its first leg", async () => {
  const { admin } = await openClub();
  await admin.type('/start stars', { mode: 'match', level: 'medium', board: 'AAB/CDE/FGH' });
  const told = await admin.type('/describe');
  await takeFirst(admin, told);
  await admin.press('Only singles left', told);
  expect(told.text).toMatch(/shared out in turn.\nLeg 1 is over.*\n🤖 Jedi Youngling took/u);
});
