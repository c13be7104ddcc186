import {
  type Block,
  type Button,
  buttonRow,
  buttonRows,
  isWords,
  MAX_BUTTONS,
  MAX_ROWS,
  type Message,
  type Ping,
  type Style,
} from '../../chat/message.js';
import { isOutside } from '../../chat/place.js';
import { languageOf } from '../../text/languages.js';
import { countdown, escapeText, smallPrint } from '../../text/markdown.js';
import {
  compact,
  LIST_LENGTH,
  type Maybe,
  say,
  separated,
  shortList,
  type Words,
} from '../../text/words.js';
import { lapsesToForfeit, wouldForfeit } from '../clock.js';
import { helpPageOf, type Pictured } from '../game.js';
import type { News } from '../news.js';
import { autoMoverOf, computerToMove, mayInviteComputer, needsPosts } from '../seats/automatic.js';
import { dueToMove, isPractice } from '../seats/sides.js';
import { mayGoUnplayed } from '../stakes.js';
import { isLive, lapsesOf, moversOf, replay, sideToMove } from '../state.js';
import { isArranged, type SideIndex, SIDES, type Table } from '../table.js';
import { TABLE_IDS } from './control-ids.js';
import { lobbyMessage } from './lobby.js';
import { ownerName, personName, plainSideName, sideName, speaksOfPeople } from './names.js';
import { dropNotice, noticeLine } from './notices.js';
import { othersOf, resultBlocks, type ResultExtra, winnersOf } from './result.js';

/** What a message about a table needs that the table doesn't hold. */
export interface Setting {
  readonly style: Style;
  /** Who made the change, and so needs no ping. */
  readonly actor?: string;
  /** False where the bot cannot post by itself, so that nothing happens there unasked. */
  readonly canPost: boolean;
  /** When the turn's time runs out, if its clock runs. */
  readonly deadline: number | undefined;
  readonly forecast?: Words;
  /** Whoever is up may be in their first game. */
  readonly teaches?: boolean;
  readonly extras: readonly ResultExtra[];
}

/** The one presenter: a table and what has just happened to it, as a message for its channel. */
export function present(stored: Table, unseen: News, setting: Setting): Message {
  const table = { ...stored, style: setting.style };
  if (table.lobby && isLive(table)) return lobbyMessage(table, table.lobby);
  const { view } = table.game;
  const { steps } = replay(table);
  const { from } = unseen;
  const tell = (some: typeof steps): Words[] =>
    view.moves?.(table, some) ?? some.map((step) => view.move(table, step));
  const news = tell(steps.slice(from));
  const [lastMove] = news.length > 0 ? [] : tell(steps.slice(-1));
  const notices = compact([
    ...steps.slice(from).map((step) => dropNotice(table, step)),
    ...unseen.notices.map((notice) => noticeLine(table, notice)),
    unseen.isResumed && table.clock > 0 && say('event.resumed'),
  ]);
  const happenings = [...news, ...notices];
  const side = sideToMove(table);
  const takesMove = side !== undefined && !table.isPaused && !computerToMove(table);
  const pictured =
    setting.style === 'picture' &&
    view.pictured?.(table, { unseen: steps.slice(from), takesMove, canPost: setting.canPost });
  const grid = pictured ? pictured.grid : view.grid(table, setting.style);
  // A picture takes most of a phone's screen, so teams are listed only when there is more than a move to tell.
  const listsTeams = !pictured || notices.length > 0 || news.length === 0;
  const turn =
    side === undefined
      ? []
      : !takesMove
        ? waitBlocks(table, side)
        : pictured
          ? pictureTurn(table, side, setting, pictured)
          : textTurn(table, side, setting);
  const draw = (listLength: number, told: readonly Words[]): Maybe<Block>[] => [
    grid,
    ...(pictured
      ? [
          pictured.lastMove,
          ...notices,
          separated([pictured.score, side !== undefined && pictured.warning], ' · '),
        ]
      : [
          ...told,
          lastMove && say('table.lastMove', { move: lastMove }),
          view.standing(table),
          setting.forecast,
          '',
        ]),
    ...(side === undefined
      ? resultBlocks(table, setting.extras, listLength)
      : [
          ...turn,
          !setting.canPost &&
            !isOutside(table) &&
            needsPosts(table) &&
            smallPrint(say('table.cannotPost')),
          listsTeams && smallPrint(roster(table, listLength)),
          ...lastRows(
            table,
            turn,
            takesMove && isFirstBoard(table, side, setting) && view.learnButton,
          ),
        ]),
  ];
  return {
    blocks: draw(LIST_LENGTH, happenings),
    // If this is too long as well, the layout drops its earliest words, so the latest move comes last.
    shorter: () => draw(1, [...notices, ...news]),
    inText() {
      const { blocks, shorter } = present(table, unseen, { ...setting, style: 'plain' });
      return { blocks, shorter };
    },
    language: languageOf(table.language),
    pings: pingsFor(table, unseen, setting.actor),
    summary: side === undefined ? undefined : happenings,
  };
}

/** For a game that is paused, or in which the computer is up. */
export function waitBlocks(table: Table, side: SideIndex): Block[] {
  if (!table.isPaused) return [table.game.view.computerIsMoving(sideName(table, side))];
  return [
    say(table.isHostsPause ? 'pause.isHosts' : 'table.paused'),
    buttonRow({ id: TABLE_IDS.resume(table.id), label: say('button.resume'), style: 'primary' }),
  ];
}

