import { drawGrid } from '../games/grid.js';
import type { Language } from '../text/languages.js';
import { codeBlock } from '../text/markdown.js';
import { compact, type Maybe, render } from '../text/words.js';
import { colourLetters } from './colour.js';
import { type Block, isWords, type Message } from './message.js';

export const MAX_TEXT_LENGTH = 2000;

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

/** A message's text within the limit: it gives up colour first, and then words. */
export function fittedMarkdown({ blocks, shorter }: Message, language: Language): string {
  const fit = (version: Message['blocks']): string => {
    const coloured = markdownOf(version, language, true);
    return coloured.length <= MAX_TEXT_LENGTH ? coloured : markdownOf(version, language);
  };
  const full = fit(blocks);
  return full.length <= MAX_TEXT_LENGTH || !shorter ? full : fit(shorter());
}
