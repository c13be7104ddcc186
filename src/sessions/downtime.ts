import { z } from 'zod';
import { type Clock, MINUTE } from '../ports/clock.js';
import type { Collection, RecordKind, Storage } from '../ports/storage.js';

export const HEARTBEAT_INTERVAL = MINUTE;
const OUTAGES_KEPT = 100;

const uptime = z.object({
  format: z.literal(1),
  seenAt: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});
type Uptime = z.output<typeof uptime>;

export const UPTIME_RECORD: RecordKind<Uptime> = { name: 'uptime', format: 1, schema: uptime };

/** Remembers when the bot was away, so that those hours don't count as players' idleness. */
export class Downtime {
  private readonly records: Collection<Uptime>;
  private outages: Uptime['outages'] = [];

  constructor(
    storage: Storage,
    private readonly clock: Clock,
    private readonly key: string,
  ) {
    this.records = storage.collection(UPTIME_RECORD);
  }

  /** Notes that the bot is here. A long gap since the last note was an outage. */
  async beat(): Promise<void> {
    await this.records.setAside(this.key);
    const saved = await this.records.update(this.key, (last) => {
      const now = this.clock.now();
      const outages = [...(last?.outages ?? [])];
      if (last && now - last.seenAt > 2 * HEARTBEAT_INTERVAL) {
        outages.push({ from: last.seenAt, to: now });
      }
      return { format: 1, seenAt: now, outages: outages.slice(-OUTAGES_KEPT) };
    });
    this.outages = saved?.outages ?? [];
  }

  since(time: number): number {
    return this.outages.reduce(
      (sum, { from, to }) => sum + Math.max(0, to - Math.max(from, time)),
      0,
    );
  }
}
