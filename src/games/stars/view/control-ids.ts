import { z } from 'zod';
import { type ControlId, controlId, numberPart, textPart } from '../../../chat/control-ids.js';
import type { Pick } from '../rules/game.js';
import { type Direction, DIRECTIONS } from '../rules/pickers.js';

const [table, position] = [textPart, numberPart];
const dir = z.enum(DIRECTIONS);

/** The menus that make a move, which work alike on a channel's table and on a person's puzzle. */
export interface MenuIds {
  readonly row: ControlId<[table: string]>;
  readonly pick: ControlId<[table: string, position: number, y: number, dir: Direction]>;
  readonly preview: ControlId<[table: string]>;
  readonly swap: ControlId<[table: string, position: number, r1: number, r2: number]>;
}

export function menuIds(row: string, pick: string, preview: string, swap: string): MenuIds {
  return {
    row: controlId(row, table),
    pick: controlId(pick, table, position, numberPart, dir),
    preview: controlId(preview, table),
    swap: controlId(swap, table, position, numberPart, numberPart),
  };
}

export const STARS_IDS = {
  ...menuIds('row', 'pick', 'preview', 'swap'),
  miss: controlId('miss', table, position, numberPart, numberPart, dir),
  finish: controlId('finish', table, position),
  take: controlId('take', table, position),
  /** The last part only tells apart the menus of one message. */
  swapAndTake: controlId('swapTake', table, position, numberPart, numberPart, textPart),
  swappedRow: controlId('swapRow', table, position, numberPart, numberPart),
};

/** A whole pick as the value of a menu's choice. */
export function pickValue(pick: Pick): string {
  return [pick.y, pick.x, pick.dir].join();
}

const pickParts = z.tuple([numberPart.pipe(z.int()), numberPart.pipe(z.int()), dir]);

export function parsePickValue(value: string): Pick | undefined {
  const parts = pickParts.safeParse(value.split(',')).data;
  return parts && { y: parts[0], x: parts[1], dir: parts[2] };
}
