import { setTimeout as sleep } from 'node:timers/promises';
import { controlId, textPart } from '../../../chat/control-ids.js';
import { message, type Message } from '../../../chat/message.js';
import { within } from '../../../chat/place.js';
import { refusal } from '../../../chat/refusal.js';
import { privately, type Reply } from '../../../chat/reply.js';
import type { Origin } from '../../../chat/request.js';
import { findFinished } from '../../../features/history/find.js';
import { replayMessage } from '../../../features/history/replay.js';
import { defineShare } from '../../../features/sharing/share.js';
import { defineControl } from '../../../handlers/define.js';
import type { Feature } from '../../../handlers/feature.js';
import type { Services } from '../../../handlers/services.js';
import { styleOf } from '../../../handlers/tables/show.js';
import { isOfGame } from '../../../tables/guards.js';
import { SECOND } from '../../../tasks/clock.js';
import { say, type Words } from '../../../text/words.js';
import { STARS } from '../game.js';
import type { StarsTable } from '../table.js';
import { chartAltText, chartOf } from './chart.js';
import { courseOf } from './course.js';
import { reasonWords } from './reason.js';
import { type Review, REVIEW_RECORD, type ReviewedTurn } from './record.js';
import { sharedWork } from './shared-work.js';
import { account, lessonId, reviewProgress, shareId } from './view.js';

const PROGRESS_EVERY = 1.5 * SECOND;
const reviewId = controlId('review', textPart);

async function illustrated(
  table: StarsTable,
  result: Review,
  origin: Origin,
  services: Services,
  isShared: boolean = false,
): Promise<Message> {
  const reader = { userId: origin.person.id, language: origin.language, isShared };
  const course = courseOf(table, result.turns);
  const reasonFor = async (turn: ReviewedTurn): Promise<Words> =>
    reasonWords(table, turn, await sharedWork(services).sequelsOf(table, turn));
  const { blocks, shown } = await account(
    table,
    course,
    reader,
    await styleOf(table, services),
    reasonFor,
  );
  const chart = chartOf(table, course, shown, origin.language);
  const bytes = await sharedWork(services)
    .chart(chart)
    .catch((err: unknown) => {
      services.log.warn({ err }, 'Showing a review without its chart');
      return undefined;
    });
  const name = `review-${table.id}.png`;
  return message(
    ...blocks,
    bytes && { kind: 'file', name, bytes, altText: chartAltText(table, chart) },
  );
}

export async function reviewGame(
  origin: Origin,
  services: Services,
  id: string | undefined,
): Promise<Reply> {
  const table = await findFinished(origin, services, id);
  if (!isOfGame(table, STARS) || table.log.every((move) => 'swap' in move))
    throw refusal('review.nothing');
  services.rateLimiter.take(origin.person.id);
  const [reviews, key] = [services.records.of(REVIEW_RECORD), within(table.scopeId, table.id)];
  await reviews.setAside(key);
  const kept = await reviews.get(key);
  if (kept) return privately(await illustrated(table, kept, origin, services));

  async function* updates(finished: StarsTable): AsyncIterable<Message> {
    const work = sharedWork(services);
    const done = work.review(finished);
    let fresh: Review | undefined;
    while (!(fresh = await Promise.race([done, sleep(PROGRESS_EVERY, undefined, { ref: false })])))
      yield reviewProgress(work.shareDone(finished));
    yield await illustrated(finished, fresh, origin, services);
  }
  return { ...privately(reviewProgress(0)), updates: updates(table) };
}

export const review: Feature = {
  records: [REVIEW_RECORD],
  resultExtra: async (table) => ({
    button: table.log.length > 0 &&
      isOfGame(table, STARS) && { id: reviewId(table.id), label: say('review.button') },
  }),

  controls: [
    defineControl(reviewId, (request, services, [id]) => reviewGame(request, services, id)),
    defineShare(shareId, async (request, services, [id]) => {
      const table = await findFinished(request, services, id);
      if (!isOfGame(table, STARS)) throw refusal('review.nothing');
      const kept = await services.records.readable(REVIEW_RECORD, within(table.scopeId, id));
      const result = kept ?? (await sharedWork(services).review(table));
      return (await illustrated(table, result, request, services, true)).blocks;
    }),
    // In a message of its own, so that the review stays in view.
    defineControl(lessonId, async (request, services, [id, move]) => {
      const table = await findFinished(request, services, id);
      return privately(replayMessage(table, move, await styleOf(table, services)));
    }),
  ],
};
