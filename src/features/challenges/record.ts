import { z } from 'zod';
import { refusal } from '../../chat/refusal.js';
import { HOUR } from '../../tasks/clock.js';
import type { RecordKind } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';
import { personName } from '../../tables/view/names.js';

export const LAPSES_AFTER = HOUR;
export const MAX_OPEN_A_PERSON = 5;
export const MAX_OPEN_A_SCOPE = 200;
/** The id of the trace that a challenge leaves of each person in it. */
const TRACE = 'challenge';

const challenge = z.object({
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
  /** Set before the thread is made, so that only one Accept goes through. */
  accepted: z.object({ by: z.string(), at: z.number() }).optional(),
});
export type Challenge = Readonly<z.output<typeof challenge>>;

const schema = z.object({ format: z.literal(1), open: z.array(challenge).readonly() });

function peopleIn({ by, opponent, accepted }: Challenge): string[] {
  return [by, opponent, accepted?.by].filter((userId) => userId !== undefined);
}

/** A scope's challenges that wait for an answer or are being played. One record holds its limits. */
export const CHALLENGES_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'challenges',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  forget: {
    erase: ({ scopeId, userId }, { records }) =>
      records.erase(CHALLENGES_RECORD, scopeId, userId, (list) => ({
        ...list,
        open: list.open.filter((one) => !peopleIn(one).includes(userId)),
      })),
    tracesOf: (_id, list) =>
      (list?.open.flatMap(peopleIn) ?? []).map((userId) => ({ userId, id: TRACE })),
  },
};

/** Changes a scope's challenges, which `edit` is given without those that have lapsed or been played. */
export async function changeChallenges(
  scopeId: string,
  { records, tables, clock }: Services,
  edit: (open: readonly Challenge[]) => readonly Challenge[],
): Promise<void> {
  const lists = records.of(CHALLENGES_RECORD);
  const everyone = (open: readonly Challenge[] = []): Set<string> =>
    new Set(open.flatMap(peopleIn));
  let gone: string[] = [];
  await lists.setAside(scopeId);
  await lists.update(scopeId, async (list) => {
    const live = new Set((await tables.live.of(scopeId)).map(({ id }) => id));
    const isOpen = ({ id, madeAt }: Challenge): boolean =>
      live.has(id) || clock.now() < madeAt + LAPSES_AFTER;
    const open = edit(list?.open.filter(isOpen) ?? []);
    const [before, after] = [everyone(list?.open), everyone(open)];
    await Promise.all(
      [...after].filter((one) => !before.has(one)).map((one) => records.trace(one, scopeId, TRACE)),
    );
    gone = [...before].filter((one) => !after.has(one));
    return open.length > 0 ? { format: 1, open } : undefined;
  });
  await Promise.all(gone.map((one) => records.untrace(one, scopeId, TRACE)));
}

export function dropChallenge(scopeId: string, id: string, services: Services): Promise<void> {
  return changeChallenges(scopeId, services, (open) => open.filter((one) => one.id !== id));
}

/** Being challenged counts for nothing until it is accepted, or anyone could fill another's five. */
export function requireRoom(open: readonly Challenge[], userId: string): void {
  const theirs = open.filter(({ by, accepted }) => by === userId || accepted?.by === userId);
  if (theirs.length >= MAX_OPEN_A_PERSON)
    throw refusal('challenge.tooManyOwn', { person: personName(userId), max: MAX_OPEN_A_PERSON });
}

export function addChallenge(scopeId: string, added: Challenge, services: Services): Promise<void> {
  return changeChallenges(scopeId, services, (all) => {
    const open = all.filter(({ id }) => id !== added.id);
    requireRoom(open, added.by);
    if (added.accepted) requireRoom(open, added.accepted.by);
    if (open.length >= MAX_OPEN_A_SCOPE)
      throw refusal('challenge.tooManyHere', { max: MAX_OPEN_A_SCOPE });
    return [...open, added];
  });
}
