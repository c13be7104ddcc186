import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { causeOf, SetupError, storeSetupError } from '../config/setup-error.js';
import { StoreFailure } from '../ports/storage.js';

const REFUSED_TOKEN =
  "Discord refused DISCORD_TOKEN: press Reset Token on your application's Bot page at https://discord.com/developers/applications and put the new token in .env.";

export function bootError(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const { code, message } = error as { code?: unknown; message?: string };
  const isRefused =
    code === DiscordjsErrorCodes.TokenInvalid ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    message === 'Authentication failed';
  if (error instanceof StoreFailure) return storeSetupError(error);
  if (isRefused) return new SetupError(REFUSED_TOKEN);

  return new SetupError(
    `Could not start on Discord (${causeOf(error)}): check the network, and DISCORD_API_URL if it is set.`,
  );
}

/** For a gateway close after which reconnecting cannot help. */
export function disconnectError(code: GatewayCloseCodes): SetupError {
  return new SetupError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? REFUSED_TOKEN
      : `Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}): check the settings and start again.`,
  );
}
