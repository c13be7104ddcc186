import {
  dot,
  FONT,
  HEIGHT,
  INK,
  type Pen,
  picture,
  strokeLine,
  tickStep,
  WIDTH,
  write,
} from '../../../chat/plot.js';

export interface Chart {
  readonly title: string;
  readonly axis: string;
  /** Written above and below the zero line. */
  readonly above: string;
  readonly below: string;
  readonly values: readonly number[];
  /** Places in `values`, from left to right, each with its lesson's figures. A place is its pick's number. */
  readonly marks: readonly { readonly index: number; readonly label: string }[];
  /** The values are the upper side's chances, from 0 to 1, and not its lead. */
  readonly isChance: boolean;
}

const PLOT = { left: 80, right: 772, top: 64, bottom: 376 };

const LEGEND = 58;
const MARK_RADIUS = 14;

export function drawChart(chart: Chart): Uint8Array {
  return picture((pen) => draw(pen, chart));
}

function draw(pen: Pen, { title, axis, above, below, marks, isChance, ...chart }: Chart): void {
  // Chances are drawn as a lead over 50%, so that each side reads its own half.
  const values = isChance ? chart.values.map((chance) => 100 * chance - 50) : chart.values;
  const reach = (isChance ? 50 : Math.max(...values.map(Math.abs), 2)) * 1.3;
  const label = (lead: number): string =>
    isChance ? `${50 + lead}%` : lead === 0 ? '0' : `+${lead}`;
  const last = Math.max(1, values.length - 1);
  const xOf = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const yOf = (value: number): number =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (reach - value)) / (2 * reach);
  const trace = (): void => values.forEach((value, index) => pen.lineTo(xOf(index), yOf(value)));

  pen.font = `24px ${FONT}`;
  write(pen, title, PLOT.left, 30, 'left');
  pen.font = `20px ${FONT}`;
  write(pen, axis, (PLOT.left + PLOT.right) / 2, HEIGHT - 18, 'center');

  const step = isChance ? 25 : tickStep(reach, 3);
  for (let value = -Math.floor(reach / step) * step; value <= reach; value += step) {
    // The outer margin is left to the teams' names.
    if (Math.abs(value) > reach * 0.8) continue;
    pen.fillStyle = value === 0 ? INK.text : INK.grid;
    pen.fillRect(PLOT.left, Math.round(yOf(value)), PLOT.right - PLOT.left, 1);
    write(pen, label(Math.abs(value)), PLOT.left - 10, yOf(value), 'right');
  }
  for (let index = 0; index <= last; index += tickStep(last, 8)) {
    write(pen, String(index), xOf(index), PLOT.bottom + 18, 'center');
  }

  for (const [colour, from, to] of [
    [INK.above, PLOT.top, yOf(0)],
    [INK.below, yOf(0), PLOT.bottom],
  ] as const) {
    pen.save();
    pen.beginPath();
    pen.rect(0, from, WIDTH, to - from);
    pen.clip();
    pen.beginPath();
    pen.moveTo(xOf(0), yOf(0));
    trace();
    pen.lineTo(xOf(values.length - 1), yOf(0));
    pen.fillStyle = `${colour}44`;
    pen.fill();
    pen.restore();
  }
  strokeLine(pen, trace);
  write(pen, above, PLOT.left + 10, PLOT.top + 10, 'left', INK.above);
  write(pen, below, PLOT.left + 10, PLOT.bottom - 10, 'left', INK.below);

  const number = (index: number, x: number, y: number): void => {
    dot(pen, x, y, MARK_RADIUS, INK.text);
    pen.font = `${index < 100 ? 18 : 13}px ${FONT}`;
    write(pen, String(index), x, y, 'center', INK.paper);
  };
  for (const { index } of marks) number(index, xOf(index), yOf(values[index] ?? 0));

  // In a row under the title, since neighbouring marks leave no room for words.
  for (const [order, mark] of marks.entries()) {
    const left = PLOT.right - (marks.length - order) * (isChance ? 156 : 86);
    number(mark.index, left + MARK_RADIUS, LEGEND);
    pen.font = `18px ${FONT}`;
    write(pen, mark.label, left + 2 * MARK_RADIUS + 6, LEGEND, 'left');
  }
}
