import { expect, it } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { TABLE_RECORD } from '../../src/tables/stored/record.js';
import { DAY } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { gameIdOf, ratedWin } from '../support/play.js';
import { run } from '../support/program.js';
import { until } from '../support/until.js';

async function openHistory() {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  await club.admin.type('/settings', { style: 'colour' });
  const game = gameIdOf(await ratedWin(club.admin, ann, bob));
  await club.admin.type('/start stars');
  const rows = (kind) =>
    club.database.prepare('SELECT * FROM keyv WHERE key LIKE ? ORDER BY key').all(`bot:${kind}%`);
  const rewrite = (kind, from, to) => {
    const sql = 'UPDATE keyv SET value = replace(value, ?, ?) WHERE key LIKE ? AND instr(value, ?)';
    expect(club.database.prepare(sql).run(from, to, `bot:${kind}%`, from).changes).toBeGreaterThan(
      0,
    );
    return rows(kind);
  };
  return { ...club, ann, game, rows, rewrite };
}

const LATER = ['{"value":{"format":', '{"value":{"format":9'] as const;

it.each([
  ['game', LATER, ['/pick 1 5', '/start ring', '/reset']],
  ['table', LATER, ['/pick 1 5', '/start ring', '/reset', '/replay', '/review', 'forget']],
  ['table', ['"rules":1', '"rules":99'], ['/board', '/reset', '/replay', 'forget']],
  ['table', ['"game":"stars"', '"game":"chess"'], ['/board', '/reset']],
  ['settings', LATER, ['/settings']],
  ['player', LATER, ['/stats', 'forget']],
] as const)(
  'leaves a newer %s record (%j) untouched, and says so',
  async (kind, [from, to], lines) => {
    const club = await openHistory();
    const ann = Object.assign(club.ann, { permissions: club.admin.permissions });
    const written = club.rewrite(kind, from, to);
    await club.restart();
    const forget = () => ann.type('/forget').then(() => ann.press('Forget me'));
    for (const line of lines)
      await expectRefusal(
        club,
        () => (line === 'forget' ? forget() : ann.type(line)),
        'newer version',
      );
    expect([club.rows(kind), club.rows('aside')]).toEqual([written, []]);
    club.takeErrors();
  },
);

it('starts, purges and imports around newer records of every kind', async () => {
  const { guild, restart, wait, clock, rows, rewrite, file, database, takeErrors } =
    await openHistory();
  const env = { STORE_URL: `sqlite://${file}` };
  const backup = (await run(['export'], '', { env })).stdout;
  const written = rewrite('', ...LATER);
  await restart();
  guild.removeBot();
  await until('the removal', () =>
    database
      .prepare("SELECT 1 FROM keyv_rankings WHERE ranking = 'bot:servers' AND score > 0")
      .get(),
  );
  clock.jump(31 * DAY);
  await wait(1);
  expect((await run(['import', '--overwrite'], backup, { env })).stderr).toContain('newer release');
  expect(rows('')).toEqual(written);
  takeErrors();
});

it('keeps a mode, a style and a language that only a newer release knows', async () => {
  const { admin, ann, rewrite, rows } = await openHistory();
  rewrite('settings', '"style":"colour"', '"style":"neon","mode":"blitz"');
  rewrite('table', '"language":"en"', '"language":"tlh"');
  await admin.type('/settings', { clock: 30 });
  expect((await ann.type('/pick 1 5')).text).toMatch(/^```\n[^]*Stars left: 61/);
  expect(JSON.stringify([rows('settings'), rows('table')])).toMatch(/blitz.*neon.*tlh/);
});

it('opens no kind of record or ranking that is not declared', async () => {
  const records = openRecords(new KeyvStorage((await openClub()).backend(), 'bot'), createApp());
  expect(() => records.of({ ...TABLE_RECORD, name: 'secret' })).toThrow('No feature declares');
  expect(() => records.ranking('secret:1')).toThrow('No kind of record declares');
});
