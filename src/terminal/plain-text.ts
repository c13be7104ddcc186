import { SECOND } from '../tasks/clock.js';
import { ENGLISH } from '../text/languages.js';
import { relativeTime } from '../text/relative-time.js';

const MARKUP = /\\(\W|_)|`([^`]*)`|\*\*|^-# |<@&?(\w+)>|<t:(\d+):R>/gm;

/** Discord's Markdown, as a terminal of this width should show it. */
export function plainText(markdown: string, width: number = Infinity): string {
  // Splitting on fences leaves the code blocks at the odd places.
  return markdown
    .split(/^```\w*\n([^]*?)\n```$/m)
    .map((part, index) =>
      index % 2 === 1 ? part : wrapped(part.replace(MARKUP, withoutMarkup), width),
    )
    .join('');
}

/** Breaks lines at spaces. A word that is wider than the screen is left for the terminal to break. */
export function wrapped(text: string, width: number): string {
  if (!(width > 0 && width < Infinity)) return text;
  const tooLong = new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+)(?: +|$)`, 'gmu');
  return text.replace(tooLong, (whole, line: string) => (whole === line ? line : `${line}\n`));
}

function withoutMarkup(
  _: string,
  escaped?: string,
  code?: string,
  id?: string,
  time?: string,
): string {
  if (time) return relativeTime(Number(time) * SECOND - Date.now(), ENGLISH);
  return escaped ?? code ?? (id ? `@${id}` : '');
}
