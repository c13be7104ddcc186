import { stripVTControlCharacters } from 'node:util';
import { SECOND } from '../ports/clock.js';

const MARKUP = /\\(\W|_)|`([^`]*)`|\*\*|^-# |<@&?(\w+)>|<t:(\d+):R>/gm;

/** Discord's Markdown, as a terminal should show it. */
export function plainText(markdown: string, keepColour: boolean = false): string {
  // Splitting on fences leaves the code blocks at the odd places.
  const text = markdown
    .split(/^```\w*\n([^]*?)\n```$/m)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(MARKUP, withoutMarkup)))
    .join('');
  return keepColour ? text : stripVTControlCharacters(text);
}

function withoutMarkup(
  _: string,
  escaped?: string,
  code?: string,
  id?: string,
  time?: string,
): string {
  if (time) return `in ${Math.max(0, Math.floor(Number(time) - Date.now() / SECOND))} seconds`;
  return escaped ?? code ?? (id ? `@${id}` : '');
}
