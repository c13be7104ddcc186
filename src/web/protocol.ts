import type { Direction } from '../games/stars/rules/pickers.js';

// What a page and its server say to each other, as JSON over a WebSocket.

export const SOCKET_PROTOCOL = 'star-pickers';
/** The longest message that a page may send. */
export const MAX_MESSAGE_BYTES = 512;
/** A page says that it is there this often, in milliseconds. */
export const HEARTBEAT = 15_000;

/** The codes with which the server closes a socket. The reason is the key of the words that say why. */
export const CLOSE = { forGood: 4000, forNow: 4001 } as const;

export type Side = 0 | 1;

/** A piece of a line. `time` is one to count down to, by the server's clock. */
export type Span = { readonly text: string; readonly isBold?: true } | { readonly time: number };

export interface Line {
  readonly kind: 'line';
  readonly spans: readonly Span[];
  readonly isSmall?: true;
}

interface Cell {
  readonly y: number;
  readonly x: number;
}

/** A board that is only to be looked at, as a picture in chat has it. */
export interface Scene {
  readonly rows: readonly string[];
  readonly letters: readonly string[];
  readonly taken: readonly (Cell & { readonly side: Side; readonly isFresh: boolean })[];
  readonly outlined: readonly Cell[];
  readonly swap?: readonly [number, number];
}

export type Part =
  | Line
  | { readonly kind: 'scene'; readonly scene: Scene; readonly alt: string }
  | { readonly kind: 'image'; readonly src: string; readonly alt: string };

export interface PageButton {
  /** Stands for a control whose id may name somebody. */
  readonly key: string;
  readonly label: string;
  readonly style?: 'primary' | 'danger';
  readonly disabled?: boolean;
  /** It only steps the page's board to this move. */
  readonly step?: number;
}

/** A message of the bot's. */
export interface Panel {
  readonly parts: readonly Part[];
  readonly buttons: readonly PageButton[];
}

export interface BoardView {
  readonly kind: 'board';
  readonly subject: string;
  readonly title: string;
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  readonly position: number;
  /** The game's public state at its start. Left out, it is still a secret. */
  readonly start?: object;
  readonly moves: readonly object[];
  readonly sides: readonly { readonly name: string; readonly who?: string }[];
  /** The sides that the reader may move for, when they are up. */
  readonly plays: readonly Side[];
  readonly isOver: boolean;
  readonly isExercise?: true;
  readonly deadline?: number;
  readonly status: Panel;
  /** What else the reader may do. */
  readonly actions: readonly PageButton[];
  /** For a screen reader. */
  readonly spoken: string;
  /** Once it is over, a line for each move. */
  readonly captions?: readonly Line[];
  readonly help?: readonly Line[];
}

export interface HomeView {
  readonly kind: 'home';
  readonly subject: string;
  readonly levels: readonly { readonly value: string; readonly label: string }[];
  readonly level: string;
  readonly games: readonly {
    readonly subject: string;
    readonly title: string;
    readonly standing: string;
  }[];
}

export type View = (BoardView | HomeView) & {
  /** There is somewhere to go back to. */
  readonly mayLeave: boolean;
};

export type ToPage =
  | { readonly kind: 'view'; readonly view: View; readonly now: number }
  | { readonly kind: 'note'; readonly note: Panel }
  /** The request with this number has been dealt with, and any view that follows from it has been sent. */
  | { readonly kind: 'done'; readonly number: number };

export type Ask =
  | { readonly kind: 'here'; readonly isInView: boolean }
  | {
      readonly kind: 'move';
      readonly id: string;
      readonly position: number;
      readonly swap?: readonly [number, number];
      readonly pick: Cell & { readonly dir: Direction };
    }
  | { readonly kind: 'press'; readonly key: string }
  /** With no subject, back to where the page began. */
  | { readonly kind: 'go'; readonly subject?: string }
  | {
      readonly kind: 'begin';
      readonly what: 'computer' | 'twoPlayers' | 'puzzle' | 'learn' | 'ring';
      readonly level?: string;
    };

export type FromPage = Ask & { readonly number: number };
