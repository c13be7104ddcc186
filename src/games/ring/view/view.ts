import * as odds from '../rules/odds.js';
import type * as drawing from './draw.js';
import {
  type Block,
  type Button,
  buttonRow,
  type Grid,
  pictureOf,
  type Style,
} from '../../../chat/message.js';
import { rowsInWords } from '../../../chat/screen-reader.js';
import type { Occasion, Pictured, Step, View } from '../../../tables/game.js';
import { autoMoverOf } from '../../../tables/seats/automatic.js';
import { dueToMove } from '../../../tables/seats/sides.js';
import { replay, resultOf, stateOf } from '../../../tables/state.js';
import {
  briefMoveLine,
  cellName,
  markedScore,
  moveLine,
  nextUp,
  ownerName,
  sideName,
  speaksOfPeople,
} from '../../../tables/view/names.js';
import { jobsOf } from '../../../tasks/workers.js';
import { codeBlock } from '../../../text/markdown.js';
import { lines, say, sentences, type Words } from '../../../text/words.js';
import { PLAYER_IDS, VACANT } from '../rules/board.js';
import { seedHash } from '../rules/dice.js';
import type { RingState } from '../rules/game.js';
import { CELLS_TO_WIN } from '../rules/player.js';
import { RING_IDS, type RingTable, type Roll, type Setup } from '../table.js';

const SOLVE_ODDS = jobsOf<typeof odds>('games/ring/rules/odds')('solveOdds');
const DRAW_TRACK = jobsOf<typeof drawing>('games/ring/view/draw')('drawTrack');

function grid(table: RingTable, style: Style): Grid {
  const { state, steps } = replay(table);
  const {
    board: { rows },
    players,
  } = state;
  const inWords = rowsInWords(rows, (owner, run) =>
    owner === VACANT
      ? say('ring.describe.vacant', run)
      : say('ring.describe.owned', { ...run, owner }),
  );
  if (style !== 'picture') return { kind: 'grid', rows, inWords };
  const last = steps.at(-1);
  const scene = {
    rows,
    pawns: [players.A, players.B],
    roll: last && { by: last.before.toMove, die: last.entry.die },
  };
  const altText = say('ring.picture.alt', {
    rows: rows.join('/'),
    a: cellName(players.A.cell),
    b: cellName(players.B.cell),
  });
  return { kind: 'grid', rows, inWords, picture: pictureOf(DRAW_TRACK, scene, altText) };
}

function describeRoll(table: RingTable, step: Step<Roll, RingState>): Words {
  const { entry, before, after } = step;
  const place = after.players[before.toMove].cell;
  const [owner, cell, { die }] = [before.board.getOwner(place), cellName(place), entry];
  const tell = (mover: Words): Words =>
    owner
      ? say('ring.landed', { mover, die, cell, owner })
      : say('ring.claimed', { mover, die, cell });
  return speaksOfPeople(table)
    ? briefMoveLine(table, step, tell)
    : moveLine(entry, before.toMove, tell);
}

/** Never rounds a slim chance to nothing, or a likely one to certainty. */
function percent(chance: number): Words {
  if (chance < 1e-9 || chance > 1 - 1e-9)
    return say('ring.certainty', { chance: Math.abs(chance) });
  if (chance < 0.0005) return say('ring.slimChance');
  return chance >= 0.9995 ? say('ring.nearCertainty') : say('ring.chance', { chance });
}

function diceButton({ seed }: Setup, isSecret: boolean): Button {
  const id = isSecret ? RING_IDS.hash(seedHash(BigInt(seed))) : RING_IDS.seed(seed);
  return { id, label: say('ring.button.dice') };
}

function score(table: RingTable): [number, number] {
  const { board } = stateOf(table);
  return [board.countOwnedCells('A'), board.countOwnedCells('B')];
}

function controls({ id, position, setup, sides }: RingTable, canPost: boolean): Block[] {
  // Where the bot cannot post, the switch can only be turned off.
  const hasSwitch = canPost || sides.some(({ autoMovers = [] }) => autoMovers.length > 0);
  return [
    buttonRow(
      { id: RING_IDS.roll(id, position), label: say('ring.button.roll'), style: 'primary' },
      hasSwitch && { id: RING_IDS.auto(id), label: say('ring.button.auto') },
      diceButton(setup, setup.secret),
    ),
  ];
}

/** The colour and the letter of each side's pawn in the picture. */
const MARKS = ['🟠A', '🔵B'] as const;

function pictured(table: RingTable, { canPost }: Occasion): Pictured {
  const { state, steps } = replay(table);
  const [last, side, cells] = [steps.at(-1), state.toMove === 'A' ? 0 : 1, score(table)] as const;
  const hasClaimed = last && !last.before.board.getOwner(state.players[last.before.toMove].cell);
  return {
    grid: grid(table, 'picture'),
    lastMove:
      last &&
      briefMoveLine(table, last, (mover) =>
        say(hasClaimed ? 'ring.rolledAndClaimed' : 'ring.rolled', { mover, die: last.entry.die }),
      ),
    score: markedScore(table, MARKS, cells),
    next: nextUp(table, side, dueToMove(table, side)),
    task: canPost && autoMoverOf(table, side) !== undefined && say('ring.rollingAutomatically'),
    warning: Math.max(...cells) === CELLS_TO_WIN - 1 && say('table.endIsNear'),
    goal: say('ring.goal', { needed: CELLS_TO_WIN }),
    controls: controls(table, canPost),
  };
}

export const view: View<Setup, Roll, RingState> = {
  title: say('ring.title'),
  sideNames: [say('ring.player', { id: 'A' }), say('ring.player', { id: 'B' })],
  moveCommand: '/roll',
  help: [say('ring.help.intro'), codeBlock('> > > > > v\n^ < < < < <'), say('ring.help.rules')],
  grid,

  opening: (_table, person) => say('ring.started', { person }),

  move: describeRoll,
  pictured,
  score,

  standing(table) {
    const { board, players } = stateOf(table);
    const [a, b] = [board.countOwnedCells('A'), board.countOwnedCells('B')];
    return lines(
      say('ring.cells', { a, b, needed: CELLS_TO_WIN }),
      say('ring.pawns', { a: cellName(players.A.cell), b: cellName(players.B.cell) }),
    );
  },

  async forecast(table, workers) {
    const { A, B, draw } = odds.oddsOf(stateOf(table), await workers.once(SOLVE_ODDS));
    return say('ring.odds', { a: percent(A), b: percent(B), draw: percent(draw) });
  },

  prompt(table, side, canPost) {
    const { direction } = stateOf(table).players[PLAYER_IDS[side]];
    const isAutomatic = canPost && autoMoverOf(table, side);
    return lines(
      say('table.next', {
        seat: sideName(table, side),
        who: ownerName(dueToMove(table, side), table),
      }),
      sentences(say(`ring.${direction}`), isAutomatic && say('ring.rollingAutomatically')),
    );
  },

  instruction: (table, side, canPost) =>
    (!canPost || !autoMoverOf(table, side)) && say('ring.pressRoll'),

  computerIsMoving: (side) => say('ring.rolling', { side }),

  controls,
  ending(table) {
    const result = resultOf(table);
    if (result === undefined) return undefined;
    return result === 'draw'
      ? say('ring.allOwned')
      : say('ring.enoughCells', { side: sideName(table, result), needed: CELLS_TO_WIN });
  },

  summary: () => [],
  resultButton: ({ setup }) => diceButton(setup, false),
  autoMoveSwitched: (person, isOn) => say(isOn ? 'ring.autoOn' : 'ring.autoOff', { person }),
};
