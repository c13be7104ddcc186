import type { Channel } from '../loopback/guild.js';

/** A roll has no cell. */
export interface Move {
  y?: number;
  x?: number;
}

export const moveKey = (by: string, { y, x }: Move) => [by, y ?? '', x ?? ''].join();

/** What people asked for, which is the most that the bot may have done. */
export class Ledger {
  /** How often each person sent each move. */
  readonly moves = new Map<string, number>();
  /** By its author, who types no other: each `/play`, and the games of it that a rematch was asked of. */
  readonly plays = new Map<string, { name: string; channel: Channel; rematched: Set<string> }>();
  /** The interactions that may rightly be answered with a position that is already in view. */
  readonly redraws = new Set<string>();
  /** How often people did each thing. */
  readonly deeds: Record<string, number> = {};

  noteMove(by: string, move: Move) {
    const key = moveKey(by, move);
    this.moves.set(key, (this.moves.get(key) ?? 0) + 1);
  }

  count(deed: string) {
    this.deeds[deed] = (this.deeds[deed] ?? 0) + 1;
  }
}
