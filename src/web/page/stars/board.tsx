import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cell, range } from '../../../games/grid.js';
import { EMPTY } from '../../../games/stars/rules/board.js';
import { inkOn, LETTER_COLOURS, WHITE } from '../../../pictures/colours.js';
import type { Scene } from '../../protocol.js';
import { likesMotion } from '../focus.js';
import { Icon } from '../icons.js';
import { say } from '../words.js';
import type { Layout } from './layout.js';

const SLIDE = { duration: 220, easing: 'cubic-bezier(.2,.8,.2,1)' };

/** A row's number stands in the column before the first. */
export const HANDLE = -1;

/** The stars that a pick would take. */
export interface Run {
  readonly cells: readonly Cell[];
  /** It is the one that the next tap, or letting go, would play. */
  readonly isReady?: boolean;
}

/** What makes a board one that can be touched. */
export interface Controls {
  readonly element: Ref<HTMLDivElement>;
  readonly focus: Cell;
  readonly chosen: Cell | undefined;
  readonly maySwap: boolean;
  /** A row that follows a finger, and how many rows from its place it is. */
  readonly dragged: { readonly y: number; readonly offset: number } | undefined;
  /** The stars from which a pick would end the game. */
  readonly flagged: readonly Cell[];
  onClick(this: void, cell: Cell, event: MouseEvent): void;
  onPointerUp(this: void, event: PointerEvent): void;
  onPointerDown(this: void, cell: Cell, event: PointerEvent): void;
  onPoint(this: void, cell: Cell | undefined): void;
  onFocus(this: void, cell: Cell, event: FocusEvent): void;
  onKeyDown(this: void, event: KeyboardEvent): void;
}

function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function isAt({ y, x }: Cell): (cell: Cell | undefined) => boolean {
  return (cell) => cell?.y === y && cell.x === x;
}

function Face({ scene, cell }: { scene: Scene; cell: Cell }): JSX.Element {
  const [{ rows, letters, taken }, { y, x }] = [scene, cell];
  const letter = rows[y]!.charAt(x);
  if (letter === EMPTY) {
    const star = taken.find(isAt(cell));
    return star ? (
      <span key="socket" class={`socket side${star.side} ${star.isFresh ? 'fresh' : ''}`}>
        <Icon name={`side${star.side}`} />
      </span>
    ) : (
      <span key="gap" class="gap" />
    );
  }
  const colour = LETTER_COLOURS[letters.indexOf(letter)] ?? WHITE;
  const joins = `${rows[y]![x + 1] === letter ? 'across' : ''} ${rows[y + 1]?.[x] === letter ? 'down' : ''}`;
  return (
    <span
      key="tile"
      class={`tile ${joins}`}
      style={{ '--colour': css(colour), '--ink': css(inkOn(colour)) }}
    >
      <span>{letter}</span>
    </span>
  );
}

function Row({
  y,
  offset,
  children,
}: {
  y: number;
  offset: number | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const place = y + (offset ?? 0);
  const before = useRef(place);
  useLayoutEffect(() => {
    const rows = before.current - place;
    before.current = place;
    if (rows !== 0 && offset === undefined && likesMotion())
      element.current?.animate([{ translate: `0 ${100 * rows}%` }, { translate: '0 0' }], SLIDE);
  }, [place]);
  return (
    <div
      ref={element}
      class={`row ${offset === undefined ? '' : 'dragged'}`}
      style={{ translate: offset === undefined ? '' : `0 ${100 * offset}%` }}
    >
      {children}
    </div>
  );
}

function Outline({ cells, isReady }: Run): JSX.Element | undefined {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return undefined;
  const style = {
    '--y': first.y,
    '--x': first.x,
    '--down': last.y - first.y + 1,
    '--across': last.x - first.x + 1,
  };
  return <div class={`run ${isReady ? 'ready' : ''}`} style={style} />;
}

interface BoardProps {
  readonly scene: Scene | Layout;
  readonly runs?: readonly Run[];
  readonly controls?: Controls;
  readonly alt?: string;
}

export function Board({
  scene,
  runs = [{ cells: scene.outlined, isReady: true }],
  controls,
  alt,
}: BoardProps): JSX.Element {
  const { rows, swap } = scene;
  const columns = range(rows[0]?.length ?? 0);
  const lit = runs.flatMap(({ cells }) => cells);

  const button = (
    cell: Cell,
    label: string,
    className: string,
    face: ComponentChildren,
  ): JSX.Element => {
    if (!controls || (cell.x === HANDLE && !controls.maySwap))
      return (
        <span key={cell.x} class={className} aria-hidden="true">
          {face}
        </span>
      );
    return (
      <button
        key={cell.x}
        class={className}
        data-y={cell.y}
        data-x={cell.x}
        aria-label={label}
        aria-pressed={isAt(cell)(controls.chosen)}
        tabIndex={isAt(cell)(controls.focus) ? 0 : -1}
        onClick={(event) => controls.onClick(cell, event)}
        onPointerDown={(event) => controls.onPointerDown(cell, event)}
        // Or a quick stroke counts as a fling, and the next tap on any button only stops it.
        onTouchMove={(event) => event.preventDefault()}
        onPointerEnter={({ pointerType, buttons }) =>
          pointerType === 'mouse' && buttons === 0 && controls.onPoint(cell)
        }
        onFocus={(event) => controls.onFocus(cell, event)}
      >
        {face}
      </button>
    );
  };
  const cellAt = (cell: Cell): JSX.Element => {
    const [letter, isFlagged] = [rows[cell.y]!.charAt(cell.x), controls?.flagged.some(isAt(cell))];
    const content = letter === EMPTY ? say('describe.gaps', { count: 1, number: 1 }) : letter;
    const label =
      say('web.cell', { content, ...cell }) + (isFlagged ? ` (${say('web.endsGame')})` : '');
    return button(cell, label, `cell ${lit.some(isAt(cell)) ? 'lit' : ''}`, [
      <Face key="face" scene={scene} cell={cell} />,
      isFlagged && <Icon key="flag" name="flag" />,
    ]);
  };

  return (
    <div
      class={`board ${controls?.chosen && controls.chosen.x !== HANDLE ? 'choosing' : ''}`}
      style={{ '--rows': rows.length, '--columns': columns.length }}
      ref={controls?.element}
      role={controls ? 'group' : 'img'}
      aria-label={alt ?? say('web.board')}
      onKeyDown={controls?.onKeyDown}
      onPointerUp={controls?.onPointerUp}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && controls?.onPoint(undefined)}
      onFocusOut={() => controls?.onPoint(undefined)}
    >
      <div class="indexes" aria-hidden="true">
        {columns.map((x) => (
          <span key={x}>{x}</span>
        ))}
      </div>
      <div class="rows">
        {rows.map((_, y) => (
          <Row
            key={'rowIds' in scene ? scene.rowIds[y] : y}
            y={y}
            offset={controls?.dragged?.y === y ? controls.dragged.offset : undefined}
          >
            {button(
              { y, x: HANDLE },
              say('web.handle', { y }),
              `handle ${swap?.includes(y) ? 'swapped' : ''}`,
              <span>{y}</span>,
            )}
            {columns.map((x) => cellAt({ y, x }))}
          </Row>
        ))}
        {runs.map((run, index) => (
          <Outline key={index} {...run} />
        ))}
      </div>
    </div>
  );
}

export function StillBoard({ scene, alt }: { scene: Scene; alt?: string }): JSX.Element {
  return (
    <div class="still">
      <Board scene={scene} alt={alt} />
    </div>
  );
}
