import type { Place } from '../sessions/session.js';

export const MAX_TEXT_LENGTH = 2000;
export const MAX_CHOICES = 25;

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'danger';
  readonly disabled?: boolean;
}

export interface Choice<Value = string> {
  readonly label: string;
  readonly value: Value;
}

export interface Menu {
  readonly id: string;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** How many must be chosen; one unless given. */
  readonly count?: number;
}

export type ControlRow = Menu | readonly Button[];

export function isMenu(row: ControlRow): row is Menu {
  return 'choices' in row;
}

export interface Ping {
  readonly kind: 'role' | 'user';
  readonly id: string;
}

export interface Attachment {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Alt text. */
  readonly description: string;
}

export interface Message {
  /** Discord's Markdown. */
  readonly text: string;
  readonly controls?: readonly ControlRow[];
  readonly file?: Attachment;
  /** Nobody else is notified, whatever the text mentions. */
  readonly pings?: readonly Ping[];
  /** Present on a message that shows the channel's game, and so outdates the one before. */
  readonly board?: {
    readonly revision: number;
    /** What this shrinks to once it is outdated: '' for nothing, undefined to stay whole. */
    readonly summary: string | undefined;
  };
}

export interface Reply {
  /** For the channel. */
  readonly public?: Message;
  /** For the person who asked. */
  readonly private?: Message;
  /** The private message takes the place of the private one whose control was used. */
  readonly replaces?: boolean;
  /** Later versions of the private message, as slow work goes on. */
  readonly updates?: AsyncIterable<Message>;
}

export type Delivery = 'posted' | 'channelGone' | 'blocked' | 'failed';

/** Where the bot speaks when nobody has asked: clocks and automatic moves. */
export interface Outlet {
  isConnected(guildId: string): boolean;
  post(place: Place, message: Message): Promise<Delivery>;
}
