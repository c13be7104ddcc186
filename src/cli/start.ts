import pTimeout from 'p-timeout';
import type { Config } from '../config/config.js';
import { createLog, logFindings } from '../config/log.js';
import { Bot } from '../discord/bot.js';
import type { Probes } from '../ops/monitor.js';
import { openStorageAtOnce } from '../store/open.js';
import { SECOND, systemClock } from '../tasks/clock.js';
import type { PageServer } from '../web/server.js';
import { checkHost, storeInUse, tokenOf } from './checks.js';
import { listen } from './listen.js';
import { stopSignal } from './stop-signal.js';

/** Inside the 10 s that Docker waits before it kills. */
const SHUTDOWN_PATIENCE = 8 * SECOND;

export async function runBot(config: Config): Promise<void> {
  const token = tokenOf(config);
  const log = createLog(config, process.stdout);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A background task failed'));
  const signalled = stopSignal();

  // Not awaited, since none of them decides anything.
  for (const check of Object.values(checkHost(config)))
    void check.then((findings) => logFindings(log, findings));
  const storage = await openStorageAtOnce(config.STORE_URL, log);
  logFindings(log, [storeInUse(config)]);
  const listens = config.HTTP_PORT ?? config.PORT ?? config.PUBLIC_URL;
  const monitor = listens ? new (await import('../ops/monitor.js')).Monitor() : undefined;
  const bot = new Bot(config, { storage, clock: systemClock, log, observe: monitor?.observe });
  let pages: PageServer | undefined;
  let isOverdue: boolean;
  try {
    const probes: Probes = { vitals: () => bot.vitals(), storeFault: () => storage.fault() };
    pages = monitor && (await listen(config, bot, monitor, probes, log));
    const fault = await Promise.race([signalled, bot.start(token).then(() => bot.lost)]);
    if (fault) throw fault;
  } finally {
    log.debug('Stopping');
    pages?.close();
    const stopped = bot.stop().then(() => storage.close());
    isOverdue =
      (await pTimeout(stopped, { milliseconds: SHUTDOWN_PATIENCE, fallback: () => true })) === true;
  }
  if (isOverdue) log.warn('Stopped with work unfinished. Every move that was shown is saved.');
  else log.info('Stopped. Every game is saved.');
}
