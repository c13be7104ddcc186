import { SECOND } from '../ports/clock.js';

const MARKUP = /\\(\W|_)|`([^`]*)`|\*\*|^-# |<@&?(\w+)>|<t:(\d+):R>/gm;

/** Discord's Markdown, as a terminal should show it. */
export function plainText(markdown: string): string {
  // Splitting on fences leaves the code blocks at the odd places.
  return markdown
    .split(/^```\w*\n([^]*?)\n```$/m)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(MARKUP, withoutMarkup)))
    .join('');
}

function withoutMarkup(
  _: string,
  escaped?: string,
  code?: string,
  id?: string,
  time?: string,
): string {
  if (time) return relativeTime(Math.floor(Number(time) - Date.now() / SECOND));
  return escaped ?? code ?? (id ? `@${id}` : '');
}

function relativeTime(seconds: number): string {
  const units = [
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en').format(Math.round(seconds / size), unit);
}
