import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readEnvFile } from '../../src/config/env-file.js';
import { scratchFolder } from '../support/program.js';

const text = '# Café\r\nDISCORD_TOKEN=abc\r\nSTORE_URL="sqlite://données#1.sqlite"\r\n';
const utf16 = (content: string): Buffer => Buffer.from(`\ufeff${content}`, 'utf16le');

function read(content: string | Buffer, folder: string = scratchFolder()): Record<string, string> {
  writeFileSync(join(folder, '.env'), content);
  return readEnvFile(join(folder, '.env'));
}

it.each(
  Object.entries({
    'UTF-8': text,
    'UTF-8 with BOM': `\ufeff${text}`,
    'UTF-16 LE': utf16(text),
    'UTF-16 BE': utf16(text).swap16(),
  }),
)('reads %s', (_, content) => {
  expect(read(content)).toEqual({ DISCORD_TOKEN: 'abc', STORE_URL: 'sqlite://données#1.sqlite' });
});

it('reads an ANSI file whose accents are all in comments', () => {
  expect(read(Buffer.from('# Café\nA=b # thé\n', 'latin1'))).toEqual({ A: 'b' });
});

it.each(
  Object.entries({
    'UTF-16 with no BOM': Buffer.from(text, 'utf16le'),
    'an ANSI value': Buffer.from(text, 'latin1'),
    'an ANSI value after a quoted #': Buffer.from('A="#é"', 'latin1'),
    'an ANSI space after a name': Buffer.from('A\u00a0=b', 'latin1'),
  }),
)('says to save %s as UTF-8', (_, content) => {
  expect(() => read(content)).toThrow(/\.env .*save it as UTF-8/);
});

it('has no variables without a file, and names a folder in its place', () => {
  const folder = scratchFolder();
  expect(readEnvFile(join(folder, '.env'))).toEqual({});
  expect(() => readEnvFile(folder)).toThrow('is a folder');
});

it('keeps any value in every encoding that it reads', () => {
  const folder = scratchFolder();
  const anyValue = fc.string({ unit: fc.constantFrom(...'a Z 7 : # é Ж 星 🌟'.split(' ')) });
  fc.assert(
    fc.property(anyValue, (value) => {
      const line = `A="${value}"\n`;
      for (const content of [line, `\ufeff${line}`, utf16(line), utf16(line).swap16()]) {
        expect(read(content, folder)).toEqual({ A: value });
      }
    }),
    { numRuns: 25 },
  );
});
