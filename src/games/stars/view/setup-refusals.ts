import { refusal, Refused } from '../../../chat/refusal.js';
import { quote } from '../../../text/markdown.js';
import { say, sentences, separated, type Words } from '../../../text/words.js';
import type { BoardFault } from '../rules/board-text/faults.js';
import { MAX_BOARD_BYTES } from '../rules/board-text/parse.js';
import { MAX_SIDE, MIN_SIDE } from '../rules/board.js';
import { MAX_PICKERS, type LineupFault } from '../rules/lineup.js';

function characterName(character: string): Words {
  const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  // A letter from another alphabet can look exactly like one of ours.
  if (/^[!-~]$/.test(character)) return quote(character);
  return /[\p{C}\p{M}]/u.test(character)
    ? `U+${codePoint}`
    : separated([quote(character), `(U+${codePoint})`], ' ');
}

function withAdvice({ code, reason }: Refused, advice: Words = say('board.howToWrite')): Refused {
  return new Refused(code, sentences(reason, advice));
}

export function boardRefusal(fault: BoardFault): Refused {
  switch (fault.code) {
    case 'tooLarge':
      return refusal('board.tooLarge', { kilobytes: MAX_BOARD_BYTES / 1024 });
    case 'notText':
    case 'notUtf8':
      return refusal(`board.${fault.code}`);
    case 'noStars':
      return withAdvice(refusal('board.noStars'));
    case 'notSquare':
      return withAdvice(refusal('board.notSquare', fault));
    case 'badSize':
      return withAdvice(refusal('board.badSize', { ...fault, min: MIN_SIDE, max: MAX_SIDE }));
    case 'blankCell':
    case 'severalBoards':
      return refusal(`board.${fault.code}`, fault);
    case 'badCharacter':
      return refusal('board.badCharacter', { ...fault, character: characterName(fault.character) });
    case 'unclearRow':
      return refusal('board.unclearRow', { row: fault.row, text: quote(fault.text) });
    case 'unevenRow':
      return refusal(fault.length < fault.expected ? 'board.shortRow' : 'board.longRow', fault);
  }
}

export function lineupRefusal(option: string, fault: LineupFault): Refused {
  const cause =
    fault.code === 'pickerCount'
      ? refusal('lineup.pickerCount', { option, count: fault.count })
      : refusal(`lineup.${fault.code}`, { option, word: quote(fault.word) });
  return withAdvice(cause, say('lineup.howToWrite', { max: MAX_PICKERS }));
}
