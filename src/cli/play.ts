import { createApp } from '../app/app.js';
import { Runtime } from '../app/runtime.js';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { storeSetupError } from '../config/setup-error.js';
import { openStorage } from '../store/open.js';
import type { StoreFailure } from '../store/storage.js';
import { systemClock } from '../tasks/clock.js';
import { Keyboard } from '../terminal/keyboard.js';
import { playInTerminal } from '../terminal/play.js';
import { Screen } from '../terminal/screen.js';

export async function runPlay(config: Config): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'terminal');
  const keyboard = new Keyboard();
  const screen = new Screen(keyboard);
  const log = createLog(config, process.stderr);
  const runtime = new Runtime(createApp(), { storage, clock: systemClock, log }, screen);
  try {
    await runtime.open().catch((failure: StoreFailure) => Promise.reject(storeSetupError(failure)));
    await runtime.start();
    await playInTerminal(runtime, keyboard, screen);
  } finally {
    keyboard.close();
    await runtime.stop();
    await storage.close();
  }
}
