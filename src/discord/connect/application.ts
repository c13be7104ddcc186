import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
} from 'discord.js';
import { SetupError } from '../../config/setup-error.js';
import { NOT_DISCORD } from './connection-errors.js';

/** Takes the answer to `GET /applications/@me`, and throws if no command could ever arrive. */
export function usableApplication(answer: unknown): APIApplication {
  const application = answer as APIApplication | null;
  if (typeof application?.id !== 'string') throw new SetupError(NOT_DISCORD);
  if (application.interactions_endpoint_url) {
    throw new SetupError(
      "Discord sends this application's commands elsewhere: clear Interactions Endpoint URL on its General Information page.",
    );
  }
  return application;
}

/** A setting that stops new invitations, though servers that have the bot can play. */
export function inviteObstacle(application: APIApplication): string | undefined {
  if (application.bot_require_code_grant)
    return "The invite link will not work until Requires OAuth2 Code Grant is switched off on the application's Bot page.";
  const installs = application.integration_types_config ?? {};
  if (
    ApplicationIntegrationType.UserInstall in installs &&
    !(ApplicationIntegrationType.GuildInstall in installs)
  )
    return "The invite link will not work until Guild Install is ticked on the application's Installation page.";
  return undefined;
}

/** Takes the answer to `GET /gateway/bot`, and says so if too few of the day's connections are left. */
export function sessionShortage(
  answer: unknown,
  ownShards: number | undefined,
): { readonly advice: string; readonly wait: number } | undefined {
  const { shards, session_start_limit: limit } = answer as APIGatewayBotInfo;
  if (limit.remaining >= (ownShards ?? shards)) return undefined;
  const until = new Date(Date.now() + limit.reset_after).toISOString();
  return {
    advice: `The bot has used up its ${limit.total} connections a day, until ${until}: look for a copy of it that keeps restarting.`,
    wait: limit.reset_after,
  };
}
