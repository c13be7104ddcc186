import type { ZodType } from 'zod';
import type { Block, Button, Grid, Style } from '../chat/message.js';
import type { Level } from '../games/levels.js';
import type { Random } from '../games/random.js';
import type { Workers } from '../tasks/workers.js';
import type { Maybe, Words } from '../text/words.js';
import type { Author, SideIndex, Table } from './table.js';

export interface Step<Move = object, State = unknown> {
  readonly side: SideIndex;
  readonly entry: Move & Author;
  readonly before: State;
  readonly after: State;
}

/** All that a table needs of a game for two sides. */
export interface Game<Setup = unknown, Move extends object = object, State = unknown> {
  /** As it is stored, and typed after `/start`. */
  readonly name: string;
  /** Raise this with any change that an earlier release would replay differently, or not at all. */
  readonly rulesVersion: number;
  readonly setupSchema: ZodType<Setup>;
  readonly moveSchema: ZodType<Move>;
  /** What each side is called in options. */
  readonly sideOptions: readonly [string, string];
  /** False if there are no decisions to make, so that the computer has no levels. */
  readonly takesSkill: boolean;

  start(this: void, setup: Setup): State;
  /** Throws if the move is not legal. */
  play(state: State, move: Move): State;
  /** Undefined once the game is over. */
  sideToMove(state: State): SideIndex | undefined;
  /** Of a game that is over. */
  winner(state: State): SideIndex | 'draw';
  /** Every move that the side to move may choose. They tell of nothing that is secret. */
  legalMoves(state: State): readonly object[];
  /** The move that such a choice makes. Throws `Refused`, with the reason, for any other. */
  moveFor(table: Table<Setup, Move, State>, choice: object): Move;
  /** The moves that play out a game with no choices left. Throws `Refused` if there are some. */
  closingMoves?(table: Table<Setup, Move, State>): readonly Move[];
  /** All of a state that anyone may know, as plain data. */
  publicState(state: State): object;
  /** True for half a move, after which the same person goes on, on the same clock. */
  isPartial?(move: Move): boolean;
  /** What a move was worth, for a player's best. */
  gainOf?(step: Step<Move, State>): number;
  /** Whether a new set-up is even enough to rate. */
  isRatable?(setup: Setup): boolean;
  /** The same for a table of format 1, which did not store the answer. Never change this. */
  wasRatable?(setup: Setup): boolean;
  /** Whether beating the computer on this set-up counts. It does, if this is left out. */
  isStandard?(setup: Setup): boolean;

  /** A move for someone who is out of time, or has asked the bot to move for them. */
  standIn(table: Table<Setup, Move, State>, random: Random): Move;
  /** The computer's moves until the turn passes. A stand-in's move, if this is left out. */
  computerMoves?(
    table: Table<Setup, Move, State>,
    level: Level,
    tools: { workers: Workers; random: Random },
  ): Promise<readonly Move[]>;
  /** The set-up for `/play`, which offers the games that have one. */
  challengeSetup?(random: Random): Setup;
  /** The set-up for playing again. The same one, if this is left out. */
  again?(setup: Setup): Setup;
  /** The same set-up with nothing in it that anyone has studied, for a rated game. */
  unseen?(setup: Setup, random: Random): Setup;
  /** The set-up with the other side first. If this is left out, a rematch trades the sides. */
  otherSideFirst?(setup: Setup): Setup;

  readonly view: View<Setup, Move, State>;
  readonly file: FileFormat<Setup, Move, State>;
}

/** What a picture board is drawn for. */
export interface Occasion<Move = object, State = unknown> {
  /** The moves that the channel has not seen. */
  readonly unseen: readonly Step<Move, State>[];
  /** A person may move now, so the board has controls. */
  readonly takesMove: boolean;
  readonly canPost: boolean;
}

