import { format } from '../../text/format.js';
import type { Key } from '../../text/languages.js';

export const askedLanguage: string =
  new URLSearchParams(location.search).get('lang') ?? navigator.language;

let catalogue: { language: string; messages: Partial<Record<Key, string>> } = {
  language: 'en',
  messages: {},
};

export async function loadWords(): Promise<void> {
  const response = await fetch(`words?lang=${encodeURIComponent(askedLanguage)}`);
  catalogue = (await response.json()) as typeof catalogue;
  document.documentElement.lang = catalogue.language;
}

export function language(): string {
  return catalogue.language;
}

/** A message from the part of the catalogue that `page-words.ts` chooses. */
export function say(key: Key, values?: Record<string, string | number>): string {
  const message = catalogue.messages[key];
  if (message === undefined) throw new Error(`The page is not given ${key}`);
  return format(message, catalogue.language, values);
}
