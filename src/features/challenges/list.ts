import { z } from 'zod';
import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { type Block, buttonRows, message, type Message } from '../../chat/message.js';
import { isOutsideScope } from '../../chat/place.js';
import { replacing } from '../../chat/reply.js';
import type { Origin, Person } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { keyIn } from '../../records/kind.js';
import { runOf } from '../../tables/board-memo.js';
import { closingTime, hasClock } from '../../tables/clock.js';
import { dueToMove, playsFor } from '../../tables/seats/sides.js';
import { sideToMove } from '../../tables/state.js';
import { TABLE_RECORD, tableAddress } from '../../tables/stored/record.js';
import {
  isStopped,
  otherSide,
  type SideIndex,
  type Table,
  type TableId,
} from '../../tables/table.js';
import { ownerName, personName, sideName } from '../../tables/view/names.js';
import { BOARD } from '../../tables/view/requests.js';
import { SECOND } from '../../tasks/clock.js';
import { channelTag, countdown } from '../../text/markdown.js';
import { compact, type Maybe, say, separated, type Words } from '../../text/words.js';
import { withdraw } from './answers.js';
import { type Challenge, CHALLENGE_RECORD, lapseOf } from './record.js';

// A person's live games and open challenges, wherever they are.

/** So many lines fit in a message in every language. */
const A_PAGE = 8;

/** The scope and the challenge. */
const CANCEL = controlId('cancelChallenge', textPart, textPart);
const PAGE = controlId('games', numberPart.pipe(z.int().nonnegative()));

interface Entry {
  readonly isWaiting: boolean;
  /** When its time runs out. */
  readonly until: number;
  readonly parts: readonly Maybe<Words>[];
  /** Present for a challenge that the person may cancel. */
  readonly own?: TableId;
}

/** Outside servers nothing says whether a channel is a DM or whose server it is in, and a link needs that. */
function linkTo({ scopeId, channelId }: { scopeId: string; channelId?: string }): Maybe<Words> {
  return (
    channelId !== undefined &&
    /^\d+$/.test(channelId) &&
    !isOutsideScope(scopeId) &&
    channelTag(channelId)
  );
}

function rivalName(table: Table, side: SideIndex): Words {
  const { owner } = table.sides[side];
  return owner.kind === 'open'
    ? sideName({ ...table, style: undefined }, side)
    : ownerName(owner, table);
}

function tableEntry(
  table: Table,
  person: Person,
  { reconciler, downtime }: Services,
): Maybe<Entry> {
  const toMove = sideToMove(table);
  if (toMove === undefined) return undefined;
  const { title } = table.game.view;
  const closesAt = closingTime(table, downtime.since(table.activeAt));
  const closes = say('games.closes', { when: countdown(closesAt) });
  if (table.lobby?.some(({ id }) => id === person.id))
    return {
      isWaiting: false,
      until: closesAt,
      parts: [title, say('games.inLobby'), closes, linkTo(table)],
    };
  const side = [toMove, otherSide(toMove)].find((one) => playsFor(table.sides[one], person.id));
  if (side === undefined) return undefined;
  const due = dueToMove(table, toMove);
  const isWaiting =
    side === toMove && !isStopped(table) && (due.kind !== 'user' || due.id === person.id);
  // Another process may hold the board, and then its clock is known only roughly.
  const address = tableAddress(table);
  const deadline =
    hasClock(table) && !reconciler.isBlocked(address)
      ? (runOf(table, reconciler.lastShown(address, BOARD))?.until ??
        table.turnStartedAt + table.clock * SECOND)
      : undefined;
  const score = table.game.view.score?.(table);
  return {
    isWaiting,
    until: deadline ?? closesAt,
    parts: [
      isWaiting ? say('games.yourMove') : table.isPaused && say('games.paused'),
      say('games.against', { game: title, rival: rivalName(table, otherSide(side)) }),
      score && `${score[side]}–${score[otherSide(side)]}`,
      deadline === undefined ? closes : `⏱ ${countdown(deadline)}`,
      linkTo(table),
    ],
  };
}

function challengeEntry(
  challenge: Challenge,
  person: Person,
  { app, clock }: Services,
): Maybe<Entry> {
  const { by, opponent, accepted, outcome } = challenge;
  const until = lapseOf(challenge);
  if (outcome || clock.now() >= until) return undefined;
  const game = app.games.find(({ name }) => name === challenge.game)?.view.title ?? challenge.game;
  const isOwn = by === person.id;
  const rival = accepted?.by ?? opponent;
  const invited = accepted?.level
    ? say('name.computer')
    : rival
      ? personName(rival)
      : say('name.open');
  return {
    isWaiting: !isOwn && !accepted,
    until,
    parts: [
      isOwn
        ? say('games.yourChallenge', { rival: invited })
        : say('games.challengedBy', { person: personName(by) }),
      game,
      say('games.lapses', { when: countdown(until) }),
      linkTo(challenge),
    ],
    own: isOwn ? challenge : undefined,
  };
}

async function entriesOf({ person }: Origin, services: Services): Promise<Entry[]> {
  const { records } = services;
  const entryAt = async (address: string): Promise<Maybe<Entry>> => {
    const [kind, key] = [records.kindOf(address), keyIn(address)];
    const table = kind === TABLE_RECORD && (await records.readable(TABLE_RECORD, key));
    if (table) return tableEntry(table, person, services);
    const challenge = kind === CHALLENGE_RECORD && (await records.readable(CHALLENGE_RECORD, key));
    return challenge && challengeEntry(challenge, person, services);
  };
  const addresses = await records.atLeast('open', records.withPerson(person.id));
  return compact(await Promise.all(addresses.map(entryAt))).toSorted(
    (a, b) => Number(b.isWaiting) - Number(a.isWaiting) || a.until - b.until,
  );
}

/** Those that wait for the person come first. Empty if they have none. */
export async function gamesList(
  origin: Origin,
  services: Services,
  wanted: number = 0,
): Promise<Block[]> {
  const entries = await entriesOf(origin, services);
  if (entries.length === 0) return [];
  const lastPage = Math.ceil(entries.length / A_PAGE) - 1;
  const page = Math.min(wanted, lastPage);
  const shown = entries
    .map((entry, index) => ({ ...entry, number: index + 1 }))
    .slice(page * A_PAGE, (page + 1) * A_PAGE);
  const cancels = shown.map(
    ({ own, number }) =>
      own && { id: CANCEL(own.scopeId, own.id), label: say('games.button.cancel', { number }) },
  );
  const turns = [
    page > 0 && { id: PAGE(page - 1), label: say('button.back') },
    page < lastPage && { id: PAGE(page + 1), label: say('button.next') },
  ];
  return [
    say('games.heading'),
    ...shown.map(({ number, parts }) => separated([`${number}.`, separated(parts, ' · ')], ' ')),
    ...buttonRows(compact(cancels)),
    ...buttonRows(compact(turns)),
  ];
}

export async function gamesMessage(
  origin: Origin,
  services: Services,
  page?: number,
): Promise<Message> {
  const list = await gamesList(origin, services, page);
  return list.length > 0 ? message(...list) : message(say('games.none'));
}

export const LIST_CONTROLS = [
  defineControl(PAGE, async (request, services, [page]) =>
    replacing(await gamesMessage(request, services, page)),
  ),
  defineControl(CANCEL, async (request, services, [scopeId, id]) => {
    await withdraw({ scopeId, id }, request.person.id, services);
    return replacing(await gamesMessage(request, services));
  }),
];
