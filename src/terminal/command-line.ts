import type { GivenOptions, Option, Options, OptionValue } from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import type { Command } from '../runtime/handlers.js';
import { terminalText } from '../text/terminal.js';
import { listOf } from '../text/words.js';
import { isInteger } from './dialogue.js';
import { localFile } from './files.js';

export const PLAYER_ID = 'you';

export type TypedCommand = Pick<CommandRequest, 'name' | 'options'>;

/** Something that Discord's own app would not have let through. */
export class TypingError extends Error {}

/** Reads `/pick 1 5` or `/pick y:1 x:5` by the same definitions that Discord is given. */
export function parseCommandLine(line: string, commands: readonly Command[]): TypedCommand {
  const [first = '', ...words] = line
    .replace(/^\//, '')
    .replace(/\(?(\d+), ?(\d+)\)?/, '$1 $2')
    .split(' ')
    .filter(Boolean);
  const name = first.toLowerCase();
  const parentOf = (command: Command): string => command.name.replace(/ .*/, '');
  const family = commands.filter((command) => parentOf(command) === name);
  if (family.length === 0) {
    const known = [...new Set(commands.map((command) => `/${parentOf(command)}`))].join(' ');
    throw new TypingError(terminalText('typing.noCommand', { name, known }));
  }
  const fullName = family[0]?.name === name ? name : `${name} ${words.shift()?.toLowerCase()}`;
  const command = family.find((one) => one.name === fullName);
  if (command) return { name: fullName, options: parseOptions(words, command.options ?? {}) };
  const known = listOf(
    family.map((one) => `/${one.name}`),
    'disjunction',
  );
  throw new TypingError(terminalText('typing.subcommand', { known }));
}

function parseOptions(words: readonly string[], definitions: Options): GivenOptions {
  const names = Object.keys(definitions);
  const options = terminalText('typing.options', { count: names.length, names: names.join(', ') });
  const named = new Map<string, string[]>();
  const unnamed: string[] = [];
  // As in Discord, a named option's value runs on until the next name.
  let collecting = unnamed;
  for (const word of words) {
    const [, name, rest = ''] = /^([a-z_][a-z_\d]*):(?!\/\/)(.*)$/.exec(word) ?? [];
    if (name === undefined) collecting.push(word);
    else if (names.includes(name)) named.set(name, (collecting = [rest]));
    else throw new TypingError(terminalText('typing.noOption', { name, options }));
  }

  const values: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries(definitions)) {
    const text = named.get(name)?.join(' ').trim() ?? unnamed.shift();
    if (text !== undefined) values[name] = parseValue(text.replace(/^"(.*)"$/, '$1'), name, option);
    else if (option.required)
      throw new TypingError(terminalText('typing.missing', { name, options }));
  }
  if (unnamed.length > 0)
    throw new TypingError(terminalText('typing.tooMuch', { text: unnamed.join(' '), options }));
  return values;
}

function parseValue(text: string, name: string, option: Option): OptionValue {
  switch (option.type) {
    case 'integer':
      if (isInteger(text) && Number.isSafeInteger(Number(text))) return Number(text);
      throw new TypingError(terminalText('typing.integer', { name, text }));
    case 'string': {
      const choices = option.choices?.map(({ value }) => value);
      if (!choices) return text;
      if (choices.includes(text.toLowerCase())) return text.toLowerCase();
      throw new TypingError(
        terminalText('typing.choice', { name, choices: choices.join(', '), text }),
      );
    }
    case 'attachment':
      try {
        return localFile(text);
      } catch {
        throw new TypingError(terminalText('typing.file', { path: text }));
      }
    default:
      if (option.type !== 'role' && /^@?(me|you)$/i.test(text)) {
        return { kind: 'user', id: PLAYER_ID };
      }
      throw new TypingError(terminalText('typing.person', { name }));
  }
}
