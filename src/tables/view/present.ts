import {
  type Block,
  type Button,
  buttonRow,
  MAX_BUTTONS,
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
  mapWords,
  type Maybe,
  say,
  separated,
  shortList,
  type Words,
} from '../../text/words.js';
import { lapsesToForfeit, wouldForfeit } from '../clock.js';
import { helpPageOf } from '../game.js';
import type { News } from '../news.js';
import { autoMoverOf, computerToMove, mayInviteComputer, needsPosts } from '../seats/automatic.js';
import { dueToMove, isPractice } from '../seats/sides.js';
import { mayGoUnplayed } from '../stakes.js';
import { isLive, lapsesOf, replay, sideToMove } from '../state.js';
import { isArranged, type SideIndex, SIDES, type Table } from '../table.js';
import { TABLE_IDS } from './control-ids.js';
import { lobbyMessage } from './lobby.js';
import { ownerName, personName, plainSideName, sideName } from './names.js';
import { dropNotice, noticeLine } from './notices.js';
import { resultBlocks, type ResultExtra, winnersOf } from './result.js';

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
export function present(table: Table, unseen: News, setting: Setting): Message {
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
  // A picture takes most of a phone's screen, so the text of a game in progress is kept short.
  const isBrief =
    setting.style === 'picture' &&
    side !== undefined &&
    !unseen.notices.some(({ kind }) => kind === 'started');
  const recap = isBrief && view.recap?.(table, steps.slice(from));
  const last = lastMove && say('table.lastMove', { move: lastMove });
  const grid = view.grid(table, setting.style);
  const draw = (listLength: number, told: readonly Words[]): Maybe<Block>[] => [
    grid,
    ...(isBrief
      ? [
          oneLine([...(recap ? [recap, ...notices] : told), last]),
          oneLine([view.standing(table), setting.forecast]),
        ]
      : [...told, last, view.standing(table), setting.forecast, '']),
    ...(side === undefined
      ? resultBlocks(table, setting.extras, listLength)
      : turnBlocks(table, side, setting, isBrief, listLength)),
  ];
  return {
    blocks: draw(LIST_LENGTH, happenings),
    // If this is too long as well, the layout drops its earliest words, so the latest move comes last.
    shorter: () => draw(1, [...notices, ...news]),
    language: languageOf(table.language),
    pings: pingsFor(table, unseen, setting.actor),
    summary: side === undefined ? undefined : happenings,
  };
}

function oneLine(parts: readonly Maybe<Words>[]): Maybe<Words> {
  return (
    compact(parts).length > 0 &&
    mapWords(separated(parts, '\n'), (text) => text.replaceAll('\n', ' · '))
  );
}

function turnBlocks(
  table: Table,
  side: SideIndex,
  { canPost, deadline, teaches }: Setting,
  isBrief: boolean,
  listLength: number,
): Maybe<Block>[] {
  const { view } = table.game;
  const prompt = view.prompt(table, side, canPost);
  const notes = [
    teaches && view.instruction?.(table, side, canPost),
    clockLine(table, side, deadline),
  ];
  const words = isBrief ? [oneLine([prompt]), oneLine(notes)] : [prompt, ...notes];
  const resume: Button = {
    id: TABLE_IDS.resume(table.id),
    label: say('button.resume'),
    style: 'primary',
  };
  const turn = table.isPaused
    ? [say(table.isHostsPause ? 'pause.isHosts' : 'table.paused'), buttonRow(resume)]
    : computerToMove(table)
      ? [view.computerIsMoving(sideName(table, side))]
      : [...words, ...view.controls(table)];
  const remedy =
    !canPost && !isOutside(table) && needsPosts(table) && smallPrint(say('table.cannotPost'));
  return [
    ...turn,
    remedy,
    smallPrint(roster(table, listLength)),
    buttonRow(...tableButtons(table)),
  ];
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
  return separated([...teams, say(`table.${stakes}`)], ' · ');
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

/** One ping when the turn passes to someone, none while it stays with them, and one for the winners. */
function pingsFor(table: Table, unseen: News, actor: string | undefined): Ping[] {
  const side = sideToMove(table);
  if (unseen.hasEnded)
    return winnersOf(table)
      .slice(0, LIST_LENGTH)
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
