import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkNothingOverlooked, readEnvFile } from '../../src/config/env-file.js';
import { unreadSettings } from '../../src/config/unread-settings.js';
import { placeOf } from '../../src/store/location.js';
import { scratchFolder } from '../support/program.js';

const TOKEN = `${'M'.repeat(26)}.${'G'.repeat(6)}.${'x'.repeat(38)}`;
const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');

function envFile(content, name = '.env') {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return join(folder, '.env');
}

it.each([
  `DISCORD_TOKEN=${TOKEN}\n${EXAMPLE}`,
  `${EXAMPLE}DISCORD_TOKEN=${TOKEN}`,
  `DISCORD_TOKEN=${TOKEN}\r\nDISCORD_TOKEN="" # here\r\n`,
])("takes a token on either side of the example's empty line (%#)", (text) => {
  const path = envFile(text);
  expect([readEnvFile(path), unreadSettings(path, {})]).toEqual([{ DISCORD_TOKEN: TOKEN }, []]);
});

it('names a token that was put in the example itself, but not the empty example', () => {
  const filled = envFile(EXAMPLE.replace('TOKEN=', `TOKEN=${TOKEN}`), '.env.example');
  expect(() => checkNothingOverlooked(filled)).toThrow('a file called .env.example');
  expect(() => checkNothingOverlooked(envFile(EXAMPLE, '.env.example'))).not.toThrow();
});

it.each([
  ['STORE_URI', 'hunter2', 'STORE_URL'],
  ['DATABASE_URL', 'hunter2', 'STORE_URL'],
  ['store_url', 'hunter2', 'STORE_URL'],
  ['HEROKU_POSTGRESQL_RED', 'postgres://bot:hunter2@db/games', 'STORE_URL'],
  ['BOT_TOKEN', 'hunter2', 'DISCORD_TOKEN'],
  ['SECRET', TOKEN, 'DISCORD_TOKEN'],
  ['GUILD_ID', '42', 'DISCORD_GUILD_ID'],
  ['LOGLEVEL', 'debug', 'LOG_LEVEL'],
])(
  'points out %s once, in the file or the environment, until the right name is set',
  (name, value, meant) => {
    const advice = [
      expect.stringMatching(`^${meant} is not set, and the bot does not read ${name}:`),
    ];
    const inFile = unreadSettings(envFile(`${name}=${value}`), {});
    expect([inFile, unreadSettings(envFile(''), { [name]: value })]).toEqual([advice, advice]);
    expect(inFile.join()).not.toContain(value);
    expect(unreadSettings(envFile(''), { [name]: value, [meant]: 'set' })).toEqual([]);
  },
);

it.each([
  ['STROE_URL=hunter2', 'sets STROE_URL, which the bot does not read'],
  ['NODE_EXTRA_CA_CERTS=hunter2', 'sets NODE_EXTRA_CA_CERTS, which the bot does not read'],
  ['set STORE_URL=hunter2', 'is not of the form NAME=value'],
  [`${TOKEN}hunter2=`, 'is not of the form NAME=value'],
  ['DISCORD_TOKEN=hunter2', 'has no effect, since line 3 sets DISCORD_TOKEN again'],
])('names a line that does nothing, without its value (%#)', (line, why) => {
  const notes = unreadSettings(envFile(`# Mine\n${line}\nDISCORD_TOKEN=${TOKEN}\n`), {});
  expect(notes).toEqual([expect.stringMatching(`^Line 2 of .* ${why}`)]);
  expect(notes.join()).not.toContain('hunter2');
});

it('says nothing of an ordinary environment', () => {
  const environment = { HOME: '/root', HOST: 'a', GITHUB_TOKEN: 'b', DB_HOST: 'c', LEVEL: '1' };
  expect(unreadSettings(envFile(EXAMPLE), environment)).toEqual([]);
});

it.each([
  ['postgres://bot:hunter2@db:5432/games?sslmode=require', 'PostgreSQL at db:5432/games'],
  ['postgres://db/games?password=hunter2', 'PostgreSQL at db/games'],
  ['postgres://db/games?password=hun@ter2', 'PostgreSQL'],
  ['postgres://bot:hun?ter2@db/games', 'PostgreSQL'],
  ['rediss://:hun@t/er2@cache:6380', 'Redis at cache:6380'],
])('names the store %s without its password', (url, place) => {
  expect(placeOf(url)).toBe(place);
});
