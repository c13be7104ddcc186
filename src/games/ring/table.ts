import { z } from 'zod';
import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import type { Table } from '../../tables/table.js';
import type { RingState } from './rules/game.js';

export const setupSchema = z.object({ seed: z.string().regex(/^-?\d+$/), secret: z.boolean() });
export const rollSchema = z.object({ die: z.int() });

export type Setup = Readonly<z.output<typeof setupSchema>>;
export type Roll = Readonly<z.output<typeof rollSchema>>;
export type RingTable = Table<Setup, Roll, RingState>;

export const RING_IDS = {
  roll: controlId('roll', textPart, numberPart),
  auto: controlId('auto', textPart),
  // These carry what they show, so that a posted promise cannot change and outlives its table.
  hash: controlId('diceHash', z.string().regex(/^[\da-f]+$/)),
  seed: controlId('diceSeed', setupSchema.shape.seed),
};
