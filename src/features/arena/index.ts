import { message, type Reply } from '../../chat/message.js';
import { keyOf, type Place } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { canPost, type Origin } from '../../chat/request.js';
import { MINUTE } from '../../tasks/clock.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import { authorityOf, requireHost } from '../../handlers/hosts.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { personName } from '../../tables/view/names.js';
import { newId } from '../../tables/plan.js';
import { languageOf } from '../../text/languages.js';
import { countdown } from '../../text/markdown.js';
import { say } from '../../text/words.js';
import { closeDeleted } from './close.js';
import { directAll, directSoon, VOID_AFTER } from './director.js';
import { joinArena, leaveArena, requireOpen } from './entry.js';
import { type Arena, ARENA_RECORD, peopleIn, readArena, traceOf } from './record.js';
import { scoreFinished } from './scoring.js';
import { ARENA_IDS, standingsButton, standingsPage } from './view.js';

const MINUTES = { min: 5, max: 180, usual: 30 };
const CLOCK = { min: 10, max: 300, usual: 60 };

function checked(
  option: string,
  given: number | undefined,
  { min, max, usual }: typeof MINUTES,
): number {
  if (given !== undefined && (given < min || given > max))
    throw refusal('arena.outOfRange', { option, min, max });
  return given ?? usual;
}

async function start(
  origin: Origin,
  services: Services,
  minutes: number,
  clock: number,
): Promise<Reply> {
  const { scopeId, channelId, person, venue } = origin;
  const { records, app } = services;
  if (venue.kind !== 'channel') throw refusal('arena.needsTextChannel');
  if (!venue.canMakeThread || !canPost(origin)) throw refusal('arena.needsPermission');
  const arena: Arena = {
    format: 1,
    id: newId(origin.interactionId),
    scopeId,
    channelId,
    startedBy: person.id,
    language: await publicLanguage(origin, services),
    style: venue.canAttach ? 'picture' : undefined,
    game: app.games.find((game) => 'challengeSetup' in game && game.takesSkill)?.name ?? '',
    clock,
    endsAt: services.clock.now() + minutes * MINUTE,
    entrants: [],
    pairings: [],
    pairingsMade: 0,
    threads: [],
    threadsMade: 0,
    messagesPosted: 0,
    stage: 'running',
  };
  await records.of(ARENA_RECORD).setAside(keyOf(origin));
  await records
    .of(ARENA_RECORD)
    .update(keyOf(origin), async (last) => {
      if (last?.id === arena.id) throw refusal('refusal.repeated');
      if (last && last.stage !== 'over') throw refusal('arena.alreadyRunning');
      const earlier = last ? peopleIn(last).filter((userId) => userId !== person.id) : [];
      await Promise.all(earlier.map((userId) => records.untrace(userId, scopeId, traceOf(origin))));
      await records.trace(person.id, scopeId, traceOf(origin));
      return arena;
    })
    .finally(() => directSoon(origin, services));
  return { private: message(say('arena.started', { when: countdown(arena.endsAt) })) };
}

async function stop(origin: Origin, services: Services): Promise<Reply> {
  const { person } = origin;
  const [authority, now] = [await authorityOf(origin, services), services.clock.now()];
  const saved = await services.records.of(ARENA_RECORD).update(keyOf(origin), (current) => {
    const arena = requireOpen(current, now);
    const isOwn =
      arena.startedBy === person.id ||
      arena.entrants.some(({ id, isIn }) => isIn && id === person.id);
    if (authority !== 'any' && !isOwn) throw refusal('arena.notYours');
    return { ...arena, endsAt: now };
  });
  const about = {
    person: personName(person.id),
    games: saved?.pairings.length ?? 0,
    when: countdown(now + VOID_AFTER),
  };
  return {
    public: { blocks: [say('arena.stopped', about)], language: languageOf(saved?.language) },
  };
}

/** In an arena's thread, the arena is its channel's. */
function placeMeant({ scopeId, channelId, venue }: Origin): Place {
  return { scopeId, channelId: venue.parentId ?? channelId };
}

async function standings(
  place: Place,
  { person }: Origin,
  services: Services,
  page: number,
): Promise<Reply> {
  const arena = await readArena(place, services);
  if (!arena) throw refusal('arena.none');
  return { private: standingsPage(arena, person.id, page, services.clock.now()), replaces: true };
}

const SUBCOMMAND = { serversOnly: true, parentDescription: say('command.arena') } as const;

export const arena: Feature = {
  records: [ARENA_RECORD],
  wake: directAll,
  onFinished: scoreFinished,
  onChannelDeleted: closeDeleted,
  resultExtra: async ({ event }) =>
    event
      ? {
          next: standingsButton(event.channelId),
          lastButton: { id: ARENA_IDS.leave(event.channelId), label: say('arena.button.leave') },
        }
      : {},

  commands: [
    defineCommand({
      ...SUBCOMMAND,
      name: 'arena start',
      description: say('command.arena.start'),
      options: {
        minutes: {
          type: 'integer',
          description: say('command.arena.minutes', MINUTES),
          ...MINUTES,
        },
        clock: { type: 'integer', description: say('command.arena.clock', CLOCK), ...CLOCK },
      },
      async run(request, services, { minutes, clock }) {
        await requireHost(request, services);
        return start(
          request,
          services,
          checked('minutes', minutes, MINUTES),
          checked('clock', clock, CLOCK),
        );
      },
    }),
    defineCommand({
      ...SUBCOMMAND,
      name: 'arena stop',
      description: say('command.arena.stop'),
      async run(request, services) {
        await requireHost(request, services);
        return stop({ ...request, ...placeMeant(request) }, services);
      },
    }),
    defineCommand({
      ...SUBCOMMAND,
      name: 'arena standings',
      description: say('command.arena.standings'),
      run: (request, services) => standings(placeMeant(request), request, services, 0),
    }),
  ],

  controls: [
    defineControl(ARENA_IDS.join, ({ scopeId, person }, services, [channelId, id]) =>
      joinArena({ scopeId, channelId }, id, person.id, services),
    ),
    defineControl(ARENA_IDS.leave, ({ scopeId, person }, services, [channelId]) =>
      leaveArena({ scopeId, channelId }, person.id, services),
    ),
    defineControl(ARENA_IDS.page, (request, services, [channelId, page]) =>
      standings({ scopeId: request.scopeId, channelId }, request, services, page),
    ),
  ],
};
