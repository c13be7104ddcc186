import { z } from 'zod';
import { keyOf, type Place } from '../../chat/place.js';
import type { RecordKind } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../tables/table.js';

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
  /** They used `/forget` during a game, and are forgotten when it ends. */
  isToBeForgotten: z.boolean().optional(),
});
export type Entrant = Readonly<z.output<typeof entrant>>;

const pairing = z.object({
  /** Its table will have the same id. */
  id: z.string(),
  /** The first moves first. */
  players: z.tuple([z.string(), z.string()]).readonly(),
  threadId: z.string(),
  /** Set once its table has been saved, so that it is never opened again. */
  isOpen: z.boolean(),
});
export type Pairing = Readonly<z.output<typeof pairing>>;

const schema = z.object({
  format: z.literal(1),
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
  /** The threads that serve as tables, in use or not. */
  threads: z.array(z.string()).readonly(),
  threadsMade: z.int(),
  /** The message that holds the standings. */
  messageId: z.string().optional(),
  messagesPosted: z.int(),
  /** `decided` has its result fixed, and `over` has had it announced. */
  stage: z.enum(['running', 'decided', 'over']),
});
export type Arena = Readonly<z.output<typeof schema>>;

/** The id of the trace that a channel's arena leaves of each person in it. */
export function traceOf({ channelId }: Place): string {
  return `arena${channelId}`;
}

export function peopleIn({ startedBy, entrants }: Arena): string[] {
  return [...new Set([startedBy, ...entrants.map(({ id }) => id)])].filter(
    (id) => !isForgotten(id),
  );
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
export function withoutForgotten(arena: Arena, { records }: Services): Arena {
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
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  forget: {
    async erase({ scopeId, userId }, services) {
      const { records } = services;
      for (const key of await records.keysNaming(ARENA_RECORD, `${scopeId}:`, userId))
        await records.erase(ARENA_RECORD, key, userId, (arena) => {
          if (!arena.entrants.some(({ id }) => id === userId))
            return records.anonymised(ARENA_RECORD, arena, userId);
          const marked = withEntrant(arena, userId, () => ({ isIn: false, isToBeForgotten: true }));
          return withoutForgotten(marked, services);
        });
    },
    tracesOf: (_id, arena) =>
      arena ? peopleIn(arena).map((userId) => ({ userId, id: traceOf(arena) })) : [],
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
