import type * as drawing from './draw-chart.js';
import type { Block } from '../../chat/message.js';
import type { Services } from '../../handlers/services.js';
import { DAY } from '../../tasks/clock.js';
import { jobsOf } from '../../tasks/workers.js';
import { dateWords, say } from '../../text/words.js';
import type { InSeason } from './player.js';

const DRAW_CHART = jobsOf<typeof drawing>('features/ratings/draw-chart')('drawChart');

/** Undefined if there is no course to draw, or it could not be drawn. */
export async function ratingChart(
  { course }: InSeason,
  { workers, log }: Services,
): Promise<Block | undefined> {
  if (course.length === 0) return undefined;
  const values = course.map(({ value }) => value);
  const dates = course.map(({ day }) => new Date(day * DAY).toISOString().slice(0, 10));
  const altText = say('stats.chart.alt', {
    games: values.length - 1,
    since: dateWords((course[0]?.day ?? 0) * DAY, 'day'),
    start: String(values[0]),
    end: String(values.at(-1)),
    highest: String(Math.max(...values)),
    lowest: String(Math.min(...values)),
  });
  try {
    const bytes = await workers.run(DRAW_CHART, { values, dates });
    return { kind: 'file', name: 'rating.png', bytes, altText };
  } catch (err) {
    log.warn({ err }, 'Showing stats without their chart');
    return undefined;
  }
}
