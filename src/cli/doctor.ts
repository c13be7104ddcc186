import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Config, loadConfig, pagePortOf } from '../config/config.js';
import { fact, type Finding, warning } from '../config/finding.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { checkApplication } from '../discord/connect/checkup.js';
import { portError } from '../ops/port.js';
import { openSoundBackend } from '../store/open.js';
import { SECOND } from '../tasks/clock.js';
import { checkHost, storeInUse, tokenOf } from './checks.js';

// A FAULT is what would keep `start` from playing, and a note is what it would warn of.

const LABELS = { info: 'ok', warn: 'note', fault: 'FAULT', wait: 'wait' };

function print(label: keyof typeof LABELS, subject: string, text: string): void {
  console.log(`${LABELS[label].padEnd(7)}${subject}: ${text}`);
}

async function report(subject: string, check: () => Promise<readonly Finding[]>): Promise<void> {
  const slow = setTimeout(() => print('wait', subject, 'still checking.'), 3 * SECOND);
  try {
    for (const { level, text } of await check()) print(level, subject, text);
  } catch (error) {
    process.exitCode = 1;
    print('fault', subject, error instanceof SetupError ? error.message : causeOf(error));
  } finally {
    clearTimeout(slow);
  }
}

async function checkStore(config: Config): Promise<Finding[]> {
  const backend = await openSoundBackend(config.STORE_URL, 'bot', (one) =>
    one.examine?.((notice) => print('wait', 'Store', notice)),
  );
  try {
    return [storeInUse(config), ...((await backend.warnings?.()) ?? []).map(warning)];
  } finally {
    await backend.adapter.disconnect?.();
  }
}

async function checkPort(
  { HTTP_HOST, PUBLIC_URL }: Config,
  variable: string,
  port: number,
): Promise<Finding[]> {
  const server = createServer();
  try {
    await once(server.listen(port, HTTP_HOST), 'listening');
    server.close();
    return [fact('it is free.')];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE')
      return [warning('it is in use, which is right only if the bot is running.')];
    const fault = portError(variable, error);
    if (variable === 'HTTP_PORT' || PUBLIC_URL) throw fault;
    return [warning(fault.message)];
  }
}

async function checkPublicUrl(url: string, port: number | undefined): Promise<Finding[]> {
  const answer = await fetch(`${url}/words`, { signal: AbortSignal.timeout(5 * SECOND) })
    .then(async (response) =>
      (await response.text()).includes('"web.board"') ? '' : `status ${response.status}`,
    )
    .catch((error: Error) => causeOf(error.cause ?? error));
  return [
    answer
      ? warning(
          `${url} does not show the board (${answer}). That is right while the bot is stopped; otherwise have it lead to port ${port} of this machine.`,
        )
      : fact(`${url} shows the board.`),
  ];
}

export async function runDoctor(): Promise<void> {
  let config = undefined as Config | undefined;
  await report('Settings', async () => {
    config = loadConfig();
    return [fact(`all are valid, and so is Node ${process.versions.node}.`)];
  });
  if (config) await checkAll(config);
}

async function checkAll(config: Config): Promise<void> {
  for (const [subject, findings] of Object.entries(checkHost(config)))
    await report(subject, () => findings);
  await report('Discord', async () => checkApplication(config, tokenOf(config)));
  await report('Store', () => checkStore(config));
  const { HTTP_PORT, PUBLIC_URL } = config;
  const PORT = pagePortOf(config) ?? (HTTP_PORT ? undefined : config.PORT);
  for (const [variable, port] of Object.entries({ HTTP_PORT, PORT }))
    if (port) await report(variable, () => checkPort(config, variable, port));
  if (PUBLIC_URL) await report('PUBLIC_URL', () => checkPublicUrl(PUBLIC_URL, PORT));
}
