import { type SideIndex, SIDES } from '../../../tables/table.js';
import { plainSideName } from '../../../tables/view/names.js';
import { ENGLISH, type Language } from '../../../text/languages.js';
import { render, say, type Words } from '../../../text/words.js';
import type { StarsTable } from '../table.js';
import { type Course, figuresOf, isInChances, pickNumber } from './course.js';
import type { Chart } from './draw-chart.js';
import type { ReviewedTurn } from './record.js';

/** The Western European and Russian letters, and the punctuation, that the chart's font has. */
export const IN_CHART_FONT = /^[ -~\u00a0-\u00ac\u00ae-\u00ffŒœ\u0401-\u045f–—‘’“”„…]+$/;

/** The first version of the chart's words that its font can show. */
function drawable(...versions: string[][]): string[] {
  return versions.find((words) => words.every((one) => IN_CHART_FONT.test(one))) ?? [];
}

export function chartOf(
  table: StarsTable,
  { turns, end }: Course,
  shown: readonly ReviewedTurn[],
  language: Language,
): Chart {
  const isChance = isInChances(table);
  const values = [...turns.map(({ outlook }) => outlook), end];
  const labels = (nameOf: (side: SideIndex) => Words, wanted: Language): string[] =>
    [
      say(isChance ? 'review.chart.chances' : 'review.chart.title'),
      say('review.chart.axis'),
      ...SIDES.map((side) => say('review.chart.ahead', { side: nameOf(side) })),
    ].map((words) => render(words, wanted));
  const usualName = (side: SideIndex): Words => table.game.view.sideNames[side];
  const [title = '', axis = '', above = '', below = ''] = drawable(
    labels((side) => plainSideName(table, side), language),
    labels(usualName, language),
    labels(usualName, ENGLISH),
  );
  const marks = turns
    .filter((turn) => shown.includes(turn))
    .map((turn) => {
      const { before, after, stars } = figuresOf(turn);
      const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
      const label = isChance ? `${percent(before)} » ${percent(after)}` : `–${stars}`;
      return { index: pickNumber(turns, turn), label };
    });
  return { title, axis, above, below, values, marks, isChance };
}

export function chartAltText(table: StarsTable, { values, isChance }: Chart): Words {
  if (isChance) {
    const [start = 0, end = 0] = [values[0], values.at(-1)];
    return say('review.alt.chances', {
      side: plainSideName(table, 0),
      start,
      end,
      highest: Math.max(...values),
      lowest: Math.min(...values),
    });
  }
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
