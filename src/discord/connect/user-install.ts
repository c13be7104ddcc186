import { type APIApplication, ApplicationIntegrationType } from 'discord.js';

function isSwitchedOn({ integration_types_config: installs = {} }: APIApplication): boolean {
  return ApplicationIntegrationType.UserInstall in installs;
}

/** Whether commands can be offered to accounts. Those registered in one server cannot. */
export function hasUserInstall(application: APIApplication, guildId: string | undefined): boolean {
  return isSwitchedOn(application) && !guildId;
}

/** The link that adds the app to an account, after whatever must be done before it works. */
export function userInstallAdvice(
  application: APIApplication,
  guildId: string | undefined,
): string {
  const { id } = application;
  const link = `https://discord.com/oauth2/authorize?client_id=${id}&integration_type=1&scope=applications.commands`;
  const steps = [
    !isSwitchedOn(application) &&
      `tick User Install at https://discord.com/developers/applications/${id}/installation`,
    guildId && 'unset DISCORD_GUILD_ID',
  ].filter(Boolean);
  return steps.length === 0
    ? `To play in DMs and other servers, add the app to your account: ${link}`
    : `Play in DMs and other servers (User Install) is off. To turn it on, ${steps.join(' and ')} and restart the bot. People then add the app to their accounts with ${link}`;
}
