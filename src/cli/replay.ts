import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SetupError } from '../config/setup-error.js';
import { range } from '../games/grid.js';
import { readGameFile } from '../records/game-file.js';
import { localFile } from '../terminal/files.js';
import { plainText } from '../terminal/plain-text.js';
import { replayFrame } from '../views/replay.js';

const MAX_FILE_BYTES = 1024 * 1024;

export async function replayFile(path: string): Promise<void> {
  let text: string;
  try {
    text = legacyHookDecode(await localFile(path).read(MAX_FILE_BYTES));
  } catch {
    throw new SetupError(`The file ${path} could not be opened.`);
  }
  const game = readGameFile(text);
  if (!game.ok) {
    const { fault } = game;
    const cause =
      fault.code === 'badField'
        ? `has a missing or faulty "${fault.field}" line`
        : 'is not a game file that this release can read';
    throw new SetupError(`${path} ${cause}: get it again from /replay.`);
  }
  for (const moves of range(game.value.log.length + 1))
    console.log(`${plainText(replayFrame(game.value, moves, 'plain'))}\n`);
}
