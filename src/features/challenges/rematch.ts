import { refusal, Refused } from '../../chat/refusal.js';
import type { Reply } from '../../chat/reply.js';
import type { ControlRequest, Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../records/kind.js';
import { requireFreeChannel, requireTable } from '../../tables/guards.js';
import { newId } from '../../tables/plan.js';
import { playsFor } from '../../tables/seats/sides.js';
import { otherSide, type Owner, SIDES, type Table, type TableId } from '../../tables/table.js';
import { ownerName } from '../../tables/view/names.js';
import type { ResultExtra } from '../../tables/view/result.js';
import { languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import { answerChallenge } from './answers.js';
import { makeChallenge } from './ask.js';
import { acceptanceBy, seriesAfter } from './begin.js';
import { levelAfter } from './ladder.js';
import { needsThread } from './limits.js';
import { type Challenge, CHALLENGE_RECORD, challengeKey } from './record.js';
import { CHALLENGE_IDS } from './view.js';

export function seriesExtra(table: Table): ResultExtra {
  if (!table.series) return {};
  const [firstWins, secondWins] = seriesAfter(table);
  const [first, second] = [
    ownerName(table.sides[0].owner, table),
    ownerName(table.sides[1].owner, table),
  ];
  const level = levelAfter(table);
  const hasBoth = table.sides.every(({ owner }) => owner.kind !== 'user' || !isForgotten(owner.id));
  return {
    line: table.series.some((wins) => wins > 0)
      ? () => say('challenge.series', { first, firstWins, second, secondWins })
      : undefined,
    button: hasBoth &&
      level && {
        id: CHALLENGE_IDS.nextLevel(table.id),
        label: say('button.nextLevel', { level: say(`level.${level}`) }),
        style: 'primary',
      },
    next: hasBoth && {
      id: CHALLENGE_IDS.askRematch(table.id),
      label: say('button.rematch'),
      style: 'primary',
    },
  };
}

/** The one id that a table's rematch can have. */
export function rematchId({ scopeId, id }: TableId): TableId {
  return { scopeId, id: newId(`rematch:${id}`) };
}

/** The finished table, whom this person played at it, and its rematch. */
async function lastGame(
  origin: Origin,
  services: Services,
  id: string,
): Promise<{ table: Table; rival: Owner; next: TableId }> {
  const table = requireTable(await services.tables.in(origin), { id });
  requireFreeChannel(table);
  const side = SIDES.find((one) => playsFor(table.sides[one], origin.person.id));
  if (side === undefined) throw refusal('challenge.notPlayer');
  const rival = table.sides[otherSide(side)].owner;
  if (rival.kind === 'user' && isForgotten(rival.id)) throw refusal('challenge.rivalGone');
  return { table, rival, next: rematchId(table) };
}

async function askRematch(
  request: ControlRequest,
  services: Services,
  id: string,
  climbs: boolean,
): Promise<Reply> {
  const { table, rival, next } = await lastGame(request, services, id);
  await needsThread(request, services);
  const by = request.person.id;
  const offer: Challenge = {
    format: 1,
    ...next,
    channelId: request.channelId,
    by,
    game: table.game.name,
    clock: table.clock,
    inThread: false,
    language: await publicLanguage(request, services, languageOf(table.language)),
    madeAt: services.clock.now(),
    rematchOf: id,
    ...(rival.kind === 'user'
      ? { says: 'offer', opponent: rival.id }
      : {
          says: 'nothing',
          accepted: acceptanceBy(request, services, climbs ? levelAfter(table) : undefined),
        }),
  };
  return makeChallenge(offer, request, services).catch(async (error: unknown) => {
    const waiting = await services.records.of(CHALLENGE_RECORD).get(challengeKey(next));
    if (!(error instanceof Refused) || error.code !== 'challenge.ownRematch' || waiting?.by === by)
      throw error;
    // Both have asked, which is as good as an Accept.
    return answerChallenge(request, services, next, 'accept', {
      isOnOffer: false,
      rematchOf: id,
    });
  });
}

export const REMATCH_CONTROLS = [
  defineControl(CHALLENGE_IDS.askRematch, (request, services, [id]) =>
    askRematch(request, services, id, false),
  ),
  defineControl(CHALLENGE_IDS.nextLevel, (request, services, [id]) =>
    askRematch(request, services, id, true),
  ),
  defineControl(CHALLENGE_IDS.acceptRematch, async (request, services, [id, by]) => {
    const { rival, next } = await lastGame(request, services, id);
    if (rival.kind !== 'user' || rival.id !== by) throw refusal('challenge.ownRematch');
    return answerChallenge(request, services, next, 'accept', { rematchOf: id });
  }),
];
