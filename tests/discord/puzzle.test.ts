import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, dayOf, HOUR, MINUTE } from '../../src/tasks/clock.js';
import { type Club, cutStoreAfter, expectRefusal, openClub } from '../support/club.js';
import {
  failExercise,
  latestExercise,
  openBy,
  solveExercise,
  tapPlay,
  tapPlays,
  winningPlays,
} from '../support/exercises.js';
import { after, duelOf, turnsOf, winsThisRound } from '../support/plain-duel.js';
import { until } from '../support/until.js';

const untilMidnight = ({ clock }: Club) => DAY - (clock.now() % DAY);

async function failThrice(person) {
  let result = await failExercise(person, await person.type('/puzzle'));
  for (const _ of range(2))
    result = await failExercise(person, await person.press('Try again', result));
  return result;
}

it('is the same everywhere, private, apart from the channel’s game, and gives no help', async () => {
  const club = await openClub();
  const ann = club.channel.person('ann');
  await club.admin.type('/start stars');
  const here = await expectRefusal(
    club,
    () => ann.type('/puzzle'),
    /try 1 of 3[^]*Score: You \d+ vs. Computer \d+ · pick 1 of 3[^]*next puzzle comes <t:/,
  );
  expect(here.labels.filter((label) => !/^\d+$/.test(label))).toEqual(['Other picks']);
  expect(Object.keys(here.numbered).length).toBeGreaterThan(10);
  expect((await club.discord.guild().channel().person('bob').type('/puzzle')).rows).toEqual(
    here.rows,
  );
  await expectRefusal(club, () => solveExercise(club, ann), 'Solved!');
  expect(
    JSON.stringify(
      club.channel.history.filter(({ isPrivate }) => isPrivate).map(({ text }) => text),
    ),
  ).not.toMatch('🏁');
});

it('takes any winning line', async () => {
  const club = await openClub();
  const board = await club.admin.type('/puzzle');
  const { ending } = await latestExercise(club, club.admin);
  const line: any[] = [];
  for (let duel = duelOf(ending); !line.at(-1)?.ends; duel = after(duel, line.at(-1))) {
    const now = duel;
    const keepsWin = (turn) =>
      turn.ends ? now.lead + turn.stars >= 0 : now.slot < 2 && winsThisRound(after(now, turn));
    line.push([...turnsOf(now)].findLast(keepsWin));
  }
  expect(line).not.toMatchObject(winningPlays(ending));
  expect((await tapPlays(club.admin, board, line)).text).toMatch('Solved!');
});

it('allows three tries, says what lost each, and then steps through the solution', async () => {
  const club = await openClub();
  const { admin } = club;
  const board = await admin.type('/puzzle');
  const [first] = winningPlays((await latestExercise(club, admin)).ending);
  const failed = await failExercise(admin, await tapPlay(admin, board, first));
  expect(failed.text).toMatch(
    /The computer took[^]*Not this time.* Your pick 2 lost the win: \*\*\w\*\* at/,
  );
  expect(failed.labels).toEqual(['Try again']);

  const result = await failThrice(admin);
  expect(result.text).toMatch(/try 3 of 3[^]*Streak: 0 days/);
  expect(result.labels).toEqual(['Solution', 'Share', 'Another']);
  let step = await admin.press('Solution', result);
  while (!step.control('Next').disabled) step = await admin.press('Next', step);
  expect(step.text).toMatch(/step 3 of 3[^]*after swapping rows[^]*You win/);
  expect((await admin.press('Share', await admin.press('My result', step))).text).toMatch(
    '❌❌❌\nNot solved',
  );
});

it('lets no restart, second window or second server dodge or double a try', async () => {
  const club = await openClub();
  const [here, there] = [club.admin, club.admin.in(club.discord.guild().channel())];
  const [one, other] = [await here.type('/puzzle'), await there.type('/puzzle')];
  const answers = await Promise.all([here.press('2', one), there.press('3', other)]);
  expect(answers.filter(({ text }) => /nothing was played/.test(text))).toHaveLength(1);
  await club.crash();
  expect((await there.type('/puzzle')).text).toMatch('pick 2 of 3');

  const failed = await failExercise(here, await here.type('/puzzle'));
  const copy = await there.type('/puzzle');
  await club.restart();
  await here.press('Try again', failed);
  expect((await there.press('Try again', copy)).text).toMatch(/try 2 of 3[^]*nothing was played/);
  expect((await solveExercise(club, here)).text).toMatch(/try 2 of 3[^]*Solved![^]*Streak: 1 day/);
});

