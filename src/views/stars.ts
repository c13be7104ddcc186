import { drawGrid } from '../games/grid.js';
import { type Board, EMPTY } from '../games/stars/board.js';
import { currentPicker, DEFAULT_ROUNDS, maySwap, type StarsGame } from '../games/stars/game.js';
import { MAX_TEXT_LENGTH } from '../chat/reply.js';
import { scorePick, scoringPicks } from '../games/stars/picks.js';
import { replayStars, sideOfTeam, type StarsStep, starsTaken } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import { type SideIndex, SIDES, type StarsSession } from '../sessions/session.js';
import { dueToMove } from '../sessions/sides.js';
import { colourLetters } from './colour.js';
import { codeBlock, lines, plural, shortList, userTag } from './markdown.js';
import { cellName, DIRECTION_WORDS, moverName, ownerName, runText, sideName } from './names.js';

/** The board above `caption`, in colour if that is wanted and still fits in a message. */
export function underBoard(
  session: StarsSession,
  board: Board,
  style: Style,
  caption: string,
): string {
  const drawing = drawGrid(board.rows);
  if (style === 'colour') {
    const letters = [...new Set(session.setup.rows.join('').replaceAll(EMPTY, ''))].toSorted();
    const coloured = lines(codeBlock(colourLetters(drawing, letters), 'ansi'), caption);
    if (coloured.length <= MAX_TEXT_LENGTH) return coloured;
  }
  return lines(codeBlock(drawing), caption);
}

export function pickerName(session: StarsSession, game: StarsGame): string {
  return `${sideName(session, sideOfTeam(game.team))} ${currentPicker(game).title}`;
}

/** What a move did, with no subject. */
export function deedOf({ entry, before }: StarsStep): string {
  if ('swap' in entry) return `swapped rows **${entry.swap[0]}** and **${entry.swap[1]}**`;
  const pick = scorePick(before, entry);
  return pick ? `took ${runText(pick)}` : `missed at ${cellName(entry)}`;
}

export function describeStep(session: StarsSession, step: StarsStep): string {
  const gain = 'swap' in step.entry ? '.' : `: +${starsTaken(step)}`;
  return `${moverName(step.entry, pickerName(session, step.before))} ${deedOf(step)}${gain}`;
}

/** The moves from number `from` on, a line each. */
export function starsMoves(session: StarsSession, from: number): string[] {
  const steps = replayStars(session).steps.slice(from);
  const told = steps.some(({ entry }) => entry.auto === 'finish')
    ? ['The last single stars were shared out in turn.']
    : steps.map((step) => describeStep(session, step));
  const legEnd = steps.find(({ before, after }) => before.leg !== after.leg);
  if (!legEnd) return told;
  const first = sideName(session, sideOfTeam(legEnd.after.team));
  return [...told, `Leg 1 is over. The board is set again, with ${first} first.`];
}

export function scoreLine(session: StarsSession, { scores }: StarsGame): string {
  return `Score: ${sideName(session, 1)} ${scores.jedi} vs. ${sideName(session, 0)} ${scores.sith}`;
}

export function starsStanding(session: StarsSession, game: StarsGame): string {
  const { rounds, mode } = session.setup;
  const limit = rounds === DEFAULT_ROUNDS ? '' : ` of ${rounds}`;
  const leg = mode === 'match' ? `, leg ${game.leg} of 2` : '';
  return lines(
    `**${scoreLine(session, game)}**`,
    `Stars left: ${game.board.starCount} · Round ${game.round}${limit}${leg}`,
  );
}

export function pickerPowers(game: StarsGame): string {
  const { maxStars, directions } = currentPicker(game);
  if (maxStars === 1) return 'Takes one star.';
  const amount = maxStars === Infinity ? 'any number of' : `up to ${maxStars}`;
  return `Takes ${amount} matching letters, ${directions.map((dir) => DIRECTION_WORDS[dir]).join(' or ')}.`;
}

/** Each team's first round gets a worked example; after that a reminder is enough. */
function typingHint(game: StarsGame): string {
  const goesDown = currentPicker(game).directions.includes('v');
  if (game.round > 2 || game.leg > 1)
    return `Choose a row below, or \`/pick y x${goesDown ? ' dir' : ''}\`.`;
  const picks = scoringPicks(game);
  // A short run shows how picks work without giving away the best one.
  const example = picks.find(({ stars }) => stars === 2) ?? picks[0];
  const typed = `/pick y:${example?.y} x:${example?.x}${goesDown ? ` dir:${example?.dir}` : ''}`;
  return `Choose a row below, or type a pick like \`${typed}\` (row, column${goesDown ? ', h across or v down' : ''}).`;
}

export function starsPrompt(session: StarsSession, side: SideIndex): string {
  const { game } = replayStars(session);
  return lines(
    `**Next: ${pickerName(session, game)}**, ${ownerName(dueToMove(session, side), session)}`,
    pickerPowers(game) + (maySwap(game) ? ' May first `/swap` two rows.' : ''),
    typingHint(game),
  );
}

const HAUL_NAMES = {
  finish: 'last singles',
  computer: 'the computer',
  clock: 'stand-in',
  switch: 'stand-in',
};

/** What each person took, a line for each side that took anything. */
export function hauls(session: StarsSession, listLength: number): string[] {
  const { steps } = replayStars(session);
  return SIDES.flatMap((side) => {
    const stars = new Map<string, number>();
    for (const step of steps.filter((one) => one.side === side)) {
      const { by, auto } = step.entry;
      const who = by ? userTag(by) : HAUL_NAMES[auto ?? 'clock'];
      stars.set(who, (stars.get(who) ?? 0) + starsTaken(step));
    }
    const ranked = [...stars].toSorted(([, a], [, b]) => b - a);
    const shares = ranked.map(([who, count]) => `${who} ${count}`);
    return shares.length > 0
      ? [`${sideName(session, side)} haul: ${shortList(shares, listLength)}`]
      : [];
  });
}

export function starCount(count: number): string {
  return plural(count, 'star');
}
