import type { StoreFailure, UnreadableRecord } from '../ports/storage.js';
import { SETTINGS_RECORD } from '../sessions/server-settings.js';
import { SESSION_RECORD } from '../sessions/sessions.js';

export function storeFailureText({ outcome }: StoreFailure): string {
  return outcome === 'unchanged'
    ? 'I could not reach my storage, so nothing changed. Try again in a moment.'
    : 'My storage failed while saving, so the outcome is unknown. Check `/board` before you try again.';
}

export function unreadableText({ kind, why }: UnreadableRecord): string {
  const cause = why === 'newer' ? 'comes from a newer version of this bot' : 'is damaged';
  if (kind === SETTINGS_RECORD.name) {
    return `This server's record of settings ${cause}, so nothing changed. An admin can start it afresh with \`/settings\`.`;
  }
  return kind === SESSION_RECORD.name
    ? `This channel's saved game ${cause}, so nothing changed. A host can free the channel with \`/reset\`, which keeps a copy.`
    : `That ${kind} record ${cause}, so I cannot show it. Whoever runs the bot will find it named in the log.`;
}

export const UNEXPECTED_FAILURE =
  'Something went wrong on my side. Check `/board` to see whether that took effect.';
export const SERVERS_ONLY = "I play in servers only. Use this command in a server's channel.";

export const DONE = 'Done.';
export const NOT_POSTED = 'That was saved, but I could not post it. `/board` shows the game.';
