import { z } from 'zod';
import { nobody, type RecordKind } from '../../records/kind.js';

const share = z.object({
  format: z.literal(1),
  channelId: z.string(),
  at: z.number(),
  text: z.string(),
  buttons: z.array(z.object({ id: z.string(), label: z.string() })),
});
export type Share = Readonly<z.output<typeof share>>;

/** What someone has shared, until it is in their channel. Its key ends in the id of the private message. */
export const SHARE_RECORD: RecordKind<Share> = {
  name: 'share',
  format: 1,
  schema: () => share,
  onDamage: 'delete',
  export: 'always',
  purge: 'withScope',
  peopleIn: ({ text }) => [...new Set(text.match(/(?<=<@)\d+(?=>)/g))],
  forget: () => undefined,
  openness: () => 'open',
};

const shares = z.object({ format: z.literal(1), messageIds: z.array(z.string()).readonly() });

/** The private messages whose Share button has lately been used in a scope. */
export const SHARES_RECORD: RecordKind<z.output<typeof shares>> = {
  name: 'shares',
  format: 1,
  schema: () => shares,
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
};
