import { expect, it } from 'vitest';
import { expectRefusal, openClub } from '../support/club.js';
import { sampleStars } from '../support/fixtures.js';
import { gameIdOf, pickAny, typeMove } from '../support/play.js';

it('reviews the sample game with progress and a chart, and keeps the result', async () => {
  const club = await openClub();
  const { admin } = club;
  await admin.type('/start stars', { sith: admin, jedi: admin });
  for (const { move } of sampleStars.picks) await typeMove(admin, move);
  const id = gameIdOf(club.channel.latest);

  const review = await admin.press('Review');
  expect(review.firstText).toContain('Reviewing');
  expect(review.text).toMatch(
    /Jedi 29 vs. Sith 35\nLost against best play: Sith .*, Jedi [^]*1\. Round[^]*```[^]*Better by/,
  );
  const [chart] = review.files;
  expect(chart!.bytes.subarray(1, 4).toString()).toBe('PNG');
  expect(chart!.description).toMatch(/chart.*ends at Sith by 6/);

  await club.restart();
  await admin.type('/start ring');

  for (const options of [{}, { game: id.toUpperCase() }]) {
    expect((await admin.type('/review', options)).firstText).toBe(review.text);
  }
});

it('proves what a blunder and a miss cost in a small game', async () => {
  const { admin } = await openClub();
  await admin.type('/start stars', {
    sith: admin,
    jedi: admin,
    board: 'AAA/BB.',
    sith_lineup: 'Y',
    jedi_lineup: 'Y',
    rounds: 2,
  });
  await admin.type('/pick 1 0');
  await admin.type('/pick 9 9');
  await admin.press('Pick anyway');
  const { text } = await admin.type('/review');
  expect(text).toContain('Sith 2 stars (proven), Jedi 3 stars (proven)');
  expect(text).toContain(
    'They took **BB** across from (1, 0).\nBetter by 2 stars (proven): take **AAA** across from (0, 0).',
  );
  expect(text).toContain('They missed at (9, 9).');
});

it('sends charts and files with no permission to embed or attach, ten a minute for each person', async () => {
  const club = await openClub();
  const { admin, channel } = club;
  channel.botPermissions = 0n;
  await admin.type('/start stars', { sith: admin, jedi: admin, board: 'AA/..' });
  await admin.type('/pick 0 0');
  for (let count = 0; count < 5; count++) {
    expect((await admin.type('/review')).files).toHaveLength(1);
    await admin.type('/replay');
    expect((await admin.press('file')).files).toHaveLength(1);
  }
  await expectRefusal(club, () => admin.type('/review'), 'Ask again');
  await expectRefusal(club, () => admin.press('file'), 'Ask again');
  expect((await channel.person('bob').type('/review')).files).toHaveLength(1);
});

it('refuses when there is nothing to review', async () => {
  const club = await openClub();
  const { admin } = club;
  await expectRefusal(club, () => admin.type('/review'), 'no such finished game');
  await admin.type('/start stars');
  await pickAny(admin);
  await expectRefusal(club, () => admin.type('/review'), 'no such finished game');
  await admin.type('/reset');
  await admin.type('/start ring');
  await admin.type('/roll');
  await admin.type('/reset');
  await expectRefusal(club, () => admin.type('/review'), 'no choices');
});