function textTurn(
  table: Table,
  side: SideIndex,
  { canPost, deadline, teaches }: Setting,
): Maybe<Block>[] {
  const { view } = table.game;
  return [
    view.prompt(table, side, canPost),
    // The instruction names commands, which a player outside servers may not have.
    teaches && !isOutside(table) && view.instruction?.(table, side, canPost),
    clockLine(table, side, deadline),
    ...view.controls(table, canPost),
  ];
}

/** Whoever is up has finished no game, and has yet to move in this one. */
function isFirstBoard(table: Table, side: SideIndex, { teaches = false }: Setting): boolean {
  const [due, movers] = [dueToMove(table, side), moversOf(table, side)];
  return teaches && !(due.kind === 'user' ? movers.includes(due.id) : movers.length > 0);
}

function pictureTurn(
  table: Table,
  side: SideIndex,
  setting: Setting,
  { next, task, goal, controls }: Pictured,
): Maybe<Block>[] {
  const { deadline, forecast } = setting;
  const warning = clockWarning(table, side, deadline);
  // The time shares a line, to leave room for the picture.
  const time = deadline !== undefined && !warning && `⏱ ${countdown(deadline)}`;
  return [
    isFirstBoard(table, side, setting) && goal,
    separated([next, !task && time], ' · '),
    task && (time ? smallPrint(separated([task, time], ' · ')) : task),
    forecast && smallPrint(forecast),
    warning,
    ...controls,
  ];
}

/** The clock's line, if there is more to say than the time. */
export function clockWarning(
  table: Table,
  side: SideIndex,
  deadline: number | undefined,
): Words | undefined {
  const isRoutine =
    deadline !== undefined &&
    lapsesOf(table, side) === 0 &&
    !wouldForfeit(table, side) &&
    !mayGoUnplayed(table);
  return isRoutine ? undefined : clockLine(table, side, deadline);
}

function clockLine(table: Table, side: SideIndex, deadline: number | undefined): Words | undefined {
  if (table.clock === 0) return undefined;

  if (deadline === undefined) return say('clock.held');
  if (mayGoUnplayed(table)) return say('clock.unplayed', { when: countdown(deadline) });
  const [lapses, limit] = [lapsesOf(table, side), lapsesToForfeit(table)];
  return say(wouldForfeit(table, side) ? 'clock.forfeit' : 'clock.standIn', {
    side: sideName(table, side),
    when: countdown(deadline),
    lapses,
    limit,
  });
}

function roster(table: Table, listLength: number): Words {
  const teams = SIDES.map((side) => {
    const { owner, joined, name, roleName } = table.sides[side];
    const people =
      joined.length > 0 ? shortList(joined.map(personName), listLength) : ownerName(owner, table);
    const team = { side: sideName(table, side), people };
    // Until someone joins, the role's own mention names it.
    return roleName && !name && joined.length > 0
      ? say('table.roleTeam', { ...team, role: escapeText(roleName) })
      : say('table.team', team);
  });
  const stakes = isPractice(table) ? 'practice' : table.rated ? 'rated' : 'unrated';
  return separated([...(speaksOfPeople(table) ? [] : teams), say(`table.${stakes}`)], ' · ');
}

/** The buttons below a turn's own controls. With no row to spare, Learn takes the place of the last. */
function lastRows(table: Table, turn: readonly Maybe<Block>[], learn: Maybe<Button>): Block[] {
  const used = compact(turn).filter((block) => !isWords(block)).length;
  const room = (MAX_ROWS - used) * MAX_BUTTONS - (learn ? 1 : 0);
  return buttonRows(compact([...tableButtons(table).slice(0, room), learn]));
}

function tableButtons(table: Table): Button[] {
  const perSide = (name: 'join' | 'computer', isOffered: (side: SideIndex) => boolean): Button[] =>
    SIDES.filter(isOffered).map((side) => ({
      id: TABLE_IDS[name](table.id, side),
      label: say(`button.${name}`, {
        side: table.sides[side].name ?? table.sides[side].roleName ?? plainSideName(table, side),
      }),
    }));
  const buttons = [
    ...perSide('join', (side) => ['open', 'role'].includes(table.sides[side].owner.kind)),
    ...perSide('computer', (side) => mayInviteComputer(table, side)),
    { id: TABLE_IDS.help(helpPageOf(table)), label: say('button.help') },
  ];
  // The row is full only while nobody plays, and so nobody has a use for more.
  if (buttons.length === MAX_BUTTONS) return buttons;
  return [
    ...buttons,
    { id: TABLE_IDS.more(table.id), label: say('button.more') },
    // Outside servers a player may have no commands, and no other way to free the channel.
    ...(isOutside(table) ? [{ id: TABLE_IDS.resign(table.id), label: say('button.resign') }] : []),
  ];
}

/** One ping when the turn passes to someone, none while it stays with them, and one for all at a result. */
function pingsFor(table: Table, unseen: News, actor: string | undefined): Ping[] {
  const side = sideToMove(table);
  if (unseen.hasEnded)
    return [winnersOf(table), othersOf(table)]
      .flatMap((people) => people.slice(0, LIST_LENGTH))
      .map((id) => ({ kind: 'user', id }));
  if (side === undefined || table.isPaused || !unseen.hasTurnPassed) return [];
  // A ping is what brings the players of an arranged game into its thread.
  if (isArranged(table) && table.position === 0)
    return table.sides.flatMap(({ owner }) =>
      owner.kind === 'user' && owner.id !== actor ? [owner] : [],
    );
  const due = dueToMove(table, side);
  if (!('id' in due) || due.id === actor || due.id === table.scopeId) return [];
  return autoMoverOf(table, side) ? [] : [due];
}
