import { posix, win32 } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { resolvePath } from '../../src/config/paths.js';

const onLinux = (written) => resolvePath(written, posix, () => '/home/ann');
const onWindows = (written) => resolvePath(written, win32, () => 'C:\\Users\\Ann');

it.each([
  '~/my bots/a',
  '$HOME/my bots/a',
  '${HOME}/my bots/a',
  '"$HOME/my bots/a"',
  "'/home/ann/my bots/a' ",
  '/home/ann/my\\ bots/a',
  '/home/ann/my bots/a\r',
  '$BOTS/a',
])('understands %j', (written) => {
  vi.stubEnv('BOTS', '/home/ann/my bots');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(onLinux(written)).toBe('/home/ann/my bots/a');
});

it.each([
  '%USERPROFILE%\\my bots',
  '$env:UserProfile\\my bots',
  '"C:\\Users\\Ann\\my bots"',
  'C:\\Users\\Ann\\my bots"',
])('understands %j on Windows', (written) => {
  expect(onWindows(written)).toBe('C:\\Users\\Ann\\my bots');
});

it.each(['/a/5$', '/a/$b', '/a/100%', '/a/caf%C3%A9', '/a/~b/c', "/a/ann's"])(
  'keeps %s',
  (path) => {
    expect(onLinux(path)).toBe(path);
  },
);

it.each([
  ['$NO_SUCH_FOLDER/a', '$NO_SUCH_FOLDER, which is not set'],
  ['a-%DATE%.jsonl', '%DATE%, which is not set'],
  ['a-$(date +%F).jsonl', '$(date +%F), which only a shell understands'],
  ['~bob/a', '~bob, which only a shell understands'],
])('names what it cannot expand in %s', (written, cause) => {
  expect(() => onLinux(written)).toThrow(cause);
});
