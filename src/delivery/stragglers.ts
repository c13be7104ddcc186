import { asText, controlsOf, type Message } from '../chat/message.js';
import type { Found } from '../chat/poster.js';
import { MINUTE, SECOND } from '../tasks/clock.js';
import type { ShownMessage } from './shown.js';
import type { Wants } from './surface.js';

// A request may take effect after its sender has given up, died or been replaced. An older board
// then stands below the newest, or in its place, and only the channel itself can tell.

/** Longer than anyone waits for a request. */
export const LANDS_WITHIN = 20 * SECOND;

/** Each crash or handover puts off the look that the one before it was owed. */
const LOOKS_BACK = 2 * MINUTE;

/** A time in which an older board may still be on its way. */
export interface Contest {
  readonly until: number;
  /** The last board that this process sent in that time. */
  readonly sent?: Message;
}

/** Only a board that was shown about then can have overtaken another. */
export function mayHaveOvertaken(board: ShownMessage | undefined, { until }: Contest): boolean {
  return board?.id !== undefined && !board.isLost && board.at > until - LOOKS_BACK;
}

/** A board's controls carry its position, and unlike its words they do not tell of the last move. */
export function hasControlsOf(message: Message, { controlIds }: Found): boolean {
  return [message, asText(message)].some(
    (one) =>
      controlsOf(one)
        .map(({ id }) => id)
        .join() === controlIds.join(),
  );
}

/** The id of the message that has to become the newest board, if that is not as it was left. */
export function findStraggler(
  history: readonly Found[],
  name: string,
  messages: Readonly<Record<string, ShownMessage>>,
  { isOnBoard = () => false, sent }: Pick<Wants, 'isOnBoard'> & Pick<Contest, 'sent'>,
  /** The board as it would be drawn now, where another process sent it. */
  drawn: Message | undefined,
): string | undefined {
  const index = history.findIndex(({ id }) => id === messages[name]?.id);
  const board = history[index];
  if (!board) return undefined;
  const isAsSent = (one: Found): boolean => !!sent && (one.says(sent) || one.says(asText(sent)));
  const known = Object.values(messages).map(({ id }) => id);
  const below = history
    .slice(0, index)
    .find((one) => !known.includes(one.id) && (one.controlIds.some(isOnBoard) || isAsSent(one)));
  const isRight = sent ? isAsSent(board) : !drawn || hasControlsOf(drawn, board);
  return below?.id ?? (isRight ? undefined : board.id);
}
