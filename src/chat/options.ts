import { Refused } from '../sessions/refusal.js';

export interface Mention {
  readonly kind: 'role' | 'user';
  readonly id: string;
  /** `self` is this bot, or the role that Discord made for it. */
  readonly bot?: 'self' | 'other';
}

export interface Upload {
  readonly size: number;
  /** Stops early once more than `limit` bytes have come. */
  read(limit: number): Promise<Uint8Array>;
}

export type OptionValue = string | number | Mention | Upload;

/** A command's options. Discord checks their types, but may still hold an outdated definition. */
export class Options {
  constructor(private readonly values: Readonly<Record<string, OptionValue | undefined>>) {}

  text(name: string): string | undefined {
    return this.read(name, (value) => typeof value === 'string');
  }

  integer(name: string): number | undefined {
    return this.read(name, (value): value is number => Number.isInteger(value));
  }

  requiredInteger(name: string): number {
    const value = this.integer(name);
    if (value === undefined) throw new Refused({ code: 'badOption', option: name });
    return value;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return this.read(name, (value): value is Choice => choices.some((choice) => choice === value));
  }

  mention(name: string): Mention | undefined {
    return this.read(name, (value) => typeof value === 'object' && 'kind' in value);
  }

  upload(name: string): Upload | undefined {
    return this.read(name, (value) => typeof value === 'object' && 'read' in value);
  }

  private read<Value extends OptionValue>(
    name: string,
    fits: (value: OptionValue) => value is Value,
  ): Value | undefined {
    const value = this.values[name];
    if (value === undefined || fits(value)) return value;
    throw new Refused({ code: 'badOption', option: name });
  }
}
