import type { Channel } from '../loopback/guild.js';
import type { LoopbackMessage } from '../loopback/messages.js';

// What anyone in a channel can tell from its messages.

const NAMES_A_TABLE =
  /(?:^| )(?:take|number|roll|more|join|resume|enter|again|rematch|askRematch):(\w+)/;
const NAMES_A_POSITION = /(?:^| )(?:take|number|roll):\w+:(\d+)/;
const ENDING = /Game Over!|reset the game|so the game was closed|could not wait for this game/;

export type Stage = 'lobby' | 'playing' | 'paused' | 'over';

export const controlIdsOf = ({ controls }: LoopbackMessage): string[] =>
  controls.map((control) => control.custom_id);

export const mentionsIn = (text: string) => [...text.matchAll(/<@(\d+)>/g)].map(([, id]) => id!);

export const isInView = ({ isPrivate, deleted }: LoopbackMessage) => !isPrivate && !deleted;

export const isFinalTable = ({ text }: LoopbackMessage) => /🏆.* the arena!|no winner/u.test(text);

export function stageIn(text: string): Stage {
  if (text.includes('is about to begin')) return 'lobby';
  if (ENDING.test(text)) return 'over';
  return text.includes('**Paused.**') ? 'paused' : 'playing';
}

/** Only a board that offers a move tells its position. */
export function stampIn(text: string, controlIds: string[]) {
  const ids = controlIds.join(' ');
  const position = NAMES_A_POSITION.exec(ids)?.[1];
  return {
    tableId: (NAMES_A_TABLE.exec(ids) ?? /Game `(\w+)`/.exec(text))?.[1],
    position: position === undefined ? undefined : Number(position),
  };
}

/** A lobby, a board or a result that has not shrunk to a line. */
export function isWholeBoard(message: LoopbackMessage) {
  if (!isInView(message)) return false;
  return message.boards.at(-1)?.to === Infinity || message.text.includes('is about to begin');
}

export const newestBoard = ({ history }: Channel) => history.findLast(isWholeBoard);

/** Those whom a live board lists as playing. */
export function rosterOf({ text }: LoopbackMessage) {
  return mentionsIn(
    text.split('\n').findLast((line) => /^(🔴|🟠).*<@|<@.*rated$/iu.test(line)) ?? '',
  );
}
