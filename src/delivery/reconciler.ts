import { canPost } from '../chat/bot-permissions.js';
import type { Place } from '../chat/place.js';
import type { PublicReplier } from '../chat/poster.js';
import type { PublicReply } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import { Complaints } from '../config/complaints.js';
import type { Log } from '../config/log.js';
import { inBatches } from '../records/indexing.js';
import { StoreFailure, UnreadableRecord } from '../store/storage.js';
import { SECOND } from '../tasks/clock.js';
import { KeyedQueue } from '../tasks/keyed-queue.js';
import type { Timers } from '../tasks/timers.js';
import { WorkersStopped } from '../tasks/workers.js';
import { ChannelIndex } from './channel-index.js';
import { PostQueue } from './post-queue.js';
import { type Means, Round, type RoundTools } from './round.js';
import { SHOWN_RECORD, type ShownMessage } from './shown.js';
import { type Contest, LANDS_WITHIN } from './stragglers.js';
import { Subject } from './subject.js';
import type { Offer, Surface, Wants } from './surface.js';

const AFTER_A_FAILURE = 15 * SECOND;
/** Each try in a channel that refuses posts counts against Discord's limit on invalid requests. */
const TRY_BLOCKED_EVERY = 10 * SECOND;

export interface ReconcilerTools extends RoundTools {
  readonly timers: Timers;
  readonly log: Log;
  /** Whether this process, and no newer one, is the one to act. */
  isLeader(): Promise<boolean>;
}

/**
 * Keeps every public message true to its record. Whatever happens, be it a write, a timer, a start or
 * a request, is only a reason to look again, and a record has one round at a time.
 */
export class Reconciler {
  readonly queue: PostQueue;
  private readonly surfaces = new Map<string, Surface>();
  private readonly subjects = new Map<string, Subject>();
  private readonly byChannel = new ChannelIndex();
  private readonly complaints = new Complaints();
  private readonly lanes = new KeyedQueue();
  /** For the records that have not been looked at since the bot came back. */
  private lostSince: number | undefined;
  /** For the records that another process may have been showing. */
  private contest: Contest | undefined;

  constructor(private readonly tools: ReconcilerTools) {
    this.queue = new PostQueue(
      (address) => this.round(address, { by: 'queue' }).then((round) => round?.retryAt),
      tools,
    );
    tools.records.onShownWrite = (address, value, isNew) => {
      const isClosed = value && this.surfaceOf(address).kind.openness?.(value) === 'closed';
      if (isClosed && !this.subjects.has(address)) return;
      const subject = this.subjectAt(address);
      subject.written = { value };
      subject.isNew ||= isNew;
      if (isNew) subject.contest = undefined;
      void this.look(address);
    };
    tools.records.onShownDoubt = (address) => this.failed(this.subjectAt(address));
  }

  add(surface: Surface): void {
    this.surfaces.set(surface.kind.name, surface);
  }

  /**
   * Does a request's writes, and gives the reply that shows them. Until then nothing else shows these
   * records, so the request's own answer is what carries the change.
   */
  async show(
    addresses: readonly string[],
    offer: Offer,
    write: () => Promise<unknown>,
  ): Promise<PublicReply> {
    const subjects = addresses.map((address) => this.subjectAt(address));
    for (const subject of subjects) subject.holds++;
    try {
      await write();
    } catch (error) {
      for (const subject of subjects) {
        subject.holds--;
        if (error instanceof StoreFailure) this.failed(subject);
        else void this.look(subject.address);
      }
      throw error;
    }
    const { origin } = offer;
    return {
      kind: 'public',
      show: async (replier) => {
        let isShown = true;
        for (const subject of subjects) {
          if (origin.isOnPage) {
            subject.holds--;
            void this.look(subject.address);
            continue;
          }
          if (subject.isInRound && replier.tappedId) void replier.acknowledge();
          const round = await this.round(
            subject.address,
            { by: 'reply', replier, origin, offer },
            subject,
          );
          isShown &&= round !== undefined && round.retryAt === undefined;
        }
        return isShown;
      },
    };
  }

  /** After any request: tries its channel again if that was blocked, and lets its answer carry what is owed there. */
  async heardFrom(origin: Origin, replier: PublicReplier): Promise<void> {
    // What is over goes first, so that what goes on ends up below it.
    const subjects = this.byChannel
      .in(origin.channelId)
      .sort((a, b) => Number(b.isClosing) - Number(a.isClosing));
    for (const subject of subjects) {
      if (!subject.isStuck) continue;
      if (canPost(origin) && this.unblock(subject, TRY_BLOCKED_EVERY))
        await this.round(subject.address, { by: 'queue' }).then((round) =>
          this.queueIfFailed(subject, round),
        );
      // That round may have freed it.
      if ((subject.isStuck as boolean) && origin.venue.answersPublicly)
        await this.round(subject.address, { by: 'reply', replier, origin });
    }
  }

