import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { LoopbackDiscord } from './loopback/discord.js';
import { TOKEN } from './loopback/ids.js';
import { until } from './until.js';

const MAIN =
  process.env.BUNDLED_MAIN ?? fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'star-pickers-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built program, as a process that inherits none of the developer's settings. */
export function launch(
  args: string[],
  { cwd = scratchFolder(), env = {}, inTerminal = false } = {},
) {
  const command = [process.execPath, MAIN, ...args].map((word) => `'${word}'`).join(' ');
  const child = inTerminal
    ? spawn('script', ['--quiet', '--command', `exec ${command}`, '/dev/null'], { cwd, env })
    : spawn(process.execPath, [MAIN, ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}); // It may exit without reading everything.
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await kill('SIGKILL');
  });
  return { child, output, exited, kill };
}

export function run(args: string[], input = '', options = {}) {
  const { child, exited } = launch(args, options);
  child.stdin.end(input);
  return exited;
}

export function botEnv(discord: LoopbackDiscord) {
  return { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl };
}

export async function launchBot(discord: LoopbackDiscord, cwd: string, env = {}) {
  const bot = launch(['start'], { cwd, env: { ...botEnv(discord), ...env } });
  await until('the bot to connect', () => {
    if (bot.child.exitCode !== null) throw new Error(`The bot exited: ${bot.output.stderr}`);
    return bot.output.stdout.includes('Connected as');
  });
  return bot;
}
