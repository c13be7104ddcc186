import { type Block, type Button, buttonRow, isWords } from '../../chat/message.js';
import { unlessRefused } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import { needsThread } from '../../features/challenges/limits.js';
import { CHALLENGE_RECORD, challengeKey } from '../../features/challenges/record.js';
import { rematchId } from '../../features/challenges/rematch.js';
import { offerMessage } from '../../features/challenges/view.js';
import { CELLS_TO_WIN } from '../../games/ring/rules/player.js';
import { isHost } from '../../handlers/actor.js';
import { tableSubject } from '../../handlers/open-board.js';
import type { Services } from '../../handlers/services.js';
import { actionButtons } from '../../handlers/tables/controls.js';
import { describeTable } from '../../handlers/tables/describe.js';
import { clockNow, resultExtras } from '../../handlers/tables/show.js';
import { hasClock } from '../../tables/clock.js';
import { publicStateOf } from '../../tables/public-state.js';
import { computerToMove } from '../../tables/seats/automatic.js';
import { dueToMove, exclusionFrom, isPractice, sidesHeldByName } from '../../tables/seats/sides.js';
import { isLive, replay } from '../../tables/state.js';
import { isStopped, type SideIndex, SIDES, type Table } from '../../tables/table.js';
import { nextUp, ownerName, sideName, speaksOfPeople } from '../../tables/view/names.js';
import { clockWarning, waitBlocks } from '../../tables/view/present.js';
import { requestsAt } from '../../tables/view/requests.js';
import { resultBlocks } from '../../tables/view/result.js';
import { smallPrint } from '../../text/markdown.js';
import { compact, LIST_LENGTH, type Maybe, say } from '../../text/words.js';
import type { BoardView } from '../protocol.js';
import type { Writer } from './writer.js';

type Blocks = Maybe<Block>[];

function buttonsIn(blocks: Readonly<Blocks>): Button[] {
  return compact(blocks).flatMap((block) =>
    !isWords(block) && block.kind === 'buttons' ? block.buttons : [],
  );
}

/** The sides that a person may move for here. */
function sidesPlayed(table: Table, { person }: Origin): SideIndex[] {
  if (!isLive(table) || isStopped(table)) return [];
  return sidesHeldByName(table, person.id).filter((side) => !exclusionFrom(table, side, person));
}

async function liveStatus(
  table: Table,
  side: SideIndex,
  origin: Origin,
  services: Services,
): Promise<Blocks> {
  if (table.lobby) return [say('lobby.notStarted')];
  const { view } = table.game;
  const { steps } = replay(table);
  const held = sidesHeldByName(table, origin.person.id);
  const mayMove = sidesPlayed(table, origin).includes(side);
  const [request] = table.proposal ? requestsAt(table, services.clock.now()) : [];
  const asked = request?.isOnPages ? compact(request.draw().blocks) : [];
  const last = steps.at(-1);
  return [
    ...asked.filter((block) => isWords(block) || held.includes(request!.asks)),
    ...(table.isPaused || computerToMove(table)
      ? compact(waitBlocks(table, side)).filter((block) => isWords(block) || held.length > 0)
      : [nextUp(table, side, dueToMove(table, side))]),
    last && smallPrint(view.move(table, last)),
    await view.forecast?.(table, services.workers).then(smallPrint),
    hasClock(table) && clockWarning(table, side, clockNow(table, services).deadline),
    held.length === 0 && smallPrint(say('web.watching')),
    // Of a game's own buttons, the main one makes a move.
    buttonRow(
      ...ownButtons(table, origin)
        .filter(({ style }) => style === 'primary')
        .map((button) => ({ ...button, disabled: !mayMove })),
    ),
  ];
}

function ownButtons(table: Table, origin: Origin): Button[] {
  return sidesPlayed(table, origin).length > 0
    ? buttonsIn(table.game.view.controls(table, true))
    : [];
}

/** Some rematches are for hosts, and only Discord knows who they are. */
async function mayRematch(table: Table, origin: Origin, services: Services): Promise<boolean> {
  if (!table.series) return isHost(origin, services);
  return (await needsThread(origin, services).catch(unlessRefused)) !== undefined;
}

async function resultStatus(table: Table, origin: Origin, services: Services): Promise<Blocks> {
  const { id } = origin.person;
  const isPlayer = sidesHeldByName(table, id).length > 0;
  const offer = await services.records.readable(CHALLENGE_RECORD, challengeKey(rematchId(table)));
  const isOffered = offer?.says === 'offer' && !offer.outcome;
  const mayBegin = isPlayer && !isOffered && (await mayRematch(table, origin, services));
  const blocks = compact(resultBlocks(table, await resultExtras(table, services), LIST_LENGTH));
  const asked = isOffered ? compact(offerMessage(offer, table.game).blocks) : [];
  const [accept, decline, cancel] = buttonsIn(asked);
  return [
    ...[...blocks, ...asked].filter(isWords),
    buttonRow(
      ...(offer?.opponent === id ? [accept, decline] : [offer?.by === id && cancel]),
      // Those that begin a game are the main ones.
      ...buttonsIn(blocks).filter(({ style }) => mayBegin || style !== 'primary'),
    ),
  ];
}

export async function tableView(
  stored: Table,
  origin: Origin,
  services: Services,
  writer: Writer,
): Promise<BoardView> {
  const table = { ...stored, style: 'picture' };
  const { view } = table.game;
  const { id, game, revision, position, start, moves, sideToMove: side } = publicStateOf(table);
  const actions =
    side === undefined
      ? []
      : [
          ...(await actionButtons(table, origin, services)),
          ...ownButtons(table, origin).filter(({ style }) => !style),
        ];
  const status = await writer.panel(
    side === undefined
      ? await resultStatus(table, origin, services)
      : await liveStatus(table, side, origin, services),
  );
  const sides = SIDES.map(async (one) => ({
    name: await writer.text(sideName(table, one)),
    who:
      speaksOfPeople(table) || isPractice(table)
        ? undefined
        : await writer.text(ownerName(dueToMove(table, one), table)),
  }));
  const told =
    side === undefined ? replay(table).steps.map((step) => view.move(table, step)) : undefined;
  return {
    kind: 'board',
    subject: tableSubject(id),
    title: await writer.text(view.title),
    id,
    game,
    revision,
    position,
    start,
    moves,
    sides: await Promise.all(sides),
    plays: sidesPlayed(table, origin),
    isOver: side === undefined,
    deadline: clockNow(table, services).deadline,
    status,
    actions: writer
      .buttons(actions)
      .filter(({ key }) => !status.buttons.some((one) => one.key === key)),
    // As of the turn's start, so that the words stay the same until something happens.
    spoken: await writer.spoken(await describeTable(stored, origin, services), table.turnStartedAt),
    captions: told && (await writer.lines(...told)),
    help: table.game.takesSkill
      ? undefined
      : await writer.lines(say('ring.goal', { needed: CELLS_TO_WIN }), say('web.help.ring')),
  };
}

/** Whether a channel's table has followed this one by rematches alone. */
export function isRematch(next: Table, table: Table): boolean {
  return next.id !== table.id && next.original === (table.original ?? table.id);
}
