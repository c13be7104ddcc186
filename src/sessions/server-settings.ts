import { z } from 'zod';
import { MODES } from '../games/stars/game.js';
import type { RecordKind } from '../ports/storage.js';
import type { Person } from './sides.js';

export const STYLES = ['plain', 'colour'] as const;
export type Style = (typeof STYLES)[number];

/** Named as the options of `/settings` are. */
const choices = z
  .object({
    sith_role: z.string(),
    jedi_role: z.string(),
    host_role: z.string(),
    mode: z.enum(MODES),
    style: z.enum(STYLES),
    clock: z.int().nonnegative(),
  })
  .partial();

export const SETTING_NAMES = choices.keyof().options;

const serverSettings = choices.extend({ format: z.literal(1) });
export type ServerSettings = Readonly<z.output<typeof serverSettings>>;

export const NO_SETTINGS: ServerSettings = { format: 1 };

export const SETTINGS_RECORD: RecordKind<ServerSettings> = {
  name: 'settings',
  format: 1,
  schema: serverSettings,
};

export interface Member extends Person {
  /** Has Manage Server or Administrator. */
  readonly isAdmin: boolean;
}

export function isHost(member: Member, { host_role }: ServerSettings): boolean {
  return member.isAdmin || (host_role !== undefined && member.hasRole(host_role));
}
