import { homedir } from 'node:os';
import path, { type PlatformPath } from 'node:path';
import { resolvePath } from '../config/paths.js';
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
  return resolvePath(written, paths, home);
}

/** For the operator. A server is named without its user, password and options. */
export function placeOf(url: string): string {
  const file = fileOf(url);
  if (file) return `the SQLite file ${file}`;
  // With an @ among the options, there is no telling where a password ends.
  const server = /^\w+:\/\/(?:[^?]*@)?([^?#@]*)(?:[?#][^@]*)?$/.exec(url)?.[1];
  return `${storeNameOf(url)}${server ? ` at ${server}` : ''}`;
}
