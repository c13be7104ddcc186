// All that a barred person may use. Whatever is not listed here is refused to them.

export const LOOKING_COMMANDS: ReadonlySet<string> = new Set([
  'board',
  'describe',
  'help',
  'games',
  'stats',
  'leaderboard',
  'replay',
  'review',
  'arena standings',
  'forget',
]);

/** By the first part of their ids. */
export const LOOKING_CONTROLS: ReadonlySet<string> = new Set([
  'describe',
  'help',
  'more',
  'dice',
  'ladder',
  'pastLadder',
  'replay',
  'step',
  'file',
  'review',
  'lesson',
  'arenaPage',
  'forget',
]);