  /** Resolves once the record has been looked at, though what it is owed may wait in the queue. */
  look(address: string): Promise<void> {
    const subject = this.subjectAt(address);
    if (subject.isLookQueued || subject.holds > 0) return Promise.resolve();
    subject.isLookQueued = true;
    return this.tools.background.add(
      'keeping a channel up to date',
      this.round(address, { by: 'nothing' }),
    );
  }

  /** Looks at every open record. `lostSince` is when people could last count on the bot, if it has been away. */
  async lookAtAll(lostSince?: number): Promise<void> {
    const { records, poster } = this.tools;
    this.lostSince ??= lostSince;
    for await (const scopeId of records.openScopes()) {
      if (!poster.serves(scopeId)) continue;
      await inBatches(await records.atLeast('open', records.openIn(scopeId)), async (address) => {
        if (records.kindOf(address)) await this.look(address);
      });
    }
    this.lostSince = undefined;
  }

  /** People could not act from that time on, so no clock runs until a board has given the time back. */
  interrupt(address: string, since: number): Promise<void> {
    const subject = this.subjectAt(address);
    subject.lostSince = Math.min(subject.lostSince ?? since, since);
    return this.look(address);
  }

  /** For a request that came too late to be carried out, so that its sender loses no time by it. */
  missedIn({ channelId }: Place, since: number): void {
    for (const { address } of this.byChannel.in(channelId)) void this.interrupt(address, since);
  }

  storeFailedIn({ channelId }: Place): void {
    for (const subject of this.byChannel.in(channelId)) this.failed(subject);
  }

  /** Has a board posted again, below whatever has come after it. Resolves once that wish is stored. */
  repost(address: string, name: string, { channelId }: Place): Promise<void> {
    return this.lanes.run(address, async () => {
      const subject = this.subjectAt(address);
      await subject.load();
      const now = this.tools.clock.now();
      const last = subject.messages[name] ?? { at: now, channelId };
      subject.note(name, { ...last, version: '', repostAskedAt: now });
      // The channel has just taken something, whatever was known of it.
      subject.setBlocked(undefined);
      // Outside servers, only the request in hand can carry it.
      subject.isStuck = true;
      void this.look(address);
      await subject.flush();
    });
  }

  lastShown(address: string, name: string): ShownMessage | undefined {
    return this.subjects.get(address)?.messages[name];
  }

  /** Whether a record's channel is known to refuse the bot's posts. */
  isBlocked(address: string): boolean {
    return this.subjects.get(address)?.blockedAt !== undefined;
  }

  reconnected(): void {
    for (const { address, awaitsConnection } of this.subjects.values())
      if (awaitsConnection) void this.look(address);
  }

  async channelGone({ channelId }: Place): Promise<void> {
    for (const { address } of this.byChannel.in(channelId))
      await (await this.round(address, { by: 'nothing' }))?.wants?.onChannelGone?.();
  }

  /** Stores where the boards are. A move does not, so that it costs one write. */
  flush(): Promise<void> {
    return inBatches(Array.from(this.subjects.values()), (subject) => subject.flush());
  }

  /** Whatever process came before may still have boards on their way. */
  takeOver(): void {
    this.contest = { until: this.tools.clock.now() + LANDS_WITHIN };
    for (const subject of this.subjects.values()) subject.takeOver(this.contest);
  }

  /** Leaves everything to a newer process. */
  standBy(): void {
    for (const subject of this.subjects.values()) this.drop(subject);
  }

  private surfaceOf(address: string): Surface {
    const surface = this.surfaces.get(address.slice(0, address.indexOf(':')));
    if (!surface) throw new Error(`No surface shows ${address}`);
    return surface;
  }

  private subjectAt(address: string): Subject {
    const known = this.subjects.get(address);
    if (known) return known;
    const subject = new Subject(address, this.tools.records.of(SHOWN_RECORD));
    subject.lostSince = this.lostSince;
    if (this.contest) subject.takeOver(this.contest);
    this.subjects.set(address, subject);
    return subject;
  }

  /** Never rejects. Undefined if the round did not run to its end. `held` is let go as it begins. */
  private round(address: string, means: Means, held?: Subject): Promise<Round | undefined> {
    return this.lanes.run(address, async () => {
      if (held) held.holds--;
      const subject = this.subjectAt(address);
      if (means.by === 'nothing') subject.isLookQueued = false;
      if (!held && !(await this.tools.isLeader())) {
        this.drop(subject);
        return undefined;
      }
      if (!held && subject.holds > 0) return undefined;
      const round = new Round(subject, this.surfaceOf(address), means, this.tools);
      subject.isInRound = true;
      try {
        await round.run();
        await this.conclude(subject, round, means);
        return round;
      } catch (err) {
        this.failed(subject, err);
        return undefined;
      } finally {
        subject.isInRound = false;
      }
    });
  }

