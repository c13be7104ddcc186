import { MAX_BOARD_BYTES } from '../games/stars/board-text/parse.js';
import type { BoardFault } from '../games/stars/board-text/faults.js';
import { MAX_SIDE, MIN_SIDE } from '../games/stars/board.js';
import { MAX_ROUNDS } from '../games/stars/game.js';
import { type LineupFault, MAX_PICKERS } from '../games/stars/lineup.js';
import { MAX_CLOCK, MIN_CLOCK } from '../sessions/alarms.js';
import { MAX_NAME_LENGTH } from '../sessions/new-session.js';
import type { SetupRefusal } from '../sessions/refusal.js';
import { plural, quote } from './markdown.js';

const HOW_TO_WRITE = 'Write one row a line, or put `/` between rows, as in `ABB/ACC/ADD`.';

function characterName(character: string): string {
  const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  // A letter from another alphabet can look exactly like one of ours.
  if (/^[!-~]$/.test(character)) return quote(character);
  return /[\p{C}\p{M}]/u.test(character)
    ? `U+${codePoint}`
    : `${quote(character)} (U+${codePoint})`;
}

export function boardFaultText(fault: BoardFault): string {
  switch (fault.code) {
    case 'tooLarge':
      return `That file is over ${MAX_BOARD_BYTES / 1024} KB, the most that a board may be. Use a small text file with only the board in it.`;
    case 'notText':
      return 'That file is not text. Save the board as a .txt or .csv file, in UTF-8.';
    case 'notUtf8':
      return 'I cannot read the encoding of that file. Save it as UTF-8.';
    case 'unclearRow':
      return `I cannot tell whether ${quote(fault.text)} is row ${fault.row} (counting from 0). Write every row the same way, with no words beside it, or remove that text.`;
    case 'noStars':
      return `That board has no stars. Stars are the letters A to Z. ${HOW_TO_WRITE}`;
    case 'notSquare':
      return `I cannot tell where the rows end: ${fault.letters} letters don't make a square. ${HOW_TO_WRITE}`;
    case 'badSize':
      return `That board has ${plural(fault.height, 'row')} and ${plural(fault.width, 'column')}, but each side must be ${MIN_SIDE} to ${MAX_SIDE}. ${HOW_TO_WRITE}`;
    case 'blankCell':
      return `Row ${fault.row}, column ${fault.column} (counting from 0) is blank. Write a letter there, or a dot for an empty cell.`;
    case 'badCharacter':
      return `Row ${fault.row}, column ${fault.column} (counting from 0) holds ${characterName(fault.character)}. Use the letters A to Z, and a dot for an empty cell.`;
    case 'unevenRow':
      return `The rows are uneven: row ${fault.row} (counting from 0) has ${plural(fault.length, 'cell')} instead of ${fault.expected}, so column ${Math.min(fault.length, fault.expected)} is ${fault.length < fault.expected ? 'missing' : 'extra'}. Make all rows the same length; a dot is an empty cell.`;
  }
}

function lineupFaultText(fault: LineupFault): string {
  switch (fault.code) {
    case 'unknownPicker':
      return `${quote(fault.word)} is not a picker.`;
    case 'capNotAllowed':
      return `${quote(fault.word)} has a number, but a Master always takes a whole run.`;
    case 'pickerCount':
      return `that is ${plural(fault.count, 'picker')}.`;
  }
}

export function setupRefusalText(refusal: SetupRefusal): string {
  switch (refusal.code) {
    case 'badBoard':
      return boardFaultText(refusal.fault);
    case 'badLineup':
      return `\`${refusal.option}\`: ${lineupFaultText(refusal.fault)} List 1 to ${MAX_PICKERS} of Y (Youngling), P (Padawan) and M (Master), as in \`Y2 P4 M\`; a number is the most stars that the picker takes.`;
    case 'badName':
      return `\`${refusal.option}\` must be 1 to ${MAX_NAME_LENGTH} characters long. Choose another name.`;
    case 'sameNames':
      return 'Both teams would have the same name. Give one of them another.';
    case 'botNamed':
      return `\`${refusal.option}\` names a bot that cannot make moves. Name a person, a role or me, or leave it out.`;
    case 'badOption':
      return `\`${refusal.option}\` is missing or is not a value that I know. Restart Discord to refresh its commands, and try again.`;
    case 'computerClash':
      return 'The computer needs a side of its own. Leave one side unnamed for it.';
    case 'boardAndFile':
      return 'You gave both `board` and `file`. Give only one.';
    case 'fileUnavailable':
      return 'I could not download that file. Attach it again, or paste its letters into `board`.';
    case 'badClock':
      return `\`clock\` must be ${MIN_CLOCK} to ${MAX_CLOCK} seconds a move, or 0 for no clock.`;
    case 'badRounds':
      return `\`rounds\` must be 1 to ${MAX_ROUNDS}.`;
  }
}
