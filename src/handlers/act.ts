import { message, type Reply } from '../chat/message.js';
import type { Place } from '../chat/place.js';
import { canPost, type Origin, permissionGap } from '../chat/request.js';
import { computerToMove, needsPosts } from '../tables/seats/automatic.js';
import {
  hasEvent,
  isQuestion,
  mergeEvents,
  type Outcome,
  outcome,
  owedEvents,
} from '../tables/events.js';
import type { Game } from '../tables/game.js';
import { requireFreeChannel, requireLive, requirePlaying, type Stamp } from '../tables/guards.js';
import { lastPlayed, newTable, type Plan } from '../tables/plan.js';
import { sideToMove } from '../tables/replay.js';
import { dueToMove, sameOwner } from '../tables/seats/sides.js';
import type { Table } from '../tables/table.js';
import type { Decision, Saved } from '../tables/door.js';
import { compact, type Words } from '../text/words.js';
import { playForComputer } from './computer.js';
import type { Services } from './services.js';
import { show } from './show.js';

// What commands and controls have in common: change the channel's table, then show it.

/** A reply, with the table and the news that it shows. */
export type TableReply = Reply & Outcome;

export function change(origin: Origin, services: Services, decide: Decision): Promise<Saved> {
  const decideWithinReach: Decision = (current, now) => {
    const { table, events } = decide(current, now);
    if (table === current) return { table, events };
    // Permissions that look right prove nothing where a post has failed: only another post does.
    const held = !canPost(origin) || (table.held && needsPosts(table));
    // Whoever moves has seen all that came before.
    const unposted = table.log === current?.log ? table.unposted : undefined;
    return {
      table:
        held === table.held && unposted === table.unposted ? table : { ...table, held, unposted },
      events,
    };
  };
  return services.tables.change(origin, decideWithinReach, origin.interactionId);
}

export async function changeAndShow(
  origin: Origin,
  services: Services,
  decide: Decision,
): Promise<TableReply> {
  let { table, events } = await change(origin, services, decide);
  try {
    // Where the bot cannot post by itself, or the player would not read its post, the computer answers
    // in the same reply. It may have two turns in a row, as when it ends a leg and opens the next.
    const answersNow = table.held || origin.wantsWords;
    for (let turn = 0; turn < 2 && answersNow && computerToMove(table); turn++) {
      const answer = await playForComputer(table, services, false);
      [table, events] = [answer.table, [...events, ...answer.events]];
    }
  } catch (err) {
    services.log.error({ err }, 'The computer could not move');
  }
  const { deliveries } = services;
  if (isQuestion({ table, events }))
    return { table, events, public: await show({ table, events }, services) };
  const owed = table.held && table.unposted !== undefined ? owedEvents(table) : [];
  const news = {
    table,
    events: mergeEvents(mergeEvents(owed, deliveries.withdraw(table)), events),
  };
  return {
    ...news,
    public: await show(news, services, origin.person.id),
    onSent: (hasArrived) => deliveries.replied(news, hasArrived),
  };
}

/** Changes the channel's table, if its game is still on. */
export function changeLive(
  origin: Origin,
  services: Services,
  decide: (table: Table, now: number) => Outcome,
  stamp?: Stamp,
): Promise<TableReply> {
  return changeAndShow(origin, services, (current, now) =>
    decide(requireLive(current, stamp), now),
  );
}

/** Makes a move at the channel's table, if that game is being played there. */
export function move<Setup, Move extends object, State>(
  origin: Origin,
  services: Services,
  game: Game<Setup, Move, State>,
  play: (table: Table<Setup, Move, State>, now: number) => Table,
  stamp?: Stamp,
): Promise<TableReply> {
  return changeAndShow(origin, services, (current, now) =>
    outcome(play(requirePlaying(game, current, stamp), now)),
  );
}

/** Makes a reply update the board in place, unless somebody else has to be told of it. */
export function inPlace(reply: TableReply, { person }: Origin): TableReply {
  const side = sideToMove(reply.table);
  if (side === undefined || isQuestion(reply)) return reply;
  const due = dueToMove(reply.table, side);
  // The computer needs no ping, and its answer will bring the new board.
  const needsNoPing = due.kind === 'computer' || sameOwner(due, { kind: 'user', id: person.id });
  return { ...reply, inPlace: needsNoPing || !hasEvent(reply, 'turnPassed') };
}

export async function moveByTap<Setup, Move extends object, State>(
  origin: Origin,
  services: Services,
  game: Game<Setup, Move, State>,
  play: (table: Table<Setup, Move, State>, now: number) => Table,
  stamp: Stamp,
): Promise<Reply> {
  return inPlace(await move(origin, services, game, play, stamp), origin);
}

/** The caller has checked that a host is asking. `note` is for that host alone. */
export async function openTable(
  origin: Origin,
  services: Services,
  planFor: (previous: Table | undefined) => Plan,
  note?: Words,
): Promise<TableReply> {
  const isOutside = origin.venue.kind === 'outside';
  const reply = await changeAndShow(origin, services, (current, now) => {
    requireFreeChannel(current);
    const table = newTable(origin, { startedBy: origin.person.id, ...planFor(current) }, now);
    return opened({ ...table, isOutside: isOutside || undefined }, current);
  });
  // Only a host can do anything about a missing permission.
  const notes = compact([note, !reply.table.series && permissionGap(origin)]);
  return notes.length > 0 ? { ...reply, private: message(...notes) } : reply;
}

/** Opens a table where nobody has asked, and queues its board. Called again, it finds that table. */
export async function openTableIn(
  place: Place,
  { tables, deliveries }: Services,
  plan: Plan,
): Promise<Table> {
  const saved = await tables.change(place, (current, now) => {
    if (current && current.id === plan.id) return outcome(current);
    requireFreeChannel(current);
    return opened({ ...newTable(place, plan, now), unposted: 0 }, current);
  });
  if (saved.isChanged) void deliveries.post(saved, true);
  return saved.table;
}

function opened(table: Table, last: Table | undefined): Outcome {
  const next = { ...table, previous: last && lastPlayed(last) };
  return table.startedBy
    ? outcome(next, { kind: 'started', userId: table.startedBy })
    : outcome(next);
}
