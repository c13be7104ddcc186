import { drawGrid } from '../games/grid.js';
import { cutText } from '../text/cut.js';
import type { Language } from '../text/languages.js';
import { codeBlock } from '../text/markdown.js';
import { compact, type Maybe, render } from '../text/words.js';
import { colourLetters } from './colour.js';
import { type Block, isWords, type Message } from './message.js';

export const MAX_TEXT_LENGTH = 2000;
const GAP = '…';

/** The words and grids among `blocks`, as Markdown. */
export function markdownOf(
  blocks: readonly Maybe<Block>[],
  language: Language,
  inColour: boolean = false,
): string {
  const parts: string[] = [];
  for (const block of compact(blocks)) {
    if (isWords(block)) parts.push(render(block, language));
    else if (block.kind !== 'grid') continue;
    else if (inColour && block.colours)
      parts.push(codeBlock(colourLetters(drawGrid(block.rows), block.colours), 'ansi'));
    else parts.push(codeBlock(drawGrid(block.rows)));
  }
  return parts.join('\n');
}

/** Drops the earliest words, which on a board are its oldest news, and marks the gap. */
function cutToFit(version: Message['blocks'], language: Language): string {
  const parts = compact(version)
    .filter((block) => isWords(block) || block.kind === 'grid')
    .map((block) => ({ text: markdownOf([block], language), mayGo: isWords(block) }));
  let excess = parts.reduce((sum, { text }) => sum + text.length + 1, GAP.length) - MAX_TEXT_LENGTH;
  const kept: string[] = [];
  for (const [index, { text, mayGo }] of parts.entries()) {
    if (excess > 0 && mayGo && index < parts.length - 1) {
      excess -= text.length + 1;
      if (!kept.includes(GAP)) kept.push(GAP);
    } else kept.push(text);
  }
  return cutText(kept.join('\n'), MAX_TEXT_LENGTH);
}

function fitted({ blocks, shorter }: Message, language: Language): string {
  const fit = (version: Message['blocks']): string | undefined => {
    const coloured = markdownOf(version, language, true);
    const text = coloured.length <= MAX_TEXT_LENGTH ? coloured : markdownOf(version, language);
    return text.length <= MAX_TEXT_LENGTH ? text : undefined;
  };
  const full = fit(blocks);
  if (full !== undefined) return full;
  const short = shorter?.() ?? blocks;
  return fit(short) ?? cutToFit(short, language);
}

/** A message's text, always within the limit: it gives up adornment, then colour, and then words. */
export function fittedMarkdown(message: Message, language: Language): string {
  const text = fitted(message, language);
  const adorned = message.adorn?.(text) ?? text;
  return adorned.length <= MAX_TEXT_LENGTH ? adorned : text;
}
