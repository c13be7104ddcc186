import { keyOf, type Place, scopesOf, within } from '../chat/place.js';
import { refusal } from '../chat/refusal.js';
import type { Records } from '../records/records.js';
import { type Collection, StoreFailure } from '../store/storage.js';
import { type Clock, SECOND } from '../tasks/clock.js';
import { type Action, applied } from './actions.js';
import { requireFreeChannel, requireLive, requireTable, requireUnseen } from './guards.js';
import { revised } from './news.js';
import { type Actor, isModerator, requireAllowed } from './permissions.js';
import { lastPlayed, newTable, type Plan } from './plan.js';
import { withStakes } from './stakes.js';
import { isLive } from './state.js';
import { CHANNEL_RECORD, tableIdUnder } from './stored/channel.js';
import { moveFromArchive } from './stored/earlier-formats.js';
import { TABLE_RECORD, tableKey } from './stored/record.js';
import type { Table, TableId } from './table.js';

/** A table is written before its channel points to it, and another process may be between the two. */
export const OPENS_WITHIN = 10 * SECOND;

const RECENT_INTERACTIONS = 32;

/** What the door needs of the features above it. */
export interface Consequences {
  /** All that follows from a game's end. It may be called again, and must then change nothing. */
  onFinished(table: Table): Promise<void>;
  isBarred(scopeId: string, userId: string): Promise<boolean>;
}

function withInteraction(recent: readonly string[], interactionId?: string): readonly string[] {
  return interactionId ? [...recent, interactionId].slice(-RECENT_INTERACTIONS) : recent;
}

/** The one way to a table: people, the clock and the computer all come in here. */
export class Tables {
  private readonly tables: Collection<Table>;

  constructor(
    private readonly records: Records,
    private readonly clock: Clock,
    private readonly consequences: Consequences,
  ) {
    this.tables = records.of(TABLE_RECORD);
  }

  async get(id: TableId): Promise<Table | undefined> {
    const key = tableKey(id);
    const table = await this.tables.get(key);
    if (table) return table;
    await moveFromArchive(key, this.records);
    return this.tables.get(key);
  }

  async idIn(place: Place): Promise<TableId | undefined> {
    for (const scopeId of scopesOf(place)) {
      const id = await tableIdUnder(within(scopeId, place.channelId), this.records);
      if (id) return { scopeId, id };
    }
    return undefined;
  }

  /** A channel's live table, or else its last. */
  async in(place: Place): Promise<Table | undefined> {
    const id = await this.idIn(place);
    return id && this.get(id);
  }

  /** An actor, with whether they are barred. No adapter is trusted to say. */
  async vetted(actor: Actor): Promise<Actor> {
    const { person, scopeId } = actor;
    const isBarred = !isModerator(person) && (await this.consequences.isBarred(scopeId, person.id));
    return isBarred ? { ...actor, isBarred } : actor;
  }

  /** Checks, decides and saves, in one write. With a position, it acts there or not at all. */
  async act(id: TableId, given: Actor | 'bot', action: Action, position?: number): Promise<Table> {
    const actor = given === 'bot' ? given : await this.vetted(given);
    const interactionId = actor === 'bot' ? undefined : actor.interactionId;
    const saved = await this.tables.update(tableKey(id), async (current) => {
      if (interactionId) requireUnseen(current, interactionId);
      const before = requireLive(current, { id: id.id, position });
      const now = this.clock.now();
      requireAllowed(actor, action, before, now);
      const after = withStakes(before, applied(before, actor, action, now));
      return revised(
        before,
        { ...after, recent: withInteraction(after.recent, interactionId) },
        now,
      );
    });
    return requireTable(saved);
  }

  /**
   * Opens a table in a free channel: the table first, and the channel's pointer to it second.
   * Called again with the same plan, it finds that table. `after` must be the channel's last.
   */
  async open(
    place: Place,
    plan: Plan,
    { interactionId, after }: { interactionId?: string; after?: string } = {},
  ): Promise<Table> {
    // This also moves a table of an earlier format out of the channel's record.
    const earlier = await this.idIn(place);
    let opened!: Table;
    await this.records.of(CHANNEL_RECORD).update(keyOf(place), async (pointer) => {
      const lastId = pointer && 'id' in pointer ? { ...place, id: pointer.id } : earlier;
      const last = lastId && (await this.get(lastId));
      if (interactionId) requireUnseen(last, interactionId);
      if (last?.id === plan.id) return ((opened = last), pointer);
      requireFreeChannel(last);
      if (after) requireTable(last, { id: after });
      const fresh = newTable(place, plan, this.clock.now());
      const recent = withInteraction(last?.recent ?? [], interactionId);
      const thread = last?.thread ? 'reused' : plan.thread;
      const [previous, original] = [last && lastPlayed(last), after && (last?.original ?? after)];
      const table: Table = { ...fresh, recent, thread, previous, original };
      const saved = await this.tables
        .update(tableKey(table), (same) => same ?? table)
        .catch((error: unknown) => {
          // Whatever became of that write, the channel's game is as it was.
          throw error instanceof StoreFailure
            ? new StoreFailure('unchanged', error.cause, error.remedy)
            : error;
        });
      opened = requireTable(saved);
      if (!isLive(opened)) throw refusal('refusal.repeated');
      return opened.channelId === place.channelId ? { format: 3, id: plan.id } : pointer;
    });
    // Another process has given the table a thread meanwhile.
    return opened.channelId === place.channelId ? opened : this.open(opened, plan);
  }

  /** Whether a table is, or has been, its channel's. One whose start was cut off has not. */
  async hasBegun(table: Table): Promise<boolean> {
    return !isLive(table) || (await this.idIn(table))?.id === table.id;
  }

  /** Ends a live table that its channel does not point to, as when its start was cut off. Waits for a start in hand. */
  async dropIfStray(table: Table): Promise<void> {
    await this.records.of(CHANNEL_RECORD).update(keyOf(table), async (pointer) => {
      if (pointer && ('table' in pointer || pointer.id === table.id)) return pointer;
      if (Math.abs(this.clock.now() - table.activeAt) < OPENS_WITHIN) return pointer;
      await this.tables.update(tableKey(table), (stray) => {
        if (!stray || !isLive(stray)) return stray;
        const ended = revised(stray, { ...stray, ending: { how: 'voided' } }, this.clock.now());
        return stray.log.length > 0 ? ended : undefined;
      });
      return pointer;
    });
  }

  /** Frees a channel whose table, or whose pointer to it, is damaged. Says whether it was. */
  async setAside(place: Place): Promise<boolean> {
    if (await this.records.of(CHANNEL_RECORD).setAside(keyOf(place))) return true;
    const id = await this.idIn(place);
    return id !== undefined && this.tables.setAside(tableKey(id));
  }

  /** Does all that follows from a game's end, if it has ended and that is not yet done. */
  async settle(table: Table): Promise<void> {
    if (!isLive(table) && !table.settlement?.isPaid) await this.consequences.onFinished(table);
  }

  async close(id: TableId): Promise<void> {
    await this.tables.update(tableKey(id), (table) =>
      table && !table.isClosed ? { ...table, notices: [], isClosed: true } : table,
    );
  }
}
