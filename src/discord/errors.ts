import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** What Discord answers about a server that the bot is not in. */
export function isOutsideServer(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
}

/** Whether a new message must take the place of an edit. A post opens an archived thread again. */
export function isBeyondEditing(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.UnknownMessage,
    RESTJSONErrorCodes.InvalidActionOnArchivedThread,
    RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  );
}

/** Whether Discord refused what a message holds, which is this program's fault and will not pass. */
export function isRejection(error: unknown): boolean {
  const { InvalidActionOnArchivedThread, ThreadLocked, InteractionHasAlreadyBeenAcknowledged } =
    RESTJSONErrorCodes;
  return (
    error instanceof DiscordAPIError &&
    [400, 413].includes(error.status) &&
    !hasCode(
      error,
      InvalidActionOnArchivedThread,
      ThreadLocked,
      InteractionHasAlreadyBeenAcknowledged,
    )
  );
}

/** A request that must not be made again until the channel has been looked at. */
export class MayHaveLanded extends Error {
  constructor(cause: unknown) {
    super(String(cause), { cause });
  }
}
