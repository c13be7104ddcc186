import { LRUCache } from 'lru-cache';
import type { Log } from '../config/log.js';
import { MINUTE } from '../ports/clock.js';
import type { Collection } from '../ports/storage.js';
import type { ServerSettings, Style } from '../sessions/server-settings.js';

const SERVERS_REMEMBERED = 1000;

/** Each server's style of board, remembered for a while so that a move needn't read the settings. */
export class Styles {
  private readonly known = new LRUCache<string, Style>({ max: SERVERS_REMEMBERED, ttl: MINUTE });

  constructor(
    private readonly settings: Collection<ServerSettings>,
    private readonly log: Log,
  ) {}

  /** Never rejects: a saved move is announced even when its colours cannot be had. */
  async of({ guildId }: { guildId: string }): Promise<Style> {
    const known = this.known.get(guildId);
    if (known) return known;
    try {
      const style = (await this.settings.get(guildId))?.style ?? 'plain';
      this.known.set(guildId, style);
      return style;
    } catch (err) {
      this.log.warn(
        { err, guildId },
        'Showing a plain board, since the settings could not be read',
      );
      return 'plain';
    }
  }

  forget(guildId: string): void {
    this.known.delete(guildId);
  }
}
