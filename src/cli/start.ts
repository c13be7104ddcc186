import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { SetupError } from '../config/setup-error.js';
import { Bot } from '../discord/bot.js';
import { SECOND, systemClock } from '../ports/clock.js';
import { openStorage } from '../store/open.js';

/** Inside the 10 s that Docker waits before it kills. */
const SHUTDOWN_PATIENCE = 8 * SECOND;

export async function runBot(config: Config): Promise<void> {
  const token = config.DISCORD_TOKEN;
  if (!token) {
    throw new SetupError(
      "DISCORD_TOKEN is not set: copy the token from your application's Bot page at https://discord.com/developers/applications into a file called .env, as DISCORD_TOKEN=<token>.",
    );
  }
  const log = createLog(config, process.stdout);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A background task failed'));
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });

  const storage = await openStorage(config.STORE_URL, 'bot');
  const bot = new Bot(config, { storage, clock: systemClock, log });
  try {
    const fault = await Promise.race([signalled, bot.start(token).then(() => bot.lost)]);
    if (fault) throw fault;
  } finally {
    await Promise.race([bot.stop(), sleep(SHUTDOWN_PATIENCE)]);
    await storage.close();
  }
  log.info('Stopped. Every game is saved.');
}
