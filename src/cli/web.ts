import open from 'open';
import { createApp } from '../app/app.js';
import { Runtime } from '../app/runtime.js';
import { SilentPoster } from '../chat/silent-poster.js';
import type { Config } from '../config/config.js';
import { createLog } from '../config/log.js';
import { SetupError, storeSetupError } from '../config/setup-error.js';
import { portError } from '../ops/port.js';
import { openStorage } from '../store/open.js';
import type { StoreFailure } from '../store/storage.js';
import { systemClock } from '../tasks/clock.js';
import { PLAYER_ID } from '../terminal/command-line.js';
import { LOCAL_SCOPE, type LocalServer, serveLocally, withLocalPage } from '../web/local.js';
import { stopSignal } from './stop-signal.js';

export async function runWeb(
  config: Config,
  options: { port?: string; open: boolean },
): Promise<void> {
  const port = options.port === undefined ? undefined : Number(options.port);
  if (options.port !== undefined && (!/^\d+$/.test(options.port) || port! > 65_535))
    throw new SetupError(
      '--port must be a whole number from 1 to 65535, or 0 for any that is free.',
    );
  const signalled = stopSignal();
  const storage = await openStorage(config.STORE_URL, 'terminal');
  const log = createLog(config, process.stderr);
  const dependencies = { storage, clock: systemClock, log, threads: config.WORKERS };
  const runtime = new Runtime(
    withLocalPage(createApp()),
    dependencies,
    new SilentPoster([LOCAL_SCOPE]),
  );
  let pages: LocalServer | undefined;
  try {
    await runtime.open().catch((failure: StoreFailure) => Promise.reject(storeSetupError(failure)));
    await runtime.start();
    pages = await serveLocally(runtime, PLAYER_ID, port).catch((error: unknown) => {
      throw portError('--port', error);
    });
    console.log(
      `Play at ${pages.link}\nKeep the link to yourself. Ctrl+C stops the server, and every game is saved.`,
    );
    // The link is there to be followed by hand.
    if (options.open && process.stdout.isTTY) (await open(pages.link)).on('error', () => {});
    await signalled;
  } finally {
    pages?.close();
    await runtime.stop();
    await storage.close();
  }
}
