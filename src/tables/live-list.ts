import { z } from 'zod';
import type { Place } from '../chat/place.js';
import { collect, type Collection, isDamaged } from '../store/storage.js';
import type { Table } from './table.js';

export const liveListSchema = z.object({
  format: z.literal(1),
  games: z.array(z.object({ channelId: z.string(), id: z.string() })),
});
export type LiveListRecord = z.output<typeof liveListSchema>;
type Listed = LiveListRecord['games'][number];

export interface TableAddress extends Place {
  readonly id: string;
}

/** Each scope's tables that are live or not yet finished with, so that boot reads no others. */
export class LiveList {
  constructor(
    private readonly lists: Collection<LiveListRecord>,
    private readonly tables: Collection<Table>,
  ) {}

  async scopeIds(): Promise<string[]> {
    return [...new Set(await collect(this.lists.keys('')))];
  }

  async of(scopeId: string): Promise<TableAddress[]> {
    const list = await this.mending(scopeId, () => this.lists.get(scopeId));
    return list?.games.map(({ channelId, id }) => ({ scopeId, channelId, id })) ?? [];
  }

  async has({ scopeId, id }: Omit<TableAddress, 'channelId'>): Promise<boolean> {
    const list = await this.mending(scopeId, () => this.lists.get(scopeId));
    return list?.games.some((listed) => listed.id === id) ?? false;
  }

  add({ scopeId, channelId, id }: TableAddress): Promise<void> {
    return this.change(scopeId, (games) => [...games, { channelId, id }]);
  }

  remove({ scopeId, id }: TableAddress): Promise<void> {
    return this.change(scopeId, (games) => games.filter((listed) => listed.id !== id));
  }

  private async change(scopeId: string, edit: (games: Listed[]) => Listed[]): Promise<void> {
    await this.mending(scopeId, () =>
      this.lists.update(scopeId, (list) => {
        const games = edit(list?.games ?? []);
        return games.length > 0 ? { format: 1, games } : undefined;
      }),
    );
  }

  /** If `work` finds the list damaged, rebuilds it from the scope's tables and tries again. */
  private async mending<Value>(scopeId: string, work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!isDamaged(error)) throw error;
      await this.lists.setAside(scopeId, async () => {
        const tables = await collect(this.tables.values(`${scopeId}:`));
        return { format: 1, games: tables.map(({ channelId, id }) => ({ channelId, id })) };
      });
      return work();
    }
  }
}
