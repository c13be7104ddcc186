import { type Config, pagePortOf } from '../config/config.js';
import type { Log } from '../config/log.js';
import type { Bot } from '../discord/bot.js';
import type { Monitor, Probes } from '../ops/monitor.js';
import { portError } from '../ops/port.js';
import type { PageServer } from '../web/server.js';

/** Opens the ports that the settings ask for. Gives the server of the board in a browser, if there is one. */
export async function listen(
  config: Config,
  bot: Bot,
  monitor: Monitor,
  probes: Probes,
  log: Log,
): Promise<PageServer | undefined> {
  const { HTTP_PORT, PORT, HTTP_HOST: host, PUBLIC_URL: url } = config;
  const port = pagePortOf(config);
  if (HTTP_PORT) await monitor.serve({ port: HTTP_PORT, host, variable: 'HTTP_PORT' }, probes);
  else if (PORT && !port)
    // Nobody asked for this port, so the bot plays on without it.
    await monitor
      .serve({ port: PORT, host, variable: 'PORT' }, probes)
      .catch((error: Error) => log.warn(error.message));
  if (!url || !port) return undefined;
  const { servePublicly } = await import('../web/public.js');
  const names = bot.names();
  const server = await servePublicly(bot.runtime, {
    url,
    port,
    host,
    names: (...whose) => names.of(...whose),
    health: monitor.health(probes),
  }).catch((error: unknown) => Promise.reject(portError('PORT', error)));
  log.info(`The board in a browser is served on port ${port}, for ${url}.`);
  return server;
}
