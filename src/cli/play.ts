import { createApp } from '../app/app.js';
import { Runtime } from '../app/runtime.js';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { storeSetupError } from '../config/setup-error.js';
import { openStorage } from '../store/open.js';
import type { StoreFailure } from '../store/storage.js';
import { systemClock } from '../tasks/clock.js';
import { PLAYER_ID } from '../terminal/command-line.js';
import { Keyboard } from '../terminal/keyboard.js';
import { playInTerminal } from '../terminal/play.js';
import { Screen } from '../terminal/screen.js';
import type { LocalServer } from '../web/local.js';

/** With `mayServe`, a person at a terminal is offered the board in a browser as well. */
export async function runPlay(config: Config, mayServe: boolean = false): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'terminal');
  const keyboard = new Keyboard();
  const web = mayServe && keyboard.isInteractive ? await import('../web/local.js') : undefined;
  const screen = new Screen(keyboard, web && [web.LOCAL_SCOPE]);
  const log = createLog(config, process.stderr);
  const app = web ? web.withLocalPage(createApp()) : createApp();
  const runtime = new Runtime(app, { storage, clock: systemClock, log }, screen);
  let pages: LocalServer | undefined;
  try {
    await runtime.open().catch((failure: StoreFailure) => Promise.reject(storeSetupError(failure)));
    pages = await web?.serveLocally(runtime, PLAYER_ID);
    if (pages) console.log(`For a board that you can touch, open ${pages.link}\n`);
    await runtime.start();
    await playInTerminal(runtime, keyboard, screen);
  } finally {
    pages?.close();
    keyboard.close();
    await runtime.stop();
    await storage.close();
  }
}
