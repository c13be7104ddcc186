import { z } from 'zod';
import { type Clock, MINUTE } from '../tasks/clock.js';
import { type Collection, isNewer } from '../store/storage.js';

export const HEARTBEAT_INTERVAL = MINUTE;
const OUTAGES_KEPT = 100;

export const uptimeSchema = z.object({
  format: z.literal(1),
  seenAt: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});
export type Uptime = z.output<typeof uptimeSchema>;

/** Remembers when the bot was away, so that those hours don't count as players' idleness. */
export class Downtime {
  private readonly keys: readonly string[];
  private outages: Uptime['outages'][] = [];
  private notedAt: number | undefined;
  private readonly bootedAt: number;
  private readonly lastSeen = new Map<string, number>();

  constructor(
    private readonly records: Collection<Uptime>,
    private readonly clock: Clock,
    shards: string | undefined,
  ) {
    this.bootedAt = clock.now();
    // The shared record covers the pause in which the shards were dealt out anew.
    this.keys = shards ? ['all', shards] : ['all'];
  }

  /** Notes that the bot is here. A long gap since the last note was an outage. */
  async beat(): Promise<void> {
    const now = this.clock.now();
    this.outages = await Promise.all(
      this.keys.map((key) =>
        this.note(key).catch((error: unknown) => {
          // A newer release's record is left to it, and play goes on without.
          if (isNewer(error)) return [];
          throw error;
        }),
      ),
    );
    this.notedAt = now;
  }

  /** Whether a change at this time may have been cut off, by a crash, before it was shown. */
  wasJustBeforeCrash(time: number): boolean {
    return time > Math.min(...this.lastSeen.values()) && time < this.bootedAt;
  }

  since(time: number): number {
    const total = (outages: Uptime['outages']): number =>
      outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, time)), 0);
    // A machine that has just woken has not noted its sleep yet.
    const [from = Infinity, to] = [this.notedAt, this.clock.now()];
    const unnoted = to - from > 2 * HEARTBEAT_INTERVAL ? total([{ from, to }]) : 0;
    return Math.max(0, ...this.outages.map(total)) + unnoted;
  }

  private async note(key: string): Promise<Uptime['outages']> {
    await this.records.setAside(key);
    const saved = await this.records.update(key, (last) => {
      const now = this.clock.now();
      if (!this.lastSeen.has(key)) this.lastSeen.set(key, last?.seenAt ?? now);
      const outages = [...(last?.outages ?? [])];
      if (last && now - last.seenAt > 2 * HEARTBEAT_INTERVAL)
        outages.push({ from: last.seenAt, to: now });
      return { format: 1, seenAt: now, outages: outages.slice(-OUTAGES_KEPT) };
    });
    return saved?.outages ?? [];
  }
}
