import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../games/grid.js';
import {
  afterMoves,
  maySwap,
  type Pick,
  type StarsState,
  type Swap,
} from '../../../games/stars/rules/game.js';
import type { ScoringPick } from '../../../games/stars/rules/picks.js';
import { ARROWS } from '../focus.js';
import { type Controls, HANDLE, isAt } from './board.js';
import {
  type Chosen,
  pickByStroke,
  pickByTap,
  picksAt,
  readyPick,
  rowAt,
  swapOf,
} from './choice.js';

/** A finger that has gone this far, in cells, is no longer tapping. */
const TAP_REACH = 0.3;

/** A click that comes so soon after a finger has lifted only repeats it. */
const CLICK_WITHIN = 500;

/** What the reader has in hand, and has not played. */
interface Held {
  readonly swap?: Swap['swap'];
  readonly chosen?: Chosen;
  readonly pointed?: Cell;
  readonly stroked?: ScoringPick;
  readonly dragged?: Controls['dragged'];
}

export interface Hand extends Held {
  /** With the swap made. */
  readonly state: StarsState;
  /** The picks that are lit. */
  readonly picks: readonly ScoringPick[];
  readonly ready: ScoringPick | undefined;
  readonly controls: Omit<Controls, 'flagged'>;
  play(this: void, pick: Pick): void;
  putBack(this: void): void;
}

