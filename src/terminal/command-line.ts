import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { COMMANDS } from '../../commands/index.js';
import { Options, type OptionValue } from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import { isInteger } from './dialogue.js';
import { localFile } from './files.js';

export const PLAYER_ID = 'you';

export type TypedCommand = Pick<CommandRequest, 'name' | 'subcommand' | 'options'>;

/** Something that Discord's own app would not have let through. */
export class TypingError extends Error {}

function isBasic(option: APIApplicationCommandOption): option is APIApplicationCommandBasicOption {
  return option.type !== OptionType.Subcommand && option.type !== OptionType.SubcommandGroup;
}

/** Reads `/pick 1 5` or `/pick y:1 x:5` by the same definitions that Discord is given. */
export function parseCommandLine(line: string): TypedCommand {
  const [first = '', ...words] = line
    .replace(/^\//, '')
    .replace(/\(?(\d+), ?(\d+)\)?/, '$1 $2')
    .split(' ')
    .filter(Boolean);
  const name = first.toLowerCase();
  let definitions = COMMANDS.get(name)?.definition.options;
  if (!definitions) {
    const known = [...COMMANDS.keys()].map((one) => `/${one}`).join(' ');
    throw new TypingError(`There is no command /${name}. These exist: ${known}`);
  }

  let subcommand: string | undefined;
  const subcommands = definitions.filter((option) => option.type === OptionType.Subcommand);
  if (subcommands.length > 0) {
    subcommand = words.shift()?.toLowerCase();
    definitions = subcommands.find((option) => option.name === subcommand)?.options;
    if (!definitions) {
      throw new TypingError(
        `Type ${subcommands.map((one) => `/${name} ${one.name}`).join(' or ')}.`,
      );
    }
  }
  return { name, subcommand, options: parseOptions(words, definitions.filter(isBasic)) };
}

function parseOptions(
  words: readonly string[],
  definitions: readonly APIApplicationCommandBasicOption[],
): Options {
  const names = definitions.map(({ name }) => name);
  const known =
    names.length > 0 ? `The options are: ${names.join(', ')}.` : 'This command has no options.';
  const named = new Map<string, string[]>();
  const unnamed: string[] = [];
  // As in Discord, a named option's value runs on until the next name.
  let collecting = unnamed;
  for (const word of words) {
    const [, name, rest = ''] = /^([a-z_][a-z_\d]*):(?!\/\/)(.*)$/.exec(word) ?? [];
    if (name === undefined) collecting.push(word);
    else if (names.includes(name)) named.set(name, (collecting = [rest]));
    else throw new TypingError(`There is no option ${name}. ${known}`);
  }

  const values: Record<string, OptionValue> = {};
  for (const option of definitions) {
    const text = named.get(option.name)?.join(' ').trim() ?? unnamed.shift();
    if (text !== undefined)
      values[option.name] = parseValue(text.replace(/^"(.*)"$/, '$1'), option);
    else if (option.required) throw new TypingError(`${option.name} is missing. ${known}`);
  }
  if (unnamed.length > 0) throw new TypingError(`"${unnamed.join(' ')}" is too much. ${known}`);
  return new Options(values);
}

function parseValue(text: string, option: APIApplicationCommandBasicOption): OptionValue {
  const { name } = option;
  switch (option.type) {
    case OptionType.Integer:
      if (isInteger(text) && Number.isSafeInteger(Number(text))) return Number(text);
      throw new TypingError(`${name} must be a whole number of at most 15 digits, not "${text}".`);
    case OptionType.String: {
      const choices = option.choices?.map(({ value }) => value);
      if (!choices) return text;
      if (choices.includes(text.toLowerCase())) return text.toLowerCase();
      throw new TypingError(`${name} must be one of ${choices.join(', ')}, not "${text}".`);
    }
    case OptionType.Attachment:
      try {
        return localFile(text);
      } catch {
        throw new TypingError(`The file ${text} could not be opened.`);
      }
    default:
      if (option.type !== OptionType.Role && /^@?(me|you)$/i.test(text)) {
        return { kind: 'user', id: PLAYER_ID };
      }
      throw new TypingError(
        `${name} takes a role or a person, and there is only you at this table. Leave it out, and give other options by name, as name:value.`,
      );
  }
}
