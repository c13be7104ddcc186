import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { Workers } from '../../src/tasks/workers.js';
import { expectRefusal, openClub } from '../support/club.js';
import { sampleStars } from '../support/fixtures.js';
import { gameIdOf, pickAny, typeMove } from '../support/play.js';
import { until } from '../support/until.js';

it('reviews the sample game with progress and a chart, and keeps the result', async () => {
  const club = await openClub();
  const { admin } = club;
  await admin.type('/start stars', { sith: admin, jedi: admin });
  for (const { move } of sampleStars.picks) await typeMove(admin, move);
  const id = gameIdOf(club.channel.latest);

  const review = await admin.press('Review');
  expect(review.firstText).toContain('Reviewing');
  expect(review.text).toMatch(
    /Jedi 29 vs. Sith 35\nLost against best play: Sith .*, Jedi [^]*Pick \d+: round[^]*```[^]*Better by/,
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
    'You took **BB** across from (1, 0).\nBetter by 2 stars (proven): take **AAA** across from (0, 0).',
  );
  expect(text).toContain('You missed at (9, 9).');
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

/** Holds the workers' jobs back until `release`, and counts them. */
function watchJobs(answerOf = (answer) => answer) {
  const run = Reflect.get(Workers.prototype, 'run');
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const spy = vi.spyOn(Workers.prototype, 'run').mockImplementation(async function (
    this: any,
    job,
    ...input
  ) {
    await released;
    const answer = await run.call(this, job, ...input);
    return job.name === 'judge' ? answerOf(answer) : answer;
  });
  onTestFinished(() => {
    release();
    spy.mockRestore();
  });
  const callsOf = (name) => spy.mock.calls.filter(([job]) => job.name === name);
  return {
    release,
    count: (name) => callsOf(name).length,
    workOf: (name) => callsOf(name).map(([, input]: any[]) => input.work),
  };
}

async function openShortGame() {
  const club = await openClub();
  await club.admin.type('/start stars', { board: 'AA/BB' });
  await pickAny(club.admin);
  await pickAny(club.admin);
  const kept = () =>
    club.database.prepare("SELECT 1 FROM keyv WHERE key LIKE 'bot:review:%'").all();
  return { ...club, kept };
}

it('does the work once when twenty people press Review together', async () => {
  const { channel, discord, kept } = await openShortGame();
  const jobs = watchJobs();
  const result = channel.latest;
  const presses = range(20).map((index) => channel.person(`p${index}`).click('Review', [], result));
  await until('twenty answers', () => presses.every(({ messages }) => messages.length > 0));
  jobs.release();
  await discord.settle();
  for (const { messages } of presses) {
    expect(messages[0]!.text).toContain('Lost against best play');
    expect(messages[0]!.files).toHaveLength(1);
  }
  expect([jobs.count('judge'), jobs.count('drawChart'), kept().length]).toEqual([2, 1, 1]);
});

it('gives a review all of its work when the workers are busy, and keeps it', async () => {
  const { admin, kept } = await openShortGame();
  const jobs = watchJobs((answer) => ({ ...answer, exact: false }));
  jobs.release();
  const busy = vi.spyOn(Workers.prototype, 'waiting', 'get').mockReturnValue(500);
  onTestFinished(() => busy.mockRestore());
  expect((await admin.type('/review')).text).toContain('Lost against best play');
  await admin.type('/review');
  expect([jobs.workOf('judge'), kept().length]).toEqual([[300, 300], 1]);
});

it('suggests the Star Pickers games after 500 Ring Races', async () => {
  const { admin, channel, guild, database, clock } = await openShortGame();
  const id = gameIdOf(channel.latest);
  await admin.type('/start ring');
  await admin.type('/roll');
  const race = gameIdOf(await admin.type('/reset'));
  const copy = database.prepare(
    'INSERT INTO keyv (key, value) SELECT replace(key, ?1, ?2), replace(value, ?1, ?2) FROM keyv WHERE key = ?3',
  );
  const rank = database.prepare(
    'INSERT INTO keyv_rankings (ranking, member, score) VALUES (?, ?, ?)',
  );
  database.exec('BEGIN');
  for (const index of range(499)) {
    copy.run(race, `race${index}`, `bot:table:${guild.id}:${race}`);
    rank.run(`bot:games:${guild.id}`, `race${index}`, clock.now() + 1 + index);
  }
  database.exec('COMMIT');
  for (const typed of ['', id.slice(0, 1)])
    expect(await admin.suggestions('/review', 'game', typed)).toMatchObject([{ value: id }]);
  const all = await admin.suggestions('/replay', 'game');
  expect([all.length, all[0].value]).toEqual([25, 'race498']);
});
