import { type Button, buttonRow } from '../../../chat/message.js';
import type { Occasion, Pictured } from '../../../tables/game.js';
import { dueToMove } from '../../../tables/seats/sides.js';
import { replay, stateOf } from '../../../tables/state.js';
import { briefMoveLine, markedScore, nextUp, sideName } from '../../../tables/view/names.js';
import { bold } from '../../../text/markdown.js';
import { lines, type Maybe, say, separated, type Words } from '../../../text/words.js';
import { currentPicker, type StarsMove, type StarsState } from '../rules/game.js';
import { rulesOf } from '../rules/modes.js';
import { opponentOf } from '../rules/pickers.js';
import { mayFinish } from '../rules/picks.js';
import { sideOfTeam, type StarsStep, type StarsTable, starsTaken } from '../table.js';
import { STARS_IDS } from './control-ids.js';
import { gridWithNumbers } from './grid.js';
import { ENDS_GAME, flagNote, numberedBoard, TABLE_KEYPAD } from './numbers.js';

// The few lines under a picture board.

/** The colour and the shape of each side's stars in the picture. */
const MARKS = ['🔴✦', '🔵★'] as const;

/** About what one round can take. */
const FEW = { pairs: 6, stars: 8 };

export function scoreOf(table: StarsTable): [number, number] {
  const { sith, jedi } = stateOf(table).scores;
  return [sith, jedi];
}

/** The last pick or, once the turn has passed, all that its mover took in that round. */
function lastMove(table: StarsTable, unseen: readonly StarsStep[]): Maybe<Words> {
  const { steps, state } = replay(table);
  const last = steps.at(-1);
  if (!last) return undefined;
  const { entry, before } = last;
  if ('swap' in entry)
    return briefMoveLine(table, last, (mover) =>
      say('stars.swapped', { mover, r1: entry.swap[0], r2: entry.swap[1] }),
    );
  const isOneGo = (step: StarsStep): boolean =>
    step.before.leg === before.leg &&
    step.before.round === before.round &&
    step.entry.by === entry.by &&
    step.entry.auto === entry.auto &&
    (step.before.slot === before.slot || state.round !== before.round || state.over);
  const told = steps.slice(steps.findLastIndex((step) => !isOneGo(step)) + 1);
  const stars = told.reduce((sum, step) => sum + starsTaken(step), 0);
  const key = told.some((step) => 'swap' in step.entry)
    ? 'stars.tookStarsWithSwap'
    : 'stars.tookStars';
  return lines(
    entry.auto === 'finish'
      ? say('stars.sharedOut')
      : briefMoveLine(table, last, (mover) => say(key, { mover, stars })),
    unseen.some((step) => step.before.leg !== step.after.leg) &&
      say('stars.legOver', { side: sideName(table, sideOfTeam(opponentOf(table.setup.first))) }),
  );
}

/** Such as "pick 2 of 3". */
export function pickCount({ setup, round, slot, pickers, team }: StarsState): Words {
  const isOnlyPick = round === 1 && rulesOf(setup).opensWithOnePick;
  return say(
    'stars.pickCount',
    isOnlyPick ? { pick: 1, picks: 1 } : { pick: slot + 1, picks: pickers[team].length },
  );
}

/** What the next pick may take, in a line. */
export function pickReach(state: StarsState): Words {
  const { maxStars: most, directions } = currentPicker(state);
  if (most === 1) return say('stars.reach.one');
  if (most === Infinity) return say('stars.reach.any');
  return say(directions.includes('v') ? 'stars.reach.eitherWay' : 'stars.reach.across', { most });
}

function isEndNear({ setup, board, leg, round }: StarsState): boolean {
  const { legs, isSuddenDeath } = rulesOf(setup);
  const areFew = isSuddenDeath ? board.touchingPairs() <= FEW.pairs : board.starCount <= FEW.stars;
  return leg === legs && (areFew || round >= setup.rounds - 1);
}

export function finishButton(table: StarsTable): Maybe<Button> {
  const state = stateOf(table);
  const isLastLeg = state.leg === rulesOf(table.setup).legs;
  return (
    mayFinish(state) && {
      id: STARS_IDS.finish(table.id, table.position),
      label: say(isLastLeg ? 'stars.button.finishGame' : 'stars.button.finishLeg'),
      style: 'primary',
    }
  );
}

function goalOf({ setup }: StarsTable): Words {
  return say(rulesOf(setup).isSuddenDeath ? 'duel.goal' : 'stars.goal');
}

export function pictureHelp(table: StarsTable): Words {
  return lines(
    bold(say('stars.title')),
    goalOf(table),
    say('stars.help.numbers'),
    rulesOf(table.setup).isSuddenDeath && say('duel.help.numbers', { flag: ENDS_GAME }),
  );
}

export function pictured(
  table: StarsTable,
  { unseen, takesMove }: Occasion<StarsMove, StarsState>,
): Pictured {
  const state = stateOf(table);
  const side = sideOfTeam(state.team);
  const board = takesMove ? numberedBoard(table, TABLE_KEYPAD) : undefined;
  return {
    grid: board?.grid ?? gridWithNumbers(table, []),
    lastMove: lastMove(table, unseen),
    score: markedScore(table, MARKS, scoreOf(table)),
    next: separated([nextUp(table, side, dueToMove(table, side)), pickCount(state)], ' · '),
    task: pickReach(state),
    warning: flagNote(board?.picks ?? []) || (isEndNear(state) && say('table.endIsNear')),
    goal: goalOf(table),
    controls: board ? [...board.numbers, buttonRow(...board.buttons, finishButton(table))] : [],
  };
}
