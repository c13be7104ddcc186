import type { ZodType } from 'zod';
import type { Listing, Versioned } from '../store/storage.js';
import type { Words } from '../text/words.js';
import type { Records } from './records.js';

/** The app's games, of which records know only that a schema may depend on them. */
export type Games = readonly { readonly name: string }[];

/** A kind of record, with its whole life: none can be stored without saying how it ends. */
export interface RecordKind<Value extends Versioned = Versioned> {
  readonly name: string;
  /** The format that this release writes, which is also the newest that it reads. */
  readonly format: number;
  /** Reads every format so far. */
  schema(games: Games): ZodType<Value>;
  isNewer?(record: unknown, games: Games): boolean;
  /** What a change does with a damaged one. Left out, it is refused. */
  readonly onDamage?: 'setAside' | 'delete';
  /** What a player is told when one is damaged, if they can do something about it. */
  readonly damaged?: Words;
  /** `replacing` is for an installation's own notes, which an import overwrites unasked. */
  readonly export: 'always' | 'replacing' | 'never';
  /** `withScope` is for keys that are a scope's id, or begin with one and a colon. */
  readonly purge: 'withScope' | 'never';
  /** Everyone whose id it holds. The store keeps an index of that. */
  peopleIn(value: Value, key: string): readonly string[];
  /** Its key ends in the id of the person whose own it is, and it goes when they are forgotten. */
  readonly isPersonal?: true;
  /** The record without a person. Left out, a placeholder stands for their id. */
  forget?(value: Value, userId: string, records: Records): Value | undefined;
  /** It is small, and read for every move. */
  readonly isOftenRead?: true;
  /** Present if the record is shown in public: whether it is still to be kept true. */
  openness?(value: Value): Openness;
  /** Its other places in rankings, each named by one of `rankings`, a colon and its scope's id. */
  listings?(value: Value, key: string): readonly Listing[];
  readonly rankings?: readonly string[];
  /** Moves what an earlier release kept here to where it is kept now. Safe to repeat. */
  upgrade?(value: Value, key: string, records: Records): Promise<void>;
}

/** `holdsPlace` is for an open record that counts towards the limits on challenges. */
export type Openness = 'closed' | 'open' | 'holdsPlace';

export function nobody(): readonly string[] {
  return [];
}

/** A person who has asked to be forgotten goes by this and a number. */
export const FORGOTTEN = 'forgotten';

export function isForgotten(userId: string): boolean {
  return userId.startsWith(FORGOTTEN);
}

/** A record's whole key, by which the index and the reconciler know it. */
export function addressOf({ name }: Pick<RecordKind, 'name'>, key: string): string {
  return `${name}:${key}`;
}

/** The part of an address that follows its kind's name. */
export function keyIn(address: string): string {
  return address.slice(address.indexOf(':') + 1);
}

/** Of a record that is purged with its scope, or a copy of one. */
export function scopeIn(address: string): string {
  return /^(?:aside:)?[^:]*:([^:]*)/.exec(address)?.[1] ?? '';
}
