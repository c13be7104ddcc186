/** How a mode differs from the classic rules. Nothing else tests a mode by its name. */
export interface ModeRules {
  /** The opening round is the line-up's last picker alone. */
  readonly opensWithOnePick: boolean;
  /** How often the board is played, with the teams taking turns to go first. */
  readonly legs: 1 | 2;
  /** Neither team has an edge, so the mode can be rated and its usual board is random. */
  readonly isEven: boolean;
  /**
   * The game ends once no equal letters touch, a miss is no move, and a level game goes to the
   * team that picked last. Only winning counts, so advice is in chances and not in stars.
   */
  readonly isSuddenDeath: boolean;
}

const classic: ModeRules = {
  opensWithOnePick: false,
  legs: 1,
  isEven: false,
  isSuddenDeath: false,
};

const RULES = {
  classic,
  fair: { ...classic, opensWithOnePick: true, isEven: true },
  match: { ...classic, legs: 2, isEven: true },
  duel: { ...classic, opensWithOnePick: true, isEven: true, isSuddenDeath: true },
} satisfies Record<string, ModeRules>;

export type Mode = keyof typeof RULES;
export const MODES = Object.keys(RULES) as [Mode, ...Mode[]];
export const DEFAULT_MODE: Mode = 'classic';

export const CHALLENGE_MODE: Mode = 'duel';

export function rulesOf({ mode }: { readonly mode: Mode }): ModeRules {
  return RULES[mode];
}
