#!/usr/bin/env node
import { createRequire } from 'module';

// An old Node must be able to read this file, so it uses no newer syntax, and loads nothing before the check.

const { engines } = createRequire(import.meta.url)('../../package.json') as {
  engines: { node: string };
};
const [needed, found] = [engines.node.replace('>=', ''), process.versions.node];

function rankOf(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major * 1000 + minor;
}

if (rankOf(found) >= rankOf(needed)) void import('./cli/program.js');
else {
  console.error(
    `Star Pickers needs Node ${needed} or later, but ${process.execPath} is ${found}: install a newer one from https://nodejs.org, or choose it in your host's panel.`,
  );
  process.exitCode = 1;
}
