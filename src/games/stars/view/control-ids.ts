import { z } from 'zod';
import { controlId, type ControlId, numberPart, textPart } from '../../../chat/control-ids.js';
import type { Pick, StarsMove, Swap } from '../rules/game.js';
import { type Direction, DIRECTIONS } from '../rules/pickers.js';

const [table, position] = [textPart, numberPart];
const dir = z.enum(DIRECTIONS);

/** The menus that make a move, which work alike on a channel's table and in a person's exercise. */
export interface MenuIds {
  readonly row: ControlId<[table: string]>;
  readonly pick: ControlId<[table: string, position: number, y: number, dir: Direction]>;
  readonly preview: ControlId<[table: string]>;
  readonly swap: ControlId<[table: string, position: number, r1: number, r2: number]>;
}

function menuIds(row: string, pick: string, preview: string, swap: string): MenuIds {
  return {
    row: controlId(row, table),
    pick: controlId(pick, table, position, numberPart, dir),
    preview: controlId(preview, table),
    swap: controlId(swap, table, position, numberPart, numberPart),
  };
}

const index = numberPart.pipe(z.int());
const pickParts = z.tuple([index, index, dir]).transform(([y, x, dir]): Pick => ({ y, x, dir }));
const swapParts = z.tuple([index, index]).transform((swap): Swap => ({ swap }));

/** A whole pick, as the value of a menu's choice. */
export function pickValue(pick: Pick): string {
  return [pick.y, pick.x, pick.dir].join();
}

export function parsePickValue(value: string): Pick | undefined {
  return pickParts.safeParse(value.split(',')).data;
}

/** A pick and any swap before it, as a part of a button's id. */
export function playValue(pick: Pick, swap?: Swap): string {
  return [...(swap?.swap ?? []), pickValue(pick)].join();
}

export function parsePlayValue(value: string): StarsMove[] | undefined {
  const parts = value.split(',');
  const pick = pickParts.safeParse(parts.splice(-3)).data;
  if (parts.length === 0) return pick && [pick];
  const swap = swapParts.safeParse(parts).data;
  return pick && swap && [swap, pick];
}

type At<More extends unknown[] = []> = ControlId<[table: string, position: number, ...More]>;

/** Every control that makes a move, by number or by menu. */
export interface PlayIds extends MenuIds {
  readonly take: At;
  /** The last part only tells apart the menus of one message. */
  readonly swapAndTake: At<[r1: number, r2: number, list: string]>;
  readonly swappedRow: At<[r1: number, r2: number]>;
  /** It carries its pick and not its number, so it plays what was drawn whatever a later release would number. */
  readonly number: At<[play: string]>;
  /** The rows that have been chosen for a swap so far, with commas between. */
  readonly rows: At<[rows: string]>;
  readonly others: At<[rows: string]>;
}

/** `prefix` tells one user of these controls from another. */
export function playIds(prefix: string): PlayIds {
  return {
    ...menuIds(`${prefix}row`, `${prefix}pick`, `${prefix}preview`, `${prefix}swap`),
    take: controlId(`${prefix}take`, table, position),
    swapAndTake: controlId(`${prefix}swapTake`, table, position, numberPart, numberPart, textPart),
    swappedRow: controlId(`${prefix}swapRow`, table, position, numberPart, numberPart),
    number: controlId(`${prefix}number`, table, position, textPart),
    rows: controlId(`${prefix}rows`, table, position, textPart),
    others: controlId(`${prefix}others`, table, position, textPart),
  };
}

export const STARS_IDS = {
  ...playIds(''),
  miss: controlId('miss', table, position, numberPart, numberPart, dir),
  finish: controlId('finish', table, position),
  anyway: controlId('anyway', table, position, textPart),
  hint: controlId('hint', table),
  /** Opens one of the lessons. */
  learn: controlId('learn', numberPart),
};
