import { fail, ok, type Result } from '../../result.js';
import type { Board, Wipe } from './board.js';

export const TEAMS = ['sith', 'jedi'] as const;
export type Team = (typeof TEAMS)[number];
export const TEAM_NAMES: Readonly<Record<Team, string>> = { sith: 'Sith', jedi: 'Jedi' };

export function opponentOf(team: Team): Team {
  return team === 'sith' ? 'jedi' : 'sith';
}

export const DIRECTIONS = ['h', 'v'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** As stored and typed: a line-up names each picker by this, or by its first letter. */
export type PickerKind = 'youngling' | 'padawan' | 'master';

export type PickFault = { readonly code: 'directionNotAllowed'; readonly picker: PickerKind };
export type RowFault = {
  readonly code: 'noSuchRow';
  readonly row: number;
  readonly height: number;
};

export abstract class StarPicker {
  abstract readonly kind: PickerKind;
  abstract readonly directions: readonly Direction[];
  /** Infinity for a whole line. */
  abstract readonly maxStars: number;

  constructor(readonly team: Team) {}

  pick(board: Board, y: number, x: number, dir: Direction): Result<Wipe, PickFault> {
    if (!this.directions.includes(dir)) {
      return fail({ code: 'directionNotAllowed', picker: this.kind });
    }
    return ok(board.wipeLine(y, x, this.maxStars, dir === 'v'));
  }

  /** The picker's line in the console game. */
  info(): string {
    const title = this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
    const cap = Number.isFinite(this.maxStars) ? `, maxStars: ${this.maxStars}` : '';
    return `${TEAM_NAMES[this.team]}: ${title}${cap}`;
  }
}

function clampStars(wanted: number, most: number): number {
  return Math.min(Math.max(wanted, 1), most);
}

export class Youngling extends StarPicker {
  readonly kind: PickerKind = 'youngling';
  readonly directions: readonly Direction[] = ['h'];
  readonly maxStars: number;

  constructor(team: Team, maxStars: number = Infinity) {
    super(team);
    this.maxStars = clampStars(maxStars, 3);
  }
}

export class Padawan extends Youngling {
  override readonly kind: PickerKind = 'padawan';
  override readonly directions: readonly Direction[] = DIRECTIONS;
  override readonly maxStars: number;

  constructor(team: Team, maxStars: number = Infinity) {
    super(team);
    this.maxStars = clampStars(maxStars, 6);
  }
}

export class Master extends Padawan {
  override readonly kind: PickerKind = 'master';
  override readonly maxStars: number = Infinity;

  magicSwap(board: Board, r1: number, r2: number): Result<Board, RowFault> {
    const row = [r1, r2].find((y) => !board.hasRow(y));
    if (row !== undefined) return fail({ code: 'noSuchRow', row, height: board.height });
    return ok(board.swapRows(r1, r2));
  }
}
