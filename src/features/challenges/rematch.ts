import type { Reply } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import { openTable } from '../../handlers/act.js';
import { approved } from '../../handlers/fair-play.js';
import { defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { requireFreeChannel, requireTable } from '../../tables/guards.js';
import { ownerName, personName } from '../../tables/view/names.js';
import { aside } from '../../tables/view/notices.js';
import { newId, planRematch, seated } from '../../tables/plan.js';
import { resultOf } from '../../tables/replay.js';
import type { ResultExtra } from '../../tables/view/result.js';
import { playsFor, sameOwner } from '../../tables/seats/sides.js';
import {
  isForgotten,
  otherSide,
  type Owner,
  type Side,
  SIDES,
  type Table,
} from '../../tables/table.js';
import { languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import {
  type Challenge,
  addChallenge,
  changeChallenges,
  dropChallenge,
  requireRoom,
} from './record.js';
import { needsThread, requirePublicAnswers } from './venue.js';
import { CHALLENGE_IDS, rematchOffer } from './view.js';

/** Each side's wins against the other so far, this game included. */
function seriesAfter(table: Table): [number, number] {
  const [[first, second] = [0, 0], result] = [table.series, resultOf(table)];
  return [first + Number(result === 0), second + Number(result === 1)];
}

export function seriesExtra(table: Table): ResultExtra {
  if (!table.series) return {};
  const [firstWins, secondWins] = seriesAfter(table);
  const [first, second] = [
    ownerName(table.sides[0].owner, table),
    ownerName(table.sides[1].owner, table),
  ];
  return {
    line: table.series.some((wins) => wins > 0)
      ? () => say('challenge.series', { first, firstWins, second, secondWins })
      : undefined,
    next: {
      id: CHALLENGE_IDS.askRematch(table.id),
      label: say('button.rematch'),
      style: 'primary',
    },
  };
}

/** The finished table, and whom this person played at it. */
async function lastGame(
  origin: Origin,
  services: Services,
  id: string,
): Promise<{ table: Table; rival: Owner }> {
  const table = requireTable(await services.tables.read(origin), { id });
  requireFreeChannel(table);
  const side = SIDES.find((one) => playsFor(table.sides[one], origin.person.id));
  if (side === undefined) throw refusal('challenge.notPlayer');
  const rival = table.sides[otherSide(side)].owner;
  if (rival.kind === 'user' && isForgotten(rival.id)) throw refusal('challenge.rivalGone');
  return { table, rival };
}

/** Of the offer, and then of its game, so that a game has one rematch however often that is asked for. */
function rematchId({ id }: Table): string {
  return newId(`rematch:${id}`);
}

async function playAgain(
  origin: Origin,
  services: Services,
  table: Table,
  rival: Owner,
): Promise<Reply> {
  const [id, now, by] = [rematchId(table), services.clock.now(), origin.person.id];
  const accepted = { by: rival.kind === 'user' ? rival.id : by, at: now };
  await addChallenge(
    origin.scopeId,
    { id, by, game: table.game.name, clock: table.clock, inThread: false, madeAt: now, accepted },
    services,
  );
  try {
    const language = await publicLanguage(origin, services, languageOf(table.language));
    const same = planRematch(table);
    const setup = table.game.unseen?.(same.setup, services.random) ?? same.setup;
    const plan = await approved({ ...same, setup, language }, origin, services);
    return await openTable(origin, services, (last) => {
      requireTable(last, { id: table.id });
      const reseat = (side: Side): Side =>
        side.owner.kind === 'user' ? seated(side.owner.id) : side;
      const [was, is] = [table.sides[0].owner, plan.sides[0].owner];
      const [first, second] = seriesAfter(table);
      const keepsSides = sameOwner(was, is) || (was.kind === 'computer' && is.kind === 'computer');
      const sides = [reseat(plan.sides[0]), reseat(plan.sides[1])] as const;
      return {
        ...plan,
        id,
        sides,
        style: table.style,
        series: keepsSides ? [first, second] : [second, first],
      };
    });
  } catch (error) {
    if (!(await services.tables.live.has({ scopeId: origin.scopeId, id })))
      await dropChallenge(origin.scopeId, id, services);
    throw error;
  }
}

export const REMATCH_CONTROLS = [
  defineControl(CHALLENGE_IDS.askRematch, async (request, services, [id]) => {
    const { table, rival } = await lastGame(request, services, id);
    await needsThread(request, services);
    if (rival.kind !== 'user') return playAgain(request, services, table, rival);
    const { game, clock, language } = table;
    const [by, madeAt] = [request.person.id, services.clock.now()];
    const offer = {
      id: rematchId(table),
      by,
      opponent: rival.id,
      game: game.name,
      clock,
      inThread: false,
      language,
      madeAt,
    };
    let waiting: Challenge | undefined;
    await changeChallenges(request.scopeId, services, (open) => {
      waiting = open.find((one) => one.id === offer.id);
      if (waiting?.by === by) throw refusal('challenge.ownRematch');
      if (waiting) return open;
      requireRoom(open, by);
      return [...open, offer];
    });
    // Both have asked, which is as good as an Accept.
    return waiting
      ? playAgain(request, services, table, rival)
      : { public: rematchOffer(table, offer) };
  }),

  defineControl(CHALLENGE_IDS.acceptRematch, async (request, services, [id, by]) => {
    const { table, rival } = await lastGame(request, services, id);
    if (rival.kind !== 'user' || rival.id !== by) throw refusal('challenge.ownRematch');
    requirePublicAnswers(request);
    await changeChallenges(request.scopeId, services, (open) => {
      if (!open.some((one) => one.id === rematchId(table) && one.by === by))
        throw refusal('challenge.closed');
      return open;
    });
    const edited = aside(
      table,
      say('challenge.rematchAccepted', { person: personName(request.person.id) }),
    );
    return { ...(await playAgain(request, services, table, rival)), edited };
  }),
];
