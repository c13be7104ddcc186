import type { Reply } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { ControlRequest } from '../../chat/request.js';
import { SECOND } from '../../tasks/clock.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { DEFAULT_LEVEL } from '../../tables/seats/automatic.js';
import { personName } from '../../tables/view/names.js';
import { languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import { begin } from './begin.js';
import { type Challenge, changeChallenges, requireRoom } from './record.js';
import { requirePublicAnswers } from './venue.js';
import { CHALLENGE_IDS, gameLink } from './view.js';

/** An Accept that has led to no game after this long was cut off by a crash. */
const BEGINS_WITHIN = 30 * SECOND;

type Answer = 'accept' | 'decline' | 'cancel' | 'computer';

function requireMayAnswer({ by, opponent }: Challenge, answer: Answer, userId: string): void {
  if (answer === 'cancel' || answer === 'computer') {
    if (userId !== by) throw refusal('challenge.notAuthor', { person: personName(by) });
  } else if (userId === by) throw refusal('challenge.own');
  else if (opponent && userId !== opponent)
    throw refusal('challenge.notOpponent', { person: personName(opponent) });
}

/** Takes a challenge for this answer, so that every other answer is refused. */
async function claim(
  { scopeId, person }: ControlRequest,
  services: Services,
  id: string,
  answer: Answer,
): Promise<Challenge> {
  const now = services.clock.now();
  const hasBegun = await services.tables.live.has({ scopeId, id });
  let claimed!: Challenge;
  await changeChallenges(scopeId, services, (open) => {
    const found = open.find((one) => one.id === id);
    if (!found) throw refusal('challenge.closed');
    if (found.accepted && (hasBegun || now < found.accepted.at + BEGINS_WITHIN))
      throw refusal('challenge.taken');
    requireMayAnswer(found, answer, person.id);
    const others = open.filter((one) => one !== found);
    if (answer === 'accept') requireRoom(others, person.id);
    claimed = { ...found, accepted: { by: person.id, at: now } };
    return answer === 'decline' || answer === 'cancel' ? others : [...others, claimed];
  });
  return claimed;
}

async function respond(
  request: ControlRequest,
  services: Services,
  id: string,
  answer: Answer,
): Promise<Reply> {
  const { person, scopeId, source } = request;
  if (answer === 'accept' || answer === 'computer') requirePublicAnswers(request);
  const challenge = await claim(request, services, id, answer);
  if (answer === 'decline' || answer === 'cancel') {
    const about = { person: personName(person.id), author: personName(challenge.by) };
    const told = say(answer === 'cancel' ? 'challenge.cancelled' : 'challenge.declined', about);
    return { edited: { blocks: [told], language: languageOf(challenge.language) } };
  }
  const rival =
    answer === 'computer' ? { level: DEFAULT_LEVEL } : { userId: person.id, name: person.name };
  try {
    const opening = {
      challenge,
      rival,
      authorName: source?.authorName ?? '',
      messageId: source?.id,
    };
    const { table, reply } = await begin(request, services, opening);
    return challenge.inThread
      ? { edited: reply.public }
      : { ...reply, edited: gameLink(table, false) };
  } catch (error) {
    // The challenge stands, for when whatever was in the way has gone.
    if (!(await services.tables.live.has({ scopeId, id })))
      await changeChallenges(scopeId, services, (open) =>
        open.map((one) => (one.id === id ? { ...one, accepted: undefined } : one)),
      );
    throw error;
  }
}

export const answerControl = defineControl(
  CHALLENGE_IDS.answer,
  (request, services, [id, answer]) => respond(request, services, id, answer),
);
