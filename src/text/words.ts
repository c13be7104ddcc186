import type { GetICUArgs } from '@schummar/icu-type-parser';
import { format } from './format.js';
import type { en } from './en.js';
import { CATALOGUES, type Key, type Language } from './languages.js';

/** Markdown that waits for its reader's language. A plain string is the same in all of them. */
export type Words = string | ((language: Language) => string);

export function render(words: Words, language: Language): string {
  return typeof words === 'string' ? words : words(language);
}

type Placeholders<Message extends string> = GetICUArgs<
  Message,
  { ICUNumberArgument: number; ICUDateArgument: number; ICUArgument: Words | number }
>;

/** The values that a message needs. For a choice of keys, those that any of them needs. */
export type Values<Messages extends Record<Name, string>, Name extends keyof Messages> = {
  [One in Name]: (values: Placeholders<Messages[One]>) => void;
}[Name] extends (values: infer All) => void
  ? keyof All extends never
    ? []
    : [values: All]
  : never;

// For a mistyped key the compiler tries every key at once, which would take it minutes.
export type ValuesOf<Name extends Key> = [Key] extends [Name] ? unknown[] : Values<typeof en, Name>;

/** A message from the catalogue. */
export function say<Name extends Key>(key: Name, ...values: ValuesOf<Name>): Words {
  return (language) => format(CATALOGUES[language][key], language, (values as object[])[0]);
}

export function mapWords(words: Words, change: (text: string) => string): Words {
  return (language) => change(render(words, language));
}

/** What may be left out, so that a caller can write `condition && words`. */
export type Maybe<Item> = Item | false | undefined;

export function compact<Item>(items: readonly Maybe<Item>[]): Item[] {
  return items.filter((item): item is Item => item !== false && item !== undefined);
}

export function separated(parts: readonly Maybe<Words>[], separator: Words): Words {
  return (language) =>
    compact(parts)
      .map((part) => render(part, language))
      .join(render(separator, language));
}

export function lines(...parts: readonly Maybe<Words>[]): Words {
  return separated(parts, '\n');
}

export function sentences(...parts: readonly Maybe<Words>[]): Words {
  return separated(parts, say('list.betweenSentences'));
}

/** "A, B and C" or "A, B or C". */
export function listOf(items: readonly Words[], type: 'conjunction' | 'disjunction'): Words {
  return (language) =>
    new Intl.ListFormat(language, { type }).format(items.map((item) => render(item, language)));
}

export const LIST_LENGTH = 10;

/** Items with commas between. A long list is cut, so that a team of any size fits in a message. */
export function shortList(items: readonly Words[], length: number = LIST_LENGTH): Words {
  const shown = separated(items.slice(0, length), say('list.comma'));
  const hidden = items.length - length;
  return hidden > 0 ? say('list.more', { shown, hidden }) : shown;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** A number of seconds as people say it, such as "1 day" or "1 minute 30 seconds". */
export function spanWords(seconds: number): Words {
  return (language) =>
    UNITS.flatMap(([unit, size], index) => {
      const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
      return count > 0
        ? count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })
        : [];
    }).join(' ');
}

/** Such as "1 day a move", or "No clock". */
export function clockWords(seconds: number): Words {
  return seconds > 0 ? say('clock.perMove', { time: spanWords(seconds) }) : say('clock.none');
}

const DATE_STYLES = {
  day: { dateStyle: 'long' },
  minute: { dateStyle: 'medium', timeStyle: 'short' },
} as const;

/** A time in UTC, written as the reader's language writes it. */
export function dateWords(time: number, to: keyof typeof DATE_STYLES): Words {
  return (language) =>
    new Date(time).toLocaleString(language, { ...DATE_STYLES[to], timeZone: 'UTC' });
}
