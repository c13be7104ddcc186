import { message } from '../../chat/message.js';
import type { Mention } from '../../chat/options.js';
import { isOutside } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import type { PublicReply, Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Level } from '../../games/levels.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { checkClock } from '../../handlers/start-options.js';
import { newId } from '../../tables/plan.js';
import { DEFAULT_LEVEL } from '../../tables/seats/automatic.js';
import { personName } from '../../tables/view/names.js';
import { isTaken } from './answers.js';
import { acceptanceBy, begin, gameNamed, showChallenge } from './begin.js';
import { changeChallenge, freeDeleted, needsThread } from './limits.js';
import type { Challenge } from './record.js';
import { gameLink } from './view.js';

interface Wishes {
  readonly opponent?: Mention;
  readonly level?: Level;
  readonly game?: string;
  readonly clock?: number;
}

/** Stores a challenge, and begins it if it needs no answer. */
export function makeChallenge(
  challenge: Challenge,
  origin: Origin,
  services: Services,
): Promise<PublicReply> {
  const { by, opponent, rematchOf, accepted, inThread } = challenge;
  return showChallenge(challenge, inThread, origin, services, async (take) => {
    if (await isTaken(challenge, services)) throw refusal('refusal.repeated');
    await changeChallenge(challenge, services, (same) => {
      if (same && !same.outcome)
        throw refusal(rematchOf ? 'challenge.ownRematch' : 'refusal.repeated');
      if (opponent) take(by, rematchOf ? 'rematch' : 'ping', rematchOf ?? opponent);
      if (accepted && inThread) take(by, 'thread');
      return challenge;
    });
    return accepted && begin(challenge, services, false, [origin.person.name, undefined]);
  });
}

/** With `isQuiet`, the way to a game's thread is told only to its player. Discord shows the thread anyway. */
export async function askForGame(
  origin: Origin,
  services: Services,
  { opponent, level, ...wishes }: Wishes,
  isQuiet: boolean = false,
): Promise<Reply> {
  const { person, scopeId, channelId } = origin;
  if (opponent?.bot === 'other') throw refusal('challenge.bot');
  if (opponent?.id === person.id) throw refusal('challenge.self');
  if (opponent && (await services.bars.has(scopeId, opponent.id)))
    throw refusal('mod.playerBarred', { person: personName(opponent.id) });
  if (opponent && !opponent.bot && level) throw refusal('challenge.levelAndPerson');
  if (isOutside(origin) && wishes.clock) throw refusal('challenge.noClock');
  const id = { scopeId, id: newId(origin.interactionId) };
  if (await isTaken(id, services)) throw refusal('refusal.repeated');
  const game = gameNamed(wishes.game, services);
  const inThread = await needsThread(origin, services);
  await freeDeleted(origin, services);
  const isAlone = level !== undefined || opponent?.bot !== undefined || origin.playsAlone;
  const challenge: Challenge = {
    format: 1,
    ...id,
    channelId,
    by: person.id,
    game: game.name,
    clock: checkClock(wishes.clock) ?? 0,
    inThread,
    language: await publicLanguage(origin, services),
    madeAt: services.clock.now(),
    ...(isAlone
      ? {
          says: inThread && !isQuiet ? 'link' : 'nothing',
          accepted: acceptanceBy(origin, services, level ?? DEFAULT_LEVEL),
        }
      : { says: 'offer', opponent: opponent?.id }),
  };
  const reply = await makeChallenge(challenge, origin, services);
  const table =
    isQuiet && inThread ? await services.tables.get(id).catch(() => undefined) : undefined;
  const link = table && message(...gameLink(table, true).blocks);
  return link ? { ...reply, note: link, inWords: async () => link } : reply;
}
