import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cell, range } from '../../games/grid.js';
import { unwrap } from '../../games/result.js';
import { cellAt, placeOf, PLAYER_IDS, RING_SIZE } from '../../games/ring/rules/board.js';
import { NEW_RING_STATE, playRoll } from '../../games/ring/rules/game.js';
import type { Player } from '../../games/ring/rules/player.js';
import { likesMotion } from './focus.js';
import { Frame, type GameProps, useStepping } from './frame.js';
import { useMoves } from './moves.js';
import { say } from './words.js';

const A_HOP = 110;
/** Each face's pips, on a grid of three by three read in rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** In cells, with the infield between the two rows. */
function translation({ y, x }: Cell): string {
  return `${100 * x}% ${210 * y}%`;
}

function Pawn({
  player,
  die,
  isSharing,
}: {
  player: Player;
  die: number;
  isSharing: boolean;
}): JSX.Element {
  const { id, cell } = player;
  const element = useRef<HTMLDivElement>(null);
  const before = useRef(player);
  useLayoutEffect(() => {
    const from = before.current;
    before.current = player;
    if (
      placeOf(from.cell) === placeOf(cell) ||
      placeOf(from.move(die).cell) !== placeOf(cell) ||
      !likesMotion()
    )
      return;
    const hops = range(die + 1).map((steps) => ({
      translate: translation(from.move(steps).cell),
      easing: 'ease-in-out',
    }));
    element.current?.animate(hops, die * A_HOP);
  }, [placeOf(cell)]);
  const next = player.move(1).cell;
  return (
    <div
      ref={element}
      class={`pawn ${id} ${isSharing ? 'sharing' : ''}`}
      style={{
        translate: translation(cell),
        '--angle': `${Math.atan2(next.y - cell.y, next.x - cell.x)}rad`,
      }}
    >
      <span>{id}</span>
    </div>
  );
}

export function RingGame({ view, line }: GameProps): JSX.Element {
  const { shown, isCaughtUp } = useMoves(view, line, (_roll, isFirst) => (isFirst ? 0 : 8 * A_HOP));
  const stepping = useStepping();
  const rolls = shown.slice(0, stepping.step) as { die: number }[];
  const { board, players, toMove, outcome } = rolls.reduce(
    (state, { die }) => unwrap(playRoll(state, die)),
    NEW_RING_STATE,
  );
  const die = rolls.at(-1)?.die;
  const [a = '', b = ''] = PLAYER_IDS.map((id) => `(${players[id].cell.y}, ${players[id].cell.x})`);
  return (
    <Frame
      {...{ view, line, isCaughtUp, ...stepping }}
      scores={PLAYER_IDS.map((id) => board.countOwnedCells(id))}
      marks={PLAYER_IDS.map((id) => (
        <span key={id} class={`mark ${id}`}>
          {id}
        </span>
      ))}
      toMove={outcome || view.isOver ? undefined : toMove === 'A' ? 0 : 1}
      help={view.help ?? []}
      board={
        <div
          class="track"
          role="img"
          aria-label={say('ring.picture.alt', { rows: board.rows.join('/'), a, b })}
          style={{ '--landing': `${(die ?? 0) * A_HOP}ms` }}
        >
          {range(RING_SIZE)
            .map(cellAt)
            .map((cell, place) => (
              <div
                key={place}
                class={`square ${board.getOwner(cell) ?? ''}`}
                style={{ translate: translation(cell) }}
              >
                <span>{board.getOwner(cell)}</span>
              </div>
            ))}
          <div class={`die ${die ? 'cast' : ''}`} key={`die ${rolls.length}`}>
            {range(9).map((spot) => (
              <i key={spot} class={PIPS[(die ?? 5) - 1]?.includes(spot) ? 'pip' : undefined} />
            ))}
          </div>
          {PLAYER_IDS.map((id) => (
            <Pawn key={id} player={players[id]} die={die ?? 0} isSharing={a === b} />
          ))}
        </div>
      }
    />
  );
}
