import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { nobody, type RecordKind } from '../records/kind.js';
import { type Collection, unlessUnreadable } from '../store/storage.js';
import { SECOND } from '../tasks/clock.js';

// Every process on a token hears every request. Of those that share a store, only the newest acts.

const POLL_EVERY = SECOND;
const POLLS_BEFORE_TAKING_OVER = 3;

const schema = z.object({
  format: z.literal(1),
  holder: z.string(),
  /** Set by a process that stands by, and cleared by the holder to show that it is alive. */
  askedBy: z.string().optional(),
});
type Lease = z.output<typeof schema>;

/** Which process runs a set of shards. A process that is alone never has to write it again. */
export const LEADER_RECORD: RecordKind<Lease> = {
  name: 'leader',
  format: 1,
  schema: () => schema,
  onDamage: 'delete',
  export: 'never',
  purge: 'never',
  peopleIn: nobody,
};

export class Leadership {
  /** As of the last look. */
  isHeld = false;
  /** Another process has held the lease in this one's time, or died holding it. */
  hasMetAnother = false;
  private readonly id = randomUUID();
  private state: 'waiting' | 'running' | 'stopped' = 'waiting';
  private change: Promise<void> | undefined;
  private unanswered = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly leases: Collection<Lease>,
    private readonly key: string,
    private readonly onChange: (isHeld: boolean) => void,
  ) {}

  /** Takes over from whoever holds the lease. Call it once requests can be heard. */
  async claim(): Promise<void> {
    if (this.state !== 'waiting') return;
    this.state = 'running';
    this.pollSoon();
    await this.take((lease) => {
      this.hasMetAnother ||= lease !== undefined;
      return true;
    });
  }

  /** Never rejects. While the store is down, things stay as they were. */
  async isLeader(): Promise<boolean> {
    await this.check().catch(() => {});
    return this.isHeld;
  }

  /** Lets a process that stands by take over at once. */
  async release(): Promise<void> {
    this.state = 'stopped';
    clearTimeout(this.timer);
    await this.change;
    if (this.isHeld)
      await this.leases.update(this.key, (lease) =>
        lease?.holder === this.id ? undefined : lease,
      );
  }

  private async check(): Promise<Lease | undefined> {
    await this.change;
    if (!this.isRunning()) return undefined;
    const lease = await this.leases.get(this.key).catch(unlessUnreadable);
    if (!lease) await this.take((latest) => !latest);
    else if (!this.change && this.isRunning()) this.set(lease.holder === this.id);
    return lease;
  }

  private isRunning(): boolean {
    return this.state === 'running';
  }

  private take(mayTake: (lease: Lease | undefined) => boolean): Promise<void> {
    return (this.change ??= this.leases
      .update(this.key, (lease) => (mayTake(lease) ? { format: 1, holder: this.id } : lease))
      .then(
        (lease) => this.set(lease?.holder === this.id),
        // A store that cannot be written cannot tell of another process either.
        () => this.set(true),
      )
      .finally(() => (this.change = undefined)));
  }

  private set(isHeld: boolean): void {
    this.hasMetAnother ||= !isHeld;
    if (this.isHeld !== isHeld) this.onChange((this.isHeld = isHeld));
  }

  // In real time, since two machines' clocks may differ.
  private pollSoon(): void {
    if (this.state !== 'running') return;
    const poll = (): void =>
      void this.poll()
        .catch(() => {})
        .finally(() => this.pollSoon());
    this.timer = setTimeout(poll, POLL_EVERY).unref();
  }

  private async poll(): Promise<void> {
    const lease = await this.check();
    if (!lease) return;
    const { holder, askedBy } = lease;
    const isUnchanged = (latest: Lease | undefined): boolean =>
      latest?.holder === holder && latest.askedBy === askedBy;
    this.unanswered = !this.isHeld && askedBy ? this.unanswered + 1 : 0;
    if (this.unanswered >= POLLS_BEFORE_TAKING_OVER) return this.take(isUnchanged);
    if (this.isHeld === (askedBy === undefined)) return;
    const next = { ...lease, askedBy: this.isHeld ? undefined : this.id };
    await this.leases.update(this.key, (latest) => (isUnchanged(latest) ? next : latest));
  }
}
