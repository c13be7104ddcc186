import type { Place } from '../chat/place.js';
import type { Poster } from '../chat/poster.js';
import { Refused } from '../chat/refusal.js';
import { SECOND } from '../ports/clock.js';
import { StoreFailure, UnreadableRecord } from '../ports/storage.js';
import { actOnAlarm, type Alarm, nextAlarm, withFreshClock } from '../tables/clock.js';
import type { Downtime } from '../tables/downtime.js';
import { type Outcome, outcome } from '../tables/events.js';
import { requireLive, requireTable } from '../tables/guards.js';
import type { TableAddress } from '../tables/live-list.js';
import { isLive } from '../tables/replay.js';
import type { Table } from '../tables/table.js';
import type { Decision } from '../tables/tables.js';
import { playForComputer } from './computer.js';
import type { Services } from './services.js';
import { show } from './show.js';
import type { Timers } from './timers.js';

const RETRY_AFTER = 15 * SECOND;

/**
 * Does what is due when nobody acts: clocks, automatic moves, closing idle games. A timer only says
 * where to look. What happens is decided from the stored game, so a stale timer is harmless.
 */
export class Timekeeper {
  private readonly heldChannels = new Set<string>();
  /** What to do for each channel once its scope is in reach. */
  private readonly awaiting = new Map<string, { scopeId: string; resume(): Promise<unknown> }>();
  /** Channels where something failed, and whose clock must not run out before it is tried again. */
  private readonly retrying = new Map<string, { repost: boolean }>();
  private readonly thinking = new Set<string>();
  private readonly startedAt: number;

  constructor(
    private readonly services: Services,
    private readonly poster: Poster,
    private readonly downtime: Downtime,
    private readonly timers: Timers,
  ) {
    this.startedAt = services.clock.now();
    services.tables.watchWith({
      seen: (table) => this.watch(table),
      failed: (place, result) => this.retry(place, result === 'unknown'),
      unfinished: (address, err) => this.finishLater(address, err),
    });
  }

  /** Call whenever a server comes into reach: at boot, on joining it, and after an outage. */
  async connected(scopeId: string): Promise<void> {
    const waiting = [...this.awaiting].filter(([, entry]) => entry.scopeId === scopeId);
    for (const [channelId] of waiting) this.awaiting.delete(channelId);
    await Promise.all(waiting.map(([, entry]) => entry.resume()));
  }

  /** Lets a held game go on, now that a request has shown its channel to be in reach. */
  async wake(place: Place): Promise<boolean> {
    if (!this.heldChannels.has(place.channelId)) return false;
    return this.changeIfLive(place, (table, now) =>
      table.held ? withFreshClock(table, now) : table,
    );
  }

  async channelDeleted(place: Place): Promise<void> {
    await this.changeIfLive(place, (table) => ({
      ...table,
      ending: { how: 'channelDeleted' },
    }));
  }

  async repost(place: Place): Promise<void> {
    const table = await this.services.tables.read(place);
    if (table) await this.announce(outcome(table, { kind: 'resumed' }));
  }

  /** Posts a game that changed by itself, and holds it if nobody could see that. */
  private async announce(news: Outcome): Promise<void> {
    const after = news.table;
    const delivery = await this.poster.post(after, await show(news, this.services));
    if (delivery === 'channelGone') await this.channelDeleted(after);
    if (delivery === 'failed') this.retry(after, true);
    if (delivery === 'blocked') {
      await this.changeIfLive(after, (table) =>
        table.id === after.id ? { ...table, held: true } : table,
      );
    }
  }

  private alarmOf(table: Table): Alarm | undefined {
    return nextAlarm(table, this.downtime.since(table.activeAt));
  }

  private watch(table: Table): void {
    const { scopeId, channelId } = table;
    const alarm = this.alarmOf(table);
    if (alarm && table.held) this.heldChannels.add(channelId);
    else {
      this.heldChannels.delete(channelId);
      this.awaiting.delete(channelId);
    }
    if (alarm)
      return this.timers.set(channelId, alarm.at, () => this.runDue({ scopeId, channelId }));
    this.timers.clear(channelId);
  }

  private finish(address: TableAddress): Promise<void> {
    return this.services.tables.finish(address).catch((err) => this.finishLater(address, err));
  }

  private finishLater({ scopeId, channelId, id }: TableAddress, err: unknown): void {
    const { clock, log } = this.services;
    log.error({ err, scopeId, channelId }, 'Could not record a finished game');
    if (!(err instanceof StoreFailure)) return;
    this.timers.set(`finish:${id}`, clock.now() + RETRY_AFTER, () =>
      this.finish({ scopeId, channelId, id }),
    );
  }

