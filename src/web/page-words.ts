import { CATALOGUES, type Key, type Language } from '../text/languages.js';

const PAGE_KEYS =
  /^(web\.|stars\.(title|picker\.|reach\.|choice\.run\.|pickCount|left|button\.(miss|takeNothing))|duel\.(pairs|wouldLose)|ring\.(title|picture\.alt)|describe\.gaps|learn\.button$|button\.(playComputer|help|more|cancel|first|back|next|last)$)/;

/** The part of the catalogue that a page fills in for itself. */
export function pageWords(language: Language): {
  language: Language;
  messages: Partial<Record<Key, string>>;
} {
  const messages = Object.entries(CATALOGUES[language]).filter(([key]) => PAGE_KEYS.test(key));
  return { language, messages: Object.fromEntries(messages) };
}
