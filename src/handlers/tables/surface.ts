import type { Message } from '../../chat/message.js';
import { fixed, type Sight, type Surface, type Wanted } from '../../delivery/surface.js';
import {
  type BoardMemo,
  boardVersion,
  firstToShow,
  nextMemo,
  runOf,
} from '../../tables/board-memo.js';
import { hasClock, isAttended } from '../../tables/clock.js';
import { OPENS_WITHIN } from '../../tables/door.js';
import { type News, newsSince, NOTHING_SEEN } from '../../tables/news.js';
import { computerToMove } from '../../tables/seats/automatic.js';
import { dueToMove } from '../../tables/seats/sides.js';
import { isLive, sideToMove } from '../../tables/state.js';
import { TABLE_RECORD, tableAddress } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { BOARD, requestsAt } from '../../tables/view/requests.js';
import { DAY, SECOND } from '../../tasks/clock.js';
import type { Maybe } from '../../text/words.js';
import type { Services } from '../services.js';
import { alarmOf, channelGone, playForComputer } from './alarms.js';
import { isBrisk, remindersOf } from './reminders.js';
import { boardMessage, inItsStyle } from './show.js';

// What a table shows: its board, the requests that wait there, and reminders.

/** A result that its channel cannot be given is dropped after this long. */
const RESULT_OWED_FOR = 3 * DAY;

/** After a restart every clock needs a board, and only those with a move this fresh go first. */
const JUST_MOVED = 2 * SECOND;

/** Every board, lobby and result has one of these. A rematch's offer and a shared review have none, though they name the table. */
const BOARD_CONTROL = /^(?:more|join|enter|rematch|again|askRematch):(\w+)/;

type TableSight = Sight<BoardMemo>;

/** Whether the board's news is for someone other than the person who brought it about. */
function needsPing(table: Table, news: News, actor: string): boolean {
  const side = sideToMove(table);
  const due = side === undefined ? undefined : dueToMove(table, side);
  // The computer needs no ping, and its answer will bring the new board.
  return (
    news.hasTurnPassed && due?.kind !== 'computer' && !(due?.kind === 'user' && due.id === actor)
  );
}

/** What comes late from a finished table must not stand in the place of the next one's. */
async function giveWay(
  table: Table,
  name: string,
  { tables, reconciler }: Services,
): Promise<void> {
  const current = !isLive(table) && (await tables.idIn(table));
  if (current && current.id !== table.id)
    await reconciler.repost(tableAddress(current), name, table);
}

/** Whether the turn passes with no ping because its player is at the page. Once shown, that stands for the turn. */
function isUnpinged(table: Table, { shown }: TableSight, { pages }: Services): boolean {
  const { revision = 0, isUnpinged: was = false } = shown[BOARD]?.memo ?? {};
  return revision >= table.turnRevision ? was : pages.ofMover(table).length > 0;
}

/** Someone who is looking at the page has seen it there. */
function sparingLookers(shown: Message, table: Table, { pages }: Services): Message {
  return { ...shown, pings: shown.pings?.filter(({ id }) => !pages.isLooking(table, id)) };
}

function boardOf(
  table: Table,
  sight: TableSight,
  { isResumed, isQuiet, wasUnpinged }: Record<'isResumed' | 'isQuiet' | 'wasUnpinged', boolean>,
  services: Services,
): Wanted<BoardMemo> {
  const { offer, now, canPost } = sight;
  const last = sight.shown[BOARD];
  const version = boardVersion(table, canPost);
  const seen = { ...(table.isClosed ? table : NOTHING_SEEN), ...last?.memo };
  const unseen = newsSince(seen, table);
  const news = { ...unseen, hasTurnPassed: unseen.hasTurnPassed && !isQuiet, isResumed };
  const mayEdit = offer
    ? offer.board === 'inPlace' && !needsPing(table, news, offer.origin.person.id)
    : last?.version !== '' &&
      !news.hasTurnPassed &&
      (seen.position === table.position || services.pages.isAPlayerLooking(table)) &&
      (seen.revision < table.revision || !isLive(table));
  return {
    name: BOARD,
    version,
    isBoard: true,
    isStale: isResumed || offer?.board === 'again',
    how: last && mayEdit && !news.hasEnded ? undefined : 'post',
    async draw() {
      const memo = {
        ...nextMemo(table, firstToShow(table, last, services.pages.shownAt(table)), sight),
        ...(wasUnpinged && { isUnpinged: true }),
      };
      const deadline = memo.isRunning ? (memo.from ?? now) + (memo.left ?? 0) : undefined;
      const setting = { canPost, deadline, actor: offer?.origin.person.id };
      const drawn = await boardMessage(table, news, setting, services);
      return { message: news.hasEnded ? sparingLookers(drawn, table, services) : drawn, memo };
    },
    onSent() {
      // A board may start the clock, or give time back.
      if (table.clock > 0) services.pages.changed(tableAddress(table));
      return giveWay(table, BOARD, services);
    },
  };
}

