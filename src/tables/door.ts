import { keyOf, type Place } from '../chat/place.js';
import { Refused } from '../chat/refusal.js';
import type { Clock } from '../tasks/clock.js';
import { type Change, type Collection, StoreFailure, UnreadableRecord } from '../store/storage.js';
import { hasEvent, type Outcome, type TableEvent } from './events.js';
import { requireTable, requireUnseen } from './guards.js';
import type { LiveList, TableAddress } from './live-list.js';
import { isLive, sideToMove } from './replay.js';
import { dueToMove, sameOwner } from './seats/sides.js';
import { type IsBarred, withStakes } from './stakes.js';
import type { Table } from './table.js';

const RECENT_INTERACTIONS = 32;

/** Gives the channel's next table, or the current one itself for no change, or throws `Refused`. */
export type Decision = (current: Table | undefined, now: number) => Outcome;

export interface Saved extends Outcome {
  readonly isChanged: boolean;
}

export interface Watcher {
  /** A table was saved, or a person's request found it live: perhaps as another process left it. */
  seen(table: Table): void;
  /** The store failed a change. If the outcome is unknown, the write may yet have landed. */
  failed(place: Place, outcome: StoreFailure['outcome']): void;
  /** A game's end is saved, but what follows from it is not. */
  unfinished(address: TableAddress, error: unknown): void;
}

/** Each channel's table, and the only way to change one. */
export class Tables {
  private watcher: Watcher | undefined;

  constructor(
    private readonly records: Collection<Table>,
    readonly live: LiveList,
    private readonly clock: Clock,
    /** All that follows from a game's end. It may be called again, and must then change nothing. */
    private readonly onFinished: (table: Table) => Promise<void>,
    private readonly isBarred: IsBarred = async () => false,
  ) {}

  watchWith(watcher: Watcher): void {
    this.watcher = watcher;
  }

  read(place: Place): Promise<Table | undefined> {
    return this.records.get(keyOf(place));
  }

  /** Loads, decides and saves, in the channel's queue. */
  async change(place: Place, decide: Decision, interactionId?: string): Promise<Saved> {
    let saved!: Saved;
    const save: Change<Table> = async (before) => {
      if (interactionId && before && isLive(before)) this.watcher?.seen(before);
      if (interactionId) requireUnseen(before, interactionId);
      const now = this.clock.now();
      const { table, events } = decide(before, now);
      if (table === before) {
        saved = { table, events, isChanged: false };
        return table;
      }
      const isNew = table.id !== before?.id;
      const [starter] = events.flatMap((event) => (event.kind === 'started' ? [event.userId] : []));
      const staked = await withStakes(isNew ? undefined : before, table, starter, this.isBarred);
      if (isNew) await this.makeWay(before, table);
      saved = {
        table: stamped(before, staked, now, interactionId),
        events: [...events, ...eventsBetween(isNew ? undefined : before, table)],
        isChanged: true,
      };
      return saved.table;
    };
    await this.records.update(keyOf(place), save).catch((error: unknown) => {
      if (error instanceof StoreFailure) this.watcher?.failed(place, error.outcome);
      throw error;
    });
    if (saved.isChanged) this.watcher?.seen(saved.table);
    if (hasEvent(saved, 'finished'))
      await this.finish(saved.table).catch((error) => this.watcher?.unfinished(saved.table, error));
    return saved;
  }

  /** As `change`, for the bot's own changes: with no readable table there, it does nothing. */
  async changeIfThere(
    place: Place,
    decide: (table: Table, now: number) => Outcome,
  ): Promise<Saved | undefined> {
    try {
      return await this.change(place, (current, now) => decide(requireTable(current), now));
    } catch (error) {
      if (error instanceof Refused || error instanceof UnreadableRecord) return undefined;
      throw error;
    }
  }

  /** Frees a channel whose table is damaged. Says whether it was. */
  setAside(place: Place): Promise<boolean> {
    return this.records.setAside(keyOf(place));
  }

  /** Does whatever is still owed for a table that has ended or gone. A live one is left alone. */
  async finish(address: TableAddress): Promise<void> {
    // Inside the channel's queue, so that a table that is listed but not yet saved stays listed.
    await this.records.update(keyOf(address), async (table) => {
      await this.finishIfListed(address, table?.id === address.id ? table : undefined);
      return table;
    });
  }

  private async makeWay(last: Table | undefined, next: Table): Promise<void> {
    try {
      if (last) await this.finishIfListed(last, { ...last, unposted: undefined });
      // Listed first: a crash in between leaves a spare entry, never a table that nobody watches.
      await this.live.add(next);
    } catch (error) {
      // Whatever became of those writes, the channel's table is as it was.
      throw error instanceof StoreFailure ? new StoreFailure('unchanged', error.cause) : error;
    }
  }

  /** The one place where a game finishes. It stays listed until then, so a crash only delays this. */
  private async finishIfListed(address: TableAddress, table: Table | undefined): Promise<void> {
    if ((table && isLive(table)) || !(await this.live.has(address))) return;
    if (table) await this.onFinished(table);
    // Until its result has been posted, the next boot must still find it.
    if (table?.unposted === undefined) await this.live.remove(address);
  }
}

function stamped(
  before: Table | undefined,
  after: Table,
  now: number,
  interactionId: string | undefined,
): Table {
  const recent = before?.recent ?? [];
  const isIdle = after.log === before?.log || after.log.at(-1)?.auto === 'clock';
  return {
    ...after,
    // From the time, so that it still rises after a damaged record has been set aside.
    revision: (before?.revision ?? now) + 1,
    recent: interactionId ? [...recent, interactionId].slice(-RECENT_INTERACTIONS) : recent,
    activeAt: isIdle ? after.activeAt : now,
    endedAt: after.endedAt ?? (isLive(after) ? undefined : now),
  };
}

function eventsBetween(before: Table | undefined, after: Table): TableEvent[] {
  const from = before?.log.length ?? 0;
  const moved: TableEvent[] = after.log.length > from ? [{ kind: 'moved', from }] : [];
  const [was, side] = [before && sideToMove(before), sideToMove(after)];
  if (side === undefined) return was === undefined ? moved : [...moved, { kind: 'finished' }];
  const [wasDue, due] = [
    before && was !== undefined && dueToMove(before, was),
    dueToMove(after, side),
  ];
  const stays =
    wasDue &&
    (sameOwner(wasDue, due) || (was === side && wasDue.kind === 'open' && due.kind === 'open'));
  return stays ? moved : [...moved, { kind: 'turnPassed' }];
}