  private async think(table: Table): Promise<void> {
    const position = `${table.id}:${table.position}`;
    if (this.thinking.has(position)) return;
    this.thinking.add(position);
    const transition = await playForComputer(table, this.services).finally(() =>
      this.thinking.delete(position),
    );
    if (transition.isChanged) await this.announce(transition);
  }

  /** Finds the live games in the store, whether or not their scopes are in reach. */
  async recover(): Promise<void> {
    const { tables, clock, log } = this.services;
    const failed = (err: unknown): never[] => {
      log.error({ err }, 'Could not find the live games');
      if (err instanceof StoreFailure)
        this.timers.set('recover', clock.now() + RETRY_AFTER, () => this.recover());
      return [];
    };
    for (const scopeId of await tables.live.scopeIds().catch(failed)) {
      if (!this.poster.serves(scopeId)) continue;
      const listed = await tables.live.of(scopeId).catch(failed);
      await Promise.all(listed.map((address) => this.recoverTable(address).catch(failed)));
    }
  }

  private async recoverTable(address: TableAddress): Promise<void> {
    const { scopeId, channelId } = address;
    const table = await this.services.tables.read(address);
    const resume = async (): Promise<void> => {
      const latest = await this.runDue({ scopeId, channelId }, this.startedAt);
      if (latest && this.mayBeUnannounced(latest)) await this.repost(latest);
    };
    if (table?.id !== address.id || !isLive(table)) await this.finish(address);
    if (table?.id !== address.id) return;
    if (this.poster.isConnected(scopeId)) return resume();
    this.watch(table);
    this.awaiting.set(channelId, { scopeId, resume });
  }

  /** A crash between saving the bot's own move and posting it would leave everyone waiting for it. */
  private mayBeUnannounced({ log, turnStartedAt }: Table): boolean {
    const wasJustBeforeCrash =
      turnStartedAt > this.downtime.lastSeenBeforeBoot && turnStartedAt < this.startedAt;
    return wasJustBeforeCrash && log.at(-1)?.auto !== undefined;
  }

  /** `backSince` is when play became possible again, if it has been interrupted. */
  private async runDue(
    place: Place,
    backSince?: number,
    repost?: boolean,
  ): Promise<Table | undefined> {
    const { clock, random, tables } = this.services;
    const { scopeId, channelId } = place;
    let isComputersMove = false as boolean;
    const decide: Decision = (current, now) => {
      const table = requireTable(current);
      const alarm = this.alarmOf(table);
      if (!alarm) return outcome(table);
      if (now >= alarm.at && !this.poster.isConnected(scopeId)) {
        const held = { ...table, held: true };
        if (alarm.kind === 'expiry') return outcome(actOnAlarm(held, alarm, now, random));
        this.awaiting.set(channelId, { scopeId, resume: () => this.runDue(place, clock.now()) });
        return outcome(held);
      }
      const lostTime =
        alarm.kind === 'lapse' &&
        (this.retrying.has(channelId) || table.turnStartedAt < (backSince ?? this.startedAt));
      if (lostTime || (table.held && backSince !== undefined)) {
        const fresh = withFreshClock(table, now);
        return table.clock > 0 ? outcome(fresh, { kind: 'resumed' }) : outcome(fresh);
      }
      if (now < alarm.at) return outcome(table);
      isComputersMove = alarm.kind === 'computer';
      return outcome(actOnAlarm(table, alarm, now, random));
    };

    try {
      const saved = await tables.change(place, decide);
      if (!saved.isChanged && !isComputersMove) this.watch(saved.table);
      if ((saved.isChanged && !this.awaiting.has(channelId)) || repost) await this.announce(saved);
      if (isComputersMove) await this.think(saved.table);
      return saved.table;
    } catch (err) {
      if (err instanceof Refused) return undefined;
      this.services.log.error({ err, ...place }, 'Could not move a game on');
      if (!(err instanceof UnreadableRecord)) this.retry(place, repost ?? false);
      return undefined;
    }
  }

  private retry({ scopeId, channelId }: Place, repost: boolean): void {
    const { clock } = this.services;
    repost ||= this.retrying.get(channelId)?.repost ?? false;
    this.retrying.set(channelId, { repost });
    this.timers.set(`retry:${channelId}`, clock.now() + RETRY_AFTER, () => {
      this.retrying.delete(channelId);
      return this.runDue({ scopeId, channelId }, clock.now(), repost);
    });
  }

  private async changeIfLive(
    place: Place,
    decide: (table: Table, now: number) => Table,
  ): Promise<boolean> {
    try {
      await this.services.tables.change(place, (current, now) =>
        outcome(decide(requireLive(current), now)),
      );
      return true;
    } catch (error) {
      if (error instanceof Refused || error instanceof UnreadableRecord) return false;
      throw error;
    }
  }
}
