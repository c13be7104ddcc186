import { buttonRow, message, type Message } from '../chat/message.js';
import { isOutside } from '../chat/place.js';
import { Refused } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import { gamesList } from '../features/challenges/list.js';
import { isHost } from '../handlers/actor.js';
import type { Services } from '../handlers/services.js';
import { styleOf } from '../handlers/tables/show.js';
import { StoreFailure, UnreadableRecord } from '../store/storage.js';
import { mayPlayBothSides } from '../tables/seats/membership.js';
import { Excluded } from '../tables/seats/sides.js';
import { CHANNEL_RECORD } from '../tables/stored/channel.js';
import { TABLE_RECORD } from '../tables/stored/record.js';
import { otherSide } from '../tables/table.js';
import { TABLE_IDS } from '../tables/view/control-ids.js';
import { WorkersStopped } from '../tasks/workers.js';
import { say, type Words } from '../text/words.js';
import { outsideWording } from './outside-wording.js';

/** Turns whatever a handler threw into words for the person who asked. */
export async function explain(
  thrown: unknown,
  origin: Origin,
  services: Services,
): Promise<Message> {
  const error =
    thrown instanceof Excluded
      ? thrown.inStyle(origin.wantsWords ? 'plain' : await styleOf(thrown.table, services))
      : thrown;
  const onPage = origin.isOnPage && error instanceof Refused && pageWording(error);
  if (onPage) return message(onPage);
  // `/board` is no more use to a screen reader than to someone who has no commands.
  const isStale =
    error instanceof Refused && ['refusal.tooLate', 'refusal.oldGame'].includes(error.code);
  const lacksBoard = isOutside(origin) || (origin.wantsWords && isStale);
  const reworded = lacksBoard && error instanceof Refused && outsideWording(error);
  if (reworded) return message(...reworded.blocks, ...error.offers);
  if (error instanceof Refused && error.code === 'challenge.tooManyOwn')
    return message(error.reason, ...(await gamesList(origin, services).catch(() => [])));
  if (error instanceof Excluded && mayPlayBothSides(error.table, error.side)) {
    // Someone who tries the bot alone must never be stuck.
    if (await isHost(origin, services).catch(() => false)) return withOfferOfBothSides(error);
  }
  if (error instanceof Refused) return message(error.reason, ...error.offers);
  if (error instanceof WorkersStopped) return message(say('failure.stopping'));
  const { scopeId, channelId } = origin;
  services.log.error({ err: error, scopeId, channelId }, 'A request failed');
  return message(failureWords(error, origin, services));
}

/** In place of the refusals that send their reader to a command. */
function pageWording({ code, reason }: Refused): Words | undefined {
  if (code === 'exercise.closed') return say('web.tryIsOver');
  if (code === 'challenge.tooManyOwn') return reason;
  return /^refusal\.(tooLate|oldGame|gameOver|noGame|outOfDate)$/.test(code)
    ? say('web.movedOn')
    : undefined;
}

function failureWords(error: unknown, origin: Origin, { records }: Services): Words {
  if (error instanceof StoreFailure)
    return say(error.outcome === 'unchanged' ? 'failure.storeUnchanged' : 'failure.storeUnknown');
  if (!(error instanceof UnreadableRecord)) return say('failure.unexpected');
  if (error.why === 'newer') return say('failure.newerRecord');
  const { kind } = error;
  if (isOutside(origin) && [TABLE_RECORD.name, CHANNEL_RECORD.name].includes(kind))
    return say('outside.damagedGame');
  return records.kindOf(`${kind}:`)?.damaged ?? say('failure.damagedRecord', { kind });
}

function withOfferOfBothSides({ reason, table, side }: Excluded): Message {
  const facesComputer = table.sides[otherSide(side)].owner.kind === 'computer';
  const label = say(facesComputer ? 'button.thisSide' : 'button.bothSides');
  return message(
    reason,
    say(facesComputer ? 'side.offerThisSide' : 'side.offerBothSides'),
    buttonRow({ id: TABLE_IDS.bothSides(table.id, side), label, style: 'primary' }),
  );
}
