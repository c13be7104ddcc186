import { createHash } from 'node:crypto';

/** Bytes from here up are skipped, so that all six faces are equally likely. */
const UNEVEN_BYTES = 252;

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** The die of a game's roll number `index`, from 0. Released seeds depend on this: never change it. */
export function dieFor(seed: bigint, index: number): number {
  for (let attempt = 0; ; attempt++) {
    const byte = sha256(`${seed}:${index}:${attempt}`).find((value) => value < UNEVEN_BYTES);
    if (byte !== undefined) return (byte % 6) + 1;
  }
}

/** Shown before play, this proves afterwards that the dice were fixed from the start. */
export function seedHash(seed: bigint): string {
  return sha256(String(seed)).toString('hex');
}
