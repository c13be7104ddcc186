import { LANGUAGES } from '../text/languages.js';
import { render, type Words } from '../text/words.js';
import type { Choice } from './message.js';
import { refusal } from './refusal.js';
import { integerIn, keywordIn } from './typed.js';

export interface Mention {
  readonly kind: 'role' | 'user';
  readonly id: string;
  /** `self` is this bot, or the role that Discord made for it. */
  readonly bot?: 'self' | 'other';
  /** Of a person who may use `/mod` here. */
  readonly isModerator?: boolean;
}

export interface Upload {
  readonly size: number;
  /** Stops early once more than `limit` bytes have come. */
  read(limit: number): Promise<Uint8Array>;
}

interface ValueByType {
  string: string;
  integer: number;
  boolean: boolean;
  user: Mention;
  role: Mention;
  mentionable: Mention;
  channel: { readonly id: string };
  attachment: Upload;
}

export type OptionValue = ValueByType[keyof ValueByType];
/** As an adapter received them, unchecked. */
export type GivenOptions = Readonly<Record<string, OptionValue | undefined>>;

export interface Option {
  readonly type: keyof ValueByType;
  readonly description: Words;
  readonly required?: true;
  readonly choices?: readonly Choice[];
  /** The command suggests values while this one is typed. */
  readonly suggests?: true;
  /** Bounds for the client to enforce: of an integer, or of a string's length. */
  readonly min?: number;
  readonly max?: number;
}

/** By name, in the order in which they are shown. */
export type Options = Readonly<Record<string, Option>>;

type ValueOf<One extends Option> = One extends { choices: readonly Choice<infer Value>[] }
  ? Value
  : ValueByType[One['type']];

export type OptionValues<All extends Options> = {
  readonly [Name in keyof All]:
    ValueOf<All[Name]> | (All[Name] extends { required: true } ? never : undefined);
};

/** Choices that are shown as they are typed. */
export function plainChoices<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ label: value, value }));
}

function fits({ type, choices }: Option, value: OptionValue): boolean {
  if (choices) return choices.some((choice) => choice.value === value);
  if (type === 'string' || type === 'boolean') return typeof value === type;
  if (type === 'integer') return Number.isInteger(value);
  return typeof value === 'object' && (type === 'attachment' ? 'read' : 'id') in value;
}

/** What was meant by text that came in place of a number or a choice; else the text itself. */
export function meaningOf({ type, choices }: Option, text: string): string | number {
  if (type === 'integer') return integerIn(text) ?? text;
  const isMeant = (words: Words): boolean =>
    LANGUAGES.some((language) => keywordIn(render(words, language)) === keywordIn(text));
  const choice =
    choices?.find(({ value }) => value === text) ??
    choices?.find(({ value, label }) => isMeant(value) || isMeant(label));
  return choice?.value ?? text;
}

/** Discord checks options too, but may still hold an outdated definition. */
export function checkOptions<All extends Options>(
  options: All,
  given: GivenOptions,
): OptionValues<All> {
  const values = { ...given };
  for (const [name, option] of Object.entries(options)) {
    const sent = given[name];
    if (typeof sent === 'string') values[name] = meaningOf(option, sent);
    const value = values[name];
    if (value === undefined ? option.required : !fits(option, value))
      throw refusal('refusal.badOption', { option: name });
  }
  return values as OptionValues<All>;
}
