import { REST, Routes, type RouteLike } from 'discord.js';
import pTimeout from 'p-timeout';
import type { Config } from '../../config/config.js';
import { SetupError } from '../../config/setup-error.js';
import { SECOND } from '../../tasks/clock.js';
import { isOutsideServer } from '../errors.js';
import { inviteObstacle, sessionShortage, usableApplication } from './application.js';
import { bootError } from './connection-errors.js';
import { inviteLink } from './registration.js';
import { userInstallAdvice } from './user-install.js';

const PATIENCE = 10 * SECOND;

/** Looks at the application without connecting or changing anything, so it is safe beside a running bot. */
export async function checkApplication(
  { DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId, SHARD_COUNT, SHARD_IDS }: Config,
  token: string,
): Promise<string> {
  const rest = new REST({ ...(api && { api }), rejectOnRateLimit: () => true }).setToken(token);
  const get = (route: RouteLike): Promise<unknown> =>
    pTimeout(rest.get(route), { milliseconds: PATIENCE });
  try {
    const application = usableApplication(await get(Routes.currentApplication()));
    const { id, name } = application;
    const shortage = sessionShortage(
      await get(Routes.gatewayBot()),
      SHARD_IDS?.length ?? SHARD_COUNT,
    );
    const fault = shortage?.advice ?? inviteObstacle(application);
    if (fault) throw new SetupError(fault);
    if (guildId) {
      await get(Routes.applicationGuildCommands(id, guildId)).catch((error: unknown) => {
        if (!isOutsideServer(error)) throw error;
        throw new SetupError(
          `The bot is not in the server that DISCORD_GUILD_ID names: correct it, or open ${inviteLink(id)}`,
        );
      });
    }
    return `the token belongs to ${name}. Its invite link is ${inviteLink(id)}\n       ${userInstallAdvice(application, guildId)}`;
  } catch (error) {
    throw bootError(error);
  }
}
