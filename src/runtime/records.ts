import type { ZodType } from 'zod';
import { within } from '../chat/place.js';
import { KeyedQueue } from '../ports/keyed-queue.js';
import {
  type Collection,
  type Entry,
  type Ranking,
  type RecordFormat,
  type Storage,
  type Versioned,
  whyUnreadable,
} from '../ports/storage.js';
import type { Game } from '../tables/game.js';
import { FORGOTTEN } from '../tables/table.js';
import type { Words } from '../text/words.js';
import type { Services } from './services.js';

/** Where a person appears in one scope. */
export interface Traces {
  readonly userId: string;
  readonly scopeId: string;
  /** The ids that were given to `Records.trace`. */
  readonly ids: readonly string[];
}

/** A kind of record, with its whole life: none can be stored without saying how it ends. */
export interface RecordKind<Value extends Versioned = Versioned> {
  readonly name: string;
  /** The format that this release writes, which is also the newest that it reads. */
  readonly format: number;
  /** Reads every format so far. */
  schema(games: readonly Game[]): ZodType<Value>;
  isNewer?(record: unknown, games: readonly Game[]): boolean;
  /** What a player is told when one is damaged, if they can do something about it. */
  readonly damaged?: Words;

  /** `replacing` is for an installation's own notes, which an import overwrites unasked. */
  readonly export: 'always' | 'replacing' | 'never';
  /** `withScope` is for keys that are a scope's id, or begin with one and a colon. */
  readonly purge: 'withScope' | 'never';
  /** The rankings that are kept of these records, one of each a scope. They are purged with it. */
  readonly rankings?: readonly string[];
  readonly forget: 'namesNobody' | Forgetting<Value>;
}

export interface Forgetting<Value> {
  /** Takes a person out of a scope's records. Interrupted, it is run again. */
  erase(traces: Traces, services: Services): Promise<void>;
  /** The traces that a record was given, so that they are purged with it. `id` ends its key. */
  tracesOf?(id: string, value: Value | undefined): { userId: string; id: string }[];
}

/** Opens the kinds of record that the app has declared, and no others. */
export class Records {
  /** By scope: ratings are worked out, and people forgotten, one at a time. */
  readonly queue = new KeyedQueue();
  private readonly formats = new Map<RecordKind, RecordFormat<Versioned>>();
  private readonly collections = new Map<RecordKind, Collection<Versioned>>();

  constructor(
    readonly storage: Storage,
    readonly kinds: readonly RecordKind[],
    games: readonly Game[],
  ) {
    for (const kind of kinds) {
      const format: RecordFormat<Versioned> = {
        name: kind.name,
        format: kind.format,
        schema: kind.schema(games),
        isNewer: (record) => kind.isNewer?.(record, games) ?? false,
      };
      this.formats.set(kind, format);
      this.collections.set(kind, storage.collection(format));
    }
  }

  of<Value extends Versioned>(kind: RecordKind<Value>): Collection<Value> {
    const collection = this.collections.get(kind);
    if (!collection) throw new Error(`No feature declares the ${kind.name} record`);
    return collection as Collection<Value>;
  }

  ranking(name: string, scopeId: string): Ranking {
    if (!this.kinds.some(({ rankings }) => rankings?.includes(name)))
      throw new Error(`No kind of record declares the ${name} ranking`);
    return this.storage.ranking(`${name}:${scopeId}`);
  }

  /** Everywhere that a person appears, as "scope:id". */
  traces(userId: string): Ranking {
    return this.storage.ranking(`traces:${userId}`);
  }

  /** Call before a person's id is stored, so that `/forget` finds it. */
  trace(userId: string, scopeId: string, id: string, time: number = 0): Promise<void> {
    return this.traces(userId).set(within(scopeId, id), time);
  }

  kindOf(key: string): RecordKind | undefined {
    return this.kinds.find(({ name }) => key.startsWith(`${name}:`));
  }

  /** Undefined if the record is unreadable. */
  parse<Value extends Versioned>(kind: RecordKind<Value>, record: unknown): Value | undefined {
    return this.formats.get(kind)?.schema.safeParse(record).data as Value | undefined;
  }

  stateOf({ key, record }: Entry): 'readable' | 'damaged' | 'newer' {
    if (key.startsWith('aside:')) return 'readable';
    const kind = this.kindOf(key);
    const format = kind && this.formats.get(kind);
    if (!format) return 'newer';
    return this.parse(kind, record) ? 'readable' : whyUnreadable(format, record);
  }

  /** Swaps an id for a placeholder wherever it occurs. Each person in a record gets their own. */
  anonymised<Value extends Versioned>(
    kind: RecordKind<Value>,
    value: Value,
    userId: string,
  ): Value {
    const json = JSON.stringify(value);
    if (!json.includes(`"${userId}"`)) return value;
    let number = 1;
    while (json.includes(`"${FORGOTTEN}${number}"`)) number++;
    const changed = this.parse(
      kind,
      JSON.parse(json.replaceAll(`"${userId}"`, `"${FORGOTTEN}${number}"`)),
    );
    if (!changed) throw new Error(`A ${kind.name} record cannot do without a person's id`);
    return changed;
  }
}
