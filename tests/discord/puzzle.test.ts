import { expect, it } from 'vitest';
import { puzzleOfDay } from '../../src/games/stars/engine/puzzle.js';
import { DAY, dayOf } from '../../src/tasks/clock.js';
import { type Club, expectRefusal, openClub } from '../support/club.js';
import { firstStar, tapMove } from '../support/play.js';

async function solve(club: Club, person = club.admin) {
  let message = await person.type('/puzzle');
  for (const play of puzzleOfDay(dayOf(club.clock.now())).solution)
    message = await tapMove(person, play);
  return message;
}

it('is the same everywhere, private, and separate from the game in the channel', async () => {
  const club = await openClub();
  const ann = club.channel.person('ann');
  await club.admin.type('/start stars');
  const here = await expectRefusal(club, () => ann.type('/puzzle'), 'one try');
  expect((await club.discord.guild().channel().person('bob').type('/puzzle')).rows).toEqual(
    here.rows,
  );
  await expectRefusal(club, () => solve(club, ann), 'Solved!');
});

it('allows one try a day, which lasts through a restart, and then shows the solution', async () => {
  const club = await openClub();
  const { admin } = club;
  const look = () => admin.type('/puzzle');
  const first = await look();
  await admin.choose('choose a row', 0);
  const spare = await look();
  await admin.choose('choose a row', 0, spare);
  await admin.choose('Pick across', 7, first);
  await expectRefusal(club, () => admin.choose('Pick across', 0, spare), 'already made that move');

  await club.restart();
  await tapMove(admin, firstStar(await look()));
  const result = await tapMove(admin, firstStar(await look()));
  expect(result.text).toMatch(/Not this time[^]*Youngling: take[^]*Master: [^]*Streak: 0 days/);
  expect(/To share:\n(.*)/.exec(result.text)![1]).toMatch(
    /^`Star Pickers puzzle 2030-01-01: \d+\/\d+ ☆`$/,
  );
  expect(await look()).toMatchObject({ text: result.text, labels: ['Share'] });
  await expectRefusal(club, () => admin.choose('Pick across', 1, spare), 'try is over');
});

it('builds a streak, which a missed day ends', async () => {
  const club = await openClub();
  const { admin } = club;
  const ladder = async () => {
    await admin.type('/leaderboard');
    return (await admin.press('Puzzle streaks')).text;
  };
  await solve(club);
  await club.restart({ after: DAY });
  expect((await solve(club)).text).toContain('⭐ streak 2');
  await club.restart({ after: DAY });
  expect(await ladder()).toContain(`1\\. ${admin.tag} 2 days`);
  await club.restart({ after: DAY });
  expect(await ladder()).toContain('Nobody');
  expect((await admin.type('/stats')).text).toContain('streak: 0 days (longest 2)');
  expect((await solve(club)).text).toContain('Streak: 1 day.');
});
