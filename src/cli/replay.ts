import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createApp } from '../app/app.js';
import { markdownOf } from '../chat/layout.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { readGameFile } from '../features/history/game-file.js';
import { replayFrame } from '../features/history/replay.js';
import { range } from '../games/grid.js';
import { isStandardInput, localFile } from '../terminal/files.js';
import { plainText } from '../terminal/plain-text.js';
import { ENGLISH } from '../text/languages.js';

const MAX_FILE_BYTES = 1024 * 1024;

export async function replayFile(path: string): Promise<void> {
  let text: string;
  try {
    text = legacyHookDecode(
      await (isStandardInput(path) ? buffer(process.stdin) : localFile(path).read(MAX_FILE_BYTES)),
    );
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The file ${path} could not be opened (${causeOf(error)}).`);
  }
  const game = readGameFile(text, createApp().games);
  if (!game.ok) {
    const { fault } = game;
    const cause =
      fault.code === 'badField'
        ? `has a missing or faulty "${fault.field}" line`
        : 'is not a game file that this release can read';
    throw new SetupError(`${path} ${cause}: get it again from /replay.`);
  }
  for (const moves of range(game.value.log.length + 1))
    console.log(`${plainText(markdownOf(replayFrame(game.value, moves, 'plain'), ENGLISH))}\n`);
}
