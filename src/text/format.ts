import { IntlMessageFormat } from 'intl-messageformat';

const compiled: Partial<Record<string, Map<string, IntlMessageFormat>>> = {};

/** Fills in one ICU message. A value that is a function is given the language. */
export function format(message: string, language: string, values: object = {}): string {
  const known = (compiled[language] ??= new Map<string, IntlMessageFormat>());
  let formatter = known.get(message);
  if (!formatter) {
    // Without ignoreTag, anything in angle brackets would be taken for markup.
    formatter = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
    known.set(message, formatter);
  }
  const given: Record<string, string | number> = {};
  for (const name in values) {
    const value = values[name as never] as string | number | ((language: string) => string);
    given[name] = typeof value === 'function' ? value(language) : value;
  }
  return formatter.format(given) as string;
}
