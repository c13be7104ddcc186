import { MAX_TEXT_LENGTH, type Message } from '../chat/reply.js';
import { drawGrid } from '../games/grid.js';
import { TEAM_NAMES, TEAMS } from '../games/stars/pickers.js';
import type { Review, ReviewedTurn } from '../records/schemas.js';
import { replayStars } from '../sessions/replay.js';
import { type SideIndex, SIDES, type StarsSession } from '../sessions/session.js';
import type { Chart } from '../workers/chart.js';
import { spellOut } from './advice.js';
import { codeBlock, lines, plural, smallPrint } from './markdown.js';
import { plainSideName, sideName } from './names.js';
import { deedOf, pickerName, scoreLine } from './stars.js';

const TURNING_POINTS = 3;
const BAR_LENGTH = 10;

export function reviewProgress(share: number): Message {
  const done = Math.floor(share * BAR_LENGTH);
  return {
    text: `Reviewing the game… ${'▰'.repeat(done)}${'▱'.repeat(BAR_LENGTH - done)} ${Math.floor(share * 100)}%`,
  };
}

function lossText(loss: number, exact: boolean): string {
  const stars = plural(Math.round(loss), 'star');
  if (!exact && Math.round(loss) === 0) return 'next to nothing';
  return exact ? `${stars} (proven)` : `about ${stars}`;
}

function turningPoint(session: StarsSession, turn: ReviewedTurn, order: number): string {
  const steps = replayStars(session).steps.slice(turn.move);
  const played = steps.slice(0, steps.findIndex(({ entry }) => !('swap' in entry)) + 1);
  const before = played[0]?.before;
  if (!before) return '';
  const leg = session.setup.mode === 'match' ? ` of leg ${before.leg}` : '';
  return lines(
    `**${order + 1}. Round ${before.round}${leg}, ${pickerName(session, before)}**`,
    codeBlock(drawGrid(before.board.rows)),
    `They ${played.map(deedOf).join(', then ')}.`,
    `Better by ${lossText(turn.loss, turn.exact)}: ${spellOut(before, turn.best).text}.`,
  );
}

/** The review's text, with as many of the costliest turns as fit. */
function account(
  session: StarsSession,
  { turns }: Review,
): { text: string; shown: ReviewedTurn[] } {
  const losses = SIDES.map((side) => {
    const own = turns.filter((turn) => turn.side === side);
    const total = own.reduce((sum, { loss }) => sum + loss, 0);
    return `${sideName(session, side)} ${lossText(
      total,
      own.every(({ exact }) => exact),
    )}`;
  });
  const costliest = turns.filter(({ loss }) => loss >= 1).toSorted((a, b) => b.loss - a.loss);
  const proven = turns.filter(({ exact }) => exact).length;
  for (let count = TURNING_POINTS; ; count--) {
    const shown = costliest.slice(0, count).toSorted((a, b) => a.move - b.move);

    const text = lines(
      `**Review** of game \`${session.id}\``,
      scoreLine(session, replayStars(session).game),
      `Lost against best play: ${losses.join(', ')}`,
      '',
      ...shown.map((turn, order) => turningPoint(session, turn, order)),
      costliest.length === 0 && 'No single pick cost a whole star.',
      smallPrint(
        `Each turn's loss is what it cost in the final margin; the totals add these up. Turns proven: ${proven} of ${turns.length}${proven < turns.length ? '; the rest are estimates' : ''}.`,
      ),
    );
    if (text.length <= MAX_TEXT_LENGTH) return { text, shown };
  }
}

/** The chart's font has Latin letters only. */
function chartName(session: StarsSession, side: SideIndex): string {
  const isLatin = SIDES.every((one) => /^[ -~\u00a0-\u00ff]+$/.test(plainSideName(session, one)));
  return isLatin ? plainSideName(session, side) : TEAM_NAMES[TEAMS[side]];
}

export function chartOf(session: StarsSession, review: Review): Chart {
  const { game } = replayStars(session);
  const outlooks = review.turns.map(({ outlook }) => outlook);
  const values = game.over ? [...outlooks, game.scores.sith - game.scores.jedi] : outlooks;
  return {
    title: 'Final margin in stars, with best play from each pick on',
    axis: 'Picks made',
    above: `${chartName(session, 0)} ahead`,
    below: `${chartName(session, 1)} ahead`,
    values,
    marks: account(session, review).shown.map((turn) =>
      Math.min(review.turns.indexOf(turn) + 1, values.length - 1),
    ),
  };
}

function altText(session: StarsSession, { values }: Chart): string {
  const lead = (value: number = 0): string => {
    const stars = Math.round(value);
    return stars === 0
      ? 'a tie'
      : `${plainSideName(session, stars > 0 ? 0 : 1)} by ${Math.abs(stars)}`;
  };
  const [highest, lowest] = [lead(Math.max(...values)), lead(Math.min(...values))];
  const course =
    highest === lowest
      ? `stays at ${highest}`
      : `starts at ${lead(values[0])}, ranges between ${highest} and ${lowest}, and ends at ${lead(values.at(-1))}`;
  return `Line chart of the advantage, pick by pick. It ${course}.`;
}

export function reviewMessage(
  session: StarsSession,
  review: Review,
  chart: Chart,
  png: Uint8Array | undefined,
): Message {
  return {
    text: account(session, review).text,
    file: png && {
      name: `review-${session.id}.png`,
      bytes: png,
      description: altText(session, chart),
    },
  };
}
