import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { ptBR } from './pt-BR.js';
import { ru } from './ru.js';

export type Key = keyof typeof en;
export type Catalogue = Readonly<Record<Key, string>>;

/** By the language's tag, which also chooses its plurals, lists and numbers. */
export const CATALOGUES = { en, de, es, fr, 'pt-BR': ptBR, ru, ja } as const satisfies Record<
  string,
  Catalogue
>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];
export const ENGLISH: Language = 'en';

/** The nearest that there is to a locale such as `es-419`; failing that, English. */
export function languageOf(locale: string | null | undefined): Language {
  const base = (tag: string): string | undefined => tag.split('-')[0];
  return (
    LANGUAGES.find((language) => language === locale) ??
    LANGUAGES.find((language) => base(language) === base(locale ?? '')) ??
    ENGLISH
  );
}

/** In that language itself, so that its speakers can find it. */
export function languageName(language: Language): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
}
