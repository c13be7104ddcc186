import { canPost } from '../../chat/bot-permissions.js';
import type { Message } from '../../chat/message.js';
import { scopesOf, within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import type { Reply } from '../../chat/reply.js';
import type { ControlRequest, Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Take } from '../../handlers/rate-limiter.js';
import type { Services } from '../../handlers/services.js';
import { requireThreadAccess } from '../../handlers/tables/threads.js';
import type { TableId } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { compact, say } from '../../text/words.js';
import { acceptanceBy, begin, type Delay, inTurn, showChallenge } from './begin.js';
import { firstLevelFor } from './ladder.js';
import { changeChallenge, freeDeleted, requirePublicAnswers } from './limits.js';
import {
  type Challenge,
  CHALLENGE_RECORD,
  challengeAddress,
  challengeKey,
  lapseOf,
} from './record.js';
import { CHALLENGE_IDS, MESSAGE } from './view.js';

export type Answer = 'accept' | 'decline' | 'cancel' | 'computer';

function requireMayAnswer({ by, opponent }: Challenge, answer: Answer, userId: string): void {
  if (answer === 'cancel' || answer === 'computer') {
    if (userId !== by) throw refusal('challenge.notAuthor', { person: personName(by) });
  } else if (userId === by) throw refusal('challenge.own');
  else if (opponent && userId !== opponent)
    throw refusal('challenge.notOpponent', { person: personName(opponent) });
}

/** Whether a challenge's game has begun. Its record may not say so yet, or be gone. */
export async function isTaken(id: TableId, { tables }: Services): Promise<boolean> {
  const table = await tables.get(id);
  return table !== undefined && tables.hasBegun(table);
}

/** Where the bot cannot post, only a tap can change the message of a challenge that is over. */
async function closeTapped(
  id: TableId,
  lapsed: Challenge | undefined,
  origin: Origin,
  services: Services,
): Promise<Reply> {
  const language = await publicLanguage(origin, services);
  const tappedBecomes = lapsed
    ? undefined
    : (): Message => ({ blocks: [say('challenge.gone')], language });
  return services.reconciler.show(
    [challengeAddress(id)],
    { origin, tapped: MESSAGE, tappedBecomes },
    async () => {},
  );
}

/** Withdraws a person's own challenge, from anywhere. One that is no longer open is left alone. */
export function withdraw(id: TableId, userId: string, services: Services): Promise<void> {
  return inTurn(id, services, async () => {
    if (await isTaken(id, services)) throw refusal('challenge.taken');
    await changeChallenge(id, services, (current) => {
      if (!current || current.outcome) return current;
      requireMayAnswer(current, 'cancel', userId);
      return { ...current, outcome: { how: 'cancelled', by: userId } };
    });
  });
}

/** `known` is what the control tells of a challenge that an earlier release stored. */
export async function answerChallenge(
  request: ControlRequest,
  services: Services,
  id: TableId,
  answer: Answer,
  { isOnOffer = true, rematchOf }: { isOnOffer?: boolean; rematchOf?: string } = {},
): Promise<Reply> {
  const { person, channelId, source } = request;
  const plays = answer === 'accept' || answer === 'computer';
  if (plays) requirePublicAnswers(request);
  const seen = await services.records.of(CHALLENGE_RECORD).get(challengeKey(id));
  const isOutdated = seen
    ? !seen.outcome && services.clock.now() >= lapseOf(seen)
    : !canPost(request);
  if (isOutdated && isOnOffer && source && !(await isTaken(id, services)))
    return closeTapped(id, seen, request, services);
  if (plays && seen?.inThread) requireThreadAccess(request);
  if (plays) await freeDeleted(request, services);
  const level = answer === 'computer' ? await firstLevelFor(request, services) : undefined;
  const write = async (take: Take): Promise<Delay> => {
    if (await isTaken(id, services)) throw refusal('challenge.taken');
    const challenge = await changeChallenge(id, services, (current) => {
      if (!current || current.outcome || services.clock.now() >= lapseOf(current))
        throw refusal('challenge.closed');
      requireMayAnswer(current, answer, person.id);

      const known = {
        ...current,
        channelId,
        messageId: isOnOffer ? source?.id : undefined,
        rematchOf: current.rematchOf ?? rematchOf,
      };
      if (!plays)
        return {
          ...known,
          outcome: { how: answer === 'cancel' ? 'cancelled' : 'declined', by: person.id },
        };
      if (current.accepted && current.accepted.by !== person.id && person.id !== current.by)
        throw refusal('challenge.taken');
      if (current.inThread && !current.accepted) take(person.id, 'thread');
      return { ...known, accepted: acceptanceBy(request, services, level) };
    });
    const names = [
      source?.authorName ?? '',
      answer === 'accept' ? person.name : undefined,
    ] as const;
    return plays && challenge ? begin(challenge, services, false, names) : undefined;
  };
  return showChallenge(
    id,
    seen?.inThread ?? true,
    request,
    services,
    write,
    isOnOffer ? MESSAGE : undefined,
  );
}

export const answerControl = defineControl(
  CHALLENGE_IDS.answer,
  async (request, services, [id, answer]) => {
    // One that was made before its server added the app is still where it was.
    const stored = await Promise.all(
      scopesOf(request).map((scopeId) =>
        services.records.of(CHALLENGE_RECORD).get(within(scopeId, id)),
      ),
    );
    return answerChallenge(
      request,
      services,
      compact(stored)[0] ?? { scopeId: request.scopeId, id },
      answer,
    );
  },
);
