import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { en } from '../../src/text/en.js';
import { CATALOGUES, languageOf } from '../../src/text/languages.js';

const root = new URL('../../', import.meta.url);

function placeholders(parts): string[] {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values<any>(options).flatMap((option) => placeholders(option.value)),
  ]);
}

const placeholdersIn = (message, language) =>
  new Set(
    placeholders(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst()),
  );

const commandsIn = (message: string) => message.match(/`\/[^`]*`/g)?.toSorted();

it.each(Object.entries(CATALOGUES))(
  '%s has every key, and each parses with the English placeholders and commands',
  (language, messages) => {
    expect(Object.keys(messages)).toEqual(Object.keys(en));
    for (const [key, message] of Object.entries(messages)) {
      const found = placeholdersIn(message, language);
      expect([key, found]).toEqual([key, placeholdersIn(en[key], 'en')]);
      expect([key, commandsIn(message)]).toEqual([key, commandsIn(en[key])]);
      // An apostrophe before a brace would turn a placeholder into plain text.
      expect(message).not.toMatch(/'[{}]/);
    }
  },
);

it('has no message that the source never uses', () => {
  const code = ['src/', 'commands/']
    .flatMap((top) =>
      readdirSync(new URL(top, root), { recursive: true, encoding: 'utf8' }).map(
        (path) => top + path,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/text.\w\w(-\w+)?\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, root), 'utf8'))
    .join('\n');
  const built = [...code.matchAll(/`((?:[\w.]|\$\{[^}]*\})+)`/g)]
    .filter(([, key]) => /\.\$\{/.test(key!) && (/^\w/.test(key!) || key!.includes('attempt')))
    .map(
      ([, key]) =>
        new RegExp(
          `^${key!.replace('${attempt}', '(move|join)').replace(/\$\{[^}]*\}/g, '[\\w-]+')}$`,
        ),
    );
  expect(
    Object.keys(en).filter(
      (key) => !code.includes(`'${key}'`) && !built.some((pattern) => pattern.test(key)),
    ),
  ).toEqual([]);
});

it('gives English for a locale that it lacks', () => {
  expect(['en-GB', 'tlh', null].map(languageOf)).toEqual(['en', 'en', 'en']);
});

it('fails the type check on a wrong key, a missing value or a mistyped option', async () => {
  // Each misuse in that file expects an error, so the check passes only if all are caught.
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tests/text/misuse'];
  expect(await promisify(execFile)(process.execPath, tsc, { cwd: root })).toMatchObject({
    stdout: '',
  });
});
