import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path, { type PlatformPath } from 'node:path';
import type { StoreName } from './backends/backend.js';

const SQLITE = 'sqlite://';

export function storeNameOf(url: string): StoreName {
  if (url.startsWith(SQLITE)) return 'SQLite';
  return url.startsWith('redis') ? 'Redis' : 'PostgreSQL';
}

/** Undefined if the store is a server. */
export function fileOf(
  url: string,
  paths: PlatformPath = path,
  home = homedir,
): string | undefined {
  if (!url.startsWith(SQLITE)) return undefined;
  // In an address, a drive is often written after a third slash.
  const written = url.slice(SQLITE.length).replace(/^\/(?=[a-z]:[/\\])/i, '');
  const literal = paths.resolve(written);
  // An earlier release made a folder called ~, and a store that is there stays in use.
  const isInHome = /^~[/\\]/.test(written) && !existsSync(literal);
  return isInHome ? paths.join(home(), written.slice(2)) : literal;
}
