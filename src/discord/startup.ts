import { type APIApplication, type Client, Events, Routes } from 'discord.js';
import type { Log } from '../config/log.js';
import type { SetupError } from '../config/setup-error.js';
import { bootError } from './connection-errors.js';
import { inviteLink } from './registration.js';

interface Steps {
  readonly client: Client;
  readonly token: string;
  readonly log: Log;
  /** Resolves if Discord ends the connection for good. */
  readonly lost: Promise<SetupError>;
  /** Opens the store and registers the commands. */
  readonly prepare: (applicationId: string) => Promise<void>;
}

/** Resolves once the bot is connected. Rejects with a `SetupError`. */
export async function startUp({ client, token, log, lost, prepare }: Steps): Promise<void> {
  try {
    // Registering comes first, since a crash loop that connects each time gets the token reset.
    client.rest.setToken(token);
    const { id } = (await client.rest.get(Routes.currentApplication())) as APIApplication;
    await prepare(id);
    const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    await Promise.race([
      Promise.all([client.login(token), ready]),
      lost.then((error) => Promise.reject(error)),
    ]);
    log.info(
      `Connected as ${client.user?.tag}. To add the bot to a server, open ${inviteLink(id)}`,
    );
  } catch (error) {
    throw bootError(error);
  }
}
