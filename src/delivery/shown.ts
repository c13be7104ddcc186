import { z } from 'zod';
import { nobody, type RecordKind } from '../records/kind.js';

const shownMessage = z.object({
  version: z.string(),
  /** When it arrived. */
  at: z.number(),
  channelId: z.string(),
  id: z.string().optional(),
  expires: z.boolean().optional(),
  /** This version could not be shown, and will not be tried again. */
  isLost: z.boolean().optional(),
  /** When it was last asked to go below what had come after it. */
  repostAskedAt: z.number().optional(),
  memo: z.looseObject({}).optional(),
});
export type ShownMessage = Readonly<
  Omit<z.output<typeof shownMessage>, 'memo'> & { memo?: object }
>;

export interface Shown {
  readonly format: 1;
  readonly messages: Readonly<Record<string, ShownMessage>>;
  /** When the channel last refused a post, unless one has been tried since. */
  readonly blockedAt?: number;
}

/** What was last shown of an open record, and where. It may lag: the channel itself has the last word. */
export const SHOWN_RECORD: RecordKind<Shown> = {
  name: 'shown',
  format: 1,
  schema: () =>
    z.object({
      format: z.literal(1),
      messages: z.record(z.string(), shownMessage),
      blockedAt: z.number().optional(),
    }),
  onDamage: 'delete',
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
};

/** A record's address with its scope first. */
export function shownKey(address: string): string {
  return address.replace(/^([^:]*):([^:]*)/, '$2:$1');
}
