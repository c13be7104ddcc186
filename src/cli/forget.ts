import { forget } from '../features/privacy/forget.js';
import { createApp } from '../app/app.js';
import { offlineServices } from '../app/services.js';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { openStorage } from '../store/open.js';
import { isNewer } from '../store/storage.js';
import { systemClock } from '../tasks/clock.js';
import { explained, requireStoreExists } from './transfer.js';

export async function forgetPerson(config: Config, typed: string): Promise<void> {
  const userId = /^(?:<@!?)?(\d{15,20})>?$/.exec(typed.trim())?.[1];
  if (!userId)
    throw new SetupError(
      "That is no user id, which is a number of about 18 digits: turn on Discord's Developer Mode, and choose Copy User ID.",
    );
  requireStoreExists(config.STORE_URL);
  const log = createLog(config, process.stderr);
  const storage = await openStorage(config.STORE_URL, 'bot', log);
  try {
    const services = offlineServices(createApp(), storage, systemClock, log);
    await services.indexing.ofOpen();
    await forget(userId, services);
    console.error(`${userId} is forgotten. Any bar of theirs stays.`);
  } catch (error) {
    throw isNewer(error)
      ? new SetupError(`${causeOf(error)}: run this again with that release.`)
      : explained(error);
  } finally {
    await storage.close();
  }
}
