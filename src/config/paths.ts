import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path, { type PlatformPath } from 'node:path';
import { SetupError } from './setup-error.js';

/** `$NAME` and `${NAME}`, PowerShell's `$env:NAME`, and cmd's `%NAME%`. */
const VARIABLE = /\$\{(\w+)\}|\$env:(\w+)|\$([A-Z][A-Z\d_]+|home)\b|%([A-Za-z_]\w{2,})%/g;
/** A command to run, or another user's home. */
const NEEDS_SHELL = /\$\(.*\)|`.*`|^~\w+(?=[/\\])/;

/**
 * The absolute path that a person meant. `.env`, a prompt, systemd and Task Scheduler all pass on what
 * a shell would have expanded or taken off. Whatever exists under the name as it is written comes first.
 */
export function resolvePath(written: string, paths: PlatformPath = path, home = homedir): string {
  if (existsSync(paths.resolve(written))) return paths.resolve(written);
  // On Windows, the argument "C:\my folder\" arrives with a quote in place of its last backslash.
  const bare = written
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/"$/, paths.sep);
  const [unrun] = NEEDS_SHELL.exec(bare) ?? [];
  if (unrun) throw unexpanded(written, `${unrun}, which only a shell understands`);
  // A file that is dragged into a terminal has its spaces and brackets escaped.
  const expanded = (paths.sep === '/' ? bare.replace(/\\([ ()'&])/g, '$1') : bare)
    .replace(/^~(?=[/\\]|$)/, () => '${HOME}')
    .replace(VARIABLE, (whole, ...groups: (string | undefined)[]) => {
      const name = groups.slice(0, 4).find(Boolean) ?? '';
      const value = /^(HOME|USERPROFILE)$/i.test(name) ? home() : process.env[name];
      if (!value) throw unexpanded(written, `${whole}, which is not set here`);
      return value;
    });
  return paths.resolve(expanded);
}

function unexpanded(written: string, what: string): SetupError {
  return new SetupError(`The path ${written.trim()} holds ${what}: write the path out in full.`);
}
