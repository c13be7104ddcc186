import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
} from 'discord.js';
import { fact, type Finding, warning } from '../../config/finding.js';
import { SetupError } from '../../config/setup-error.js';
import { NOT_DISCORD } from './connection-errors.js';
import { INVITE_PERMISSIONS, inviteLink } from './registration.js';
import { userInstallAdvice } from './user-install.js';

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

/** All that there is to say about how the application is installed. Servers that have the bot can play regardless. */
export function checkInstalls(application: APIApplication, guildId: string | undefined): Finding[] {
  const obstacles = [inviteObstacle(application), addAppObstacle(application)];
  return [
    fact(userInstallAdvice(application, guildId)),
    ...obstacles.flatMap((text) => (text ? [warning(text)] : [])),
  ];
}

export function notInServer(applicationId: string): string {
  return `The bot is not in the server that DISCORD_GUILD_ID names, so it has no commands anywhere: correct the id, or invite it there with ${inviteLink(applicationId)}`;
}

/** The Add App button on the bot's profile asks for the default install settings, not for what the invite link does. */
function addAppObstacle(application: APIApplication): string | undefined {
  const { id, custom_install_url: ownLink, integration_types_config: installs } = application;
  const asked = installs
    ? installs[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params
    : application.install_params;
  if (!asked || ownLink) return undefined;
  const hasBot = asked.scopes.includes(OAuth2Scopes.Bot);
  const missing = new PermissionsBitField(hasBot ? BigInt(asked.permissions) : 0n)
    .missing(INVITE_PERMISSIONS)
    .map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
  if (missing.length === 0) return undefined;
  return `Discord's Add App button adds the app ${hasBot ? 'with too few permissions' : 'without its bot'}, so threads, clocks and the daily post may not work in servers that use it: under Default Install Settings, Guild Install, at https://discord.com/developers/applications/${id}/installation add ${hasBot ? '' : 'the scope bot and '}the permissions ${missing.join(', ')}.`;
}

function inviteObstacle(application: APIApplication): string | undefined {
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
