import { dot, INK, picture, strokeLine, tickStep, write } from '../../chat/plot.js';

/** Figures only, so that it reads the same in every language. */
export interface Chart {
  /** At least two. They are spaced evenly, since games come in bursts. */
  readonly values: readonly number[];
  readonly dates: readonly string[];
}

const PLOT = { left: 80, right: 716, top: 32, bottom: 384 };
const DATE_WIDTH = 150;

export function drawChart({ values, dates }: Chart): Uint8Array {
  const [lowest, highest] = [Math.min(...values) - 10, Math.max(...values) + 10];
  const step = tickStep(highest - lowest, 5);
  const [from, to] = [Math.floor(lowest / step) * step, Math.ceil(highest / step) * step];
  const points = values.map((value, index) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1),
    value,
    date: dates[index] ?? '',
  }));
  const yOf = (value: number): number =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (to - value)) / (to - from);

  return picture((pen) => {
    for (let value = from; value <= to; value += step) {
      pen.fillStyle = INK.grid;
      pen.fillRect(PLOT.left, Math.round(yOf(value)), PLOT.right - PLOT.left, 1);
      write(pen, String(value), PLOT.left - 12, yOf(value), 'right');
    }
    let written = { x: -Infinity, date: '' };
    for (const point of points) {
      if (point.date === written.date || point.x - written.x < DATE_WIDTH) continue;
      written = point;
      write(pen, point.date, point.x, PLOT.bottom + 32, 'center');
      pen.fillRect(Math.round(point.x), PLOT.bottom, 1, 10);
    }
    strokeLine(pen, () => points.forEach(({ x, value }) => pen.lineTo(x, yOf(value))), INK.below);
    for (const { x, value } of points) dot(pen, x, yOf(value), 4, INK.below);
    const now = values.at(-1) ?? 0;
    write(pen, String(now), PLOT.right + 14, yOf(now), 'left', INK.below);
  });
}
