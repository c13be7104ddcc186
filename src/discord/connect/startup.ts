import { setTimeout as sleep } from 'node:timers/promises';
import { Events, RequestMethod, Routes, type Client, type REST } from 'discord.js';
import { type Log, logFindings } from '../../config/log.js';
import type { SetupError } from '../../config/setup-error.js';
import { SECOND } from '../../tasks/clock.js';
import { checkInstalls, sessionShortage, usableApplication } from './application.js';
import { bootError } from './connection-errors.js';
import { inviteLink } from './registration.js';
import { aloud, persist, persistentShards } from './retry.js';
import { hasUserInstall } from './user-install.js';

interface Steps {
  readonly client: Client;
  readonly token: string;
  readonly log: Log;
  /** The only server to register the commands in, if there is one. */
  readonly guildId: string | undefined;
  /** Resolves if Discord ends the connection for good. */
  readonly lost: Promise<SetupError>;
  /** Opens the store and registers the commands. */
  readonly prepare: (applicationId: string, hasUserInstall: boolean) => Promise<void>;
}

/** Resolves once the bot is connected, outlasting any failure that may pass. Rejects with a `SetupError`. */
export async function startUp(steps: Steps): Promise<void> {
  const { client, token, log, guildId, prepare } = steps;
  const stopPersisting = persistAtStart(client.rest, log);
  try {
    // Registering comes first, since a crash loop that connects each time gets the token reset.
    client.rest.setToken(token);
    const application = usableApplication(await client.rest.get(Routes.currentApplication()));
    await prepare(application.id, hasUserInstall(application, guildId));
    await waitForSessions(client, log);
    await aloud(log, "Discord's gateway", connect(steps));
    log.info(
      `Connected as ${client.user?.tag}. To add the bot to a server, open ${inviteLink(application.id)}`,
    );
    logFindings(log, checkInstalls(application, guildId));
  } catch (error) {
    throw bootError(error);
  } finally {
    stopPersisting();
  }
}

/** On the client's own REST, since `login` makes one of these requests itself, and can run only once. */
function persistAtStart(rest: REST, log: Log): () => void {
  const request = rest.request.bind(rest);
  rest.request = (options) => {
    const awaited =
      options.method === RequestMethod.Put
        ? 'Discord to register the commands, of which it takes 200 new ones a day'
        : 'Discord to answer';
    return persist(log, () => aloud(log, awaited, request(options)));
  };
  return () => void (rest.request = request);
}

async function waitForSessions({ rest, options: { shards } }: Client, log: Log): Promise<void> {
  const ownShards = Array.isArray(shards) ? shards.length : undefined;
  for (;;) {
    const shortage = sessionShortage(await rest.get(Routes.gatewayBot()), ownShards);
    if (!shortage) return;
    log.warn(`${shortage.advice} It will connect then.`);
    await sleep(shortage.wait + SECOND);
  }
}

async function connect({ client, token, log, lost }: Steps): Promise<void> {
  client.options.ws = { ...client.options.ws, buildStrategy: persistentShards(log) };
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await Promise.race([
    Promise.all([client.login(token), ready]),
    lost.then((error) => Promise.reject(error)),
  ]);
}
