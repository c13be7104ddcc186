import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { checkNoTokenMissed, type Config, requireToken } from '../config/config.js';
import { fact, type Finding, warning } from '../config/finding.js';
import { USUAL_PAGE_PORT } from '../config/public-url.js';
import { unreadSettings } from '../config/unread-settings.js';
import { placeOf } from '../store/location.js';
import { SECOND } from '../tasks/clock.js';

// The checks of this machine, which `start` and `doctor` both make.

const CANVAS_PATIENCE = 20 * SECOND;

export function tokenOf(config: Config): string {
  checkNoTokenMissed(config);
  return requireToken(config);
}

/** By subject. None of them is a reason not to start. */
export function checkHost(config: Config): Record<string, Promise<Finding[]>> {
  return {
    Settings: Promise.resolve([...unreadSettings().map(warning), ...checkPortNumber(config)]),
    Network: Promise.resolve(checkProxy()),
    Pictures: checkCanvas(),
  };
}

export function storeInUse({ STORE_URL }: Config): Finding {
  return fact(`Games are kept in ${placeOf(STORE_URL)}.`);
}

function checkPortNumber({ HTTP_PORT, PORT, PUBLIC_URL }: Config): Finding[] {
  if (process.env.PORT && !PORT && PUBLIC_URL)
    return [
      warning(`PORT is no port number, so the board in a browser is served on ${USUAL_PAGE_PORT}.`),
    ];
  return process.env.PORT && !PORT && !HTTP_PORT
    ? [warning('PORT is no port number, so nothing will listen.')]
    : [];
}

function checkProxy(): Finding[] {
  const name = Object.keys(process.env).find(
    (one) => /^(https?|all)_proxy$/i.test(one) && process.env[one],
  );
  if (!name) return [];
  return [
    warning(
      `${name} is set, but the bot connects to Discord directly: if only the proxy is let out, it cannot start until this machine may reach discord.com, *.discord.gg and cdn.discordapp.com on port 443.`,
    ),
  ];
}

/** In a process of its own, since the library is large, and crashes on a processor that is too old. */
async function checkCanvas(): Promise<Finding[]> {
  try {
    const library = createRequire(import.meta.url).resolve('@napi-rs/canvas');
    await promisify(execFile)(process.execPath, ['-e', 'require(process.argv[1])', library], {
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
      timeout: CANVAS_PATIENCE,
    });
    return [];
  } catch (error) {
    const { signal, killed } = error as { signal?: string; killed?: boolean };
    // Too slow, or stopped along with the bot, which says nothing about the library.
    if (killed || /^SIG(INT|TERM|HUP)$/.test(signal ?? '')) return [];
    return [
      warning(
        `The drawing library @napi-rs/canvas ${signal ? `crashes (${signal})` : 'does not load'} on ${process.platform} ${process.arch}, so boards are sent as text, and stats and reviews have no charts: delete node_modules and run npm install on this machine, without --omit=optional.`,
      ),
    ];
  }
}
