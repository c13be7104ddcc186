import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Ending, startOf } from '../../../games/stars/rules/ending.js';
import {
  maySwap,
  type Pick,
  type StarsMove,
  type StarsState,
  type Swap,
} from '../../../games/stars/rules/game.js';
import { rulesOf } from '../../../games/stars/rules/modes.js';
import { MISS, scoringPicks } from '../../../games/stars/rules/picks.js';
import { endsDuel, losesNeedlessly } from '../../../games/stars/rules/ranking.js';
import { Frame, type GameProps, sceneIn, useStepping } from '../frame.js';
import { Icon } from '../icons.js';
import { useMoves } from '../moves.js';
import { lineOf, Note } from '../panel.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { useHand } from './hand.js';
import { cellsOf, played, sideOf } from './layout.js';
import { Pickers, Prompt } from './prompt.js';

/** How long another's pick is outlined before its stars go, and the wait before their rows slide. */
const PACE = { pick: 520, swap: 300 };

type Turn = { readonly pick: Pick; readonly swap?: Swap['swap'] };

function Game({ view, line, start }: GameProps & { start: StarsState }): JSX.Element {
  const { shown, next, isCaughtUp, play } = useMoves(view, line, (move) =>
    'swap' in move ? PACE.swap : PACE.pick,
  );
  const stepping = useStepping();
  const moves = shown.slice(0, stepping.step) as StarsMove[];
  const { state } = useMemo(() => played(start, moves), [shown, stepping.step]);
  const isMine = isCaughtUp && !state.over && view.plays.includes(sideOf(state));
  const turn = isMine ? JSON.stringify(moves) : undefined;
  const [doubted, doubt] = useState<Turn & { turn: string | undefined }>();
  const scene = sceneIn(line.note);

  const hand = useHand(
    state,
    scene ? undefined : turn,
    (pick, swap) => {
      const isRash = !view.isExercise && losesNeedlessly(state, swap ? [{ swap }, pick] : [pick]);
      if (isRash || pick === MISS) doubt({ pick, swap, turn });
      else play({ pick, swap });
    },
    () => {
      doubt(undefined);
      if (scene) line.setNote(undefined);
    },
  );
  const { swap } = hand;
  const layout = useMemo(
    () => ({ ...played(start, swap ? [...moves, { swap }] : moves).layout, swap }),
    [state, swap?.join()],
  );
  const flagged = useMemo(
    () =>
      isMine && !view.isExercise
        ? scoringPicks(hand.state).filter((pick) => endsDuel(hand.state, pick))
        : [],
    [layout, isMine],
  );

  // While a game is stepped through, the move that comes next is outlined, as it is in play.
  const coming = (stepping.step === undefined ? next : shown[stepping.step]) as
    StarsMove | undefined;
  const runs =
    coming && !('swap' in coming)
      ? [{ cells: cellsOf(state, coming), isReady: true }]
      : hand.picks.map((pick) => ({
          cells: cellsOf(hand.state, pick),
          isReady: pick.dir === hand.ready?.dir,
        }));
  const { isSuddenDeath } = rulesOf(state.setup);
  const progress = isSuddenDeath
    ? say('duel.pairs', { pairs: hand.state.board.touchingPairs() })
    : say('stars.left', { stars: state.board.starCount });
  // A solution's steps have a score of their own.
  const showsSolution = scene !== undefined && view.isOver;
  const question = doubted && isMine && doubted.turn === turn && (
    <Note
      panel={{
        parts: [lineOf(say(doubted.pick === MISS ? 'web.reallyNothing' : 'duel.wouldLose'))],
        buttons: [
          {
            key: '',
            label: say(`stars.button.${doubted.pick === MISS ? 'takeNothing' : 'miss'}`),
            style: 'danger',
          },
        ],
      }}
      onPress={() => play(doubted)}
      onClose={() => doubt(undefined)}
    />
  );
  return (
    <Frame
      {...{ view, line, isCaughtUp, ...stepping }}
      scores={showsSolution ? [] : [state.scores.sith, state.scores.jedi]}
      marks={[<Icon key={0} name="side0" />, <Icon key={1} name="side1" />]}
      toMove={
        state.over || (view.isOver && isCaughtUp && stepping.step === undefined)
          ? undefined
          : sideOf(state)
      }
      progress={showsSolution ? undefined : progress}
      help={[
        { kind: 'line', spans: [{ text: say('button.help'), isBold: true }] },
        ...(['pick', 'round', isSuddenDeath ? 'duel' : 'stars', 'keys'] as const).map((part) =>
          lineOf(say(`web.help.${part}`)),
        ),
      ]}
      board={
        <Board
          scene={scene ?? layout}
          runs={scene ? undefined : runs}
          controls={{ ...hand.controls, flagged: scene ? [] : flagged }}
        />
      }
      prompt={
        <>
          <Pickers state={state} />
          {!line.note && !question && (
            <Prompt hand={hand} flagged={flagged} isMine={isMine} maySwap={maySwap(state)} />
          )}
        </>
      }
      question={question || undefined}
      moreActions={
        isMine &&
        !isSuddenDeath && (
          <button class="button" onClick={() => hand.play(MISS)}>
            {say('stars.button.takeNothing')}
          </button>
        )
      }
    />
  );
}

export function StarsGame(props: GameProps): JSX.Element {
  const { view } = props;
  const start = useMemo(
    () => view.start && startOf(view.start as Ending),
    [view.start === undefined],
  );
  return start ? (
    <Game {...props} start={start} />
  ) : (
    <Frame
      {...props}
      step={undefined}
      setStep={() => {}}
      isCaughtUp
      scores={[]}
      marks={[]}
      toMove={undefined}
      help={[]}
      board={undefined}
    />
  );
}
