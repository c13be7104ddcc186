import { controlId, numberPart, textPart } from '../../../chat/control-ids.js';
import { markdownOf, MAX_TEXT_LENGTH } from '../../../chat/layout.js';
import { type Block, buttonRow, type Message, message, type Style } from '../../../chat/message.js';
import { shareButton } from '../../../features/sharing/share.js';
import { replay, resultOf, stateOf } from '../../../tables/state.js';
import { SIDES } from '../../../tables/table.js';
import { cellName, sideName } from '../../../tables/view/names.js';
import type { Language } from '../../../text/languages.js';
import { smallPrint } from '../../../text/markdown.js';
import { type Maybe, say, separated, shortList, type Words } from '../../../text/words.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import { gridWithAdvice } from '../view/grid.js';
import { runName, scoreLine, seatName, spellOut } from '../view/words.js';
import { isInChances, lessonsFor, losingPick, wasPlayedBy } from './lessons.js';
import type { Review, ReviewedTurn } from './record.js';

export const lessonId = controlId('lesson', textPart, numberPart);
export const shareId = controlId('shareReview', textPart);

/** Whose lessons come first. A shared review is read by everyone, so it calls nobody "you". */
export interface Reader {
  readonly userId: string;
  readonly language: Language;
  readonly isShared: boolean;
}

const LESSONS = 3;
const ROOM_FOR_BYLINE = 60;
const BAR_LENGTH = 10;

export function reviewProgress(share: number): Message {
  const done = Math.floor(share * BAR_LENGTH);
  const bar = '▰'.repeat(done) + '▱'.repeat(BAR_LENGTH - done);
  return message(say('review.progress', { bar, share }));
}

function lossOf(turns: readonly ReviewedTurn[]): Words {
  const stars = Math.round(turns.reduce((sum, { loss }) => sum + loss, 0));
  return say(turns.every(({ exact }) => exact) ? 'review.loss.proven' : 'review.loss.estimated', {
    stars,
  });
}

function chancesLine(
  table: StarsTable,
  { side, outlook, loss, exact }: ReviewedTurn,
  play: Words,
): Words {
  const before = side === 0 ? outlook : 1 - outlook;
  return exact
    ? say('review.threwAway', { play })
    : say('review.chanceFell', {
        side: sideName(table, side),
        before,
        after: Math.max(0, before - loss),
        play,
      });
}

function lesson(
  table: StarsTable,
  turn: ReviewedTurn,
  order: number,
  { userId, isShared }: Reader,
  style: Style,
): Block[] {
  const [first, second] = replay(table).steps.slice(turn.move);
  const swap = first && 'swap' in first.entry ? first.entry.swap : undefined;
  const pick = swap ? second : first;
  if (!first || !pick || 'swap' in pick.entry) return [];
  const { before } = first;
  const [run, cell] = [runName(pick.before, pick.entry), cellName(pick.entry)];
  const deed = {
    run: run ?? cell,
    cell,
    who: !isShared && wasPlayedBy(table, turn, userId) ? 'you' : 'they',
  };
  const play = spellOut(before, turn.best).words;
  return [
    say(rulesOf(table.setup).legs > 1 ? 'review.turnInLeg' : 'review.turn', {
      order,
      round: before.round,
      leg: before.leg,
      seat: seatName(table, before),
    }),
    // Three boards in colour would not fit in a message.
    gridWithAdvice(
      { ...table, log: table.log.slice(0, turn.move) },
      turn.best,
      style === 'colour' ? 'plain' : style,
    ),
    swap
      ? say(run ? 'review.swappedAndTook' : 'review.swappedAndMissed', {
          ...deed,
          r1: swap[0],
          r2: swap[1],
        })
      : say(run ? 'review.took' : 'review.missed', deed),
    isInChances(table)
      ? chancesLine(table, turn, play)
      : say('review.better', { loss: lossOf([turn]), play }),
  ];
}

function overview(
  table: StarsTable,
  turns: readonly ReviewedTurn[],
  shown: readonly ReviewedTurn[],
): Maybe<Words> {
  if (!isInChances(table)) {
    const losses = SIDES.map((side) =>
      separated([sideName(table, side), lossOf(turns.filter((turn) => turn.side === side))], ' '),
    );
    return say('review.losses', { losses: shortList(losses) });
  }
  const decisive = losingPick(table, turns);
  if (!decisive) return typeof resultOf(table) === 'number' && say('review.noWinLost');
  return say('review.winLost', {
    side: sideName(table, decisive.side),
    order: shown.indexOf(decisive) + 1,
  });
}

/** The review's words, with as many lessons as fit. */
export function account(
  table: StarsTable,
  { turns }: Review,
  reader: Reader,
  style: Style = 'plain',
): { blocks: Maybe<Block>[]; shown: ReviewedTurn[] } {
  const counts = { proven: turns.filter(({ exact }) => exact).length, turns: turns.length };
  const method = { ...counts, estimated: counts.turns - counts.proven };
  for (let count = LESSONS; ; count--) {
    const shown = lessonsFor(reader.userId, table, turns, count);
    const buttons = shown.map(({ move }, index) => ({
      id: lessonId(table.id, move),
      label: say('review.button.lesson', { order: index + 1 }),
    }));
    const blocks = [
      say('review.heading', { id: table.id }),
      scoreLine(table, stateOf(table)),
      overview(table, turns, shown),
      '',
      ...shown.flatMap((turn, index) => lesson(table, turn, index + 1, reader, style)),
      shown.length === 0 && say(isInChances(table) ? 'review.flawlessDuel' : 'review.flawless'),
      smallPrint(say(isInChances(table) ? 'review.duelMethod' : 'review.method', method)),
      (buttons.length > 0 || !reader.isShared) &&
        buttonRow(...buttons, !reader.isShared && shareButton(shareId(table.id))),
    ];
    if (
      count === 1 ||
      markdownOf(blocks, reader.language).length <= MAX_TEXT_LENGTH - ROOM_FOR_BYLINE
    )
      return { blocks, shown };
  }
}
