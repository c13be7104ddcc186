import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** What Discord answers about a server that the bot is not in. */
export function isOutsideServer(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
}