/** Turns pointers and keys into a swap and a pick. `turn` names the move that is due; while none is, nothing can be held. */
export function useHand(
  before: StarsState,
  turn: string | undefined,
  onPlay: (pick: Pick, swap: Held['swap']) => void,
  onTouch: () => void,
): Hand {
  const [kept, keep] = useState<Held & { turn?: string }>({});
  const [focused, setFocus] = useState<Cell>({ y: 0, x: 0 });
  const element = useRef<HTMLDivElement>(null);
  const input = useRef({ isKeyboard: false, liftedAt: -Infinity });
  const held: Held = turn !== undefined && kept.turn === turn ? kept : {};
  const hold = (change: Held): void =>
    keep((now) => ({ ...(now.turn === turn && now), ...change, turn }));
  const { swap, chosen, stroked } = held;
  const state = afterMoves(before, swap ? [{ swap }] : []);
  const canSwap = turn !== undefined && maySwap(before);
  const star = chosen?.x === HANDLE ? undefined : chosen;
  const focus = { y: focused.y, x: Math.max(focused.x, canSwap ? HANDLE : 0) };
  const latest = useRef({ turn, onPlay });
  latest.current = { turn, onPlay };

  // The same turn comes again after a take-back.
  useLayoutEffect(() => keep((now) => (now.turn === turn ? now : {})), [turn]);
  // A row that has moved, or a handle that has gone, has let go of the focus.
  useLayoutEffect(() => {
    const active = document.activeElement;
    if (input.current.isKeyboard && (active === document.body || element.current?.contains(active)))
      element.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  const play = (pick: Pick): void => {
    if (turn !== undefined && latest.current.turn === turn) latest.current.onPlay(pick, swap);
  };

  function tap(cell: Cell): void {
    onTouch();
    if (cell.x === HANDLE) {
      if (chosen?.x !== HANDLE) return hold({ chosen: cell, pointed: undefined });
      return hold({
        chosen: undefined,
        swap: chosen.y === cell.y ? swap : swapOf(rowAt(chosen.y, swap), cell.y),
      });
    }
    const pick = star && pickByTap(state, star, cell);
    if (pick) play(pick);
    else hold({ chosen: picksAt(state, cell).length > 0 ? cell : undefined, pointed: undefined });
  }

  /** Follows one finger from a cell until it lifts. One that has slipped a little is still a tap, though no click follows. */
  function follow(cell: Cell, down: PointerEvent): void {
    const { top, left, height } = (down.currentTarget as HTMLElement).getBoundingClientRect();
    const pointAt = ({ clientX, clientY }: PointerEvent): Cell => ({
      y: cell.y + (clientY - top) / height - 0.5,
      x: cell.x + (clientX - left) / height - 0.5,
    });
    const [from, row, ending] = [pointAt(down), rowAt(cell.y, swap), new AbortController()];
    const listen = (
      name: 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerdown',
      listener: (event: PointerEvent) => void,
    ): void => addEventListener(name, listener, { signal: ending.signal, capture: true });
    let isStroke = false;
    listen('pointermove', (event) => {
      const to = pointAt(event);
      isStroke ||= Math.hypot(to.y - from.y, to.x - from.x) > TAP_REACH;
      if (!isStroke) return;
      if (cell.x !== HANDLE)
        return hold({
          chosen: picksAt(state, cell).length > 0 ? cell : undefined,
          stroked: pickByStroke(state, cell, from, to),
        });
      const place = Math.min(Math.max(0, cell.y + to.y - from.y), before.board.height - 1);
      const y = Math.round(place);
      hold({ chosen: undefined, swap: swapOf(row, y), dragged: { y, offset: place - y } });
    });
    const end = (): void => {
      ending.abort();
      hold({ stroked: undefined, dragged: undefined });
    };
    listen('pointerup', (event) => {
      end();
      const pick = cell.x !== HANDLE && pickByStroke(state, cell, from, pointAt(event));
      if (pick) play(pick);
      else if (!isStroke) tap(cell);
    });
    listen('pointercancel', end);
    // A second finger calls the first one off.
    listen('pointerdown', end);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [down = 0, across = 0] = ARROWS[event.key] ?? [];
    input.current = { isKeyboard: event.key !== 'Tab', liftedAt: -Infinity };
    // A key that is held down would choose a star and then play it.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key === 'Escape')
      hold(chosen ? { chosen: undefined, pointed: focus } : { swap: undefined });
    if (down + across === 0 || event.altKey || event.metaKey) return;
    if (star && down + across > 0 && picksAt(state, star).length > 1) {
      event.preventDefault();
      return hold({ chosen: { ...star, dir: down > 0 ? 'v' : 'h' } });
    }
    // Past the last row lie the buttons.
    if (focus.y + down === before.board.height) return;
    event.preventDefault();
    const next = {
      y: Math.max(0, focus.y + down),
      x: Math.min(Math.max(canSwap ? HANDLE : 0, focus.x + across), before.board.width - 1),
    };
    setFocus(next);
    hold({ chosen: star || next.x !== HANDLE ? undefined : chosen, pointed: next });
  }

  const lit = star ?? (chosen ? undefined : held.pointed);
  return {
    ...held,
    state,
    picks: lit ? picksAt(state, lit) : [],
    ready: stroked ?? (star && readyPick(state, star)),
    play,
    putBack: () => hold({ swap: undefined, chosen: undefined }),
    controls: {
      element,
      focus,
      chosen,
      maySwap: canSwap,
      dragged: held.dragged,
      onKeyDown,
      onPoint: (pointed) => hold({ pointed }),
      onFocus(cell, { currentTarget }) {
        if (!isAt(cell)(focused)) setFocus(cell);
        if ((currentTarget as HTMLElement).matches(':focus-visible')) hold({ pointed: cell });
      },
      onPointerUp: ({ timeStamp }) => void (input.current.liftedAt = timeStamp),
      // From a keyboard or a screen reader.
      onClick(cell, { timeStamp }) {
        if (timeStamp - input.current.liftedAt > CLICK_WITHIN) tap(cell);
      },
      onPointerDown(cell, event) {
        if (!event.isPrimary || event.button !== 0) return;
        input.current.isKeyboard = false;
        // Lit as the finger lands. A chosen star stays so only while this touch could play it.
        if (cell.x !== HANDLE)
          hold({
            pointed: cell,
            ...(star &&
              !isAt(cell)(star) &&
              !pickByTap(state, star, cell) && { chosen: undefined }),
          });
        follow(cell, event);
      },
    },
  };
}
