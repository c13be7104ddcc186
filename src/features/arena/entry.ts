import { message } from '../../chat/message.js';
import { keyOf, type Place } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { privately, type Reply } from '../../chat/reply.js';
import type { Services } from '../../handlers/services.js';
import { MINUTE } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import { say } from '../../text/words.js';
import { LAPSES_TO_FORFEIT } from './games.js';
import { type Arena, ARENA_RECORD, isPlaying, withEntrant } from './record.js';

// Joining and leaving an arena.

const MAX_ENTRANTS = 200;
/** After a second game that they did not play. */
const SITS_OUT_FOR = 3 * MINUTE;

export function requireOpen(arena: Arena | undefined, now: number): Arena {
  if (!arena) throw refusal('arena.none');
  if (arena.stage !== 'running' || now >= arena.endsAt) throw refusal('arena.closed');
  return arena;
}

export async function joinArena(
  place: Place,
  id: string,
  userId: string,
  { records, clock }: Services,
): Promise<Reply> {
  await records.of(ARENA_RECORD).update(keyOf(place), (current) => {
    const freeSince = clock.now();
    const arena = requireOpen(current, freeSince);
    if (arena.id !== id) throw refusal('arena.closed');
    const known = arena.entrants.find((one) => one.id === userId);
    if (known?.isIn) throw refusal('arena.alreadyIn');
    if (known?.isOut === 'removed') throw refusal('remove.staysOut');
    if (
      known?.absentAt !== undefined &&
      (known.absences ?? 0) > 1 &&
      freeSince < known.absentAt + SITS_OUT_FOR
    )
      throw refusal('arena.sittingOut', { when: countdown(known.absentAt + SITS_OUT_FOR) });
    if (!known && arena.entrants.length >= MAX_ENTRANTS)
      throw refusal('arena.full', { max: MAX_ENTRANTS });

    if (known)
      return withEntrant(arena, userId, () => ({
        isIn: true,
        freeSince,
        isOut: undefined,
        isToBeForgotten: undefined,
      }));
    const entrant = { id: userId, isIn: true, freeSince, results: '', beaten: [], firstMoves: 0 };
    return { ...arena, entrants: [...arena.entrants, entrant] };
  });
  return privately(message(say('arena.joined', { lapses: LAPSES_TO_FORFEIT })));
}

export async function leaveArena(
  place: Place,
  userId: string,
  { records, clock }: Services,
): Promise<Reply> {
  const saved = await records.of(ARENA_RECORD).update(keyOf(place), (current) => {
    const arena = requireOpen(current, clock.now());
    if (!arena.entrants.some(({ id, isIn }) => id === userId && isIn)) throw refusal('arena.notIn');
    return withEntrant(arena, userId, () => ({ isIn: false }));
  });
  return privately(
    message(say(saved && isPlaying(saved, userId) ? 'arena.leftAfterGame' : 'arena.left')),
  );
}
