import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Random } from '../../src/games/random.js';
import { STARS } from '../../src/games/stars/game.js';
import { afterMoves, maySwap } from '../../src/games/stars/rules/game.js';
import { rankedPicks } from '../../src/games/stars/rules/ranking.js';
import type { StarsTable } from '../../src/games/stars/table.js';
import { recordMove } from '../../src/tables/moves.js';
import { newSide, newTable } from '../../src/tables/plan.js';
import { isLive, stateOf } from '../../src/tables/state.js';

/** A duel after each of its picks. Each takes the most that it can, with a swap if that helps. */
export function greedyDuel(random: Random, changes = {}) {
  const plan: any = {
    game: STARS,
    setup: { ...STARS.challengeSetup!(random), ...changes },
    sides: [newSide({ kind: 'open' }), newSide({ kind: 'open' })],
    clock: 0,
  };
  let table = newTable({ scopeId: '1', channelId: '2' }, plan, 0) as StarsTable;
  const tables = [table];
  while (isLive(table)) {
    const state = stateOf(table);
    const rows = [...state.board.rows.keys()];
    const swaps = rows.flatMap((r1) =>
      rows.slice(r1 + 1).map((r2) => [{ swap: [r1, r2] as const }]),
    );
    const [best] = [[], ...(maySwap(state) ? swaps : [])]
      .map((swap) => ({ swap, pick: rankedPicks(afterMoves(state, swap))[0]! }))
      .toSorted((a, b) => b.pick.stars - a.pick.stars);
    const { y, x, dir } = best!.pick;
    for (const move of [...best!.swap, { y, x, dir }]) table = recordMove(table, move, {}, 0);
    tables.push(table);
  }
  return tables;
}

/** Decodes a PNG with Skia, which had no part in encoding it. */
export async function decode(bytes: Uint8Array) {
  const image = await loadImage(bytes);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = Buffer.from(pen.getImageData(0, 0, width, height).data);
  const at = (x: number, y: number) => pixels.readUIntBE(4 * (y * width + x), 3);
  return { width, height, at };
}
