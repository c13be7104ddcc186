const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Such as "in 3 minutes", for so many milliseconds from now. */
export function relativeTime(span: number, language: string): string {
  const seconds = Math.floor(span / 1000);
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
