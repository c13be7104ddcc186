import { type APIApplication, REST, Routes } from 'discord.js';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { bootError } from './connection-errors.js';
import { isOutsideServer } from './errors.js';
import { inviteLink } from './registration.js';

/** Looks at the application without connecting or changing anything, so it is safe beside a running bot. */
export async function checkApplication(
  { DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId }: Config,
  token: string,
): Promise<string> {
  const rest = new REST(api ? { api } : {}).setToken(token);
  try {
    const { id, name, interactions_endpoint_url } = (await rest.get(
      Routes.currentApplication(),
    )) as APIApplication;
    if (interactions_endpoint_url) {
      throw new SetupError(
        "Discord sends this application's commands elsewhere: clear Interactions Endpoint URL on its General Information page.",
      );
    }
    if (guildId) {
      await rest.get(Routes.applicationGuildCommands(id, guildId)).catch((error: unknown) => {
        if (!isOutsideServer(error)) throw error;
        throw new SetupError(
          `The bot is not in the server that DISCORD_GUILD_ID names: correct it, or open ${inviteLink(id)}`,
        );
      });
    }
    return `the token belongs to ${name}. Its invite link is ${inviteLink(id)}`;
  } catch (error) {
    throw bootError(error);
  }
}
