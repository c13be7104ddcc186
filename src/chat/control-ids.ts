import { z } from 'zod';

/** Makes the ids of one kind of control. They carry all that it needs to work after a restart. */
export interface ControlId<Args extends readonly unknown[] = never> {
  (...args: Args): string;
  readonly prefix: string;
  /** Undefined if the rest of an id is not what this control carries. */
  parse(parts: readonly string[]): readonly unknown[] | undefined;
}

/** Posted messages outlive releases: add controls, but never change or remove one. */
export function controlId<const Parts extends readonly z.ZodType[]>(
  prefix: string,
  ...parts: Parts
): ControlId<{ -readonly [Index in keyof Parts]: z.output<Parts[Index]> }> {
  const schema = z.tuple(parts as unknown as [z.ZodType]);
  return Object.assign((...args: readonly unknown[]) => [prefix, ...args].join(':'), {
    prefix,
    parse: (given: readonly string[]) => schema.safeParse(given).data,
  });
}

export const textPart = z.string();
export const numberPart = z.coerce.number();

export function splitControlId(id: string): { prefix: string; parts: string[] } {
  const [prefix = '', ...parts] = id.split(':');
  return { prefix, parts };
}
