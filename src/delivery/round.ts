import { canPost } from '../chat/bot-permissions.js';
import { isOutside, isOutsideScope, type Place } from '../chat/place.js';
import type { Poster, PublicReplier, ThreadLife } from '../chat/poster.js';
import type { Origin } from '../chat/request.js';
import { keyIn, scopeIn } from '../records/kind.js';
import type { Records } from '../records/records.js';
import type { Versioned } from '../store/storage.js';
import type { Background } from '../tasks/background.js';
import type { Clock } from '../tasks/clock.js';
import { compact } from '../text/words.js';
import { edit, type Road, send, shrinkLastBoard } from './send.js';
import { findStraggler, LANDS_WITHIN, mayHaveOvertaken } from './stragglers.js';
import type { Subject } from './subject.js';
import type { Offer, Sight, Surface, Wanted, Wants } from './surface.js';

/** What a round works with. */
export interface RoundTools {
  readonly records: Records;
  readonly poster: Poster;
  readonly clock: Clock;
  readonly background: Background;
}

/** What a round may send by: nothing, the queue's turn, or the answer to a request. */
export type Means =
  | { readonly by: 'nothing' | 'queue' }
  | {
      readonly by: 'reply';
      readonly replier: PublicReplier;
      readonly origin: Origin;
      readonly offer?: Offer;
    };

/** One comparison of what a record wants with what its channel shows, and the sending of the difference. */
export class Round {
  wants: Wants | undefined;
  /** Set if something failed that is worth trying again, after this time. */
  retryAt: number | undefined;
  /** Why the surface could not prepare, if it could not. */
  hitch: unknown;
  private value: Versioned | undefined;
  private readonly tried = new Set<string>();
  private isJustBlocked = false;

  constructor(
    private readonly subject: Subject,
    private readonly surface: Surface,
    private readonly means: Means,
    private readonly tools: RoundTools,
  ) {}

  get canPost(): boolean {
    const { address, blockedAt } = this.subject;
    return blockedAt === undefined && !isOutsideScope(scopeIn(address));
  }

  /** The messages that differ from what is wanted, by name. Those no longer wanted come first. */
  get owed(): [name: string, wanted: Wanted | undefined][] {
    const { messages } = this.subject;
    const all = compact(this.wants?.messages ?? []);
    const unwanted = Object.keys(messages).filter((name) => !all.some((one) => one.name === name));
    const behind = all.filter(
      ({ name, version, isStale }) => isStale || messages[name]?.version !== version,
    );
    return [
      ...unwanted.map((name): [string, undefined] => [name, undefined]),
      ...behind.map((one): [string, Wanted] => [one.name, one]),
    ];
  }

  /** Those that are owed and need not wait. */
  get due(): [name: string, wanted: Wanted | undefined][] {
    const now = this.tools.clock.now();
    return this.owed.filter(([, wanted]) => (wanted?.notBefore ?? now) <= now);
  }

  /** When the channel is to be read, in case an older board has landed late. */
  get checkAt(): number | undefined {
    const { contest, messages } = this.subject;
    const board = contest && this.canPost && this.board;
    return board && mayHaveOvertaken(messages[board.name], contest) ? contest.until : undefined;
  }

  get isCheckDue(): boolean {
    return (this.checkAt ?? Infinity) <= this.tools.clock.now();
  }

  private get board(): Wanted | undefined {
    return compact(this.wants?.messages ?? []).find(({ isBoard }) => isBoard);
  }

