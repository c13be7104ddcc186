import { z } from 'zod';
import { nobody, type RecordKind } from '../records/kind.js';
import { type Collection, unlessUnreadable } from '../store/storage.js';
import { type Clock, MINUTE } from '../tasks/clock.js';

export const HEARTBEAT_INTERVAL = MINUTE;
const OUTAGES_KEPT = 100;

const uptimeSchema = z.object({
  format: z.literal(1),
  seenAt: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});
type Uptime = z.output<typeof uptimeSchema>;

export const UPTIME_RECORD: RecordKind<Uptime> = {
  name: 'uptime',
  format: 1,
  schema: () => uptimeSchema,
  onDamage: 'setAside',
  export: 'replacing',
  purge: 'never',
  peopleIn: nobody,
};

/** Remembers when the bot was away, so that those hours don't count as players' idleness. */
export class Downtime {
  private readonly keys: readonly string[];
  private outages: Uptime['outages'][] = [];
  private notedAt: number | undefined;

  constructor(
    private readonly records: Collection<Uptime>,
    private readonly clock: Clock,
    shards: string | undefined,
  ) {
    // The shared record covers the pause in which the shards were dealt out anew.
    this.keys = shards ? ['all', shards] : ['all'];
  }

  /** Notes that the bot is here, and says when it last was. A long gap between the two was an outage. */
  async beat(): Promise<number> {
    const now = this.clock.now();
    const notes = await Promise.all(this.keys.map((key) => this.note(key)));
    this.outages = notes.map(({ outages }) => outages);
    this.notedAt = now;
    return Math.min(now, ...notes.map(({ lastSeenAt }) => lastSeenAt));
  }

  since(time: number): number {
    const total = (outages: Uptime['outages']): number =>
      outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, time)), 0);
    // A machine that has just woken has not noted its sleep yet.
    const [from = Infinity, to] = [this.notedAt, this.clock.now()];
    const unnoted = to - from > 2 * HEARTBEAT_INTERVAL ? total([{ from, to }]) : 0;
    return Math.max(0, ...this.outages.map(total)) + unnoted;
  }

  private async note(key: string): Promise<{ lastSeenAt: number; outages: Uptime['outages'] }> {
    let lastSeenAt = Infinity;
    const saved = await this.records
      .update(key, (last) => {
        const now = this.clock.now();
        lastSeenAt = last?.seenAt ?? now;
        const outages = [...(last?.outages ?? [])];
        if (now - lastSeenAt > 2 * HEARTBEAT_INTERVAL) outages.push({ from: lastSeenAt, to: now });
        return { format: 1, seenAt: now, outages: outages.slice(-OUTAGES_KEPT) };
      })
      // A newer release's record is left to it, and play goes on without.
      .catch(unlessUnreadable);
    return { lastSeenAt, outages: saved?.outages ?? [] };
  }
}
