import { permissionGap } from '../../chat/bot-permissions.js';
import { message } from '../../chat/message.js';
import { privately, type PublicReply, replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Offer } from '../../delivery/surface.js';
import type { PersonAction } from '../../tables/actions.js';
import type { Game } from '../../tables/game.js';
import {
  requireLive,
  requirePlaying,
  requireTable,
  requireUnseen,
  type Stamp,
} from '../../tables/guards.js';
import { newsSince } from '../../tables/news.js';
import type { Actor } from '../../tables/permissions.js';
import type { Plan } from '../../tables/plan.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Table, TableId } from '../../tables/table.js';
import { aside } from '../../tables/view/notices.js';
import { BOARD } from '../../tables/view/requests.js';
import { compact, type Words } from '../../text/words.js';
import { actorFor, may } from '../actor.js';
import type { Services } from '../services.js';
import { describeChange, describeTable } from './describe.js';
import { boardMessage, clockNow } from './show.js';

// What commands and controls have in common: an action at the channel's table, and its showing.

export interface Doing {
  /** What the control that was used remembers. */
  readonly stamp?: Stamp;
  /** The game that the action belongs to, if it belongs to one. */
  readonly game?: Game;
  /** The board is edited, unless somebody else has to be told of the change. */
  readonly inPlace?: boolean | 'inLobby';
  /** The request at the table whose control was used, and what it becomes. */
  readonly answers?: { readonly name: string; readonly becomes: (table: Table) => Words };
  /** What the person is to the table's event. */
  readonly inEvent?: Actor['inEvent'];
  /** For a typed command that has only edited the board. */
  readonly otherwise?: (table: Table) => Words;
}

/** The channel's live table, of which the stamp and the game, if given, must be true. */
export async function liveTable(
  origin: Origin,
  { tables }: Services,
  { stamp, game }: Doing = {},
): Promise<Table> {
  const table = await tables.in(origin);
  requireUnseen(table, origin.interactionId);
  return game ? requirePlaying(game, table, stamp) : requireLive(table, stamp);
}

/** A reply that shows whatever `write` changes at a table. */
export async function showing(
  id: TableId,
  offer: Offer,
  services: Services,
  write: () => Promise<Table>,
  otherwise?: Doing['otherwise'],
): Promise<PublicReply> {
  let saved!: Table;
  const { show } = await services.reconciler.show(
    [tableAddress(id)],
    offer,
    async () => (saved = await write()),
  );
  return {
    kind: 'public',
    show,
    otherwise: otherwise && message(otherwise(saved)),
    inWords: () => describeChange(saved, offer.origin, services),
  };
}

/** Acts at the channel's table, and gives the reply that shows it. */
export async function act(
  origin: Origin,
  services: Services,
  wanted: PersonAction | ((table: Table) => PersonAction | Promise<PersonAction>),
  doing: Doing = {},
): Promise<PublicReply> {
  const { stamp, inPlace, answers, otherwise } = doing;
  const seen = await liveTable(origin, services, doing);
  const action = typeof wanted === 'function' ? await wanted(seen) : wanted;
  const actor = { inEvent: doing.inEvent, ...(await actorFor(action.kind, origin, services)) };
  let saved = seen;
  const offer: Offer = {
    origin,
    tapped: answers?.name ?? BOARD,
    tappedBecomes: answers && (() => aside(saved, answers.becomes(saved))),
    board: inPlace === true || (inPlace && seen.lobby) ? 'inPlace' : undefined,
  };
  const write = async (): Promise<Table> =>
    (saved = await services.tables.act(seen, actor, action, stamp?.position));
  return showing(seen, offer, services, write, otherwise);
}

/** The caller has checked that a host is asking. `note` is for that host alone. */
export async function openTable(
  origin: Origin,
  services: Services,
  plan: Plan,
  { note, after }: { note?: Words; after?: string } = {},
): Promise<PublicReply> {
  const { scopeId, person, interactionId } = origin;
  const open = (): Promise<Table> =>
    services.tables.open(origin, { startedBy: person.id, ...plan }, { interactionId, after });
  const reply = await showing({ scopeId, id: plan.id }, { origin }, services, open);
  const notes = compact([note, permissionGap(origin)]);
  return notes.length > 0 ? { ...reply, note: message(...notes) } : reply;
}

export async function showBoard(origin: Origin, services: Services): Promise<Reply> {
  const table = requireTable(await services.tables.in(origin));
  if (origin.wantsWords) return replacing(await describeTable(table, origin, services));
  // Someone who is barred can look, but puts nothing in the channel.
  if (!(await may({ kind: 'takePart' }, origin, services)))
    return privately(
      await boardMessage(table, newsSince(table, table), clockNow(table, services), services),
    );
  return showing(table, { origin, board: 'again' }, services, async () => table);
}
