import { buttonRow, type Message, message } from '../chat/message.js';
import type { Refused } from '../chat/refusal.js';
import { TABLE_IDS } from '../tables/view/control-ids.js';
import { say, type Words } from '../text/words.js';

function withBoard(reason: Words): Message {
  return message(reason, buttonRow({ id: TABLE_IDS.showBoard(), label: say('outside.showBoard') }));
}

/** In place of the refusals that speak of a server or a host, or send a tapper to a command. */
const REWORDED: Partial<Record<Refused['code'], Message>> = {
  'refusal.noGame': message(say('outside.noGame')),
  'refusal.gameOver': withBoard(say('outside.gameOver')),
  'refusal.gameRunning': withBoard(say('outside.busy')),
  'refusal.oldGame': withBoard(say('outside.oldGame')),
  'refusal.tooLate': withBoard(say('outside.tooLate')),
  'refusal.notPlaying': message(say('outside.notPlaying')),
  'refusal.resetChallenge': message(say('outside.notPlaying')),
  'refusal.cannotPost': message(say('outside.serversOnly')),
  'move.sideIsClosed': message(say('outside.notYourMove')),
  'challenge.busy': withBoard(say('outside.busy')),
  'challenge.tooManyHere': message(say('outside.tooManyHere')),
  'challenge.closed': message(say('outside.challengeClosed')),
  'challenge.taken': message(say('outside.challengeClosed')),
  'challenge.notOpponent': message(say('outside.notOpponent')),
  'challenge.notPlayer': message(say('outside.notPlayer')),
  'challenge.rivalGone': message(say('outside.rivalGone')),
  'history.noFinishedGame': message(say('outside.noSuchGame')),
  'history.noSuchGame': message(say('outside.noSuchGame')),
};

/** How a refusal reads outside servers, if it reads differently there. */
export function outsideWording({ code }: Refused): Message | undefined {
  return REWORDED[code];
}
