import { cutText } from './cut.js';
import { mapWords, say, type Words } from './words.js';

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

export function quote(text: string): Words {
  return say('quote', { text: escapeText(cutText(text, QUOTE_LENGTH + 1)) });
}

export function userTag(id: string): string {
  return `<@${id}>`;
}

/** The role that everyone holds has its scope's id, and its mention would show as "@@everyone". */
export function roleTag(id: string, scopeId: string): Words {
  return id === scopeId ? say('name.everyone') : `<@&${id}>`;
}

export function codeBlock(text: string, syntax: string = ''): string {
  return `\`\`\`${syntax}\n${text}\n\`\`\``;
}

export function bold(words: Words): Words {
  return mapWords(words, (text) => `**${text}**`);
}

export function smallPrint(words: Words): Words {
  return mapWords(words, (text) => `-# ${text}`);
}

/** Discord counts this down by itself, as "in 40 seconds". */
export function countdown(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

export function channelTag(id: string): string {
  return `<#${id}>`;
}
