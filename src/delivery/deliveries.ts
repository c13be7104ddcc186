import { LRUCache } from 'lru-cache';
import { keyOf, type Place } from '../chat/place.js';
import type { Delivery, Poster } from '../chat/poster.js';
import { MINUTE } from '../tasks/clock.js';
import { StoreFailure, UnreadableRecord } from '../store/storage.js';
import { needsPosts } from '../tables/seats/automatic.js';
import { turnOf } from '../tables/clock.js';
import { hasEvent, mergeEvents, type Outcome, outcome, type TableEvent } from '../tables/events.js';
import { isLive } from '../tables/replay.js';
import type { Table } from '../tables/table.js';
import type { Background } from '../tasks/background.js';
import { PostQueue } from './post-queue.js';
import type { Services } from '../handlers/services.js';
import { show } from '../handlers/show.js';
import type { Timers } from '../tasks/timers.js';

/** Each try in a channel that refuses posts counts against Discord's limit on invalid requests. */
const TRY_HELD_CHANNEL_EVERY = MINUTE;
const HELD_CHANNELS_REMEMBERED = 10_000;

/** A feature's own post or edit. It gives a time, which may be past, if it is to be tried again. */
export type Errand = () => Promise<number | undefined>;

/** A result has a place of its own, so that the channel's next game cannot displace it. */
function queueKeyOf(table: Table): string {
  return isLive(table) ? keyOf(table) : table.id;
}

/** Gets each table's news to its channel, and knows which boards have arrived. */
export class Deliveries {
  readonly queue: PostQueue<Outcome | Errand>;
  /** Told of each table whose board has arrived. */
  onShown: (table: Table) => void = () => {};
  /** Never stored: after a restart no board counts as shown, so no clock runs until it is again. */
  private readonly shown = new Map<string, { turn: string; at: number; revision: number }>();
  private readonly triedAt = new LRUCache<string, number>({ max: HELD_CHANNELS_REMEMBERED });

  constructor(
    private readonly services: Services,
    private readonly poster: Poster,
    timers: Timers,
    private readonly background: Background,
  ) {
    const sender = {
      send: (post: Outcome | Errand) =>
        typeof post === 'function' ? this.run(post) : this.send(post),
      merge: (older: Outcome | Errand, newer: Outcome | Errand) =>
        typeof older === 'object' && typeof newer === 'object' && older.table.id === newer.table.id
          ? outcome(newer.table, ...mergeEvents(older.events, newer.events))
          : newer,
      pausedUntil: () => poster.pausedUntil(),
    };
    this.queue = new PostQueue(sender, services.clock, timers, background, services.log);
  }

  /** When a board first showed the current turn, if one has. Kept only for tables with a clock. */
  shownAt(table: Table): number | undefined {
    const shown = this.shown.get(keyOf(table));
    return shown?.turn === turnOf(table) ? shown.at : undefined;
  }

  /** Stops a channel's clock until its next board arrives. */
  interrupt(place: Place): void {
    this.shown.delete(keyOf(place));
  }

  isOnItsWay(table: Table): boolean {
    return this.queue.has(queueKeyOf(table));
  }

  /** Queues a board. It is drawn from the table as that stands when its turn comes. */
  post(news: Outcome, isUrgent: boolean): Promise<void> {
    const { table } = news;
    const events = isLive(table) ? news.events : mergeEvents(this.withdraw(table), news.events);
    return this.queue.add(queueKeyOf(table), { table, events }, isUrgent);
  }

  /** Queues a feature's errand, behind the boards that people are waiting for. */
  errand(key: string, errand: Errand): Promise<void> {
    return this.queue.add(`errand:${key}`, errand, false);
  }

  /** The news of a table's waiting board, for a reply that will show it sooner. */
  withdraw(table: Table): readonly TableEvent[] {
    const waiting = this.queue.take(keyOf(table));
    return typeof waiting === 'object' && waiting.table.id === table.id ? waiting.events : [];
  }

  /** Call once a reply that holds a board has arrived, or has failed to. */
  replied(news: Outcome, hasArrived: boolean): void {
    void this.background.add(
      'noting a reply',
      hasArrived ? this.arrived(news.table) : this.postInstead(news),
    );
  }

  /** Finds out whether a channel that refused posts takes them now, by posting its board. */
  async tryHeld(table: Table, isUrgent: boolean): Promise<void> {
    const now = this.services.clock.now();
    const last = this.triedAt.get(keyOf(table)) ?? -Infinity;
    if (
      !table.held ||
      table.isOutside ||
      !needsPosts(table) ||
      Math.abs(now - last) < TRY_HELD_CHANNEL_EVERY
    )
      return;
    await this.post(outcome(table, { kind: 'resumed' }), isUrgent);
  }