it('shows nothing of a pick that could not be stored', async () => {
  const club = await openClub();
  const board = await club.admin.type('/puzzle');
  const cut = cutStoreAfter(club, 0, 'try:');
  expect((await club.admin.press('1', board)).rows).toBeUndefined();
  cut.mend();
  expect((await club.admin.type('/puzzle')).text).toMatch('pick 1 of 3');
  club.takeErrors();
});

it('builds a streak, which a missed day ends', async () => {
  const club = await openClub();
  const { admin } = club;
  const ladder = async () => {
    await admin.type('/leaderboard');
    return (await admin.press('Puzzle streaks')).text;
  };
  await solveExercise(club, admin);
  await club.restart({ after: DAY });
  expect((await solveExercise(club, admin)).text).toContain('Streak: 2 days');
  await club.restart({ after: DAY });
  expect(await ladder()).toContain(`1\\. ${admin.tag} 2 days`);
  await club.restart({ after: DAY });
  expect(await ladder()).toContain('Nobody');
  expect((await admin.type('/stats')).text).toContain('streak: 0 days (longest 2)');
  expect((await solveExercise(club, admin)).text).toMatch(/Solved![^]*Streak: 1 day\./);
});

it('counts a try from before midnight for its own day, for an hour', async () => {
  const club = await openClub();
  const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((name) => club.channel.person(name)) as any[];
  await club.restart({ after: untilMidnight(club) - MINUTE });
  const [hers, his] = [await ann.type('/puzzle'), await bob.type('/puzzle')];
  const failed = await failExercise(cat, await cat.type('/puzzle'));
  const [first, ...rest] = winningPlays((await latestExercise(club, ann)).ending);
  await tapPlay(ann, hers, first);

  await club.restart({ after: HOUR });
  await expectRefusal(club, () => cat.press('Try again', failed), 'try is over');
  const solved = await tapPlays(ann, await ann.type('/puzzle'), rest);
  expect(solved.text).toMatch(/January 1[^]*Solved![^]*Streak: 1 day/);
  const next = await solveExercise(club, ann, await openBy(ann, 'Try today', solved));
  expect(next.text).toMatch(/January 2[^]*Streak: 2 days/);
  await club.wait(MINUTE);
  await expectRefusal(club, () => bob.press('1', his), 'try is over');
});

it('gives practice that follows the results, and leaves the streak alone', async () => {
  const club = await openClub();
  const { admin } = club;
  const daily = await solveExercise(club, admin);
  const practice = await openBy(admin, 'Another', daily);
  expect(practice.text).toMatch('level 3 of 7');
  expect((await openBy(admin, 'Another', daily)).rows).toEqual(practice.rows);
  const easier = await openBy(admin, 'Another', await failExercise(admin, practice));
  expect(easier.text).toMatch('level 2 of 7');
  const again = await admin.press('Try again', await failExercise(admin, easier));
  const solved = await solveExercise(club, admin, again);
  await admin.type('/describe', { exercise: true });
  expect((await openBy(admin, 'Another', solved)).text).toMatch('level 3 of 7');
  expect((await admin.type('/stats')).text).toMatch(
    'streak: 1 day (longest 1)\nPractice puzzles: 1 solved of 2',
  );
});

it('searches once for a crowd, and has the next day’s ready before midnight', async () => {
  const club = await openClub();
  await club.restart({ after: 21 * DAY });
  const jobs = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => jobs.mockRestore());
  const today = dayOf(club.clock.now());
  const seeds = () =>
    jobs.mock.calls.flatMap(([input]: any[]) =>
      input.batch === 0 && !input.isPractice ? input.seed : [],
    );
  const crowd = () =>
    Promise.all(range(10).map((index) => club.channel.person(`p${index}`).type('/puzzle')));
  await crowd();
  expect(seeds()).toEqual([today]);
  expect(jobs.mock.calls.filter(([, job]) => job!.name === 'drawBoard')).toHaveLength(1);
  await club.wait(untilMidnight(club) - 1);
  await until('the next day’s search', () => seeds().includes(today + 1));
  await club.wait(1);
  await crowd();
  expect(seeds().filter((seed) => seed <= today + 1)).toEqual([today, today + 1]);
});

it('is played by menus where a server has chosen text', async () => {
  const club = await openClub();
  await club.admin.type('/settings', { style: 'plain' });
  const board = await club.admin.type('/puzzle');
  expect([board.picture, board.control('1')]).toEqual([undefined, undefined]);
  expect((await solveExercise(club, club.admin, board)).text).toMatch(/```[^]*Solved!/);
});
