import { keyOf, type Place } from '../chat/place.js';
import type { Poster } from '../chat/poster.js';
import { SECOND } from '../tasks/clock.js';
import { StoreFailure, UnreadableRecord } from '../store/storage.js';
import { actOnAlarm, type Alarm, isAttended, isClockRunning, nextAlarm } from '../tables/clock.js';
import type { Downtime } from './downtime.js';
import { outcome, owedEvents } from '../tables/events.js';
import type { TableAddress } from '../tables/live-list.js';
import { isLive } from '../tables/replay.js';
import type { Table } from '../tables/table.js';
import { compact } from '../text/words.js';
import { playForComputer } from '../handlers/computer.js';
import type { Services } from '../handlers/services.js';
import type { Timers } from '../tasks/timers.js';

const RETRY_AFTER = 15 * SECOND;
/** A timer that is later than this shows that the process was asleep, and so was not listening. */
const OVERSLEPT = 5 * SECOND;

/**
 * Does what is due when nobody acts: clocks, automatic moves, closing idle games. A timer only says
 * where to look. What happens is decided from the stored table, so a stale timer is harmless.
 */
export class Timekeeper {
  /** Live tables in channels that refuse posts. */
  private readonly held = new Map<string, Table>();
  /** Tables whose clocks wait for their scopes to come into reach. */
  private readonly awaiting = new Map<string, Table>();
  private readonly running = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly poster: Poster,
    private readonly downtime: Downtime,
    private readonly timers: Timers,
  ) {
    services.tables.watchWith({
      seen: (table) => this.watch(table),
      failed: (place, result) => this.retry(place, result === 'unknown'),
      unfinished: (address, err) => this.finishLater(address, err),
    });
    services.deliveries.onShown = ({ scopeId, channelId }) =>
      this.timers.set(keyOf({ scopeId, channelId }), services.clock.now(), () =>
        this.runDue({ scopeId, channelId }),
      );
  }

  /** Finds the live games in the store, whether or not their scopes are in reach. */
  async recover(): Promise<void> {
    const { tables, clock, log } = this.services;
    const failed = (err: unknown): never[] => {
      log.error({ err }, 'Could not find the live games');
      if (err instanceof StoreFailure)
        this.timers.set('recover', clock.now() + RETRY_AFTER, () => this.recover());
      return [];
    };
    const recoverTable = async (address: TableAddress, table?: Table): Promise<void> => {
      if (table?.id !== address.id) return this.finish(address);
      await this.pickUp(table, this.downtime.wasJustBeforeCrash(table.turnStartedAt));
    };
    const recovering: Promise<unknown>[] = [];
    for (const scopeId of await tables.live.scopeIds().catch(failed)) {
      if (!this.poster.serves(scopeId)) continue;
      // One table is read at a time, to spare the store, but none waits for another's post.
      for (const address of await tables.live.of(scopeId).catch(failed))
        await tables
          .read(address)
          .then((table) => recovering.push(recoverTable(address, table).catch(failed)), failed);
    }
    await Promise.all(recovering);
  }

  /** Call whenever scopes may have come into reach: at boot, on joining one, and after an outage. */
  async reconnected(): Promise<void> {
    const back = [...this.awaiting.values()].filter(({ scopeId }) =>
      this.poster.isConnected(scopeId),
    );
    await Promise.all(back.map((table) => this.restartClock(table)));
  }

  /** Call when a request has come from a channel that seems to let the bot post. */
  heardFrom(place: Place): Promise<void> | undefined {
    const table = this.held.get(keyOf(place));
    return table && this.services.deliveries.tryHeld(table, true);
  }

  /** Call when a request came too late to be answered, so that its sender loses no time by it. */
  async missed(place: Place): Promise<void> {
    const table = await this.services.tables.read(place);
    if (table && isLive(table) && isClockRunning(table)) await this.restartClock(table);
  }

  /** Takes over a table that this process has not seen through its last change. */
  private async pickUp(table: Table, mayBeUnshown: boolean): Promise<void> {
    const { deliveries } = this.services;
    if (!isLive(table)) await this.finish(table);
    const isOwed = table.unposted !== undefined || mayBeUnshown;
    const isOn = isLive(table);
    const posts = [
      isOwed && deliveries.post(outcome(table, ...owedEvents(table)), false),
      isOn && deliveries.tryHeld(table, false),
      isOn &&
        isClockRunning(table) &&
        deliveries.shownAt(table) === undefined &&
        this.restartClock(table),
    ];
    this.watch(table);
    await Promise.all(compact(posts));
  }

  /** The players may not have been able to move, so they get the board again and all their time. */
  private async restartClock(table: Table): Promise<void> {
    const { deliveries } = this.services;
    deliveries.interrupt(table);
    this.awaiting.set(keyOf(table), table);
    if (!this.poster.isConnected(table.scopeId)) return this.watch(table);
    this.awaiting.delete(keyOf(table));
    await deliveries.post(outcome(table, { kind: 'resumed' }), false);
  }

  private alarmOf(table: Table): Alarm | undefined {
    const { deliveries, clock } = this.services;
    return nextAlarm(table, {
      now: clock.now(),
      downtime: this.downtime.since(table.activeAt),
      shownAt: deliveries.shownAt(table),
      isBoardComing: deliveries.isOnItsWay(table) || this.awaiting.has(keyOf(table)),
    });
  }

  private watch(table: Table): void {
    const { scopeId, channelId } = table;
    const key = keyOf(table);
    const isOn = isLive(table);
    if (isOn && table.held) this.held.set(key, table);
    else this.held.delete(key);
    if (!isOn) this.services.deliveries.interrupt(table);
    if (!isOn || this.services.deliveries.shownAt(table) !== undefined) this.awaiting.delete(key);
    const alarm = this.alarmOf(table);
    if (alarm) this.timers.set(key, alarm.at, () => this.runDue({ scopeId, channelId }));
    else this.timers.clear(key);
    if (this.isLeftUnposted(table))
      this.timers.set(`owed:${key}`, this.services.clock.now() + RETRY_AFTER, () =>
        this.lookAgain({ scopeId, channelId }, false, (latest) => this.isLeftUnposted(latest)),
      );
    else this.timers.clear(`owed:${key}`);
  }

  /** A board that is owed and not in hand here may be that of a process which has since stopped. */
  private isLeftUnposted(table: Table): boolean {
    return (
      table.unposted !== undefined && !table.held && !this.services.deliveries.isOnItsWay(table)
    );
  }

  private async runDue(place: Place): Promise<void> {
    const { tables, clock, log } = this.services;
    try {
      const table = await tables.read(place);
      const alarm = table && this.alarmOf(table);
      if (!table) return;
      if (!alarm || clock.now() < alarm.at) return this.watch(table);
      const task = `${table.id}:${table.position}`;
      if (this.running.has(task)) return;
      this.running.add(task);
      await this.act(table, alarm).finally(() => this.running.delete(task));
    } catch (err) {
      log.error({ err, ...place }, 'Could not move a game on');
      if (!(err instanceof UnreadableRecord)) this.retry(place, false);
    }
  }

  private async act(table: Table, alarm: Alarm): Promise<void> {
    const { tables, deliveries, random } = this.services;
    if (
      alarm.kind === 'unshown' ||
      (alarm.kind === 'lapse' && !(await this.couldMove(table, alarm)))
    ) {
      return this.restartClock(table);
    }
    // Nobody loses a game in a channel that they could not have played in.
    const reach = alarm.ends ? await this.poster.check(table) : undefined;
    if (reach?.kind === 'channelGone') return deliveries.channelGone(table);
    const isFair = !reach || (reach.kind === 'done' && this.poster.isConnected(table.scopeId));
    if (!isFair && alarm.kind === 'lapse') return this.restartClock(table);

    const saved =
      alarm.kind === 'computer'
        ? await playForComputer(table, this.services, true)
        : await tables.changeIfThere(table, (latest, now) => {
            const due = latest.position === table.position ? this.alarmOf(latest) : undefined;
            if (latest.id !== table.id || due?.kind !== alarm.kind || now < due.at)
              return outcome(latest);
            const unposted = latest.unposted ?? latest.log.length;
            return outcome({
              ...actOnAlarm(isFair ? latest : { ...latest, held: true }, due, now, random),
              unposted,
            });
          });
    if (saved?.isChanged) await deliveries.post(saved, isAttended(saved.table));
    else if (saved) this.watch(saved.table);
  }

  /** Whether a move sent at any time since the board arrived would have been played. */
  private async couldMove(table: Table, { at }: Alarm): Promise<boolean> {
    const { clock, deliveries } = this.services;
    const shownAt = deliveries.shownAt(table) ?? at;
    return clock.now() - at < OVERSLEPT && (await this.poster.heardAll(table.scopeId, shownAt, at));
  }

  /** The store failed, so a move may have been refused, or saved and not shown. */
  private retry({ scopeId, channelId }: Place, mayBeUnshown: boolean): void {
    const { deliveries, clock } = this.services;
    const place = { scopeId, channelId };
    deliveries.interrupt(place);
    const key = `${mayBeUnshown ? 'repost' : 'retry'}:${keyOf(place)}`;
    this.timers.set(key, clock.now() + RETRY_AFTER, () => this.lookAgain(place, mayBeUnshown));
  }

  private async lookAgain(
    place: Place,
    mayBeUnshown: boolean,
    isToPickUp: (table: Table) => boolean = () => true,
  ): Promise<void> {
    try {
      const table = await this.services.tables.read(place);
      if (table && isToPickUp(table)) await this.pickUp(table, mayBeUnshown);
      else if (table) this.watch(table);
    } catch (err) {
      this.services.log.error({ err, ...place }, 'Could not move a game on');
      if (err instanceof StoreFailure) this.retry(place, mayBeUnshown);
    }
  }

  private finish(address: TableAddress): Promise<void> {
    return this.services.tables.finish(address).catch((err) => this.finishLater(address, err));
  }

  private finishLater({ scopeId, channelId, id }: TableAddress, err: unknown): void {
    const { clock, log } = this.services;
    log.error({ err, scopeId, channelId }, 'Could not record a finished game');
    if (!(err instanceof StoreFailure)) return;
    this.timers.set(`finish:${id}`, clock.now() + RETRY_AFTER, () =>
      this.finish({ scopeId, channelId, id }),
    );
  }
}
