import { z } from 'zod';
import { controlId, textPart } from '../../chat/control-ids.js';
import { type Button, buttonRow, type Message } from '../../chat/message.js';
import type { Game } from '../../tables/game.js';
import type { Table } from '../../tables/table.js';
import { ownerName, personName } from '../../tables/view/names.js';
import { aside } from '../../tables/view/notices.js';
import { languageOf } from '../../text/languages.js';
import { channelTag, countdown, smallPrint } from '../../text/markdown.js';
import { clockWords, say } from '../../text/words.js';
import { type Challenge, lapseOf } from './record.js';

export const CHALLENGE_IDS = {
  answer: controlId('challenge', textPart, z.enum(['accept', 'decline', 'cancel', 'computer'])),
  askRematch: controlId('askRematch', textPart),
  nextLevel: controlId('nextLevel', textPart),
  /** The table that was played, and who asked. */
  acceptRematch: controlId('acceptRematch', textPart, textPart),
};

/** What a challenge's one message is called. */
export const MESSAGE = 'challenge';

export function offerMessage(challenge: Challenge, game: Game): Message {
  const { id, by, opponent, clock, language, rematchOf, accepted } = challenge;
  if (rematchOf && opponent) return rematchOffer(challenge, rematchOf, opponent);
  const about = { person: personName(by), game: game.view.title };
  const button = (
    answer: 'accept' | 'decline' | 'cancel' | 'computer',
    key: 'accept' | 'decline' | 'cancel' | 'playComputer',
  ): Button => ({
    id: CHALLENGE_IDS.answer(id, answer),
    label: say(`button.${key}`),
  });
  return {
    blocks: [
      opponent
        ? say('challenge.named', { ...about, opponent: personName(opponent) })
        : say('challenge.open', about),
      smallPrint(
        say('challenge.terms', { clock: clockWords(clock), when: countdown(lapseOf(challenge)) }),
      ),
      accepted?.waitsUntil !== undefined &&
        say('challenge.thread.awaited', {
          person: personName(accepted.by),
          when: countdown(accepted.waitsUntil),
        }),
      buttonRow(
        { ...button('accept', 'accept'), style: 'primary' },
        opponent ? button('decline', 'decline') : button('computer', 'playComputer'),
        button('cancel', 'cancel'),
      ),
    ],
    language: languageOf(language),
    pings: opponent ? [{ kind: 'user', id: opponent }] : [],
  };
}

export function lapsedMessage({ by, language }: Challenge): Message {
  return {
    blocks: [say('challenge.lapsed', { person: personName(by) })],
    language: languageOf(language),
  };
}

/** What a challenge becomes once its game has begun. */
export function gameLink(table: Table, isElsewhere: boolean): Message {
  const [first, second] = [
    ownerName(table.sides[0].owner, table),
    ownerName(table.sides[1].owner, table),
  ];
  const about = { first, second, game: table.game.view.title, thread: channelTag(table.channelId) };
  return aside(table, say(isElsewhere ? 'challenge.inThread' : 'challenge.here', about));
}

function rematchOffer({ id, by, language }: Challenge, lastId: string, opponent: string): Message {
  return {
    blocks: [
      say('challenge.rematch', { person: personName(by), opponent: personName(opponent) }),
      buttonRow(
        {
          id: CHALLENGE_IDS.acceptRematch(lastId, by),
          label: say('button.accept'),
          style: 'primary',
        },
        { id: CHALLENGE_IDS.answer(id, 'decline'), label: say('button.decline') },
        { id: CHALLENGE_IDS.answer(id, 'cancel'), label: say('button.cancel') },
      ),
    ],
    language: languageOf(language),
    pings: [{ kind: 'user', id: opponent }],
  };
}
