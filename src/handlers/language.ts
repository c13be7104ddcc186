import type { Origin } from '../chat/request.js';
import { ENGLISH, type Language } from '../text/languages.js';
import type { Services } from './services.js';

/**
 * The language for what a whole channel reads: the one in the settings, else the server's own, else
 * the starter's. Discord calls every server English that has not said otherwise. Never rejects.
 */
export async function publicLanguage(
  origin: Origin,
  { settings }: Services,
  starters: Language = origin.language,
): Promise<Language> {
  const chosen = await settings.recent(origin.scopeId).catch(() => undefined);
  const { serverLanguage = ENGLISH } = origin;
  return chosen?.language ?? (serverLanguage === ENGLISH ? starters : serverLanguage);
}
