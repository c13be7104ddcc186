import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Config, loadConfig, requireToken } from '../config/config.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { checkApplication } from '../discord/connect/checkup.js';
import { SECOND } from '../tasks/clock.js';
import { checkStore } from './check-store.js';

/** Prints a check's verdict, and says whether it passed. */
async function report(subject: string, check: () => Promise<string>): Promise<boolean> {
  const slow = setTimeout(() => console.log(`wait   ${subject}: still checking.`), 3 * SECOND);
  try {
    console.log(`ok     ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(
      `FAULT  ${subject}: ${error instanceof SetupError ? error.message : causeOf(error)}`,
    );
    return false;
  } finally {
    clearTimeout(slow);
  }
}

async function checkPort(port: number, host: string | undefined): Promise<string> {
  const server = createServer();
  try {
    await once(server.listen(port, host), 'listening');
    server.close();
    return 'it is free.';
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return 'it is in use, which is right only if the bot is running.';
    const remedy =
      code === 'EACCES'
        ? 'choose a port above 1023 that the system has not reserved'
        : 'HTTP_HOST must be an address of this machine, or unset';
    throw new SetupError(`it could not be opened (${causeOf(error)}): ${remedy}.`);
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
    const { HTTP_PORT, PORT, HTTP_HOST } = config;
    const port = HTTP_PORT ?? PORT;
    if (port)
      passed.push(await report(HTTP_PORT ? 'HTTP_PORT' : 'PORT', () => checkPort(port, HTTP_HOST)));
    else if (process.env.PORT)
      await report('PORT', async () => 'it is no port number, so nothing will listen.');
  }
  if (passed.includes(false)) process.exitCode = 1;
}
