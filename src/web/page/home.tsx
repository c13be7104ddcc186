import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Key } from '../../text/languages.js';
import type { Ask, HomeView } from '../protocol.js';
import type { Line } from './app.js';
import { Note } from './panel.js';
import { StillBoard } from './stars/board.js';
import { say } from './words.js';

const OTHERS: readonly [Extract<Ask, { kind: 'begin' }>['what'], Key][] = [
  ['learn', 'learn.button'],
  ['puzzle', 'web.home.puzzle'],
  ['twoPlayers', 'web.home.twoPlayers'],
  ['ring', 'ring.title'],
];

export function Logo(): JSX.Element {
  const taken = [1, 2, 3].map((x) => ({ y: 1, x, side: 1 as const, isFresh: true }));
  return (
    <header class="logo">
      <StillBoard
        scene={{ rows: ['ABBCD', 'A...D'], letters: ['A', 'B', 'C', 'D'], taken, outlined: [] }}
      />
      <h1>{say('stars.title')}</h1>
    </header>
  );
}

export function Home({ view, line }: { view: HomeView | undefined; line: Line }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  if (!view) return <Logo />;
  const level = chosen ?? view.level;
  const ask = (wanted: Ask): void => {
    if (isBusy) return;
    setBusy(true);
    void line.ask(wanted).then(() => setBusy(false));
  };
  return (
    <>
      <Logo />
      <p class="quiet">{say('web.home.intro')}</p>
      <section class="card" aria-busy={isBusy}>
        <div class="levels" role="radiogroup" aria-label={say('web.home.level')}>
          {view.levels.map(({ value, label }) => (
            <label key={value}>
              <input
                type="radio"
                name="level"
                checked={value === level}
                onChange={() => choose(value)}
              />
              {label}
            </label>
          ))}
        </div>
        <button
          class="button primary"
          onClick={() => ask({ kind: 'begin', what: 'computer', level })}
        >
          {say('button.playComputer')}
        </button>
      </section>
      <div class="choices" aria-busy={isBusy}>
        {OTHERS.map(([what, key]) => (
          <button key={what} class="button" onClick={() => ask({ kind: 'begin', what })}>
            {say(key)}
          </button>
        ))}
      </div>
      {line.note && <Note panel={line.note} onClose={() => line.setNote(undefined)} />}
      {view.games.length > 0 && (
        <section class="games">
          <h2>{say('web.home.goOn')}</h2>
          {view.games.map(({ subject, title, standing }) => (
            <button key={subject} class="button" onClick={() => ask({ kind: 'go', subject })}>
              {title} <small>{standing}</small>
            </button>
          ))}
        </section>
      )}
    </>
  );
}
