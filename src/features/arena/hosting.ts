import { canPost } from '../../chat/bot-permissions.js';
import { message } from '../../chat/message.js';
import { keyOf, type Place } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { privately, replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { actorFor, requireMay } from '../../handlers/actor.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { requireBot } from '../../handlers/tables/threads.js';
import { addressOf } from '../../records/kind.js';
import { type Actor, requireAllowed } from '../../tables/permissions.js';
import { newId } from '../../tables/plan.js';
import { MINUTE } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import { say } from '../../text/words.js';
import { requireOpen } from './entry.js';
import {
  type Arena,
  ARENA_RECORD,
  changeArena,
  type Entrant,
  readArena,
  withEntrant,
} from './record.js';
import { standingsPage } from './view.js';

// Starting and stopping an arena, and looking at it.

export const ARENA_MINUTES = { min: 5, max: 180, usual: 30 };
export const ARENA_CLOCK = { min: 10, max: 300, usual: 60 };

function checked(
  option: string,
  given: number | undefined,
  { min, max, usual }: typeof ARENA_MINUTES,
): number {
  if (given !== undefined && (given < min || given > max))
    throw refusal('arena.outOfRange', { option, min, max });
  return given ?? usual;
}

export async function startArena(
  origin: Origin,
  services: Services,
  options: { minutes?: number; clock?: number },
): Promise<Reply> {
  const { scopeId, channelId, person, venue } = origin;
  await requireMay({ kind: 'host' }, origin, services);
  const [minutes, clock] = [
    checked('minutes', options.minutes, ARENA_MINUTES),
    checked('clock', options.clock, ARENA_CLOCK),
  ];
  requireBot(origin);
  if (venue.kind !== 'channel') throw refusal('arena.needsTextChannel');
  if (!venue.canMakeThread || !canPost(origin)) throw refusal('arena.needsPermission');
  const arena: Arena = {
    format: 2,
    id: newId(origin.interactionId),
    scopeId,
    channelId,
    startedBy: person.id,
    language: await publicLanguage(origin, services),
    style: venue.canAttach ? 'picture' : undefined,
    game:
      services.app.games.find((game) => 'challengeSetup' in game && game.takesSkill)?.name ?? '',
    clock,
    endsAt: services.clock.now() + minutes * MINUTE,
    entrants: [],
    pairings: [],
    pairingsMade: 0,
    threads: [],
    threadsMade: 0,
    stage: 'running',
  };
  await services.records.of(ARENA_RECORD).update(keyOf(origin), (last) => {
    if (last?.id === arena.id) throw refusal('refusal.repeated');
    if (last && last.stage !== 'over') throw refusal('arena.alreadyRunning');
    return arena;
  });
  return privately(message(say('arena.started', { when: countdown(arena.endsAt) })));
}

/** In an arena's thread, the arena is its channel's. */
export function arenaMeant({ scopeId, channelId, venue }: Origin): Place {
  return { scopeId, channelId: venue.parentId ?? channelId };
}

export async function stopArena(origin: Origin, services: Services): Promise<Reply> {
  const [by, key] = [origin.person.id, keyOf(arenaMeant(origin))];
  const actor = await actorFor('stopEvent', origin, services);
  requireAllowed(actor, { kind: 'host' });
  return services.reconciler.show([addressOf(ARENA_RECORD, key)], { origin }, () =>
    services.records.of(ARENA_RECORD).update(key, (current) => {
      const now = services.clock.now();
      const arena = requireOpen(current, now);
      const isOwn =
        arena.startedBy === by || arena.entrants.some(({ id, isIn }) => isIn && id === by);
      requireAllowed(actor, { kind: 'stopEvent', isOwn });
      return { ...arena, endsAt: now, stopped: { by, games: arena.pairings.length } };
    }),
  );
}

export async function showStandings(
  place: Place,
  { person }: Origin,
  services: Services,
  page: number,
): Promise<Reply> {
  const arena = await readArena(place, services);
  if (!arena) throw refusal('arena.none');
  return replacing(standingsPage(arena, person.id, page, services.clock.now()));
}

export function partIn(arena: Arena | undefined, userId: string): Actor['inEvent'] {
  if (arena?.entrants.some(({ id }) => id === userId)) return 'entrant';
  return arena?.startedBy === userId ? 'opener' : undefined;
}

/** Takes someone out of an arena and its standings. Any game of theirs is left to the caller. */
export function takeOutOfArena(
  arena: Arena,
  userId: string,
  isOut: Entrant['isOut'],
  services: Services,
): Promise<Arena> {
  return changeArena(arena, services, (latest) =>
    latest.stage === 'running'
      ? withEntrant(latest, userId, (one) => ({
          isIn: false,
          isOut: one.isOut === 'removed' ? one.isOut : isOut,
        }))
      : latest,
  );
}
