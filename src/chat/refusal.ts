import type { Key } from '../text/languages.js';
import { say, type ValuesOf, type Words } from '../text/words.js';
import type { Block } from './message.js';

/** Thrown wherever a request turns out not to be allowed. Nothing has been written. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(
    /** The catalogue's key for the reason. */
    readonly code: Key,
    readonly reason: Words,
    /** Controls that offer a way forward. */
    readonly offers: readonly Block[] = [],
  ) {
    super(code);
  }
}

export function refusal<Code extends Key>(code: Code, ...values: ValuesOf<Code>): Refused {
  return new Refused(code, say(code, ...values));
}

/** Whether a check lets something through. */
export function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** For `catch`, where the bot acts by itself and finds that it is too late. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof Refused) return undefined;
  throw error;
}
