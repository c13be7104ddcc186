import { expect, it } from 'vitest';
import { collect } from '../../src/store/storage.js';
import { DAY, HOUR } from '../../src/tasks/clock.js';
import {
  failExercise,
  latestExercise,
  solveExercise,
  tapPlay,
  tapPlays,
  winningPlays,
} from '../support/exercises.js';
import { openOutside, tapOn } from '../support/outside.js';

/** Ann beats Bob at Ring Race in a new DM. */
async function win(club) {
  const here = club.discord.outside('dm');
  const [ann, bob] = [club.ann.in(here), club.bob.in(here)];
  await ann.type('/play', { game: 'ring' });
  await bob.press('Accept');
  for (let move = 0; move < 2; move++) await tapOn({ ...club, here }, [ann, bob]);
  await bob.press('Resign');
  await bob.press('Yes, resign');
  return ann;
}

/** Every record and ranking that holds a person's id. */
async function mentions(club, { id }) {
  const { storage } = club.services().records;
  const all: unknown[] = await collect(storage.entries(''));
  for (const name of await collect<string>(storage.rankingNames('')))
    all.push(...(await collect<object>(storage.ranking(name).all())).map((row) => [name, row]));
  return all.map((one) => JSON.stringify(one)).filter((one) => one.includes(id));
}

it('keeps one record and one streak for all outside places, apart from any server’s', async () => {
  const club = await openOutside('server');
  const { ann } = club;
  expect((await ann.type('/stats')).text).not.toContain('this server');
  await win(club);
  const there = await win(club);
  expect((await there.type('/replay')).text).toContain('move 0 of 2');
  await solveExercise(club, there);
  await club.restart({ after: DAY });
  expect((await solveExercise(club, ann)).text).toContain('Streak: 2 days');
  expect((await ann.type('/stats')).text).toMatch(/Ring Race\D*2 w[^]*streak: 2 days/);
  expect((await ann.in(club.channel).type('/stats')).text).toContain('has not finished');
});

it('counts the first try of the day, and enters it in each server where it is opened', async () => {
  const club = await openOutside('dm');
  const inClub = club.ann.in(club.channel);
  const elsewhere = club.ann.in(club.discord.guild().channel());
  const board = await club.ann.type('/puzzle');
  const [first, ...rest] = winningPlays((await latestExercise(club, club.ann)).ending);
  await tapPlay(club.ann, board, first);
  await tapPlays(inClub, await inClub.type('/puzzle'), rest);
  for (const ann of [inClub, elsewhere, elsewhere, club.ann])
    expect((await ann.type('/puzzle')).text).toMatch(/Solved![^]*Streak: 1 day/);
  await elsewhere.type('/leaderboard');
  expect((await elsewhere.press('Puzzle streaks')).text).toContain(`${elsewhere.tag} 1 day`);

  await club.restart({ after: DAY });
  for (let tries = 0; tries < 3; tries++)
    await failExercise(
      club.ann,
      await (tries ? club.ann.press('Try again') : club.ann.type('/puzzle')),
    );
  expect((await inClub.type('/puzzle')).text).toMatch(/Not this time[^]*Streak: 0 days/);
});

it('deletes everything 90 days after the last play', async () => {
  const club = await openOutside('dm');
  await win(club);
  await club.restart({ after: 50 * DAY });
  await solveExercise(club, club.ann);
  await club.restart({ after: 89 * DAY });
  expect(await mentions(club, club.bob)).toEqual([]);
  expect((await club.ann.type('/stats')).text).toMatch(/Ring Race\D*1 w/);
  await club.restart({ after: 2 * DAY + HOUR });
  expect(await mentions(club, club.ann)).toEqual([]);
});

it('forgets a person outside too', async () => {
  const club = await openOutside('dm');
  await win(club);
  await solveExercise(club, club.ann);
  const question = await club.ann.type('/forget');
  await club.ann.press(question.labels[0]);
  expect(await mentions(club, club.ann)).toEqual([]);
  expect(await mentions(club, club.bob)).not.toEqual([]);
});
