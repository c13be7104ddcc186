import type { Runtime } from '../app/runtime.js';
import { hashOf, issuePass, newSecret } from '../features/links/pass.js';
import type { App } from '../handlers/feature.js';
import type { SettingsSource } from '../handlers/services.js';
import { type PageServer, servePages } from './server.js';
import { HOME } from './views/home.js';

// The page for someone with no Discord, on their own machine.

export const LOCAL_SCOPE = 'web';
/** STAR, on a telephone's keys. It stays the same so that an open page finds the server again. */
export const USUAL_PORT = 7827;
const HOST = '127.0.0.1';

export interface LocalServer extends PageServer {
  readonly link: string;
}

/** The app with picture boards in the page's scope, since those are what it draws. */
export function withLocalPage(app: App): App {
  return {
    ...app,
    settings(records) {
      const source = app.settings(records);
      const pictured =
        (read: SettingsSource['read']): SettingsSource['read'] =>
        async (scopeId) => ({
          ...(await read(scopeId)),
          ...(scopeId === LOCAL_SCOPE && { style: 'picture' }),
        });
      return {
        read: pictured((scopeId) => source.read(scopeId)),
        recent: pictured((scopeId) => source.recent(scopeId)),
        changed: (scopeId) => source.changed(scopeId),
      };
    },
  };
}

/** With no `port`, the usual one, or any if that is taken. The link's key is good until the server closes. */
export async function serveLocally(
  runtime: Runtime,
  userId: string,
  port?: number,
): Promise<LocalServer> {
  const key = newSecret();
  const holder = {
    userId,
    scopeId: LOCAL_SCOPE,
    channelId: HOME,
    venue: 'other',
    subject: HOME,
  } as const;
  const serve = (wanted: number): Promise<PageServer> =>
    servePages(runtime, {
      port: wanted,
      host: HOST,
      origins: (actual) =>
        [HOST, 'localhost'].map((host) => new URL(`http://${host}:${actual}`).origin),
      redeem: async (secret) =>
        hashOf(secret) === hashOf(key) ? issuePass(holder, 'session', runtime.services) : undefined,
      refusals: { link: 'web.refused.key', session: 'web.refused.key' },
      names: async () => undefined,
    });
  const server = await (port === undefined ? serve(USUAL_PORT).catch(() => serve(0)) : serve(port));
  return { ...server, link: `http://${HOST}:${server.port}/#${key}` };
}
