import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Key } from '../../text/languages.js';
import type { Ask, Panel, View } from '../protocol.js';
import { Home, Logo } from './home.js';
import { Link, type Trouble } from './link.js';
import { RingGame } from './ring.js';
import { StarsGame } from './stars/game.js';
import { setServerTime } from './time.js';
import { say } from './words.js';

/** What a screen has of the server. */
export interface Line {
  readonly isUp: boolean;
  /** The latest answer that is for this reader alone. */
  readonly note: Panel | undefined;
  ask(this: void, ask: Ask): Promise<boolean>;
  setNote(this: void, note: Panel | undefined): void;
}

export function Refusal({ why }: { why: Key }): JSX.Element {
  return (
    <main class="home">
      <Logo />
      <p role="alert">{say(why)}</p>
    </main>
  );
}

function subjectInAddress(): string {
  return /^#\/(.*)/.exec(location.hash)?.[1] ?? '';
}

/** A note is about one moment, and would hide whatever is asked or shown at the next. */
function momentOf(view: View): string {
  return view.kind === 'board'
    ? [view.id, view.position, view.isOver, ...view.status.buttons.map(({ key }) => key)].join()
    : view.subject;
}

export function App({ token, place }: { token: string; place: string }): JSX.Element {
  const [view, setView] = useState<View>();
  const [note, setNote] = useState<Panel>();
  const [trouble, setTrouble] = useState<Trouble>();
  const shown = useRef<View | undefined>(undefined);
  const link = useMemo(
    () =>
      new Link(token, {
        subject: () => (place && shown.current?.subject) || subjectInAddress(),
        onTrouble(next) {
          setTrouble(next);
          // A new connection has offered none of its buttons.
          setNote((now) => (now?.buttons.length ? undefined : now));
        },
        hear(message) {
          if (message.kind === 'note') return setNote(message.note);
          const { view: next, now } = message;
          if (!shown.current || momentOf(next) !== momentOf(shown.current)) setNote(undefined);
          // With no Discord there is more than one thing to see, so each has an address.
          if (!place && next.subject !== subjectInAddress())
            history[shown.current ? 'pushState' : 'replaceState'](null, '', `#/${next.subject}`);
          shown.current = next;
          setServerTime(now);
          setView(next);
          setTrouble(undefined);
        },
      }),
    [],
  );
  useEffect(
    () =>
      addEventListener(
        'popstate',
        () => void link.ask({ kind: 'go', subject: subjectInAddress() || undefined }),
      ),
    [],
  );

  if (trouble?.isFinal) return <Refusal why={trouble.why} />;
  const line: Line = { isUp: !trouble, note, setNote, ask: (ask) => link.ask(ask) };
  const Game = view?.kind === 'board' && view.game === 'ring' ? RingGame : StarsGame;
  return (
    <main class={view?.kind === 'board' ? 'game' : 'home'}>
      {view?.kind === 'board' ? (
        <Game key={view.id} view={view} line={line} />
      ) : (
        <Home view={view} line={line} />
      )}
      <p class="unseen" aria-live="polite">
        {view?.kind === 'board' && view.spoken}
      </p>
      <p class={trouble ? 'trouble' : 'unseen'} role="alert">
        {trouble && say(trouble.why)}
      </p>
    </main>
  );
}
