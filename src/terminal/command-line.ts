import {
  type GivenOptions,
  meaningOf,
  type Option,
  type Options,
  type OptionValue,
} from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import { keywordIn, plainCharacters } from '../chat/typed.js';
import type { Command } from '../handlers/define.js';
import { terminalText } from '../text/terminal.js';
import { listOf } from '../text/words.js';
import { localFile } from './files.js';

export const PLAYER_ID = 'you';

export type TypedCommand = Pick<CommandRequest, 'name' | 'options'>;

/** Something that Discord's own app would not have let through. */
export class TypingError extends Error {}

/** Reads `/pick 1 5` or `/pick y:1 x:5` by the same definitions that Discord is given. */
export function parseCommandLine(line: string, commands: readonly Command[]): TypedCommand {
  const [first = '', ...words] = line.split(/\s+/).filter((word) => plainCharacters(word) !== '');
  const name = keywordIn(first).replace(/^\//, '');
  const parentOf = (command: Command): string => command.name.replace(/ .*/, '');
  const family = commands.filter((command) => parentOf(command) === name);
  if (family.length === 0) {
    const known = [...new Set(commands.map((command) => `/${parentOf(command)}`))].join(' ');
    throw new TypingError(terminalText('typing.noCommand', { name, known }));
  }
  const fullName = family[0]?.name === name ? name : `${name} ${keywordIn(words.shift() ?? '')}`;
  const command = family.find((one) => one.name === fullName);
  if (command) return { name: fullName, options: parseOptions(words, command.options ?? {}) };
  const known = listOf(
    family.map((one) => `/${one.name}`),
    'disjunction',
  );
  throw new TypingError(terminalText('typing.subcommand', { known }));
}

/** `(1, 5)` as `1 5`. */
function withoutPairs(words: readonly string[]): string[] {
  return plainCharacters(words.join(' '))
    .replace(/\(?(\d+), ?(\d+)\)?/, '$1 $2')
    .split(' ')
    .filter(Boolean);
}

function parseOptions(typed: readonly string[], definitions: Options): GivenOptions {
  const names = Object.keys(definitions);
  const options = terminalText('typing.options', { count: names.length, names: names.join(', ') });
  // Only where there is no free text, since a team's name stays as typed.
  const takesText = Object.values(definitions).some(
    ({ type, choices }) => type !== 'integer' && !choices,
  );
  const words = takesText ? typed : withoutPairs(typed);
  const named = new Map<string, string[]>();
  const unnamed: string[] = [];
  // As in Discord, a named option's value runs on until the next name.
  let collecting = unnamed;
  for (const word of words) {
    const [, label = '', rest = ''] = /^([^:：]+)[:：](?!\/\/)(.*)$/.exec(word) ?? [];
    const name = keywordIn(label);
    if (names.includes(name)) named.set(name, (collecting = [rest]));
    else if (!/^[a-z_][a-z_\d]*$/.test(label)) collecting.push(word);
    else throw new TypingError(terminalText('typing.noOption', { name, options }));
  }

  const values: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries(definitions)) {
    const text = named.get(name)?.join(' ').trim() ?? unnamed.shift();
    if (text !== undefined)
      values[name] = parseValue(text.replace(/^["“](.*)["”]$/, '$1'), name, option);
    else if (option.required)
      throw new TypingError(terminalText('typing.missing', { name, options }));
  }
  if (unnamed.length > 0)
    throw new TypingError(terminalText('typing.tooMuch', { text: unnamed.join(' '), options }));
  return values;
}

function parseValue(text: string, name: string, option: Option): OptionValue {
  const meant = meaningOf(option, text);
  switch (option.type) {
    case 'integer':
      if (typeof meant === 'number') return meant;
      throw new TypingError(terminalText('typing.integer', { name, text }));
    case 'string': {
      const choices = option.choices?.map(({ value }) => value);
      if (!choices || choices.some((choice) => choice === meant)) return meant;
      throw new TypingError(
        terminalText('typing.choice', { name, choices: choices.join(', '), text }),
      );
    }
    case 'boolean':
      if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
      throw new TypingError(terminalText('typing.choice', { name, choices: 'true, false', text }));
    case 'attachment':
      try {
        return localFile(text);
      } catch {
        throw new TypingError(terminalText('typing.file', { path: text }));
      }
    default:
      if (
        option.type !== 'role' &&
        option.type !== 'channel' &&
        /^@?(me|you)$/.test(keywordIn(text))
      ) {
        return { kind: 'user', id: PLAYER_ID };
      }
      throw new TypingError(terminalText('typing.person', { name }));
  }
}
