import { SECOND } from '../ports/clock.js';
import { isForgotten } from '../sessions/session.js';

/**
 * Makes a person's words show as typed. Goes further than discord.js's `escapeMarkdown`, which
 * leaves mentions, links, headings and lists working.
 */
export function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/[\\*_~`|<>[\]#@:/]|^-|\.(?=\S)/g, '\\$&')
    .replace(/^(\d+)\. /, '$1\\. ');
}

const QUOTE_LENGTH = 30;

export function quote(text: string): string {
  const characters = Array.from(text);
  const cut = characters.length > QUOTE_LENGTH ? '…' : '';
  return `“${escapeText(characters.slice(0, QUOTE_LENGTH).join(''))}${cut}”`;
}

export function userTag(id: string): string {
  return isForgotten(id) ? 'a former player' : `<@${id}>`;
}

/** The role that everyone has shares its server's id, and its mention would show as "@@everyone". */
export function roleTag(id: string, guildId: string): string {
  return id === guildId ? 'everyone' : `<@&${id}>`;
}

export function codeBlock(text: string, language: string = ''): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

export function smallPrint(text: string): string {
  return `-# ${text}`;
}

/** Discord counts this down by itself, as "in 40 seconds". */
export function countdown(time: number): string {
  return `<t:${Math.ceil(time / SECOND)}:R>`;
}

export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const LIST_LENGTH = 10;

/** Long lists are cut, so that a team of any size fits in a message. */
export function shortList(items: readonly string[], length: number = LIST_LENGTH): string {
  const hidden = items.length - length;
  return items.slice(0, length).join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}
