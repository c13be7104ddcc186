import { controlId } from '../chat/control-id.js';
import type { ControlRow } from '../chat/reply.js';
import { drawGrid } from '../games/grid.js';
import { PLAYER_IDS } from '../games/ring/board.js';
import { seedHash } from '../games/ring/dice.js';
import type { RingGame } from '../games/ring/game.js';
import type { Odds } from '../games/ring/odds.js';
import { CELLS_TO_WIN } from '../games/ring/player.js';
import { autoRollerOf } from '../sessions/alarms.js';
import { replayRing, type RingStep } from '../sessions/replay.js';
import type { RingSession, SideIndex } from '../sessions/session.js';
import { dueToMove } from '../sessions/sides.js';
import { codeBlock, lines, smallPrint } from './markdown.js';
import { cellName, moverName, ownerName, sideName } from './names.js';

export function ringBoard(game: RingGame): string {
  return codeBlock(drawGrid(game.board.rows));
}

function describeRoll({ entry, before, after }: RingStep): string {
  const id = before.toMove;
  const { cell } = after.players[id];
  const owner = before.board.getOwner(cell);
  const who = moverName(entry, id);
  const landing = owner
    ? `landed on ${cellName(cell)}, already ${owner}'s`
    : `claimed ${cellName(cell)}`;
  return `${who} **rolled ${entry.die}** and ${landing}.`;
}

export function ringMoves(session: RingSession, from: number): string[] {
  return replayRing(session).steps.slice(from).map(describeRoll);
}

/** Never rounds a slim chance to nothing, or a likely one to certainty. */
function percent(chance: number): string {
  const figure = (chance * 100).toFixed(1);
  if (figure === '0.0') return chance < 1e-9 ? '0%' : 'under 0.1%';
  if (figure === '100.0') return chance > 1 - 1e-9 ? '100%' : 'over 99.9%';
  return `${figure}%`;
}

export function ringStanding({ board, players }: RingGame, odds: Odds | undefined): string {
  const counts = PLAYER_IDS.map((id) => `${id} ${board.countOwnedCells(id)}`);
  const pawns = PLAYER_IDS.map((id) => `${id} ${cellName(players[id].cell)}`);
  return lines(
    `**Cells: ${counts.join(' vs. ')}** (${CELLS_TO_WIN} wins)`,
    `Pawns: ${pawns.join(', ')}`,
    odds && `Odds: A ${percent(odds.A)}, draw ${percent(odds.draw)}, B ${percent(odds.B)}`,
  );
}

export function ringPrompt(session: RingSession, side: SideIndex): string {
  const { direction } = replayRing(session).game.players[PLAYER_IDS[side]];
  const automatic = !session.paused && autoRollerOf(session, side);
  return lines(
    `**Next: ${sideName(session, side)}**, ${ownerName(dueToMove(session, side), session)}`,
    `Moves ${direction}. ${automatic ? 'Rolling automatically…' : 'Press Roll or type `/roll`.'}`,
  );
}

export function ringControls(session: RingSession): ControlRow[] {
  return [
    [
      { id: controlId('roll', session.id, session.log.length), label: 'Roll', style: 'primary' },
      { id: controlId('auto', session.id), label: 'Roll for me: on/off' },
    ],
  ];
}

export function dicePromise({ setup: { seed, secret } }: RingSession): string {
  return smallPrint(
    secret
      ? `The dice are fixed by a secret seed, shown at the end. Its SHA-256: \`${seedHash(BigInt(seed))}\``
      : `The dice are fixed by seed \`${seed}\`.`,
  );
}

export function diceProof({ setup: { seed } }: RingSession): string {
  return smallPrint(`Seed: \`${seed}\`. \`star-pickers console ring\` replays these dice from it.`);
}