  async run(): Promise<void> {
    const { subject, surface, means, tools } = this;
    await subject.load();
    this.value = subject.written
      ? subject.written.value
      : await tools.records.of(surface.kind).get(keyIn(subject.address));
    if (means.by === 'reply' && means.offer) await this.heed(means.offer, means.replier);
    if (this.latest())
      await surface
        .prepare?.(this.value!, this.sight())
        ?.catch((error: unknown) => (this.hitch = error));
    const first = this.latest();
    for (;;) {
      this.wants = this.latest() && (await surface.wants(this.value!, this.sight()));
      for (const [name, wanted] of this.owed)
        if (!wanted && !subject.messages[name]?.expires) subject.note(name, undefined);
      const next = this.due.find(
        ([name, wanted]) => !this.tried.has(name) && this.roadFor(name, wanted),
      );
      if (!next) break;
      const [name, wanted] = next;
      this.tried.add(name);
      await (wanted ? this.show(wanted) : this.retire(name));
    }
    if (means.by === 'queue' && this.isCheckDue && this.due.length === 0) await this.check();
    // Whatever the cause, what has been tried and is still owed is not tried again at once.
    if (this.value === first && this.due.some(([name]) => this.tried.has(name))) this.retryAt ??= 0;
  }

  private latest(): Versioned | undefined {
    if (this.subject.written) this.value = this.subject.written.value;
    this.subject.written = undefined;
    return this.value;
  }

  /** Takes in what a request tells of its channel, and gives the tapped message its last words. */
  private async heed(
    { origin, tapped = '', tappedBecomes }: Offer,
    replier: PublicReplier,
  ): Promise<void> {
    const { subject } = this;
    if (!canPost(origin) && !isOutside(origin) && subject.blockedAt === undefined)
      subject.setBlocked(0);
    if (!tappedBecomes || replier.tappedId === undefined) return;
    if ((await replier.update(tappedBecomes())).kind === 'done') subject.note(tapped, undefined);
  }

  private sight(): Sight {
    const { subject, means } = this;
    const now = this.tools.clock.now();
    const offer = means.by === 'reply' ? means.offer : undefined;
    return {
      key: keyIn(subject.address),
      now,
      shown: subject.messages,
      canPost: this.canPost,
      lostSince: subject.lostSince,
      // The machine's clock may have been put back.
      actedAt: subject.actedAt > now ? -Infinity : subject.actedAt,
      isReply: means.by === 'reply',
      offer:
        offer?.board === 'again' && this.tried.size > 0 ? { ...offer, board: undefined } : offer,
    };
  }

  private placeOf(name: string, wanted: Wanted | undefined): Place {
    const channelId = wanted
      ? (wanted.channelId ?? this.wants?.place.channelId)
      : this.subject.messages[name]?.channelId;
    return { scopeId: scopeIn(this.subject.address), channelId: channelId ?? '' };
  }

  private roadFor(name: string, wanted: Wanted | undefined): Road | undefined {
    const { means, canPost } = this;
    const { poster } = this.tools;
    if (means.by === 'reply')
      return means.origin.channelId === this.placeOf(name, wanted).channelId && !wanted?.needsPoster
        ? { poster, canPost, replier: means.replier, offer: means.offer }
        : undefined;
    // Where the bot cannot post, an edit gets one try, which a recent request's token may carry.
    const isEdit = !wanted || wanted.how === 'editOnly';
    const mayGo = canPost || this.isJustBlocked ? means.by === 'queue' : isEdit;
    return mayGo ? { poster, canPost } : undefined;
  }

  private async check(): Promise<void> {
    const [{ subject }, board] = [this, this.board!];
    const history = await this.tools.poster.history(this.placeOf(board.name, board));
    if ('kind' in history && history.kind === 'failed') {
      this.retryAt = history.retryAt ?? 0;
      return;
    }
    const clues = { isOnBoard: this.wants?.isOnBoard, sent: subject.contest?.sent };
    const drawn = clues.sent ? undefined : await board.draw();
    const fresh = drawn && 'message' in drawn ? drawn.message : undefined;
    const straggler =
      !('kind' in history) && findStraggler(history, board.name, subject.messages, clues, fresh);
    const { contest } = subject;
    if (straggler) await this.show(board, straggler);
    if (this.retryAt === undefined && subject.contest?.until === contest?.until)
      subject.contest = undefined;
  }

