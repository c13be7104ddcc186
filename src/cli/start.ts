import pTimeout from 'p-timeout';
import type { Config } from '../config/config.js';
import { createLog, logFindings } from '../config/log.js';
import { Bot } from '../discord/bot.js';
import { openStorageAtOnce } from '../store/open.js';
import { SECOND, systemClock } from '../tasks/clock.js';
import { checkHost, storeInUse, tokenOf } from './checks.js';

/** Inside the 10 s that Docker waits before it kills. */
const SHUTDOWN_PATIENCE = 8 * SECOND;

export async function runBot(config: Config): Promise<void> {
  const token = tokenOf(config);
  const log = createLog(config, process.stdout);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A background task failed'));
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'])
      process.on(signal, () => resolve(undefined));
  });

  // Not awaited, since none of them decides anything.
  for (const check of Object.values(checkHost(config)))
    void check.then((findings) => logFindings(log, findings));
  const storage = await openStorageAtOnce(config.STORE_URL, log);
  logFindings(log, [storeInUse(config)]);
  const { HTTP_PORT, PORT, HTTP_HOST: host } = config;
  const port = HTTP_PORT ?? PORT;
  const monitor = port ? new (await import('../ops/monitor.js')).Monitor() : undefined;
  const bot = new Bot(config, { storage, clock: systemClock, log, observe: monitor?.observe });
  let isOverdue: boolean;
  try {
    if (port)
      await monitor
        ?.serve(
          { port, host, variable: HTTP_PORT ? 'HTTP_PORT' : 'PORT' },
          { vitals: () => bot.vitals(), storeFault: () => storage.fault() },
        )
        .catch((error: Error) => {
          // Nobody asked for this port, so the bot plays on without it.
          if (HTTP_PORT) throw error;
          log.warn(error.message);
        });
    const fault = await Promise.race([signalled, bot.start(token).then(() => bot.lost)]);
    if (fault) throw fault;
  } finally {
    log.debug('Stopping');
    const stopped = bot.stop().then(() => storage.close());
    isOverdue =
      (await pTimeout(stopped, { milliseconds: SHUTDOWN_PATIENCE, fallback: () => true })) === true;
  }
  if (isOverdue) log.warn('Stopped with work unfinished. Every move that was shown is saved.');
  else log.info('Stopped. Every game is saved.');
}