/** A game's thread archives itself an hour after the result. An arena's are made so, and clocks keep them open. */
async function threadOf(table: Table, services: Services): Promise<Maybe<Wanted<never>>> {
  if (!table.thread || table.event || table.ending?.how === 'channelDeleted') return undefined;
  const threadLife = isLive(table)
    ? table.thread === 'reused' && 'week'
    : (await services.tables.idIn(table))?.id === table.id && 'hour';
  return (
    threadLife && {
      name: 'thread',
      version: threadLife,
      needsPoster: true,
      draw: () => ({ threadLife }),
      onSent: () => giveWay(table, 'thread', services),
    }
  );
}

export function tableSurface(services: Services): Surface<Table, BoardMemo> {
  const { tables, poster } = services;
  return {
    kind: TABLE_RECORD,

    prepare(table, { shown, offer, isReply, canPost }) {
      if (!isLive(table)) return tables.settle(table);
      if (!shown[BOARD] && !offer) return tables.dropIfStray(table);
      // Where the bot cannot post, or the player would not read its post, the computer answers in the same reply.
      const answersNow = isReply && (!canPost || offer?.origin.wantsWords) && computerToMove(table);
      return answersNow ? playForComputer(table, services) : undefined;
    },

    async wants(table, given) {
      const isAskedFor = given.offer?.board === 'again' || given.shown[BOARD]?.version === '';
      if (table.isClosed && !isAskedFor) return undefined;
      const { now, canPost, shown } = given;
      if (!shown[BOARD] && !given.offer && !(await tables.hasBegun(table)))
        return { place: table, messages: [], changesAt: now + OPENS_WITHIN };
      const pageAt = canPost ? services.pages.shownAt(table) : undefined;
      const run = runOf(table, firstToShow(table, shown[BOARD], pageAt));
      // A start in the future means that the machine's clock has been put back.
      const lostSince = given.lostSince ?? (run && run.from > now ? run.from : undefined);
      const sight = { ...given, lostSince };
      const isStopped = lostSince !== undefined && hasClock(table) && canPost && BOARD in shown;
      const isConnected = !isStopped || poster.isConnected(table.scopeId);
      // A turn may pass in silence only where a ping can follow.
      const wasUnpinged = canPost && isUnpinged(table, sight, services);
      const isQuiet = wasUnpinged || (canPost && (await isBrisk(table, services)));
      const board = boardOf(
        table,
        sight,
        { isResumed: isStopped && isConnected, isQuiet, wasUnpinged },
        services,
      );
      const isInView = canPost && shown[BOARD]?.version === board.version && !shown[BOARD].isLost;
      const requests = requestsAt(table.proposal ? await inItsStyle(table, services) : table, now);
      const downtime = services.downtime.since(table.activeAt);
      const reminders = remindersOf(table, sight, { isQuiet, deadline: run?.until, downtime });
      return {
        place: table,
        mark: table.id,
        isOnBoard: (id) => BOARD_CONTROL.exec(id)?.[1] === table.id,
        messages: [
          table.ending?.how !== 'channelDeleted' && board,
          ...requests.map(({ name, draw, isOnPages }) => ({
            ...fixed(name, () => (isOnPages ? sparingLookers(draw(), table, services) : draw())),
            expires: true,
          })),
          ...reminders.messages,
          canPost && !table.isClosed && (await threadOf(table, services)),
        ],
        isUrgent: isAttended(table) && (!isStopped || now - table.activeAt < JUST_MOVED),
        changesAt: Math.min(reminders.changesAt, ...requests.map(({ lapsesAt }) => lapsesAt)),
        awaitsConnection: !isConnected,
        alarm: alarmOf(
          table,
          { now, isInView, run: isStopped || !canPost ? undefined : run },
          services,
        ),
        // Nobody is likely to come by and ask for anything.
        triesBlockedEvery: table.ending?.how === 'expired' ? DAY : undefined,
        close: table.settlement?.isPaid && (() => tables.close(table)),
        givesUpAt: (table.endedAt ?? Infinity) + RESULT_OWED_FOR,
        onChannelGone: () => channelGone(table, services),
      };
    },
  };
}
