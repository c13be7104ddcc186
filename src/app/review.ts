import type { Message, Reply } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import { SECOND } from '../ports/clock.js';
import type { Review, ReviewedTurn } from '../records/schemas.js';
import { within } from '../records/shelves.js';
import { Refused } from '../sessions/refusal.js';
import { replayStars } from '../sessions/replay.js';
import type { StarsSession } from '../sessions/session.js';
import { chartOf, reviewMessage, reviewProgress } from '../views/review.js';
import { explain } from './explain.js';
import { findGame } from './history.js';
import type { Services } from './services.js';

const THINKING = 6 * SECOND;
const LONGEST_JOB = 300;
const BUSY_QUEUE = 2;
const PROGRESS_EVERY = 1.5 * SECOND;

export async function review(
  origin: Origin,
  services: Services,
  id: string | undefined,
): Promise<Reply> {
  const { session } = await findGame(origin, services, id);
  if (session.game !== 'stars' || session.log.every((move) => 'swap' in move)) {
    throw new Refused({ code: 'nothingToReview' });
  }
  services.rations.take(origin.member.id);
  const key = within(session.guildId, session.id);
  const { reviews } = services.shelves;
  await reviews.setAside(key);
  const kept = await reviews.get(key);
  if (kept) return { private: await illustrated(session, kept, services) };

  async function* updates(game: StarsSession): AsyncIterable<Message> {
    try {
      // A review that had to share the workers thought for less, so it is shown but not kept.
      const isHurried = services.workers.waiting > BUSY_QUEUE;
      const turns = yield* judgeTurns(game, services);
      const fresh: Review = { format: 1, turns };

      if (!isHurried) await reviews.update(key, (first) => first ?? fresh);
      yield await illustrated(game, fresh, services);
    } catch (error) {
      yield await explain(error, origin, services);
    }
  }
  return { private: reviewProgress(0), updates: updates(session) };
}

/** One small job a turn, so that the computer's moves in other games get in between. */
async function* judgeTurns(
  session: StarsSession,
  { workers }: Services,
): AsyncGenerator<Message, ReviewedTurn[]> {
  const { setup, log } = session;
  const { steps } = replayStars(session);
  const picks = log.flatMap((move, index) => ('swap' in move ? [] : [index]));
  const dueAt = Date.now() + THINKING;
  let reportedAt = Date.now();
  const turns: ReviewedTurn[] = [];

  for (const [done, pick] of picks.entries()) {
    const move = (picks[done - 1] ?? -1) + 1;
    const step = steps[move];
    if (!step) break;
    const share = (dueAt - Date.now()) / (picks.length - done) / (1 + workers.waiting);
    const ms = Math.min(LONGEST_JOB, Math.max(0, share));
    const { value, ...verdict } = await workers.run('judge', {
      setup,
      moves: log.slice(0, move),
      played: log.slice(move, pick + 1),
      ms,
    });
    const { scores } = step.before;
    const thisLeg = scores.sith - scores.jedi + (step.side === 0 ? value : -value);
    turns.push({ ...verdict, move, side: step.side, outlook: thisLeg });
    if (Date.now() - reportedAt > PROGRESS_EVERY) {
      yield reviewProgress((done + 1) / picks.length);
      reportedAt = Date.now();
    }
  }
  // A match's second leg will hand the first leg's opening edge to the other team.
  const edge = turns[0]?.outlook ?? 0;
  const awaitsSecondLeg = ({ move }: ReviewedTurn): boolean =>
    setup.mode === 'match' && steps[move]?.before.leg === 1;
  return turns.map((turn) =>
    awaitsSecondLeg(turn) ? { ...turn, outlook: turn.outlook - edge } : turn,
  );
}

async function illustrated(
  session: StarsSession,
  result: Review,
  { workers, log }: Services,
): Promise<Message> {
  const chart = chartOf(session, result);
  const png = await workers.run('drawChart', chart).catch((err: unknown) => {
    log.warn({ err }, 'Showing a review without its chart');
    return undefined;
  });
  return reviewMessage(session, result, chart, png);
}