  private run(errand: Errand): Promise<number | undefined> {
    return errand().catch((err: unknown) => {
      this.services.log.error({ err }, 'Could not post a message');
      return err instanceof StoreFailure ? 0 : undefined;
    });
  }

  private async postInstead(news: Outcome): Promise<void> {
    const { table, events } = news;
    const from = events.find((event) => event.kind === 'moved')?.from ?? table.log.length;
    try {
      if (hasEvent(news, 'finished')) await this.services.tables.live.add(table);
      await this.amend(table, (latest) =>
        latest.position === table.position
          ? { ...latest, unposted: latest.unposted ?? from }
          : latest,
      );
    } finally {
      await this.post(news, true);
    }
  }

  private async arrived(table: Table, canPost: boolean = false): Promise<void> {
    if (table.clock > 0 && isLive(table) && this.shownAt(table) === undefined) {
      const known = this.shown.get(keyOf(table));
      // Replies can overtake each other, and a late one must not displace a newer turn.
      if (!known || known.revision <= table.revision)
        this.shown.set(keyOf(table), {
          turn: turnOf(table),
          at: this.services.clock.now(),
          revision: table.revision,
        });
      this.onShown(table);
    }
    if (canPost && table.held) await this.amend(table, (latest) => ({ ...latest, held: false }));
    if (table.unposted !== undefined) await this.strikeOff(table);
  }

  /** Notes that the news up to this position is owed no longer. */
  private async strikeOff(table: Table): Promise<void> {
    await this.amend(table, (latest) =>
      latest.unposted !== undefined &&
      latest.position === table.position &&
      isLive(latest) === isLive(table)
        ? { ...latest, unposted: undefined }
        : latest,
    );
    if (!isLive(table)) await this.services.tables.finish(table);
  }

  private async send({ table: queued, events }: Outcome): Promise<number | undefined> {
    const { tables, log } = this.services;
    let delivery: Delivery = { kind: 'failed' };
    try {
      const table = isLive(queued)
        ? await tables.read(queued)
        : { ...queued, unposted: queued.unposted ?? 0 };
      if (table?.id !== queued.id || isLive(table) !== isLive(queued)) return undefined;
      delivery = await this.poster.post(
        table,
        await show({ table: { ...table, held: false }, events }, this.services),
      );
      if (delivery.kind === 'done') await this.arrived(table, true);
      else if (delivery.kind === 'blocked') await this.hold({ table, events });
      else if (delivery.kind === 'channelGone') await this.channelGone(table);
    } catch (err) {
      log.error(
        { err, scopeId: queued.scopeId, channelId: queued.channelId },
        'Could not post a board',
      );
      if (err instanceof UnreadableRecord) return undefined;
    }
    return delivery.kind === 'failed' ? (delivery.retryAt ?? 0) : undefined;
  }

  /** Stops everything automatic in a channel that refuses posts, and says so there if it can. */
  private async hold({ table, events }: Outcome): Promise<void> {
    this.triedAt.set(keyOf(table), this.services.clock.now());
    this.interrupt(table);
    if (table.held && table.unposted === undefined) return;
    const held = await this.amend(table, (latest) =>
      latest.held ? latest : { ...latest, held: true },
    );
    const news = { table: held ?? table, events: events.filter(({ kind }) => kind !== 'resumed') };
    const hasArrived = await this.poster.followUp(table, await show(news, this.services));
    if (hasArrived || !isLive(table)) await this.strikeOff(table);
  }

  /** Closes a channel's game with nothing won or lost. */
  async channelGone(place: Place): Promise<void> {
    const table = (await this.services.tables.changeIfThere(place, (latest) => outcome(latest)))
      ?.table;
    if (!table) return;
    if (!isLive(table)) return this.strikeOff(table);
    await this.amend(table, (latest) =>
      isLive(latest)
        ? { ...latest, unposted: undefined, ending: { how: 'channelDeleted' } }
        : latest,
    );
  }

  /** Changes a table if it is still its channel's, and gives it as it then stands. */
  private async amend(table: Table, edit: (latest: Table) => Table): Promise<Table | undefined> {
    const saved = await this.services.tables.changeIfThere(table, (latest) =>
      outcome(latest.id === table.id ? edit(latest) : latest),
    );
    return saved?.table.id === table.id ? saved.table : undefined;
  }
}
