import type { Clock } from '../ports/clock.js';
import {
  type Change,
  collect,
  type Collection,
  type RecordKind,
  type Storage,
  StoreFailure,
} from '../ports/storage.js';
import { requireUnseen } from './guards.js';
import { type LiveGame, LiveList } from './live-list.js';
import { isLive, stepsOf } from './replay.js';
import { type Place, type Session, SESSION_FORMAT, sessionShape } from './session.js';

const RECENT_INTERACTIONS = 32;

function replays(session: Session): boolean {
  try {
    return stepsOf(session).length === session.log.length;
  } catch {
    return false;
  }
}

export const SESSION_RECORD: RecordKind<Session> = {
  name: 'game',
  format: SESSION_FORMAT,
  schema: sessionShape.refine(replays),
};

/** Returns the channel's next game, or the current one itself for no change, or throws `Refused`. */
export type Decision = (current: Session | undefined, now: number) => Session;

export interface Transition {
  readonly before: Session | undefined;
  readonly after: Session;
}

export interface Watcher {
  /** A game was saved, or a person's request found it live: perhaps as another process left it. */
  seen(session: Session): void;
  /** The store failed a change. If the outcome is unknown, the write may yet have landed. */
  failed(place: Place, outcome: StoreFailure['outcome']): void;
}

/** Each channel's game, and the only way to change one. */
export class Sessions {
  private readonly games: Collection<Session>;
  private readonly live: LiveList;
  private watcher: Watcher | undefined;

  constructor(
    storage: Storage,
    private readonly clock: Clock,
    /** Records a finished game elsewhere. It may be called again, and must then change nothing. */
    private readonly settle: (finished: Session) => Promise<unknown>,
  ) {
    this.games = storage.collection(SESSION_RECORD);
    this.live = new LiveList(storage, (guildId) => searchGames(storage, guildId));
  }

  watchWith(watcher: Watcher): void {
    this.watcher = watcher;
  }

  read(place: Place): Promise<Session | undefined> {
    return this.games.get(keyOf(place));
  }

  /** Loads, decides and saves, in the channel's queue. */
  async change(place: Place, decide: Decision, interactionId?: string): Promise<Transition> {
    let transition!: Transition;
    const save: Change<Session> = async (before) => {
      if (interactionId && before && isLive(before)) this.watcher?.seen(before);
      const recent = before?.recent ?? [];
      if (interactionId) requireUnseen(before, interactionId);
      const now = this.clock.now();
      let after = decide(before, now);
      if (after !== before) {
        after = {
          ...after,
          // From the time, so that it still rises after a damaged record has been set aside.
          revision: (before?.revision ?? now) + 1,
          recent: interactionId ? [...recent, interactionId].slice(-RECENT_INTERACTIONS) : recent,
          activeAt:
            after.log === before?.log || after.log.at(-1)?.auto === 'clock' ? after.activeAt : now,
        };
      }
      if (before && after.id !== before.id) await this.settle(before);
      // Listed first: a crash in between leaves a spare entry, never a game that nobody watches.
      if (after.id !== before?.id)
        await this.live.add(after.guildId, { channelId: after.channelId, id: after.id });
      transition = { before, after };
      return after;
    };
    await this.games.update(keyOf(place), save).catch((error: unknown) => {
      if (error instanceof StoreFailure) this.watcher?.failed(place, error.outcome);
      throw error;
    });
    if (transition.after !== transition.before) this.watcher?.seen(transition.after);
    return transition;
  }

  setAside(place: Place): Promise<boolean> {
    return this.games.setAside(keyOf(place));
  }

  listedIn(guildId: string): Promise<readonly LiveGame[]> {
    return this.live.of(guildId);
  }

  /** Settles a game and takes it off its server's list, unless it is still being played. */
  async unlist(guildId: string, { channelId, id }: LiveGame): Promise<void> {
    // Inside the channel's queue, so that a game that is listed but not yet saved stays listed.
    await this.games.update(keyOf({ guildId, channelId }), async (session) => {
      if (session?.id === id && isLive(session)) return session;
      if (session?.id === id) await this.settle(session);
      await this.live.remove(guildId, id);
      return session;
    });
  }
}

async function searchGames(storage: Storage, guildId: string): Promise<LiveGame[]> {
  const entries = await collect(storage.entries(`${SESSION_RECORD.name}:${guildId}:`));
  return entries
    .flatMap(({ record }) => SESSION_RECORD.schema.safeParse(record).data ?? [])
    .map(({ channelId, id }) => ({ channelId, id }));
}

function keyOf({ guildId, channelId }: Place): string {
  return `${guildId}:${channelId}`;
}
