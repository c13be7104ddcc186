import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseConfig, requireToken } from '../../src/config/config.js';
import { checkNothingOverlooked, readEnvFile } from '../../src/config/env-file.js';
import { run, scratchFolder } from '../support/program.js';

const TOKEN = `${'M'.repeat(26)}.${'G'.repeat(6)}.${'x'.repeat(38)}`;
const tokenFrom = (DISCORD_TOKEN) => requireToken(parseConfig({ DISCORD_TOKEN }));

function envFile(content, name = '.env') {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { folder, path: join(folder, '.env') };
}

it.each([`"${TOKEN}"`, `'${TOKEN}'\r`, ` "Bot ${TOKEN} " `])('takes the token from %j', (value) => {
  expect(tokenFrom(value)).toBe(TOKEN);
});

it('reads the same from single quotes whether dotenv or docker --env-file passes them', () => {
  const url = 'postgres://bot:pa$$word@host/games';
  const given = { STORE_URL: `'${url}'`, HTTP_PORT: "'8080'", DISCORD_GUILD_ID: "''" };
  const { path } = envFile(
    Object.entries(given)
      .map((pair) => pair.join('='))
      .join('\n'),
  );
  const expected = { STORE_URL: url, HTTP_PORT: 8080, LOG_LEVEL: 'info' };
  expect([parseConfig(given), parseConfig(readEnvFile(path))]).toEqual([expected, expected]);
});

it.each([
  ['900000000000000001', 'Application ID'],
  ['0f'.repeat(32), 'Public Key'],
  ['aB_-'.repeat(8), 'Client Secret'],
  ['https://discord.com/oauth2/authorize?client_id=1', 'is a link'],
  [`<${TOKEN}>`, '< or >'],
  [`"${TOKEN}`, 'stray quote'],
  [`"${TOKEN}";`, 'semicolon'],
  [`DISCORD_TOKEN=${TOKEN}`, 'its own name'],
])("names what is in the token's place, without repeating it (%#)", (value, cause) => {
  expect(() => tokenFrom(value)).toThrow(cause);
  expect(() => tokenFrom(value)).not.toThrow(value);
});

it.each(['0', '70000', 'tcp://host:80', String.raw`\\.\pipe\app`])('ignores PORT=%s', (PORT) => {
  expect(parseConfig({ PORT }).PORT).toBeUndefined();
});

it('names .env.txt rather than open the terminal games', async () => {
  const { folder } = envFile(`DISCORD_TOKEN=${TOKEN}`, '.env.txt');
  expect(await run([], '', { cwd: folder })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a file called .env.txt'),
  });
});

it.each([
  TOKEN,
  `"DISCORD_TOKEN=${TOKEN}" `,
  `set DISCORD_TOKEN=${TOKEN}`,
  `$env:DISCORD_TOKEN="${TOKEN}"`,
  `discord_token=${TOKEN}`,
  `BOT_TOKEN=${TOKEN}`,
])('names a line that was meant to set the token (%#)', (line) => {
  const { path } = envFile(`# Settings\r\n${line}\r\n`);
  expect(() => checkNothingOverlooked(path)).toThrow(/^Line 2 of .* straight after\.$/);
});

it("lets be a token that is empty or commented out, and Python's env folder", () => {
  const { folder, path } = envFile(`DISCORD_TOKEN=\n# DISCORD_TOKEN=${TOKEN}\n`);
  mkdirSync(join(folder, 'env'));
  expect(() => checkNothingOverlooked(path)).not.toThrow();
});

it('keeps a Windows path, unless double quotes turn its \\n into a line break', () => {
  const url = String.raw`sqlite://C:\new\bot.sqlite`;
  const read = (value) => parseConfig(readEnvFile(envFile(`STORE_URL=${value}\r\n`).path));
  expect(read(url).STORE_URL).toBe(url);
  expect(() => read(`"${url}"`)).toThrow('Windows path');
});
