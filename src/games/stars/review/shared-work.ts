import { LRUCache } from 'lru-cache';
import type * as drawing from './draw-chart.js';
import { within } from '../../../chat/place.js';
import type { Services } from '../../../handlers/services.js';
import { jobsOf } from '../../../tasks/workers.js';
import type { ReasonJob } from '../engine/jobs.js';
import { engineJob } from '../game.js';
import type { StarsTable } from '../table.js';
import { judgeTurns } from './judge.js';
import { reasonJob, type Sequels } from './reason.js';
import { type Review, REVIEW_RECORD, type ReviewedTurn } from './record.js';

const REVIEWS_AT_ONCE = 1000;
const CHARTS_KEPT = 8;
const REASONS_KEPT = 200;
const DRAW_CHART = jobsOf<typeof drawing>('games/stars/review/draw-chart')('drawChart');

/** The heavy parts of a review, done once however many people ask at the same time. */
export class SharedWork {
  private readonly progress = new Map<string, number>();
  private readonly reviews = new LRUCache<string, Review, StarsTable>({
    max: REVIEWS_AT_ONCE,
    ignoreFetchAbort: true,
    fetchMethod: (key, _stale, { context }) => this.judge(key, context),
  });
  private readonly charts = new LRUCache<string, Uint8Array, drawing.Chart>({
    max: CHARTS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.services.workers.run(DRAW_CHART, context),
  });

  private readonly sequels = new LRUCache<string, Sequels, ReasonJob>({
    max: REASONS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) =>
      this.services.workers.run(engineJob('reason'), context),
  });

  constructor(private readonly services: Services) {}

  /** Joins the work on this game, or begins it. Only the store keeps what is finished. */
  review(table: StarsTable): Promise<Review> {
    const key = within(table.scopeId, table.id);
    return this.reviews.forceFetch(key, { context: table }).finally(() => this.reviews.delete(key));
  }

  shareDone({ scopeId, id }: StarsTable): number {
    return this.progress.get(within(scopeId, id)) ?? 0;
  }

  sequelsOf(table: StarsTable, turn: ReviewedTurn): Promise<Sequels> {
    const key = `${within(table.scopeId, table.id)}:${turn.move}`;
    return this.sequels.forceFetch(key, { context: reasonJob(table, turn) });
  }

  chart(chart: drawing.Chart): Promise<Uint8Array> {
    return this.charts.forceFetch(JSON.stringify(chart), { context: chart });
  }

  private async judge(key: string, table: StarsTable): Promise<Review> {
    const stored = this.services.records.of(REVIEW_RECORD);
    // Someone else's may have been finished since this person was told to wait.
    const kept = await stored.get(key);
    if (kept) return kept;
    const turns = await judgeTurns(table, this.services, (share) =>
      this.progress.set(key, share),
    ).finally(() => this.progress.delete(key));
    const fresh: Review = { format: 1, turns };
    await stored.update(key, (first) => first ?? fresh);
    return fresh;
  }
}

const byBot = new WeakMap<Services, SharedWork>();

export function sharedWork(services: Services): SharedWork {
  const work = byBot.get(services) ?? new SharedWork(services);
  byBot.set(services, work);
  return work;
}
