import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { openOutside } from '../support/outside.js';
import { pickAny, ratedWin } from '../support/play.js';

async function openLeague() {
  const club = await openClub();
  const person = (name) => club.channel.person(name);
  return {
    ...club,
    ann: person('ann'),
    bob: person('bob'),
    cat: person('cat'),
    dan: person('dan'),
  };
}

const stakes = ({ firstText }) => firstText.split(/ · |\n-# /).at(-1);

describe('a rated game', () => {
  it('has a fresh board for a Rematch, and for Start again', async () => {
    const { admin, ann, bob } = await openLeague();
    const first = await admin.type('/start stars', { mode: 'duel', sith: ann, jedi: bob });
    await ann.type('/resign');
    const rematch = await admin.press('Rematch');
    await admin.type('/reset');
    const again = await admin.press('Start again');
    expect([first, rematch, again].map(stakes)).toEqual(['Rated', 'Rated', 'Rated']);
    expect(new Set([first, rematch, again].map(({ rows }) => rows!.join())).size).toBe(3);
  });

  it('is never on a board that was tried out in practice', async () => {
    const { admin, bob } = await openLeague();
    const first = await admin.type('/start stars', { mode: 'fair' });
    await pickAny(admin);
    await pickAny(admin);
    await admin.press('Play both sides');
    expect((await admin.type('/hint')).text).toContain('Hint:');
    await bob.type('/join jedi');
    await admin.press('Accept');
    await admin.type('/reset');
    const again = await admin.press('Start again');
    expect(stakes(again)).toBe('Rated');
    expect(again.rows).not.toEqual(first.rows);
  });

  it('stops being one when the computer is called in, and then keeps its board', async () => {
    const { admin } = await openLeague();
    const first = await admin.type('/start stars', { mode: 'fair' });
    expect(stakes(await admin.press('Computer plays Jedi'))).toBe('Unrated');
    await admin.type('/reset');
    expect((await admin.press('Start again')).rows).toEqual(first.rows);
  });

  it('needs a server that has installed the app', async () => {
    const { ann, bob, here } = await openOutside('server');
    await ann.type('/play');
    await bob.press('Accept');
    expect(stakes(here.latest)).toBe('Unrated');
  });
});

describe('a place on the leaderboard', () => {
  it.each([
    ['bob bob bob cat cat', '5 of 5 rated games, against 2 of 3', 'dan'],
    ['bob cat dan bob', '4 of 5 rated games, against 3 of 3', 'bob'],
  ])('is not earned against %s', async (opponents, progress, last) => {
    const club = await openLeague();
    const { admin, ann } = club;
    for (const name of opponents.split(' ')) await ratedWin(admin, ann, club[name]);
    expect((await ann.type('/stats')).text).toContain(progress);
    expect((await ann.type('/leaderboard')).text).not.toContain('1\\.');
    await ratedWin(admin, ann, club[last]);
    const { text } = await ann.type('/leaderboard');
    expect(text).toMatch(
      new RegExp(`^1\\\\. ${ann.tag} .*\\n..Not yet ranked[^]*Your place: ..1`, 'm'),
    );
    expect(text.split(ann.tag)).toHaveLength(2);
  });
});

it('doubts a rating again after an absence, and moves it further', async () => {
  const { admin, ann, bob, database, restart } = await openLeague();
  await ratedWin(admin, ann, bob);
  database.exec(`UPDATE keyv SET value = json_set(value, '$.value.seasons."1".rating.deviation', 60, '$.value.seasons."1".rating.value', 1500)
    WHERE key LIKE 'bot:player:%'`);
  // 60² + 10.42² a day passes 130² on the 123rd idle day.
  await restart({ after: 123 * DAY });
  expect((await ann.type('/stats')).text).toContain('**1500**');
  await restart({ after: DAY });
  expect((await ann.type('/stats')).text).toMatch(/1500\?[^]*\? marks a provisional/);
  expect((await ratedWin(admin, ann, bob)).text).toContain(`${ann.tag} 1541 (+41)`);
});

describe('a game against the computer', () => {
  // The computer cannot be made to lose, so its resignation is written into the store.
  it.each([
    [{}, '', 1],
    [{ board: 'random' }, '', 1],
    [{}, 'hint', 0],
    [{}, 'take-back', 0],
    [{ board: 'AAAA/BCDE/FGHI' }, '', 0],
    [{ rounds: 5 }, '', 0],
    [{ jedi_lineup: 'Y' }, '', 0],
  ])('with %j %s counts as %i won', async (options, help, wins) => {
    const { admin, database, wait, restart } = await openLeague();
    await admin.type('/start stars', { computer: 'jedi', level: 'easy', ...options });
    if (help === 'hint') await admin.type('/hint');
    for (const _ of range(3)) await pickAny(admin);
    await wait(1000);
    database.exec(`UPDATE keyv SET value = json_set(value,
      '$.value.ending', json('{"how":"resigned","side":1}'),
      '$.value.position', value ->> '$.value.position' + ${help === 'take-back' ? 2 : 0})
      WHERE key LIKE 'bot:table:%'`);
    await restart();
    const { text } = await admin.type('/stats');
    expect(text).toContain(`Star Pickers: ${wins} won`);
    expect(text).toContain(wins ? 'on easy: 1 won' : 'Star Pickers, not counted');
  });

  it('counts as lost whatever help was had', async () => {
    const { admin, wait } = await openLeague();
    await admin.type('/start stars', { computer: 'jedi', level: 'easy', rounds: 5 });
    for (const _ of range(3)) await pickAny(admin);
    await wait(1000);
    await admin.type('/resign');
    expect((await admin.type('/stats')).text).toContain('on easy: 0 won, 0 drawn, 1 lost');
  });
});

it('/stats gives the record against an opponent, and a chart of the rating', async () => {
  const club = await openLeague();
  const { admin, ann, bob, cat, dan, discord } = club;
  for (const [winner, loser] of [
    [ann, bob],
    [ann, cat],
    [bob, ann],
    [ann, bob],
  ]) {
    await ratedWin(admin, winner!, loser!);
    await club.restart({ after: DAY });
  }
  const elsewhere = discord.guild().channel();
  await ratedWin(admin.in(elsewhere), ann.in(elsewhere), bob.in(elsewhere));

  const stats = await ann.type('/stats', { opponent: bob });
  expect(stats.text).toContain(`**Against** ${bob.tag}\nStar Pickers: 2 won, 0 drawn, 1 lost`);
  const [chart] = stats.files;
  expect(chart!.bytes.subarray(1, 4).toString()).toBe('PNG');
  const rating = /Rating: ..(\d+)/.exec(stats.text)![1];
  expect(chart!.description).toContain(
    `4 rated games since January 1, 2030: from 1500 to ${rating}`,
  );
  expect((await dan.type('/stats', { user: cat, opponent: ann })).text).toContain(
    `${ann.tag}\nStar Pickers: 0 won, 0 drawn, 1 lost`,
  );
  expect((await ann.type('/stats', { opponent: dan })).text).toContain('No game against');
  await expectRefusal(club, () => ann.type('/stats', { opponent: ann }), 'against themselves');
});
