import { markdownOf, MAX_TEXT_LENGTH } from '../../chat/layout.js';
import { type Block, type Message, message } from '../../chat/message.js';
import { rulesOf } from '../../games/stars/modes.js';
import type { StarsTable } from '../../play/stars/table.js';
import { runName, scoreLine, seatName, spellOut } from '../../play/stars/words.js';
import { cellName, plainSideName, sideName } from '../../tables/names.js';
import { replay, stateOf } from '../../tables/replay.js';
import { type SideIndex, SIDES } from '../../tables/table.js';
import { ENGLISH, type Language } from '../../text/languages.js';
import { smallPrint } from '../../text/markdown.js';
import { type Maybe, render, say, separated, shortList, type Words } from '../../text/words.js';
import type { Chart } from './draw-chart.js';
import type { Review, ReviewedTurn } from './record.js';

const TURNING_POINTS = 3;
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

function turningPoint(table: StarsTable, turn: ReviewedTurn, index: number): Block[] {
  const [first, second] = replay(table).steps.slice(turn.move);
  const swap = first && 'swap' in first.entry ? first.entry.swap : undefined;
  const pick = swap ? second : first;
  if (!first || !pick || 'swap' in pick.entry) return [];
  const { before } = first;
  const [run, cell] = [runName(pick.before, pick.entry), cellName(pick.entry)];
  const deed = { run: run ?? cell, cell };
  return [
    say(rulesOf(table.setup).legs > 1 ? 'review.turnInLeg' : 'review.turn', {
      order: index + 1,
      round: before.round,
      leg: before.leg,
      seat: seatName(table, before),
    }),
    { kind: 'grid', rows: before.board.rows },
    swap
      ? say(run ? 'review.swappedAndTook' : 'review.swappedAndMissed', {
          ...deed,
          r1: swap[0],
          r2: swap[1],
        })
      : say(run ? 'review.took' : 'review.missed', deed),
    say('review.better', { loss: lossOf([turn]), play: spellOut(before, turn.best).words }),
  ];
}

/** The review's words, with as many of the costliest turns as fit. */
export function account(
  table: StarsTable,
  { turns }: Review,
  language: Language,
): { blocks: Maybe<Block>[]; shown: ReviewedTurn[] } {
  const losses = SIDES.map((side) =>
    separated([sideName(table, side), lossOf(turns.filter((turn) => turn.side === side))], ' '),
  );
  const costliest = turns.filter(({ loss }) => loss >= 1).toSorted((a, b) => b.loss - a.loss);
  const proven = turns.filter(({ exact }) => exact).length;
  for (let count = TURNING_POINTS; ; count--) {
    const shown = costliest.slice(0, count).toSorted((a, b) => a.move - b.move);
    const blocks = [
      say('review.heading', { id: table.id }),
      scoreLine(table, stateOf(table)),
      say('review.losses', { losses: shortList(losses) }),
      '',
      ...shown.flatMap((turn, index) => turningPoint(table, turn, index)),
      costliest.length === 0 && say('review.flawless'),
      smallPrint(
        say('review.method', { proven, turns: turns.length, estimated: turns.length - proven }),
      ),
    ];
    if (markdownOf(blocks, language).length <= MAX_TEXT_LENGTH) return { blocks, shown };
  }
}

/** The chart's font has Latin letters only, so it shows the first version of its words that fits. */
function inLatin(...versions: string[][]): string[] {
  return versions.find((words) => words.every((one) => /^[ -~\u00a0-\u00ff]+$/.test(one))) ?? [];
}

export function chartOf(
  table: StarsTable,
  { turns }: Review,
  shown: readonly ReviewedTurn[],
  language: Language,
): Chart {
  const { over, scores } = stateOf(table);
  const outlooks = turns.map(({ outlook }) => outlook);
  const values = over ? [...outlooks, scores.sith - scores.jedi] : outlooks;
  const labels = (nameOf: (side: SideIndex) => Words, wanted: Language): string[] =>
    [
      say('review.chart.title'),
      say('review.chart.axis'),
      ...SIDES.map((side) => say('review.chart.ahead', { side: nameOf(side) })),
    ].map((words) => render(words, wanted));
  const usualName = (side: SideIndex): Words => table.game.view.sideNames[side];
  const [title = '', axis = '', above = '', below = ''] = inLatin(
    labels((side) => plainSideName(table, side), language),
    labels(usualName, language),
    labels(usualName, ENGLISH),
  );
  const marks = shown.map((turn) => Math.min(turns.indexOf(turn) + 1, values.length - 1));
  return { title, axis, above, below, values, marks };
}

export function chartAltText(table: StarsTable, { values }: Chart): Words {
  const lead = (value: number = 0): Words =>
    say('review.alt.lead', {
      stars: Math.abs(Math.round(value)),
      side: plainSideName(table, value > 0 ? 0 : 1),
    });
  const [highest, lowest] = [Math.max(...values), Math.min(...values)];
  return Math.round(highest) === Math.round(lowest)
    ? say('review.alt.flat', { lead: lead(highest) })
    : say('review.alt.course', {
        start: lead(values[0]),
        highest: lead(highest),
        lowest: lead(lowest),
        end: lead(values.at(-1)),
      });
}
