import type { Outlet } from '../chat/reply.js';
import { SECOND } from '../ports/clock.js';
import { StoreFailure, UnreadableRecord } from '../ports/storage.js';
import { actOnAlarm, type Alarm, nextAlarm, withFreshClock } from '../sessions/alarms.js';
import type { Downtime } from '../sessions/downtime.js';
import { requireGame, requireLive } from '../sessions/guards.js';
import type { LiveGame } from '../sessions/live-list.js';
import { Refused } from '../sessions/refusal.js';
import type { Place, Session } from '../sessions/session.js';
import type { Decision, Transition } from '../sessions/sessions.js';
import { RESUMED } from '../views/notices.js';
import { playForComputer } from './computer.js';
import type { Pending } from './pending.js';
import type { Services } from './services.js';
import { show } from './show.js';
import type { Timers } from './timers.js';

const RETRY_AFTER = 15 * SECOND;

/**
 * Does what is due when nobody acts: clocks, automatic moves, closing idle games. A timer only says
 * where to look. What happens is decided from the stored game, so a stale timer is harmless.
 */
export class Timekeeper {
  private readonly pausedChannels = new Set<string>();
  private readonly awaitingGateway = new Map<string, Place>();
  private readonly recoveredGuilds = new Set<string>();
  /** Channels where something failed, and whose clock must not run out before it is tried again. */
  private readonly retrying = new Map<string, { repost: boolean }>();
  private readonly thinking = new Set<string>();
  private readonly startedAt: number;

  constructor(
    private readonly services: Services,
    private readonly outlet: Outlet,
    private readonly downtime: Downtime,
    private readonly timers: Timers,
    private readonly pending: Pending,
  ) {
    this.startedAt = services.clock.now();
    services.sessions.watchWith({
      seen: (session) => this.watch(session),
      failed: (place, outcome) => this.retry(place, outcome === 'unknown'),
    });
  }

  /** Call whenever a server comes into reach: at boot, on joining it, and after an outage. */
  async connected(guildId: string): Promise<void> {
    for (const place of this.awaitingGateway.values()) {
      if (place.guildId === guildId) await this.attend(place, this.services.clock.now());
    }
    if (this.recoveredGuilds.has(guildId)) return;
    this.recoveredGuilds.add(guildId);
    await this.recover(guildId);
  }

  /** Lets a paused game go on, now that a request has shown its channel to be in reach. */
  async wake(place: Place): Promise<Transition | undefined> {
    if (!this.pausedChannels.has(place.channelId)) return undefined;
    return this.changeIfLive(place, (session, now) =>
      session.paused ? withFreshClock(session, now) : session,
    );
  }

  async channelDeleted(place: Place): Promise<void> {
    await this.changeIfLive(place, (session) => ({
      ...session,
      ending: { how: 'channelDeleted' },
    }));
  }

  async repost(place: Place, notice: string): Promise<void> {
    const session = await this.services.sessions.read(place);
    if (session) await this.announce({ before: session, after: session }, notice);
  }

  /** Posts a game that changed by itself, and holds it if nobody could see that. */
  private async announce({ before, after }: Transition, notice?: string): Promise<void> {
    const delivery = await this.outlet.post(
      after,
      await show(after, { before, notice }, this.services),
    );
    if (delivery === 'channelGone') await this.channelDeleted(after);
    if (delivery === 'failed') this.retry(after, true);
    if (delivery === 'blocked') {
      await this.changeIfLive(after, (session) =>
        session.id === after.id ? { ...session, paused: true } : session,
      );
    }
  }

  private alarmOf(session: Session): Alarm | undefined {
    return nextAlarm(session, this.downtime.since(session.activeAt));
  }

  private watch(session: Session): void {
    const { guildId, channelId } = session;
    const alarm = this.alarmOf(session);
    if (alarm && session.paused) this.pausedChannels.add(channelId);
    else {
      this.pausedChannels.delete(channelId);
      this.awaitingGateway.delete(channelId);
    }
    if (alarm)
      return this.timers.set(channelId, alarm.at, () => this.attend({ guildId, channelId }));
    this.timers.clear(channelId);
    void this.pending.add('settling a game', this.settle(guildId, session));
  }

