import { type Collection, unlessUnreadable, type Versioned } from '../store/storage.js';
import { type Shown, shownKey, type ShownMessage } from './shown.js';
import type { Contest } from './stragglers.js';

/** All that this process holds about one open record. */
export class Subject {
  messages: Record<string, ShownMessage> = {};
  blockedAt: number | undefined;
  /** As of its last round. */
  channelId: string | undefined;
  /** Its latest write, which spares the next round a read. */
  written: { readonly value: Versioned | undefined } | undefined;
  /** Requests that are changing it, each of which will offer to show it. */
  holds = 0;
  isLookQueued = false;
  isInRound = false;
  isActing = false;
  actedAt = -Infinity;
  lostSince: number | undefined;
  contest: Contest | undefined;
  /** Its last round left something unshown, or found the channel blocked. */
  isStuck = false;
  /** It will be closed once its messages are shown. */
  isClosing = false;
  awaitsConnection = false;
  /** What its newest board will shrink to. */
  summary: readonly string[] | undefined;
  /** This process saw it begin, and so has sent all that there is of it. */
  isNew = false;
  /** Whatever process came before stopped cleanly, and so noted all that it had shown. */
  isNotedInFull = true;
  private readonly certainty = new Map<string, boolean>();
  private stored: 'unread' | 'none' | 'some' = 'unread';
  private isDirty = false;

  constructor(
    readonly address: string,
    private readonly records: Collection<Shown>,
  ) {}

  async load(): Promise<void> {
    if (this.stored !== 'unread') return;
    const shown = await this.records.get(shownKey(this.address)).catch(unlessUnreadable);
    this.stored = shown ? 'some' : 'none';
    this.isNew &&= !shown;
    this.messages = { ...shown?.messages };
    this.blockedAt = shown?.blockedAt;
    if (!this.isNotedInFull) this.setBlocked(undefined);
  }

  /** Another process may have shown more than it noted, or found a blocked channel open again. */
  takeOver(contest: Contest): void {
    this.contest = contest;
    this.isNotedInFull = false;
    this.setBlocked(undefined);
  }

  /** False if the channel may hold more of a message than is noted here. */
  isSureOf(name: string): boolean {
    return this.certainty.get(name) ?? this.isNew;
  }

  /** Its last send failed, and may have taken effect all the same. */
  hasFailed(name: string): boolean {
    return this.certainty.get(name) === false;
  }

  doubt(name: string): void {
    this.certainty.set(name, false);
  }

  note(name: string, shown: ShownMessage | undefined): void {
    if (shown) this.messages[name] = shown;
    else delete this.messages[name];
    if (shown) this.certainty.set(name, true);
    else this.certainty.delete(name);
    this.isDirty = true;
  }

  setBlocked(time: number | undefined): void {
    this.isDirty ||= this.blockedAt !== time;
    this.blockedAt = time;
  }

  /** Forgets all that was shown, once the record is closed. */
  clear(): Promise<void> {
    for (const name in this.messages) this.note(name, undefined);
    this.setBlocked(undefined);
    return this.flush();
  }

  async flush(): Promise<void> {
    if (!this.isDirty) return;
    const { messages, blockedAt } = this;
    const isEmpty = Object.keys(messages).length === 0 && blockedAt === undefined;
    const shown: Shown | undefined = isEmpty
      ? undefined
      : { format: 1, messages: { ...messages }, blockedAt };
    this.isDirty = false;
    if (isEmpty && this.stored === 'none') return;
    this.stored = 'some';
    await this.records
      .update(shownKey(this.address), () => shown)
      .catch(unlessUnreadable)
      .catch((error: unknown) => {
        this.isDirty = true;
        throw error;
      });
  }
}
