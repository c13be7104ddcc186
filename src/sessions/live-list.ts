import { z } from 'zod';
import {
  type Collection,
  type RecordKind,
  type Storage,
  UnreadableRecord,
} from '../ports/storage.js';

const liveGames = z.object({
  format: z.literal(1),
  games: z.array(z.object({ channelId: z.string(), id: z.string() })),
});
type LiveGames = z.output<typeof liveGames>;
export type LiveGame = LiveGames['games'][number];

/** A server's games that are live or not yet settled, so that boot needn't scan the store. */
export const LIVE_RECORD: RecordKind<LiveGames> = { name: 'live', format: 1, schema: liveGames };

export class LiveList {
  private readonly lists: Collection<LiveGames>;

  constructor(
    storage: Storage,
    /** The slow way to find a server's games, for when its list is unreadable. */
    private readonly search: (guildId: string) => Promise<LiveGame[]>,
  ) {
    this.lists = storage.collection(LIVE_RECORD);
  }

  async of(guildId: string): Promise<readonly LiveGame[]> {
    return (await this.mending(guildId, () => this.lists.get(guildId)))?.games ?? [];
  }

  add(guildId: string, game: LiveGame): Promise<void> {
    return this.change(guildId, (games) => [...games, game]);
  }

  remove(guildId: string, id: string): Promise<void> {
    return this.change(guildId, (games) => games.filter((game) => game.id !== id));
  }

  private async change(guildId: string, edit: (games: LiveGame[]) => LiveGame[]): Promise<void> {
    await this.mending(guildId, () =>
      this.lists.update(guildId, (list) => {
        const games = edit(list?.games ?? []);
        return games.length > 0 ? { format: 1, games } : undefined;
      }),
    );
  }

  /** If `work` finds the list unreadable, rebuilds it and tries again. */
  private async mending<Value>(guildId: string, work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      const rebuild = async (): Promise<LiveGames> => ({
        format: 1,
        games: await this.search(guildId),
      });
      await this.lists.setAside(guildId, rebuild);
      return work();
    }
  }
}
