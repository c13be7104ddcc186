import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Config, loadConfig, requireToken } from '../config/config.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { checkApplication } from '../discord/checkup.js';
import { KeyvStorage } from '../store/keyv-storage.js';
import { openBackend } from '../store/open.js';

/** Prints a check's verdict, and says whether it passed. */
async function report(subject: string, check: () => Promise<string>): Promise<boolean> {
  try {
    console.log(`ok     ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(
      `FAULT  ${subject}: ${error instanceof SetupError ? error.message : causeOf(error)}`,
    );
    return false;
  }
}

async function checkStore({ STORE_URL }: Config): Promise<string> {
  const backend = await openBackend(STORE_URL);
  const storage = new KeyvStorage(backend, 'terminal');
  const key = `doctor:${process.pid}`;
  try {
    await storage.overwrite({ key, record: { format: 1 } });
    if (!(await storage.peek(key))) throw new Error('a record that was written is not there');
    await storage.overwrite({ key, record: undefined });
    const warnings = (await backend.warnings?.()) ?? [];
    return ['it can be written and read.', ...warnings].join('\nnote   Store: ');
  } catch (error) {
    throw new SetupError(
      `${causeOf(error)}: check that it has free space and that this user may write to it.`,
    );
  } finally {
    await storage.close();
  }
}

async function checkPort({ HTTP_PORT: port, HTTP_HOST: host }: Config): Promise<string> {
  const server = createServer();
  try {
    await once(server.listen(port, host), 'listening');
    server.close();
    return 'it is free.';
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return 'it is in use, which is right only if the bot is running.';
  }
}

export async function runDoctor(): Promise<void> {
  let config!: Config;
  const passed = [
    await report('Settings', async () => ((config = loadConfig()), 'all are valid.')),
  ];
  if (passed[0]) {
    passed.push(
      await report('Discord', async () => checkApplication(config, requireToken(config))),
    );
    passed.push(await report('Store', () => checkStore(config)));
    if (config.HTTP_PORT) passed.push(await report('HTTP_PORT', () => checkPort(config)));
  }
  if (passed.includes(false)) process.exitCode = 1;
}
