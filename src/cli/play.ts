import { App } from '../app/app.js';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { storeSetupError } from '../config/setup-error.js';
import { systemClock } from '../ports/clock.js';
import { openStorage } from '../store/open.js';
import { Keyboard } from '../terminal/keyboard.js';
import { Screen } from '../terminal/screen.js';
import { playAtTable } from '../terminal/table.js';

export async function runTable(config: Config): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'terminal');
  const keyboard = new Keyboard();
  const screen = new Screen(keyboard);
  const log = createLog(config, process.stderr);
  const app = new App({ storage, clock: systemClock, log }, screen);
  try {
    await app.start().catch((failure: Error) => Promise.reject(storeSetupError(failure)));
    await playAtTable(app, keyboard, screen);
  } finally {
    keyboard.close();
    await app.stop();
    await storage.close();
  }
}
