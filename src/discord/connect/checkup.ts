import { REST, Routes, type RouteLike } from 'discord.js';
import pTimeout from 'p-timeout';
import type { Config } from '../../config/config.js';
import { fact, type Finding, warning } from '../../config/finding.js';
import { SetupError } from '../../config/setup-error.js';
import { SECOND } from '../../tasks/clock.js';
import { isOutsideServer } from '../errors.js';
import { checkInstalls, notInServer, sessionShortage, usableApplication } from './application.js';
import { bootError } from './connection-errors.js';
import { inviteLink } from './registration.js';

const PATIENCE = 10 * SECOND;

/** Looks at the application without connecting or changing anything, so it is safe beside a running bot. */
export async function checkApplication(
  { DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId, SHARD_COUNT, SHARD_IDS }: Config,
  token: string,
): Promise<Finding[]> {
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
    if (shortage) throw new SetupError(shortage.advice);
    const findings = [
      fact(`the token belongs to ${name}. Its invite link is ${inviteLink(id)}`),
      ...checkInstalls(application, guildId),
    ];
    if (guildId) {
      await get(Routes.applicationGuildCommands(id, guildId)).catch((error: unknown) => {
        if (!isOutsideServer(error)) throw error;
        findings.push(warning(notInServer(id)));
      });
    }
    return findings;
  } catch (error) {
    throw bootError(error);
  }
}
