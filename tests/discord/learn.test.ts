import { expect, it, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { CATALOGUES } from '../../src/text/languages.js';
import { expectRefusal, openClub } from '../support/club.js';
import { failExercise, openBy, solveExercise, tapPlay } from '../support/exercises.js';
import { openOutside } from '../support/outside.js';
import { typeMove } from '../support/play.js';

async function takeLessons(club, person, first) {
  let result = await solveExercise(club, person, first);
  for (const _ of range(4))
    result = await solveExercise(club, person, await person.press('Next lesson', result));
  return result;
}

it('leads from /help through five lessons to a game against the computer', async () => {
  const club = await openClub();
  const ann = club.channel.person('ann');
  const last = await takeLessons(club, ann, await ann.press('Learn', await ann.type('/help')));
  expect([last.isPrivate, last.labels, club.channel.messages]).toEqual([
    true,
    ['Play the computer'],
    [],
  ]);
  await ann.press('Play the computer', last);
  expect(club.channel.threads[0]!.latest.labels).toContain('Learn');
});

it('takes a wrong pick back at once and says why, also after a restart and outside servers', async () => {
  const club = await openOutside('dm');
  const { ann } = club;
  const second = await ann.press(
    'Next lesson',
    await solveExercise(club, ann, await ann.type('/learn')),
  );
  const { rows } = second;
  await club.restart();
  const reset = await tapPlay(ann, second, { y: 0, x: 0, dir: 'h' });
  expect(reset.text).toMatch(
    /You took \*\*CCC\*\* across from \(0, 0\).*only AAA fits[^]*You 0 vs. Computer 0 · pick 1 of 3/,
  );
  expect(reset.rows).toEqual(rows);
  expect((await solveExercise(club, ann, reset)).text).toMatch('Solved!');
});

it('is taken in words', async () => {
  const club = await openClub();
  const last = await takeLessons(
    club,
    club.admin,
    await club.admin.type('/describe', { exercise: true }),
  );
  expect(last.text).toMatch(/Lesson 5 of 5[^]*Solved![^]*row 3: /);
  expect(club.channel.history.flatMap(({ boards }) => boards)).toEqual([]);
});

it('is in the reader’s language', async () => {
  const { admin } = await openClub();
  admin.locale = 'ja';
  expect((await admin.type('/learn')).text).toContain(CATALOGUES.ja['learn.run.text']);
});

/** Sith's first pick leaves a won duel, which Jedi throws away. */
async function openLostDuel() {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const start = await club.admin.type('/start stars', {
    mode: 'duel',
    board: 'AAAB/CCDB/EFGH',
    sith: ann,
    jedi: bob,
  });
  return { club, ann, bob, start };
}

it('offers Learn on a newcomer’s first board only', async () => {
  const { club, ann, bob, start } = await openLostDuel();
  expect(start.labels).toContain('Learn');
  await expectRefusal(club, () => bob.press('Learn', start), 'Lesson 1 of 5');
  expect((await ann.type('/pick 0 0')).labels).toContain('Learn');
  expect((await bob.type('/pick 2 0')).labels).not.toContain('Learn');
  await bob.type('/resign');
  expect((await club.admin.type('/start stars', { sith: ann, jedi: bob })).labels).not.toContain(
    'Learn',
  );
});

it.each(['picture', 'plain'])(
  'finds room for Learn on a %s board whose row is full',
  async (style) => {
    const { admin, channel } = await openClub();
    await admin.type('/settings', { style });
    const open = await admin.type('/start stars');
    expect(open.labels.slice(-6).join()).toMatch(/^Join.*Join.*Computer.*Computer.*,Learn$/);
    // Only single stars, and a Master to move: every row of a text board is in use.
    const other = channel.guild.channel().admin();
    const full = await other.type('/start stars', { board: 'AB/CD', sith_lineup: 'M' });
    expect(full.labels).toContain('Learn');
  },
);

it('takes under two minutes at 200 words a minute and two seconds a tap', async () => {
  const club = await openClub();
  const ann = club.channel.person('ann');
  const press = vi.spyOn(ann, 'press');
  await takeLessons(club, ann, await ann.type('/learn'));
  // A line that has been read once, but for its figures, is only glanced at.
  const lines = club.channel.history
    .flatMap(({ boards }) => boards)
    .flatMap(({ text }) => text.split('\n'))
    .map((line) => line.replace(/\d+/g, '0'));
  const words = [...new Set(lines)].join(' ').match(/[\p{L}\d’]+/gu)!.length;
  const taps = press.mock.calls.length + 1;
  expect({ words, taps }).toMatchInlineSnapshot(`
    {
      "taps": 20,
      "words": 232,
    }
  `);
  expect(0.3 * words + 2 * taps).toBeLessThan(120);
});

it('says in a review why a proven mistake lost, and opens it as an exercise', async () => {
  const { club, ann, bob } = await openLostDuel();
  await ann.type('/pick 0 0');
  for (const x of range(3)) await typeMove(bob, { y: 2, x, dir: 'h' });
  for (const pick of ['1 0', '0 3 v']) await ann.type(`/pick ${pick}`);
  const review = await bob.type('/review');
  expect(review.text).toMatch(
    /turned a proven win into a loss.*\n.*allows the reply .*ends the game at \d+ to \d+.*wins before the other side/,
  );
  const board = await openBy(bob, 'Try it', review);
  expect(board.text).toMatch(/Score: You \d vs. Computer 3/);
  const failed = await failExercise(bob, board);
  expect(failed.text).toMatch('lost the win');
  expect((await solveExercise(club, bob, await bob.press('Try again', failed))).text).toMatch(
    'Solved!',
  );

  await club.admin.type('/mod bar', { user: bob });
  const barred = await bob.type('/review');
  expect((await bob.press('Replay from', barred)).rows).toBeDefined();
  for (const refused of [
    () => openBy(bob, 'Try it', barred),
    () => bob.type('/learn'),
    () => bob.type('/describe', { puzzle: true }),
  ])
    await expectRefusal(club, refused, /barred/);
});
