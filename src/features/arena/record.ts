import { z } from 'zod';
import { keyOf, type Place } from '../../chat/place.js';
import type { Services } from '../../handlers/services.js';
import type { RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { newId } from '../../tables/plan.js';
import { MINUTE } from '../../tasks/clock.js';
import { compact } from '../../text/words.js';

/** How long after its end a game in hand may still count. */
export const VOID_AFTER = 15 * MINUTE;

const entrant = z.object({
  id: z.string(),
  /** False once they have left. Their points stay. */
  isIn: z.boolean(),
  /** When they joined, or last finished a game. */
  freeSince: z.number(),
  /** A letter a game, oldest first: `w` won, `l` did not. */
  results: z.string(),
  /** An opponent for each win. */
  beaten: z.array(z.string()).readonly(),
  /** Games in which they moved first, less those in which they moved second. */
  firstMoves: z.int(),
  lastOpponent: z.string().optional(),
  /** Takes them out of the standings. Someone who was only barred may join again after their bar. */
  isOut: z.enum(['removed', 'barred']).optional(),
  /** How often, and when last, they lapsed or resigned before both had moved. */
  absences: z.int().optional(),
  absentAt: z.number().optional(),
  /** They used `/forget` during a game, and are forgotten when it ends. */
  isToBeForgotten: z.boolean().optional(),
});
export type Entrant = Readonly<z.output<typeof entrant>>;

const pairing = z.object({
  /** Its table will have the same id. */
  id: z.string(),
  /** The first moves first. */
  players: z.tuple([z.string(), z.string()]).readonly(),
  /** Left out while a thread is being made for it. */
  threadId: z.string().optional(),
  /** Set once its table has been saved, so that it is never opened again. */
  isOpen: z.boolean(),
});
export type Pairing = Readonly<z.output<typeof pairing>>;

const schema = z.object({
  // Format 2 only adds to format 1.
  format: z.literal([1, 2]).transform(() => 2),
  id: z.string(),
  scopeId: z.string(),
  channelId: z.string(),
  startedBy: z.string(),
  language: z.string(),
  style: z.string().optional(),
  game: z.string(),
  clock: z.int(),
  /** When pairing stops. */
  endsAt: z.number(),
  entrants: z.array(entrant).readonly(),
  /** The games in hand. One leaves this list in the same write that counts its point. */
  pairings: z.array(pairing).readonly(),
  pairingsMade: z.int(),
  /** The games whose points a moderator has taken back. */
  voided: z.array(z.string()).readonly().optional(),
  /** The threads that serve as tables, in use or not. */
  threads: z.array(z.string()).readonly(),
  threadsMade: z.int(),
  /** Set when Discord has refused a thread. */
  noThreadsUntil: z.number().optional(),
  /** Why the last thread was not made. */
  shortage: z.enum(['limited', 'tooMany', 'blocked', 'failed']).optional(),
  /** Who ended it early, and how many games were then in hand. */
  stopped: z.object({ by: z.string(), games: z.int() }).optional(),
  /** Where format 1 kept the standings' message. */
  messageId: z.string().optional(),
  /** `decided` has its result fixed, and `over` has had it announced. */
  stage: z.enum(['running', 'decided', 'over']),
});
export type Arena = Readonly<z.output<typeof schema>>;

export function pairingId({ id }: Arena, number: number): string {
  return newId(`${id}:${number}`);
}

export function isPlaying({ pairings }: Arena, userId: string): boolean {
  return pairings.some(({ players }) => players.includes(userId));
}

export function withEntrant(
  arena: Arena,
  userId: string,
  change: (one: Entrant) => Partial<Entrant>,
): Arena {
  const entrants = arena.entrants.map((one) =>
    one.id === userId ? { ...one, ...change(one) } : one,
  );
  return { ...arena, entrants };
}

/** Takes out those who asked to be forgotten. Like any game being played, theirs is left until it ends. */
export function withoutForgotten(arena: Arena, records: Records): Arena {
  return arena.entrants
    .filter(({ id, isToBeForgotten }) => isToBeForgotten && !isPlaying(arena, id))
    .reduce((next, { id }) => {
      const cleared = withEntrant(next, id, () => ({ isToBeForgotten: undefined }));
      return records.anonymised(ARENA_RECORD, cleared, id);
    }, arena);
}

/** A channel's current or last arena. */
export const ARENA_RECORD: RecordKind<Arena> = {
  name: 'arena',
  format: 2,
  schema: () => schema,
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  peopleIn: ({ startedBy, stopped, entrants }) => [
    ...new Set(compact([startedBy, stopped?.by, ...entrants.map(({ id }) => id)])),
  ],
  openness: ({ stage }) => (stage === 'over' ? 'closed' : 'open'),
  forget(arena, userId, records) {
    if (!arena.entrants.some(({ id }) => id === userId))
      return records.anonymised(ARENA_RECORD, arena, userId);
    return withoutForgotten(
      withEntrant(arena, userId, () => ({ isIn: false, isToBeForgotten: true })),
      records,
    );
  },
};

export function readArena(place: Place, { records }: Services): Promise<Arena | undefined> {
  return records.of(ARENA_RECORD).get(keyOf(place));
}

/** Changes an arena if it is still its channel's, and gives the channel's arena as it then stands. */
export async function changeArena(
  arena: Arena,
  { records }: Services,
  edit: (latest: Arena) => Arena,
): Promise<Arena> {
  const saved = await records
    .of(ARENA_RECORD)
    .update(keyOf(arena), (latest) => (latest?.id === arena.id ? edit(latest) : latest));
  return saved ?? { ...arena, stage: 'over' };
}
