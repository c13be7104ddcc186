import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type {
  BoardView,
  Line as TextLine,
  PageButton,
  Panel,
  Scene,
  Side,
  View,
} from '../protocol.js';
import type { Line } from './app.js';
import { Icon } from './icons.js';
import { Buttons, Note, Parts } from './panel.js';
import { useTimeUntil } from './time.js';
import { say } from './words.js';

// All that stands around either game's board.

const HURRY = 10_000;

export interface GameProps {
  readonly view: BoardView & View;
  readonly line: Line;
}

/** A note's one picture is shown on the board itself. */
export function sceneIn(note: Panel | undefined): Scene | undefined {
  const [only, other] = note?.parts.filter(({ kind }) => kind !== 'line') ?? [];
  return only?.kind === 'scene' && !other ? only.scene : undefined;
}

function Clock({ deadline }: { deadline: number }): JSX.Element {
  const left = Math.max(0, useTimeUntil(deadline));
  const seconds = Math.ceil(left / 1000);
  const [hours, minutes, rest] = [
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  const two = (part: number): string => String(part).padStart(2, '0');
  return (
    <span
      class={`clock ${left < HURRY ? 'hurry' : ''}`}
      role="timer"
      aria-label={say('web.timeLeft')}
    >
      {hours > 0 ? `${hours}:${two(minutes)}` : minutes}:{two(rest)}
    </span>
  );
}

/** Which move of a finished game is being looked at. */
export interface Stepping {
  readonly step: number | undefined;
  setStep(this: void, step: number | undefined): void;
}

export function useStepping(): Stepping {
  const [step, setStep] = useState<number>();
  return { step, setStep };
}

function Stepper({
  view,
  step = view.moves.length,
  setStep,
}: Stepping & { view: BoardView }): JSX.Element {
  const moves = view.moves.length;
  const go = (to: number): void => setStep(to >= moves ? undefined : Math.max(0, to));
  const button = (name: 'first' | 'back' | 'next' | 'last', to: number): JSX.Element => (
    <button
      class="round"
      aria-label={say(`button.${name}`)}
      aria-disabled={to === step || to < 0 || to > moves}
      onClick={() => go(to)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="stepper">
      {button('first', 0)}
      {button('back', step - 1)}
      <input
        type="range"
        min={0}
        max={moves}
        value={step}
        aria-label={say('web.step', { move: step, moves })}
        onInput={({ currentTarget }) => go(Number(currentTarget.value))}
      />
      {button('next', step + 1)}
      {button('last', moves)}
    </div>
  );
}

interface FrameProps extends GameProps, Stepping {
  readonly isCaughtUp: boolean;
  readonly scores: readonly number[];
  readonly marks: readonly ComponentChildren[];
  readonly toMove: Side | undefined;
  readonly help: readonly TextLine[];
  /** Beside the title. */
  readonly progress?: string;
  readonly board: ComponentChildren;
  /** Under the board, while the game is on. */
  readonly prompt?: ComponentChildren;
  readonly moreActions?: ComponentChildren;
  /** A question of the page's own, which stands in the place of any note. */
  readonly question?: ComponentChildren;
}

export function Frame(props: FrameProps): JSX.Element {
  const { line, step, setStep, isCaughtUp, scores, marks, toMove } = props;
  // The words wait for the board, so that they give nothing away.
  const settled = useRef(props.view);
  if (isCaughtUp) settled.current = props.view;
  const view = settled.current;
  const [pressed, setPressed] = useState<string>();
  const latestNote = useRef(line.note);
  latestNote.current = line.note;
  const status = useRef<HTMLElement>(null);

  const press = ({ key, step: to }: PageButton): void => {
    if (to !== undefined) {
      scrollTo(0, 0);
      return setStep(to);
    }
    if (pressed === key) return;
    const { note } = line;
    setPressed(key);
    void line.ask({ kind: 'press', key }).then((isDone) => {
      if (isDone && latestNote.current === note) line.setNote(undefined);
      setPressed(undefined);
    });
  };
  useLayoutEffect(() => {
    if (view.isOver)
      status.current?.querySelector<HTMLElement>('.button')?.focus({ preventScroll: true });
  }, [view.isOver]);
  const isMine = toMove !== undefined && view.plays.includes(toMove);
  useEffect(() => {
    document.title = `${isMine ? '● ' : ''}${view.title}`;
    return () => void (document.title = say('stars.title'));
  }, [isMine]);

  const note = isCaughtUp || !view.isExercise ? line.note : undefined;
  const caption = step === undefined ? undefined : view.captions?.slice(step, step + 1);
  return (
    <>
      <header class="top">
        {view.mayLeave && (
          <button
            class="round"
            aria-label={say('web.button.leave')}
            onClick={() => void line.ask({ kind: 'go' })}
          >
            <Icon name="leave" />
          </button>
        )}
        <h1>{view.title}</h1>
        <span class="quiet">{props.progress}</span>
        <button
          class="round"
          aria-label={say('button.help')}
          onClick={() => line.setNote({ parts: props.help, buttons: [] })}
        >
          ?
        </button>
      </header>
      <div class={`sides ${view.game}`}>
        {view.sides.map(({ name, who }, side) => (
          <div key={side} class={`side side${side} ${side === toMove ? 'up' : ''}`}>
            {marks[side]}
            <span class="name">
              <bdi>{name}</bdi>
              <small>
                {side === toMove && view.deadline && isCaughtUp && (
                  <Clock deadline={view.deadline} />
                )}
                {who && <bdi>{who}</bdi>}
              </small>
            </span>
            <b class="score" key={scores[side]}>
              {scores[side]}
            </b>
          </div>
        ))}
      </div>
      <div class="table">{props.board}</div>
      <div class="desk" aria-busy={pressed !== undefined}>
        {view.isOver
          ? view.captions &&
            view.moves.length > 0 && <Stepper view={view} step={step} setStep={setStep} />
          : props.prompt}
        {caption && (
          <div class="caption" role="status">
            <Parts parts={caption} />
          </div>
        )}
        {props.question ??
          (note ? (
            <Note
              panel={
                sceneIn(note)
                  ? { ...note, parts: note.parts.filter(({ kind }) => kind === 'line') }
                  : note
              }
              onClose={() => line.setNote(undefined)}
              onPress={press}
            />
          ) : (
            <section class={`status ${view.isOver ? 'over' : ''}`} ref={status}>
              <div class="words" tabIndex={0}>
                <Parts parts={view.status.parts} />
              </div>
              <Buttons buttons={view.status.buttons} onPress={press} />
            </section>
          ))}
        {!note && !props.question && (
          <div class="actions">
            <Buttons buttons={view.actions} onPress={press}>
              {props.moreActions}
            </Buttons>
          </div>
        )}
      </div>
    </>
  );
}
