import type { Job } from '../tasks/workers.js';
import type { Language } from '../text/languages.js';
import { compact, type Maybe, say, type Words } from '../text/words.js';

export const MAX_CHOICES = 25;
/** Of controls, in one message. */
export const MAX_ROWS = 5;
/** In one row. */
export const MAX_BUTTONS = 5;

export const STYLES = ['plain', 'colour', 'picture'] as const;
export type Style = (typeof STYLES)[number];

/** A PNG that is yet to be drawn, by giving `scene` to `painter` in a worker. */
export interface Picture {
  readonly painter: Job<(scene: never) => Uint8Array>;
  readonly scene: unknown;
  readonly altText: Words;
}

export function pictureOf<Scene>(
  painter: Job<(scene: Scene) => Uint8Array>,
  scene: NoInfer<Scene>,
  altText: Words,
): Picture {
  return { painter, scene, altText };
}

/** A board: rows of one-character cells. */
export interface Grid {
  readonly kind: 'grid';
  readonly rows: readonly string[];
  /** The letters to colour, in the order that fixes their colours. */
  readonly colours?: readonly string[];
  /** For a screen reader, if the cells are not just letters and gaps. */
  readonly inWords?: Words;
  /** A screen reader is to be given its columns, and not its rows. */
  readonly isReadDown?: boolean;
  /** Shown instead of the rows, by an adapter that can. */
  readonly picture?: Picture;
}

export interface Button {
  readonly id: string;
  readonly label: Words;
  readonly style?: 'primary' | 'danger';
  /** Stands before the label. */
  readonly emoji?: string;
  readonly disabled?: boolean;
}

export interface ButtonRow {
  readonly kind: 'buttons';
  readonly buttons: readonly Button[];
}

export interface Choice<Value = string> {
  readonly label: Words;
  readonly value: Value;
}

export interface Menu {
  readonly kind: 'menu';
  readonly id: string;
  readonly prompt: Words;
  readonly choices: readonly Choice[];
  /** How many must be chosen; one unless given. */
  readonly count?: number;
  /** The choices only repeat the grid, so a screen with no drop-downs needn't list them. */
  readonly repeatsGrid?: boolean;
  /** The likeliest choices come first, so such a screen needs only the first few. */
  readonly isRanked?: boolean;
}

export interface Attachment {
  readonly kind: 'file';
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly altText: Words;
  /** The grid that this is the picture of, to fall back on. */
  readonly standsFor?: Grid;
}

/** Words and grids are drawn in order, each on lines of its own. Controls and files follow them. */
export type Block = Words | Grid | ButtonRow | Menu | Attachment;

export function isWords(block: Block): block is Words {
  return typeof block !== 'object';
}

export function buttonRow(...buttons: readonly Maybe<Button>[]): ButtonRow {
  return { kind: 'buttons', buttons: compact(buttons) };
}

/** For what cannot be undone. */
export function confirmRow(id: string): ButtonRow {
  return buttonRow({ id, label: say('button.confirm'), style: 'danger' });
}

/** As many rows as these buttons need, filled evenly. */
export function buttonRows(buttons: readonly Button[]): ButtonRow[] {
  const rows = Math.ceil(buttons.length / MAX_BUTTONS);
  const each = Math.ceil(buttons.length / rows);
  return Array.from({ length: rows }, (_, row) =>
    buttonRow(...buttons.slice(row * each, (row + 1) * each)),
  );
}

/** With one more button: in its last row if that has room, or else in a row of its own if one is left. */
export function withLastButton(given: Message, button: Button): Message {
  const added = (blocks: Message['blocks']): Message['blocks'] => {
    const rows = compact(blocks).filter((one) => !isWords(one) && one.kind !== 'grid');
    const last = rows.at(-1);
    if (typeof last === 'object' && last.kind === 'buttons' && last.buttons.length < MAX_BUTTONS)
      return blocks.map((one) => (one === last ? buttonRow(...last.buttons, button) : one));
    return rows.length < MAX_ROWS ? [...blocks, buttonRow(button)] : blocks;
  };
  const { blocks, shorter } = given;
  return { ...given, blocks: added(blocks), shorter: shorter && (() => added(shorter())) };
}

export interface Ping {
  readonly kind: 'role' | 'user';
  readonly id: string;
}

export interface Message {
  readonly blocks: readonly Maybe<Block>[];
  /** Left out, it is the language of whoever asked. */
  readonly language?: Language;
  /** The same in fewer words, for where `blocks` would be too long. */
  readonly shorter?: () => readonly Maybe<Block>[];
  /** What is shown instead if its picture cannot be, for words and controls that mean nothing without it. */
  readonly inText?: () => Pick<Message, 'blocks' | 'shorter'>;
  /** An adapter's last touch to the text, which is left off if it would make that too long. */
  readonly adorn?: (text: string) => string;
  /** Nobody else is notified, whatever the words mention. */
  readonly pings?: readonly Ping[];
  /** What a board shrinks to once a newer one stands below it, which may be nothing. Left out, it stays whole. */
  readonly summary?: readonly Words[];
  /** For a browser: what its page is to show from now on. */
  readonly opens?: string;
}

export function message(...blocks: readonly Maybe<Block>[]): Message {
  return { blocks };
}

export type ControlBlock = Button | Menu;

export function controlsOf({ blocks }: Message): ControlBlock[] {
  return compact(blocks).flatMap<ControlBlock>((block) => {
    if (isWords(block)) return [];
    return block.kind === 'menu' ? [block] : block.kind === 'buttons' ? block.buttons : [];
  });
}

export function isGrid(block: Maybe<Block>): block is Grid {
  return typeof block === 'object' && block.kind === 'grid';
}

export function mapBlocks(
  message: Message,
  change: (block: Maybe<Block>) => Maybe<Block>,
): Message {
  const { blocks, shorter } = message;
  return {
    ...message,
    blocks: blocks.map(change),
    shorter: shorter && (() => shorter().map(change)),
  };
}

/** The message as it must be shown if a picture of it is still undrawn. */
export function asText(message: Message): Message {
  const { inText, ...rest } = message;
  return inText && message.blocks.some((block) => isGrid(block) && block.picture)
    ? { ...rest, shorter: undefined, ...inText() }
    : message;
}

/** The words that a message has once its pictures are drawn. */
export function withPicturesLeftOut(message: Message): Message {
  return mapBlocks(message, (block) => !(isGrid(block) && block.picture) && block);
}
