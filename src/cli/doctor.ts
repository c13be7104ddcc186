import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Config, loadConfig, requireToken } from '../config/config.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { checkApplication } from '../discord/checkup.js';
import { checkStore } from './check-store.js';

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