  private async settle(guildId: string, { channelId, id }: LiveGame): Promise<void> {
    const { sessions, clock } = this.services;
    try {
      await sessions.unlist(guildId, { channelId, id });
    } catch (error) {
      const again = (): Promise<void> => this.settle(guildId, { channelId, id });
      if (error instanceof StoreFailure)
        this.timers.set(`settle:${id}`, clock.now() + RETRY_AFTER, again);
      throw error;
    }
  }

  private async think(session: Session): Promise<void> {
    const position = `${session.id}:${session.log.length}`;
    if (this.thinking.has(position)) return;
    this.thinking.add(position);
    const transition = await playForComputer(session, this.services).finally(() =>
      this.thinking.delete(position),
    );
    if (transition.after !== transition.before) await this.announce(transition);
  }

  private async recover(guildId: string): Promise<void> {
    const { sessions, clock, log } = this.services;
    try {
      const resume = async (game: LiveGame): Promise<void> => {
        const session = await this.attend({ guildId, channelId: game.channelId }, this.startedAt);
        if (session && session.id !== game.id) await sessions.unlist(guildId, game);
        else if (session && this.mayBeUnannounced(session)) await this.repost(session, RESUMED);
      };
      await Promise.all((await sessions.listedIn(guildId)).map(resume));
    } catch (err) {
      log.error({ err, guildId }, "Could not find a server's live games");
      if (!(err instanceof StoreFailure)) return;
      this.timers.set(`guild:${guildId}`, clock.now() + RETRY_AFTER, () => this.recover(guildId));
    }
  }

  /** A crash between saving the bot's own move and posting it would leave everyone waiting for it. */
  private mayBeUnannounced({ log, turnStartedAt }: Session): boolean {
    const wasJustBeforeCrash =
      turnStartedAt > this.downtime.lastSeenBeforeBoot && turnStartedAt < this.startedAt;
    return wasJustBeforeCrash && log.at(-1)?.auto !== undefined;
  }

  /** `backSince` is when play became possible again, if it has been interrupted. */
  private async attend(
    place: Place,
    backSince?: number,
    repost?: boolean,
  ): Promise<Session | undefined> {
    let notice: string | undefined;
    let isComputersMove = false as boolean;
    const decide: Decision = (current, now) => {
      const session = requireGame(current);
      const alarm = this.alarmOf(session);
      if (!alarm) return session;
      const lostTime =
        alarm.kind === 'lapse' &&
        (this.retrying.has(place.channelId) ||
          session.turnStartedAt < (backSince ?? this.startedAt));
      if (lostTime || (session.paused && backSince !== undefined)) {
        if (session.clock > 0) notice = RESUMED;
        return withFreshClock(session, now);
      }
      if (now < alarm.at) return session;
      if (!this.outlet.isConnected(place.guildId)) {
        if (alarm.kind === 'expiry')
          return actOnAlarm({ ...session, paused: true }, alarm, now, this.services.random);
        this.awaitingGateway.set(place.channelId, place);
        return { ...session, paused: true };
      }
      isComputersMove = alarm.kind === 'computer';
      return actOnAlarm(session, alarm, now, this.services.random);
    };

    try {
      const transition = await this.services.sessions.change(place, decide);
      const { before, after } = transition;
      if (after === before && !isComputersMove) this.watch(after);
      const isNews = after !== before && !this.awaitingGateway.has(place.channelId);
      if (isNews || repost) await this.announce(transition, notice);
      if (isComputersMove) await this.think(after);
      return after;
    } catch (err) {
      if (err instanceof Refused) return undefined;
      this.services.log.error({ err, ...place }, 'Could not move a game on');
      if (!(err instanceof UnreadableRecord)) this.retry(place, repost ?? false);
      return undefined;
    }
  }

  private retry({ guildId, channelId }: Place, repost: boolean): void {
    const { clock } = this.services;
    repost ||= this.retrying.get(channelId)?.repost ?? false;
    this.retrying.set(channelId, { repost });
    this.timers.set(`retry:${channelId}`, clock.now() + RETRY_AFTER, () => {
      this.retrying.delete(channelId);
      return this.attend({ guildId, channelId }, clock.now(), repost);
    });
  }

  private async changeIfLive(
    place: Place,
    decide: (session: Session, now: number) => Session,
  ): Promise<Transition | undefined> {
    try {
      return await this.services.sessions.change(place, (current, now) =>
        decide(requireLive(current), now),
      );
    } catch (error) {
      if (error instanceof Refused || error instanceof UnreadableRecord) return undefined;
      throw error;
    }
  }
}
