import { useEffect, useRef, useState } from 'preact/hooks';
import type { Ask, BoardView } from '../protocol.js';
import type { Line } from './app.js';
import { lineOf } from './panel.js';
import { say } from './words.js';

type Log = readonly object[];
type Turn = Pick<Extract<Ask, { kind: 'move' }>, 'swap' | 'pick'>;

/** More than a round of any line-up is a catching up, and is not played out. */
const MOST_PLAYED_OUT = 12;
const BEFORE_GOING_BACK = 450;

function beginsWith(log: Log, start: Log): boolean {
  return start.every((move, index) => JSON.stringify(move) === JSON.stringify(log[index]));
}

/** The reader's moves that the server does not have yet. They are sent a turn at a time. */
interface Plan {
  readonly log: Log;
  /** Where the next turn begins in it, and the position that it was made for. */
  readonly from: number;
  readonly position: number;
}

function turnAt({ log, from }: Plan): Turn {
  const [first, second] = log.slice(from) as [Turn | Turn['pick'], Turn['pick']];
  return 'y' in first ? { pick: first } : { swap: first.swap, pick: second };
}

/** What is left of a plan at this view. */
function remainderOf(plan: Plan | undefined, { moves, position }: BoardView): Plan | undefined {
  if (!plan || moves.length >= plan.log.length || !beginsWith(plan.log, moves)) return undefined;
  return moves.length > plan.from ? { ...plan, from: moves.length, position } : plan;
}

export interface Moves {
  /** Those that the board shows. */
  readonly shown: Log;
  /** Somebody else's, which it is about to show. */
  readonly next: object | undefined;
  readonly isCaughtUp: boolean;
  play(this: void, turn: Turn): void;
}

/** Shows the reader's own moves at once, and plays out any others, one for each `pace`. */
export function useMoves(
  view: BoardView,
  line: Line,
  pace: (move: object, isFirst: boolean) => number,
): Moves {
  const [made, setPlan] = useState<Plan>();
  const [{ shown, isMidway }, setShown] = useState({ shown: view.moves, isMidway: false });
  const [isSending, setSending] = useState(false);
  const plan = remainderOf(made, view);
  const latest = useRef({ view, line });
  latest.current = { view, line };

  useEffect(() => {
    if (made && !plan && !beginsWith(view.moves, made.log) && !line.note)
      line.setNote({ parts: [lineOf(say('web.movedOn'))], buttons: [] });
    if (plan !== made) setPlan((now) => remainderOf(now, view));
    if (!plan || isSending || !line.isUp) return;
    setSending(true);
    void line
      .ask({ kind: 'move', id: view.id, position: plan.position, ...turnAt(plan) })
      .then((isDone) => {
        // It was refused, and a note says why. One that was cut off is sent again, for the same position.
        if (isDone && latest.current.view.moves.length <= plan.from) setPlan(undefined);
        setSending(false);
      });
  }, [made, view, isSending, line.isUp]);

  const wanted = plan?.log ?? view.moves;
  const isBehind = wanted.length > shown.length && beginsWith(wanted, shown);
  const isCaughtUp = wanted.length === shown.length && beginsWith(wanted, shown);
  const next =
    isBehind && wanted.length - shown.length <= MOST_PLAYED_OUT ? wanted[shown.length] : undefined;
  useEffect(() => {
    if (isCaughtUp) return undefined;
    const then = next ? [...shown, next] : wanted;
    const wait = next ? pace(next, !isMidway) : isBehind ? 0 : BEFORE_GOING_BACK;
    const timer = setTimeout(
      () => setShown({ shown: then, isMidway: then.length < wanted.length }),
      wait,
    );
    return () => clearTimeout(timer);
  }, [shown, isCaughtUp, JSON.stringify(next ?? wanted)]);

  return {
    shown,
    next,
    isCaughtUp,
    play({ swap, pick: { y, x, dir } }) {
      const log = [...shown, ...(swap ? [{ swap }] : []), { y, x, dir }];
      setPlan({ from: shown.length, position: view.position, ...plan, log });
      setShown({ shown: log, isMidway: false });
      line.setNote(undefined);
    },
  };
}