/** A game's share of a picture board. Each of its words should fit one line of a phone. */
export interface Pictured {
  readonly grid: Grid;
  readonly lastMove: Maybe<Words>;
  readonly score: Words;
  /** Who is up. */
  readonly next: Words;
  /** What they may do. */
  readonly task: Maybe<Words>;
  readonly warning?: Maybe<Words>;
  /** For a newcomer's first board, in one sentence. */
  readonly goal: Words;
  readonly controls: readonly Block[];
}

/** A game's share of the messages about a table. */
export interface View<Setup = unknown, Move extends object = object, State = unknown> {
  readonly title: Words;
  readonly sideNames: readonly [Words, Words];
  /** The command that makes a move. */
  readonly moveCommand: string;
  /** Opens the game's lessons. */
  readonly learnButton?: Button;
  /** A heading, and then the rules. */
  readonly help: readonly Block[];
  /** The page of help for this table, if that is not its game's. */
  helpPage?(table: Table<Setup, Move, State>): string | undefined;
  grid(table: Table<Setup, Move, State>, style: Style): Grid;
  opening(table: Table<Setup, Move, State>, starter: Words): Words;
  move(table: Table<Setup, Move, State>, step: Step<Move, State>): Words;
  /** The news of several moves, if that is not just a line for each. */
  moves?(table: Table<Setup, Move, State>, steps: readonly Step<Move, State>[]): Words[];
  /** What a picture board has in place of the parts above and below. Left out, the game has no such board. */
  pictured?(table: Table<Setup, Move, State>, occasion: Occasion<Move, State>): Pictured;
  /** How to play on a picture board, if that differs. */
  pictureHelp?(table: Table<Setup, Move, State>): Words;
  /** Each side's points so far. */
  score?(table: Table<Setup, Move, State>): readonly [number, number];
  /** The button that gives a hint, in a game that has them. */
  hintButton?(table: Table<Setup, Move, State>): Button;
  /** The score, and whatever else stands under the grid. */
  standing(table: Table<Setup, Move, State>): Words;
  /** A line under the standing that takes work to find, such as the odds. */
  forecast?(table: Table<Setup, Move, State>, workers: Workers): Promise<Words>;
  /** Who is next, and what they may do. */
  prompt(table: Table<Setup, Move, State>, side: SideIndex, canPost: boolean): Words;
  /** How to make the move, for someone in their first game. */
  instruction?(table: Table<Setup, Move, State>, side: SideIndex, canPost: boolean): Maybe<Words>;
  computerIsMoving(side: Words): Words;
  controls(table: Table<Setup, Move, State>, canPost: boolean): Block[];
  /** Why the rules ended the game. */
  ending?(table: Table<Setup, Move, State>): Words | undefined;
  /** Lines under the verdict. Lists in them are cut at `listLength`. */
  summary(table: Table<Setup, Move, State>, listLength: number): Maybe<Words>[];
  resultButton?(table: Table<Setup, Move, State>): Button;
  autoMoveSwitched?(person: Words, isOn: boolean): Words;
  bestGain?(gain: number): Words;
}

/** A game's share of a game file: lines of "name: value", and a list of moves. */
export interface FileFormat<Setup = unknown, Move extends object = object, State = unknown> {
  /** The line's name for each part of the set-up that goes by another. */
  readonly fieldNames?: Readonly<Record<string, string>>;
  writeSetup(table: Table<Setup, Move, State>): Record<string, string | number | undefined>;
  writeMove(move: Move): string;
  /** What these two give is checked against the game's schemas. */
  readSetup(field: (name: string) => string | undefined): unknown;
  readMove(words: readonly string[]): unknown;
}

/** A table holds its game itself, and stores the game's name. */
export function defineGame<Setup, Move extends object, State>(
  game: Game<Setup, Move, State>,
): Game<Setup, Move, State> {
  return Object.assign(game, { toJSON: () => game.name });
}

export function helpPageOf(table: Table): string {
  return table.game.view.helpPage?.(table) ?? table.game.name;
}
