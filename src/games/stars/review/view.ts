import { controlId, numberPart, textPart } from '../../../chat/control-ids.js';
import { markdownOf, MAX_TEXT_LENGTH } from '../../../chat/layout.js';
import {
  type Block,
  buttonRow,
  buttonRows,
  message,
  type Message,
  type Style,
} from '../../../chat/message.js';
import { shareButton } from '../../../features/sharing/share.js';
import { replay, resultOf, stateOf } from '../../../tables/state.js';
import { SIDES } from '../../../tables/table.js';
import { cellName, sideName } from '../../../tables/view/names.js';
import type { Language } from '../../../text/languages.js';
import { smallPrint } from '../../../text/markdown.js';
import { lines, type Maybe, say, separated, shortList, type Words } from '../../../text/words.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import { gridOfPlay } from '../view/grid.js';
import { runName, scoreLine, seatName, spellOut } from '../view/words.js';
import { type Course, figuresOf, isInChances, pickNumber } from './course.js';
import { isLostWin, lessonsFor, losingPick, wasPlayedBy } from './lessons.js';
import { tryItId } from './mistake.js';
import type { ReviewedTurn } from './record.js';

export const lessonId = controlId('lesson', textPart, numberPart);
export const shareId = controlId('shareReview', textPart);

/** Whose lessons come first. A shared review is read by everyone, so it calls nobody "you". */
export interface Reader {
  readonly userId: string;
  readonly language: Language;
  readonly isShared: boolean;
}

/** The first that fits is used. Boards go before the second lesson does, which may be the steepest fall. */
const LAYOUTS = [
  { lessons: 3, boards: 3 },
  { lessons: 2, boards: 2 },
  { lessons: 2, boards: 1 },
  { lessons: 2, boards: 0 },
] as const;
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

function chancesLine(table: StarsTable, turn: ReviewedTurn, play: Words): Words {
  const { before, after } = figuresOf(turn);
  return turn.exact
    ? say('review.threwAway', { play })
    : say('review.chanceFell', { side: sideName(table, turn.side), before, after, play });
}

function lesson(
  table: StarsTable,
  turn: ReviewedTurn,
  order: number,
  { userId, isShared }: Reader,
  style: Style | undefined,
  reason: Words,
): Maybe<Block>[] {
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
    style &&
      gridOfPlay(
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
    reason,
    style &&
      turn.best.swap !== null &&
      smallPrint(say('review.drawnSwapped', { r1: turn.best.swap[0], r2: turn.best.swap[1] })),
  ];
}

function overview(table: StarsTable, turns: readonly ReviewedTurn[]): Maybe<Words> {
  const decisive = losingPick(table, turns);
  const turned =
    decisive &&
    say('review.winLost', {
      side: sideName(table, decisive.side),
      order: pickNumber(turns, decisive),
    });
  if (isInChances(table))
    return turned ?? (typeof resultOf(table) === 'number' && say('review.noWinLost'));
  const losses = SIDES.map((side) =>
    separated([sideName(table, side), lossOf(turns.filter((turn) => turn.side === side))], ' '),
  );
  return lines(say('review.losses', { losses: shortList(losses) }), turned);
}

/** The review's words, with as many lessons as fit. */
export async function account(
  table: StarsTable,
  { turns }: Course,
  reader: Reader,
  style: Style,
  reasonFor: (turn: ReviewedTurn) => Promise<Words>,
): Promise<{ blocks: Maybe<Block>[]; shown: ReviewedTurn[] }> {
  const counts = { proven: turns.filter(({ exact }) => exact).length, turns: turns.length };
  const method = { ...counts, estimated: counts.turns - counts.proven };
  for (let layout = 0; ; layout++) {
    const { lessons, boards } = LAYOUTS[layout]!;
    const shown = lessonsFor(reader.userId, table, turns, lessons);
    const buttons = shown.map((turn) => ({
      id: lessonId(table.id, turn.move),
      label: say('review.button.lesson', { order: pickNumber(turns, turn) }),
    }));
    const reasons = await Promise.all(shown.map(reasonFor));
    const tries = shown.flatMap((turn) => {
      const label = separated(
        [say('review.button.try'), shown.length > 1 && `(${pickNumber(turns, turn)})`],
        ' ',
      );
      return isLostWin(table, turn)
        ? [{ id: tryItId(table.id, turn.move), label, style: 'primary' as const }]
        : [];
    });
    const blocks = [
      say('review.heading', { id: table.id }),
      scoreLine(table, stateOf(table)),
      overview(table, turns),
      '',
      ...shown.flatMap((turn, index) =>
        lesson(
          table,
          turn,
          pickNumber(turns, turn),
          reader,
          index < boards ? style : undefined,
          reasons[index] ?? '',
        ),
      ),
      shown.length === 0 && say('review.flawless'),
      smallPrint(say(isInChances(table) ? 'review.duelMethod' : 'review.method', method)),
      ...buttonRows(tries),
      (buttons.length > 0 || !reader.isShared) &&
        buttonRow(...buttons, !reader.isShared && shareButton(shareId(table.id))),
    ];
    if (
      layout === LAYOUTS.length - 1 ||
      markdownOf(blocks, reader.language).length <= MAX_TEXT_LENGTH - ROOM_FOR_BYLINE
    )
      return { blocks, shown };
  }
}