  private async retire(name: string): Promise<void> {
    const id = this.subject.messages[name]?.id;
    const sent =
      id &&
      (await edit(this.placeOf(name, undefined), id, undefined, this.roadFor(name, undefined)!));
    if (sent && sent.kind === 'failed' && this.canPost) this.retryAt = sent.retryAt ?? 0;
    else this.subject.note(name, undefined);
  }

  /** A courtesy, so a refusal is the end of it. */
  private async setThreadLife(
    wanted: Wanted,
    place: Place,
    life: ThreadLife | 'none',
  ): Promise<void> {
    const failure = await this.tools.poster.setThreadLife(place, life);
    if (failure?.kind === 'failed')
      this.retryAt = Math.max(this.retryAt ?? 0, failure.retryAt ?? 0);
    else
      this.subject.note(wanted.name, {
        version: wanted.version,
        at: this.tools.clock.now(),
        channelId: place.channelId,
      });
    await this.afterSending(wanted);
  }

  /** A message counts as shown only with what follows from it, so a failure there has it edited again. */
  private async afterSending(wanted: Wanted): Promise<void> {
    await wanted.onSent?.().catch((error: unknown) => {
      const shown = this.subject.messages[wanted.name];
      if (shown) this.subject.note(wanted.name, { ...shown, version: `${shown.version} in part` });
      throw error;
    });
  }

  private async show(wanted: Wanted, straggler?: string): Promise<void> {
    const { subject, tools } = this;
    const { name, version, expires, isBoard } = wanted;
    const [place, road, last] = [
      this.placeOf(name, wanted),
      this.roadFor(name, wanted)!,
      subject.messages[name],
    ];
    const drawn = await wanted.draw();
    if ('threadLife' in drawn) return this.setThreadLife(wanted, place, drawn.threadLife);
    const { message, memo } = drawn;
    const parcel = { subject, wanted, place, mark: this.wants?.mark, straggler };
    const began = tools.clock.now();
    const sent = await send(parcel, message, road);
    const [now, { channelId }] = [tools.clock.now(), place];
    const isGivenUp = wanted.how === 'editOnly' && (sent.kind === 'blocked' || !this.canPost);
    if (sent.kind === 'done') {
      const isSameMessage = sent.messageId === last?.id;
      subject.note(name, { version, at: now, channelId, id: sent.messageId, expires, memo });
      if (isBoard) {
        subject.lostSince = undefined;
        const { contest } = subject;
        // A board that is posted after all others have landed is below them.
        const isSafe = !contest || (began > contest.until && !isSameMessage);
        subject.contest = isSafe ? undefined : { until: contest.until, sent: message };
        const shrinking = shrinkLastBoard(subject, last?.id, isSameMessage, message, tools.poster);
        if (shrinking) void tools.background.add('shrinking a board', shrinking);
      } else if (!isSameMessage)
        await subject.flush().catch((error: unknown) => (this.hitch = error));
      await this.afterSending(wanted);
    } else if (sent.kind === 'failed' && !isGivenUp) {
      subject.doubt(name);
      // What a rate limit held back was never sent.
      if (isBoard && sent.retryAt === undefined)
        subject.contest = { ...subject.contest, until: now + LANDS_WITHIN };
      this.retryAt = Math.max(this.retryAt ?? 0, sent.retryAt ?? 0);
    } else if (sent.kind === 'blocked' && !isGivenUp) {
      if (road.replier || !this.canPost) return;
      // It is drawn again for a channel in which nothing happens by itself, and may follow up an earlier request.
      subject.setBlocked(now);
      this.isJustBlocked = true;
      this.tried.delete(name);
    } else {
      if (sent.kind === 'channelGone' && !wanted.channelId) await this.wants?.onChannelGone?.();
      subject.note(name, { ...last, version, at: now, channelId, expires, isLost: true });
      if (isBoard) subject.lostSince = undefined;
    }
  }
}
