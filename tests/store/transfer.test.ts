import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openClub } from '../support/club.js';
import { gameIdOf, pickAny, ratedWin } from '../support/play.js';
import { run, scratchFolder } from '../support/program.js';

const on = (file) => ({ env: { STORE_URL: `sqlite://${file}` } });

async function exportedClub() {
  const club = await openClub();
  const { admin, channel } = club;
  const [ann, bob] = [channel.person('ann'), channel.person('bob')];
  await admin.type('/settings', { style: 'colour' });
  const game = gameIdOf(await ratedWin(admin, ann, bob));
  await admin.type('/start stars');
  await pickAny(ann);
  const { stdout, stderr } = await run(['export'], '', on(club.file));
  expect(stderr).toMatch(/Exported \d+ lines/);
  return { ...club, ann, game, text: stdout };
}

it('gives identical replays, ratings and live games after export and import', async () => {
  const { ann, game, text, file, database, restart } = await exportedClub();
  const look = async () => {
    await ann.type('/replay', { game });
    const answers = [await ann.press('Last')];
    for (const line of ['/stats', '/leaderboard', '/board']) answers.push(await ann.type(line));
    return answers.map((answer) => answer.text);
  };
  const before = await look();
  database.exec('DELETE FROM keyv; DELETE FROM keyv_rankings');
  await restart();
  expect(await run(['import'], text, on(file))).toMatchObject({ code: 0 });
  await restart();
  expect(await look()).toEqual(before);
  expect((await pickAny(ann)).isPrivate).toBe(false);
});

it('refuses to overwrite a store or a file unless told', async () => {
  const { text, file, ann, stored } = await exportedClub();
  const exported = stored();
  await pickAny(ann);
  expect(await run(['import'], text, on(file))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(stored()).not.toBe(exported);
  expect(await run(['import', '--overwrite'], text, on(file))).toMatchObject({ code: 0 });
  expect(stored()).toBe(exported);

  const backup = join(scratchFolder(), 'backup.jsonl');
  expect(await run(['export', backup], '', on(file))).toMatchObject({ code: 0 });
  expect(await run(['export', backup], '', on(file))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists'),
  });
  expect(readFileSync(backup, 'utf8')).toBe(text);
});

it('writes nothing from a file with any fault in it', async () => {
  const { text } = await exportedClub();
  const target = on(join(scratchFolder(), 'new.sqlite'));
  const lines = text.trim().split('\n');
  for (const [spoilt, reason] of [
    [lines.slice(0, -1).join('\n'), 'cut short'],
    [lines.toSpliced(2, 1).join('\n'), 'missing'],
    [lines.slice(1).join('\n'), 'Line 1'],
    [text.replace('"style":"colour"', '"style":7'), '(settings:'],
  ] as const) {
    expect(await run(['import'], spoilt, target)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  }
  expect((await run(['export'], '', target)).stderr).toMatch(
    /Exported 0 lines.*\nThe store is empty/,
  );
});

it('carries a damaged record along, set aside', async () => {
  const { database, file } = await exportedClub();
  database.exec("UPDATE keyv SET value = 'torn' WHERE key LIKE 'bot:settings:%'");
  const { stdout, stderr, code } = await run(['export'], '', on(file));
  expect([code, stderr]).toEqual([0, expect.stringMatching(/settings:\d+ is damaged/)]);
  expect(stdout).toMatch(/"aside:settings:[\d:]+","record":\{"format":1,"record":"torn"/);
  expect(await run(['import'], stdout)).toMatchObject({ code: 0 });
});

it('fails an export that holds a record from a newer release', async () => {
  const { database, file } = await exportedClub();
  database.exec(
    `UPDATE keyv SET value = '{"value":{"format":99}}' WHERE key LIKE 'bot:settings:%'`,
  );
  expect(await run(['export'], '', on(file))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer release'),
  });
});

it('leaves no file that would pass for a backup when the store is missing or fails', async () => {
  const cwd = scratchFolder();
  expect((await run(['export', 'backup'], '', { cwd })).stderr).toContain('There is no store at');
  const { database, file } = await openClub();
  database.exec('ALTER TABLE keyv RENAME COLUMN value TO away');
  expect((await run(['export', 'backup'], '', { cwd, ...on(file) })).code).toBe(1);
  expect(readdirSync(cwd)).toEqual([]);
});

it('says how to finish an import that the store cut off', async () => {
  const { database, file, text } = await exportedClub();
  database.exec(`DELETE FROM keyv;
    CREATE TRIGGER no_room BEFORE INSERT ON keyv WHEN new.key LIKE 'bot:table:%'
    BEGIN SELECT RAISE(ABORT, 'disk is full'); END`);
  expect((await run(['import'], text, on(file))).stderr).toMatch(
    /disk is full.*partly imported.*--overwrite/,
  );
});

it.skipIf(process.platform === 'win32')('imports from a named pipe', async () => {
  const { text } = await exportedClub();
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const [imported] = await Promise.all([run(['import', pipe]), writeFile(pipe, text)]);
  expect(imported.stderr).toBe(`Imported ${text.trim().split('\n').length - 2} lines.\n`);
});

it('replaces a backup only with a sound one, and replaces nothing else', async () => {
  const { database, file, text, ann } = await exportedClub();
  const cwd = scratchFolder();
  const backUp = (path) => run(['backup', path], '', { cwd, ...on(file) });
  await backUp('.');
  const [name] = readdirSync(cwd) as [string];
  const saved = () => readFileSync(join(cwd, name), 'utf8');
  expect([name, saved()]).toEqual([expect.stringMatching(/^star-pickers-[\dT-]+Z\.jsonl$/), text]);
  await pickAny(ann);
  await backUp(name);
  const last = saved();
  expect(last).not.toBe(text);

  expect((await backUp(file)).stderr).toContain('is not a backup');
  for (const [spoil, reason] of [
    [`UPDATE keyv SET value = '{"value":{"format":99}}' WHERE key LIKE 'bot:settings:%'`, 'newer'],
    ['DELETE FROM keyv; DELETE FROM keyv_rankings', 'empty'],
  ] as const) {
    database.exec(spoil);
    expect(await backUp(name)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
    expect([readdirSync(cwd), saved()]).toEqual([[name], last]);
  }
});
