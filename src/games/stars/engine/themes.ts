import type { Idea } from './ideas.js';

// What each day of the week asks of its puzzle.

export interface Theme {
  /** How the quickest win goes: within the round without a swap or with one, or in a second round. */
  readonly win: 'plain' | 'swap' | 'twoRounds';
  /** At some turn of the first round, every play that keeps the win has it. */
  readonly idea: Idea | undefined;
  /** From the least to the most. */
  readonly pairs: Range;
  readonly difficulty: Range;
}
type Range = readonly [number, number];

function theme(win: Theme['win'], idea: Idea, pairs: Range, difficulty: Range): Theme {
  return { win, idea, pairs, difficulty };
}

/** From Monday to Sunday. A day's themes take turns week by week, and no two days in a row share an idea. */
const THEMES: readonly (readonly Theme[])[] = [
  [
    theme('plain', 'cut', [6, 11], [0, 15]),
    theme('plain', 'wait', [4, 6], [0, 15]),
    theme('plain', 'patience', [6, 11], [0, 15]),
  ],
  [theme('swap', 'part', [5, 7], [0, 16]), theme('swap', 'join', [5, 7], [0, 16.5])],
  [theme('swap', 'join', [6, 8], [15.5, 17.5]), theme('swap', 'part', [6, 8], [15.5, 17.5])],
  [theme('swap', 'tail', [5, 8], [15.5, 18.5]), theme('swap', 'cut', [6, 8], [16.5, 18])],
  [theme('swap', 'cut', [6, 8], [18, 19.5]), theme('twoRounds', 'starve', [5, 7], [17, 19.5])],
  [theme('twoRounds', 'starve', [5, 7], [18.3, 40]), theme('swap', 'join', [6, 8], [19, 40])],
  [
    theme('twoRounds', 'build', [5, 7], [22, 40]),
    theme('twoRounds', 'tail', [5, 7], [22, 40]),
    theme('twoRounds', 'wait', [5, 7], [22, 40]),
  ],
];

/** The seeds of one week's days are as far apart as their levels, and so come to the same turn. */
export function themeOf(seed: number, level: number): Theme {
  const themes = THEMES[level]!;
  return themes.at(Math.floor((seed - level) / THEMES.length) % themes.length)!;
}

/** What is far sooner found: any idea, and a little easier or harder. */
export function loosened({ difficulty: [least, most], ...rest }: Theme): Theme {
  return { ...rest, idea: undefined, difficulty: [least - 1.5, most + 1] };
}
