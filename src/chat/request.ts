import type { Member } from '../sessions/server-settings.js';
import type { Place } from '../sessions/session.js';
import type { Options } from './options.js';

export type BotPermission = 'View Channel' | 'Send Messages' | 'Send Messages in Threads';

/** Who is asking and where, with nothing of Discord's library in it. */
export interface Origin extends Place {
  readonly interactionId: string;
  readonly member: Member;
  readonly missingPermissions: readonly BotPermission[];
  /** At the terminal one person plays every side. */
  readonly playsAlone: boolean;
  findRoleNamed(name: string): string | undefined;
}

export interface CommandRequest extends Origin {
  readonly kind: 'command';
  readonly name: string;
  readonly subcommand: string | undefined;
  readonly options: Options;
}

export interface ControlRequest extends Origin {
  readonly kind: 'control';
  readonly controlId: string;
  /** What was chosen, if the control is a menu. */
  readonly values: readonly string[];
}

export interface SuggestionRequest extends Origin {
  readonly name: string;
  readonly options: Options;
  readonly focused: string;
  readonly typed: string;
}

export type Request = CommandRequest | ControlRequest;

/** Whether the bot can post on its own. Replies, files included, need no permission at all. */
export function canPost({ missingPermissions }: Origin): boolean {
  return missingPermissions.length === 0;
}
