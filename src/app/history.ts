import type { Choice } from '../chat/reply.js';
import { MAX_CHOICES } from '../chat/reply.js';
import type { Origin, SuggestionRequest } from '../chat/request.js';
import type { ArchivedGame } from '../records/schemas.js';
import { settle } from '../records/settle.js';
import { within } from '../records/shelves.js';
import { Refused } from '../sessions/refusal.js';
import { isLive } from '../sessions/replay.js';
import { lastPlayed } from '../sessions/new-session.js';
import type { GameKind } from '../sessions/session.js';
import { gameLabel } from '../views/replay.js';
import type { Services } from './services.js';

/** One of this server's finished games: the one with that id, or else the channel's last. */
export async function findGame(
  origin: Origin,
  services: Services,
  typed: string | undefined,
): Promise<ArchivedGame> {
  const { sessions, shelves, clock } = services;
  const current = await sessions.read(origin).catch((error: unknown) => {
    if (typed === undefined) throw error;
  });
  const id =
    typed?.trim().toLowerCase().replaceAll('`', '') ?? (current ? lastPlayed(current) : undefined);
  if (id === undefined) throw new Refused({ code: 'noFinishedGame' });
  if (current?.id === id) {
    if (isLive(current)) throw new Refused({ code: 'noFinishedGame' });
    return settle(shelves, current, clock.now());
  }
  const entry = /^[a-z\d]{1,20}$/.test(id)
    ? await shelves.archive.get(within(origin.guildId, id))
    : undefined;
  if (!entry) throw new Refused({ code: 'noSuchGame' });
  return entry;
}

/** Leaves out any that is missing or unreadable. */
export async function archivedGames(
  guildId: string,
  ids: readonly string[],
  { shelves }: Services,
): Promise<ArchivedGame[]> {
  const entries = await Promise.all(
    ids.map((id) => shelves.archive.get(within(guildId, id)).catch(() => undefined)),
  );
  return entries.filter((entry) => entry !== undefined);
}

const GAMES_SEARCHED = 200;

export async function suggestGames(
  { guildId, typed }: SuggestionRequest,
  services: Services,
  kind?: GameKind,
): Promise<Choice[]> {
  const recent = await services.shelves.ranking('games', guildId).top(0, GAMES_SEARCHED);
  const ids = recent
    .map(({ member }) => member)
    .filter((id) => id.startsWith(typed.trim().toLowerCase()));
  const entries = await archivedGames(guildId, ids.slice(0, MAX_CHOICES), services);
  return entries
    .filter(({ session }) => kind === undefined || session.game === kind)
    .map((entry) => ({ label: gameLabel(entry), value: entry.session.id }));
}
