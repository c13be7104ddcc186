import type { Message } from '../../chat/message.js';
import { unlessRefused } from '../../chat/refusal.js';
import type { Drawn, Surface, Wanted } from '../../delivery/surface.js';
import type { Services } from '../../handlers/services.js';
import type { TableId } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { DAY, SECOND } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import { begin, gameNamed, inTurn } from './begin.js';
import { type Challenge, CHALLENGE_RECORD, challengeKey, lapseOf } from './record.js';
import { gameLink, lapsedMessage, MESSAGE, offerMessage } from './view.js';

const BEGIN_AGAIN_AFTER = 5 * SECOND;
/** An outcome that its channel cannot be given is dropped after this long. */
const OWED_FOR = DAY;

async function outcomeMessage(challenge: Challenge, { tables }: Services): Promise<Message> {
  const { by, outcome, rematchOf, inThread } = challenge;
  const about = { person: personName(outcome?.by ?? by), author: personName(by) };
  const table = outcome?.how === 'begun' && !rematchOf && (await tables.get(challenge));
  if (table) return gameLink(table, inThread);
  const told =
    outcome?.how === 'declined' || outcome?.how === 'cancelled'
      ? say(`challenge.${outcome.how}`, about)
      : say('challenge.rematchAccepted', about);
  return { blocks: [told], language: languageOf(challenge.language) };
}

export function challengeSurface(services: Services): Surface<Challenge> {
  const { records } = services;
  const beginAgain = (id: TableId): Promise<unknown> =>
    inTurn(id, services, async () => {
      const latest = await records.of(CHALLENGE_RECORD).get(challengeKey(id));
      if (latest?.accepted && !latest.outcome)
        await begin(latest, services, true).catch(unlessRefused);
    });

  return {
    kind: CHALLENGE_RECORD,
    async wants(challenge, { now, shown, offer, actedAt }) {
      const {
        id,
        scopeId,
        channelId = '',
        messageId,
        says,
        accepted,
        outcome,
        madeAt,
        rematchOf,
      } = challenge;
      const lapsesAt = lapseOf(challenge);

      const hasLapsed = now >= lapsesAt;
      const isOver = outcome !== undefined || hasLapsed || (shown[MESSAGE]?.isLost && !accepted);
      const draw = async (): Promise<Drawn> => ({
        message: outcome
          ? await outcomeMessage(challenge, services)
          : hasLapsed
            ? lapsedMessage(challenge)
            : offerMessage(challenge, gameNamed(challenge.game, services)),
      });
      const main: Wanted = {
        name: MESSAGE,
        version: `${madeAt} ${outcome?.how ?? (hasLapsed ? 'lapsed' : accepted?.waitsUntil)}`,
        draw,
        knownId: messageId,
        expires: !outcome && !hasLapsed,
        // Whoever meets a failure types `/play` again, so a challenge that its own answer did not show is dropped.
        how:
          says !== 'offer'
            ? undefined
            : (offer ?? rematchOf) && !outcome && !hasLapsed && !messageId
              ? 'post'
              : 'editOnly',
      };
      const isSaid = channelId !== '' && (outcome ? says !== 'nothing' : says === 'offer');
      // An Accept that was cut off may have made the thread.
      const mayHaveThread =
        accepted &&
        outcome &&
        outcome.how !== 'begun' &&
        challenge.inThread &&
        messageId !== undefined;
      const remove = (): Promise<unknown> =>
        records
          .of(CHALLENGE_RECORD)
          .update(challengeKey(challenge), (latest) =>
            latest?.madeAt === madeAt && latest.outcome?.how === outcome?.how ? undefined : latest,
          );
      return {
        place: { scopeId, channelId },
        mark: id,
        messages: [
          isSaid && main,

          mayHaveThread && { name: 'thread', version: '', draw, channelId: messageId },
        ],
        isUrgent: true,
        changesAt: lapsesAt,
        alarm:
          accepted && !isOver
            ? {
                at: Math.max(
                  Math.max(Math.min(now, accepted.at), actedAt) + BEGIN_AGAIN_AFTER,
                  accepted.waitsUntil ?? 0,
                ),
                act: () => beginAgain(challenge),
              }
            : undefined,
        close: isOver && remove,
        givesUpAt: lapsesAt + OWED_FOR,
        onChannelGone: remove,
      };
    },
  };
}
