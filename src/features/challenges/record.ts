import { z } from 'zod';
import { within } from '../../chat/place.js';
import { LEVELS } from '../../games/levels.js';
import { inBatches } from '../../records/indexing.js';
import { addressOf, nobody, type RecordKind } from '../../records/kind.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import type { TableId } from '../../tables/table.js';
import { DAY, HOUR, SECOND } from '../../tasks/clock.js';
import { compact } from '../../text/words.js';

/** Whoever asks for a quick game will not be waiting for it tomorrow. */
export function lapseOf({ madeAt, clock }: Challenge): number {
  return madeAt + (clock > 0 && clock * SECOND < HOUR ? HOUR : DAY);
}

const terms = z.object({
  /** Its table will have the same id. */
  id: z.string(),
  by: z.string(),
  /** Who alone may accept; left out, anyone may. */
  opponent: z.string().optional(),
  game: z.string(),
  clock: z.int().nonnegative(),
  inThread: z.boolean(),
  /** Of its message and its game. */
  language: z.string().optional(),
  madeAt: z.number(),
});

/** Stored before the game is begun, so that whatever is cut off can be taken up again. */
const acceptance = z.object({
  by: z.string(),
  at: z.number(),
  /** Present if the computer is the rival. */
  level: z.enum(LEVELS).optional(),
  style: z.string().optional(),
  isInstalled: z.boolean().optional(),
  /** Set when Discord has said that it makes no thread before this time. */
  waitsUntil: z.number().optional(),
});

const schema = terms.extend({
  format: z.literal(1),
  scopeId: z.string(),
  /** An earlier release did not store it, so there it is learnt from the answer. */
  channelId: z.string().optional(),
  /** Its message, once that has been tapped. A thread hangs from it, and has the same id. */
  messageId: z.string().optional(),
  /** The table that it would play again. */
  rematchOf: z.string().optional(),
  /** What is said of it in public: an offer and then its outcome, only the way to its game, or nothing. */
  says: z.enum(['offer', 'link', 'nothing']),
  accepted: acceptance.optional(),
  outcome: z.object({ how: z.enum(['begun', 'declined', 'cancelled']), by: z.string() }).optional(),
});
export type Challenge = Readonly<z.output<typeof schema>>;

/** A game that has been asked for, until it has begun or been turned down, and that has been shown. */
export const CHALLENGE_RECORD: RecordKind<Challenge> = {
  name: 'challenge',
  format: 1,
  schema: () => schema,
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  peopleIn: ({ by, opponent, accepted, outcome }) => [
    ...new Set(compact([by, opponent, accepted?.by, outcome?.by])),
  ],
  forget: () => undefined,
  openness: ({ outcome }) => (outcome ? 'open' : 'holdsPlace'),
};

export function challengeKey({ scopeId, id }: TableId): string {
  return within(scopeId, id);
}

export function challengeAddress(id: TableId): string {
  return addressOf(CHALLENGE_RECORD, challengeKey(id));
}

const list = z.object({
  format: z.literal(1),
  open: z.array(terms.extend({ accepted: z.object({}).optional() })),
});

/** Where e9b5cda listed a scope's challenges, those being played among them. */
export const CHALLENGE_LIST_RECORD: RecordKind<z.output<typeof list>> = {
  name: 'challenges',
  format: 1,
  schema: () => list,
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
  async upgrade({ open }, scopeId, records) {
    await inBatches(open, async ({ accepted, ...challenge }) => {
      const key = within(scopeId, challenge.id);
      if (accepted && (await records.storage.peek(addressOf(TABLE_RECORD, key)))) return;
      await records
        .of(CHALLENGE_RECORD)
        .update(key, (moved) => moved ?? { ...challenge, format: 1, scopeId, says: 'offer' });
    });
    await records.of(CHALLENGE_LIST_RECORD).update(scopeId, () => undefined);
  },
};