  /** Closes the record, or queues what it is still owed and sets its one timer. */
  private async conclude(subject: Subject, round: Round, means: Means): Promise<void> {
    const { clock, timers, background } = this.tools;
    const [{ address }, { wants, owed, canPost: mayPost }, now] = [subject, round, clock.now()];
    const {
      close,
      alarm,
      givesUpAt = Infinity,
      changesAt = Infinity,
      triesBlockedEvery = Infinity,
    } = wants ?? {};
    const { checkAt } = round;
    const isDone = owed.length === 0 && checkAt === undefined;
    if (wants ? close && (isDone || now >= givesUpAt) : isDone) {
      if (close) await close();
      await subject.clear();
      if (!subject.isLookQueued) this.drop(subject);
      return;
    }
    // Only the look for a late board keeps it open, and a crash meanwhile must not show it all again.
    if (close && owed.length === 0) await subject.flush();
    this.byChannel.file(subject, wants?.place.channelId);
    subject.isStuck =
      subject.blockedAt !== undefined ||
      round.retryAt !== undefined ||
      (!mayPost && owed.length > 0) ||
      (subject.isStuck && owed.length > 0);
    subject.isClosing = Boolean(close);
    subject.awaitsConnection = wants?.awaitsConnection ?? false;
    const isDue = round.due.length > 0;
    // What may be there already is looked for first.
    const requests = round.due.every(([name]) => subject.isSureOf(name)) ? 1 : 2;
    if (!(isDue || round.isCheckDue) || !mayPost) this.queue.remove(address);
    else if (means.by !== 'queue' || round.retryAt === undefined)
      this.queue.add(
        address,
        isDue && (means.by === 'reply' || (wants?.isUrgent ?? false)),
        requests,
      );
    if (this.unblock(subject, triesBlockedEvery)) void this.look(address);

    const isRinging = alarm && alarm.at <= now;
    if (isRinging && !subject.isActing)
      void background.add('acting on an alarm', this.act(subject, alarm));
    const times = [
      changesAt,
      checkAt,
      alarm?.at,
      close ? givesUpAt : undefined,
      ...owed.map(([, wanted]) => wanted?.notBefore),
    ];
    times.push(subject.blockedAt === undefined ? undefined : subject.blockedAt + triesBlockedEvery);
    if (round.hitch && this.complain(subject, round.hitch)) times.push(now + AFTER_A_FAILURE);
    const next = Math.min(
      ...times.filter((time) => time !== undefined).filter((time) => time > now),
    );
    if (next < Infinity) timers.set(address, next, () => this.look(address));
    else timers.clear(address);
  }

  /** Outside the record's lane, so that people can act while the computer thinks. */
  private async act(subject: Subject, alarm: NonNullable<Wants['alarm']>): Promise<void> {
    subject.isActing = true;
    subject.actedAt = this.tools.clock.now();
    try {
      await alarm.act();
    } catch (err) {
      // The alarm is still due, so the next process acts on it.
      return err instanceof WorkersStopped ? undefined : this.failed(subject, err);
    } finally {
      subject.isActing = false;
    }
    await this.look(subject.address);
  }

  /** Takes a blocked channel to be open again, if it has not been tried for this long. A post will tell. */
  private unblock(subject: Subject, span: number): boolean {
    const { blockedAt } = subject;
    if (blockedAt === undefined || Math.abs(this.tools.clock.now() - blockedAt) < span)
      return false;
    subject.setBlocked(undefined);
    return true;
  }

  private queueIfFailed({ address }: Subject, round: Round | undefined): void {
    if (round?.retryAt !== undefined) this.queue.add(address, true);
  }

  /** A move may have been refused meanwhile, or saved and not shown. */
  private failed(subject: Subject, err?: unknown): void {
    const { clock, timers } = this.tools;
    if (err && !this.complain(subject, err)) return this.drop(subject);
    subject.lostSince ??= clock.now();
    // A timer of its own, which a round that knows only of an earlier write cannot call off.
    timers.set(`reread:${subject.address}`, clock.now() + AFTER_A_FAILURE, () => {
      this.subjectAt(subject.address).written = undefined;
      return this.look(subject.address);
    });
  }

  /** Says whether trying again soon could help. What cannot be read waits for the hourly look. */
  private complain({ address }: Subject, err: unknown): boolean {
    if (this.complaints.isNew(address, err))
      this.tools.log.error({ err, address }, 'Could not keep a channel up to date');
    return !(err instanceof UnreadableRecord);
  }

  private drop(subject: Subject): void {
    if (subject.holds > 0) return;
    this.byChannel.file(subject, undefined);
    this.subjects.delete(subject.address);
    this.queue.remove(subject.address);
    this.tools.timers.clear(subject.address);
  }
}
