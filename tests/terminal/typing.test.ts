import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { parseCommandLine } from '../../src/terminal/command-line.js';
import { run, scratchFolder } from '../support/program.js';

const parse = (line) => parseCommandLine(line, createApp().commands);

it.each([
  '／ｐｉｃｋ　１　５　ｖ',
  'Pick (1,\u00a05) V.',
  '`/pick 1 5 v`',
  '\u200b/pick Y：１ x:“5” dir:v',
  '/pick y:Row 1: A B x:Column 5: B, 2 down dir:v',
])('reads %j', (line) => {
  expect(parse(line)).toEqual({ name: 'pick', options: { y: 1, x: 5, dir: 'v' } });
});

it("keeps a team's name as typed", () => {
  expect(parse('/Start Stars. Sith_name:Ｒed (1,2). mode:Fair.').options).toEqual({
    sith_name: 'Ｒed (1,2).',
    mode: 'fair',
  });
});

it('plays the console game in wide digits, and names a skipped title on stderr', async () => {
  const path = join(scratchFolder(), 'board.txt');
  writeFileSync(path, 'Friday board\nAA\n..\n');
  const { stdout, stderr } = await run(['console', 'stars'], `${path}\n１\n０，０.\n`);
  expect(stderr).toContain('without “Friday board”');
  expect(stdout).toMatch(/^(?![^]*(Friday|Invalid))[^]*Sith wins!/);
});
