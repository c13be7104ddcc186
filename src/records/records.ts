import type { ZodType } from 'zod';
import { within } from '../chat/place.js';
import { KeyedQueue } from '../tasks/keyed-queue.js';
import {
  type Collection,
  type Entry,
  type Ranking,
  type RecordFormat,
  type Storage,
  type Versioned,
  whyUnreadable,
} from '../store/storage.js';
import type { Game } from '../tables/game.js';
import { FORGOTTEN } from '../tables/table.js';
import type { Words } from '../text/words.js';
import type { Services } from '../handlers/services.js';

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

/** Finds an id in a record's JSON, whatever state the record is in. Ids are letters and digits. */
function mentionsOf(userId: string): RegExp {
  return new RegExp(`(?<!\\d)${userId}(?!\\d)`, 'g');
}

function names(record: unknown, userId: string): boolean {
  return record !== undefined && mentionsOf(userId).test(JSON.stringify(record));
}

/** An unreadable record, with everything but the id as it was. Damage may have made it a number. */
function scrubbed(record: unknown, userId: string): unknown {
  const clean = (text: string): string => text.replace(mentionsOf(userId), FORGOTTEN);
  if (typeof record !== 'object' || record === null)
    return names(record, userId) ? clean(String(record)) : record;
  if (Array.isArray(record)) return record.map((item) => scrubbed(item, userId));
  return Object.fromEntries(
    Object.entries(record).map(([name, item]) => [clean(name), scrubbed(item, userId)]),
  );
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

  untrace(userId: string, scopeId: string, id: string): Promise<void> {
    return this.traces(userId).set(within(scopeId, id), undefined);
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

  /** Undefined if the record is missing or unreadable. */
  async readable<Value extends Versioned>(
    kind: RecordKind<Value>,
    key: string,
  ): Promise<Value | undefined> {
    return this.parse(kind, await this.storage.peek(`${kind.name}:${key}`));
  }

  /** The keys, among those that begin with `prefix`, of records in any state that hold a person's id. */
  async keysNaming(kind: RecordKind, prefix: string, userId: string): Promise<string[]> {
    const keys: string[] = [];
    for await (const { key, record } of this.storage.entries(`${kind.name}:${prefix}`))
      if (names(record, userId)) keys.push(key.slice(kind.name.length + 1));
    return keys;
  }

  /**
   * Takes a person out of one record by `change`. A damaged record loses the id and nothing else, or
   * goes without a copy if it is the person's own. One from a newer release is left, and this throws.
   */
  async erase<Value extends Versioned>(
    kind: RecordKind<Value>,
    key: string,
    userId: string,
    change: (value: Value) => Value | undefined,
  ): Promise<void> {
    const address = `${kind.name}:${key}`;
    const entry = { key: address, record: await this.storage.peek(address) };
    if (entry.record === undefined) return;
    if (this.stateOf(entry) === 'damaged') await this.scrub(entry, userId);
    else await this.of(kind).update(key, (value) => value && change(value));
  }

  /** Takes a person out of every record that was set aside. */
  async eraseFromCopies(userId: string): Promise<void> {
    for await (const entry of this.storage.entries('aside:')) await this.scrub(entry, userId);
  }

  private async scrub({ key, record }: Entry, userId: string): Promise<void> {
    if (key.split(':').includes(userId)) await this.storage.overwrite({ key, record: undefined });
    else if (names(record, userId))
      await this.storage.overwrite({ key, record: scrubbed(record, userId) });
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
