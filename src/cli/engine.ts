import { createInterface } from 'node:readline';
import { answerLine } from '../games/stars/engine/protocol.js';
import { decoded } from '../terminal/files.js';

export async function runEngine(): Promise<void> {
  for await (const line of createInterface({
    input: decoded(process.stdin),
    crlfDelay: Infinity,
  })) {
    // Awaited, since the next search would hold back an answer that is still in the pipe's buffer.
    if (line.trim())
      await new Promise((resolve) => process.stdout.write(`${answerLine(line.trim())}\n`, resolve));
  }
}
