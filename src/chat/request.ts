import type { Language } from '../text/languages.js';
import type { BotPermission } from './bot-permissions.js';
import type { GivenOptions } from './options.js';
import type { Place } from './place.js';

export interface Person {
  readonly id: string;
  /** As it shows in this place. Never stored. */
  readonly name: string;
  /** Has Manage Server or Administrator. */
  readonly isAdmin: boolean;
  /** Has either of those, or Moderate Members. */
  readonly isModerator?: boolean;
  hasRole(roleId: string): boolean;
  /** False only when the role is known to have been deleted from the person's scope. */
  roleExists(roleId: string): boolean;
}

/** What kind of place a request came from, and what the bot can do there. */
export interface Venue {
  /** `other` can have no threads of the bot's, like voice chat or anywhere outside servers. */
  readonly kind: 'channel' | 'thread' | 'other';
  /** Of a thread: its channel. */
  readonly parentId?: string;
  readonly canMakeThread: boolean;
  /** This person may not write in threads, and so could not play in one. */
  readonly barsThreads?: boolean;
  /** Whether a public message may have files. */
  readonly canAttach: boolean;
  /** False where Discord shows every reply to this person alone. */
  readonly answersPublicly: boolean;
  /** Outside, for someone who tapped a message of another person's installation. */
  readonly mayLackCommands?: boolean;
}

/** Who is asking and where, with nothing of Discord's library in it. */
export interface Origin extends Place {
  readonly interactionId: string;
  readonly person: Person;
  /** The person's own. */
  readonly language: Language;
  readonly serverLanguage?: Language;
  /** They are using a screen reader, and want every board in words. */
  readonly wantsWords?: boolean;
  /** They are at a board in a browser, where no answer can carry a public message and no role is known. */
  readonly isOnPage?: boolean;
  readonly venue: Venue;
  readonly missingPermissions: readonly BotPermission[];
  /** Set where the app is installed without its bot user, which this link adds. */
  readonly inviteLink?: string;
  /** The place is a server that has installed the app, with or without its bot user. */
  readonly isInstalled?: boolean;
  /** At the terminal one person plays every side. */
  readonly playsAlone: boolean;
  findRoleNamed(name: string): string | undefined;
  nameOfRole(roleId: string): string | undefined;
}

export interface CommandRequest extends Origin {
  readonly kind: 'command';
  /** With its subcommand if it has one, as in "start ring". */
  readonly name: string;
  readonly options: GivenOptions;
}

export interface ControlRequest extends Origin {
  readonly kind: 'control';
  readonly controlId: string;
  /** What was chosen, if the control is a menu. */
  readonly values: readonly string[];
  /** The message that the control is on, and whose command it answered. */
  readonly source?: { readonly id: string; readonly authorName: string | undefined };
}

export interface SuggestionRequest extends Origin {
  readonly name: string;
  readonly options: GivenOptions;
  readonly focused: string;
  readonly typed: string;
}

export type Request = CommandRequest | ControlRequest;
