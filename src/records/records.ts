import {
  type Collection,
  type Entry,
  type Listing,
  type Ranking,
  type RecordFormat,
  type Storage,
  unlessUnreadable,
  UNREADABLE,
  type Versioned,
  whyUnreadable,
} from '../store/storage.js';
import { KeyedQueue } from '../tasks/keyed-queue.js';
import {
  addressOf,
  FORGOTTEN,
  type Games,
  isForgotten,
  keyIn,
  type Openness,
  type RecordKind,
  scopeIn,
} from './kind.js';

// In the index, what is open is scored above what is not, so that it can be read by itself.
const SCORES: Record<Openness, number> = { closed: 0, open: 1, holdsPlace: 2 };
const [PEOPLE, OPEN] = ['people', 'open'];

type Watcher = (address: string, value: Versioned | undefined, isNew: boolean) => void;

function indexOf(kind: RecordKind, value: Versioned, key: string): Listing[] {
  const member = addressOf(kind, key);
  const score = SCORES[kind.openness?.(value) ?? 'closed'];
  const rankings = kind
    .peopleIn(value, key)
    .filter((userId) => !isForgotten(userId))
    .map((userId) => `${PEOPLE}:${userId}`);
  if (score > SCORES.closed) rankings.push(`${OPEN}:${scopeIn(member)}`);
  return [
    ...rankings.map((ranking) => ({ ranking, member, score })),
    ...(kind.listings?.(value, key) ?? []),
  ];
}

/** Opens the kinds of record that the app has declared, and keeps the index of them. */
export class Records {
  /** For work that spans records. Under a scope's id, ratings are worked out and people forgotten. */
  readonly queue = new KeyedQueue();
  onAnyWrite: (address: string) => void = () => {};
  /** Told of every write to a kind that is shown in public. */
  onShownWrite: Watcher = () => {};
  /** Told of those that failed, and yet may have landed. */
  onShownDoubt: (address: string) => void = () => {};
  private readonly formats = new Map<RecordKind, RecordFormat<Versioned>>();
  private readonly collections = new Map<RecordKind, Collection<Versioned>>();

  constructor(
    readonly storage: Storage,
    readonly kinds: readonly RecordKind[],
    games: Games,
  ) {
    for (const kind of kinds) {
      const format: RecordFormat<Versioned> = {
        name: kind.name,
        format: kind.format,
        schema: kind.schema(games),
        onDamage: kind.onDamage,
        isBusy: (value) =>
          (kind.openness?.(value) ?? 'closed') !== 'closed' || kind.isOftenRead === true,
        isNewer: (record) => kind.isNewer?.(record, games) ?? false,
        listings: (value, key) => indexOf(kind, value, key),
        listingsOfDamaged: (entry) => this.listingsOfDamaged(entry),
        onWrite: (key, value, isNew) => {
          const address = addressOf(kind, key);
          if (kind.openness) this.onShownWrite(address, value, isNew);
          this.onAnyWrite(address);
        },
        onDoubt: (key) => {
          if (kind.openness) this.onShownDoubt(addressOf(kind, key));
        },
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

  /** `name` is one that a kind declares, a colon, a scope's id, and perhaps more. */
  ranking(name: string): Ranking {
    if (!this.kinds.some(({ rankings }) => rankings?.some((one) => name.startsWith(`${one}:`))))
      throw new Error(`No kind of record declares the ${name} ranking`);
    return this.storage.ranking(name);
  }

  /** The addresses of all the records that a person is in. */
  withPerson(userId: string): Ranking {
    return this.storage.ranking(`${PEOPLE}:${userId}`);
  }

  /** The addresses of a scope's records that are still to be kept true. */
  openIn(scopeId: string): Ranking {
    return this.storage.ranking(`${OPEN}:${scopeId}`);
  }

  async *openScopes(): AsyncIterable<string> {
    for await (const name of this.storage.rankingNames(`${OPEN}:`)) yield keyIn(name);
  }

  /** Those of either of the two rankings above that are at least so open. */
  async atLeast(openness: Openness, ranking: Ranking): Promise<string[]> {
    const rows = await ranking.top(0, await this.countAtLeast(openness, ranking));
    return rows.map(({ member }) => member);
  }

  countAtLeast(openness: Openness, ranking: Ranking): Promise<number> {
    return ranking.countAbove(SCORES[openness] - 1);
  }

  kindOf(address: string): RecordKind | undefined {
    return this.kinds.find(({ name }) => address.startsWith(`${name}:`));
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
  readable<Value extends Versioned>(
    kind: RecordKind<Value>,
    key: string,
  ): Promise<Value | undefined> {
    return this.of(kind).get(key).catch(unlessUnreadable);
  }

  /** Undefined too if the address is that of another kind. */
  async readableAt<Value extends Versioned>(
    kind: RecordKind<Value>,
    address: string,
  ): Promise<Value | undefined> {
    return this.kindOf(address) === kind ? this.readable(kind, keyIn(address)) : undefined;
  }

  /** Deletes a record that is readable or damaged, or a copy, with its places in rankings. */
  async remove(entry: Entry): Promise<void> {
    const kind = this.kindOf(entry.key);
    if (kind && this.parse(kind, entry.record)) {
      await this.of(kind).update(keyIn(entry.key), () => undefined);
      return;
    }
    const listings = await this.listingsOfDamaged(entry);
    await Promise.all(
      listings.map(({ ranking, member }) => this.storage.ranking(ranking).set(member, undefined)),
    );
    await this.storage.overwrite({ key: entry.key, record: undefined });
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

  /** Any long number in it may be a person's id, and a personal one may be on any of its ladders. */
  private async listingsOfDamaged({ key: member, record }: Entry): Promise<Listing[]> {
    const [kind, scopeId] = [this.kindOf(member), scopeIn(member)];
    const ids = new Set(`${member} ${JSON.stringify(record)}`.match(/\d{15,}/g));
    const index = [UNREADABLE, `${OPEN}:${scopeId}`, ...[...ids].map((id) => `${PEOPLE}:${id}`)];
    const listings = index.map((ranking) => ({ ranking, member, score: 0 }));
    for (const name of (kind?.isPersonal && kind.rankings) || [])
      for await (const ranking of this.rankingsIn(name, scopeId))
        listings.push({ ranking, member: member.replace(/.*:/, ''), score: 0 });
    return listings;
  }

  /** The names of a scope's rankings of one sort. */
  async *rankingsIn(name: string, scopeId: string): AsyncIterable<string> {
    yield `${name}:${scopeId}`;
    yield* this.storage.rankingNames(`${name}:${scopeId}:`);
  }
}
