import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { STYLES } from '../../chat/message.js';
import type { Settings, SettingsSource } from '../../handlers/services.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { MINUTE } from '../../tasks/clock.js';
import { LANGUAGES } from '../../text/languages.js';
import { say } from '../../text/words.js';

const SCOPES_REMEMBERED = 1000;

/** Named as the options of `/settings` are. */
const choices = z
  .object({
    sith_role: z.string(),
    jedi_role: z.string(),
    host_role: z.string(),
    // Any name, so that one that a newer release added is kept, and meanwhile counts as unset.
    mode: z.string(),
    style: z.string(),
    clock: z.int().nonnegative(),
    challenges: z.boolean(),
    daily_channel: z.string(),
    language: z.string(),
  })
  .partial();

export const SETTING_NAMES = choices.keyof().options;

// Format 2 only adds settings.
const schema = choices.extend({ format: z.literal([1, 2]).transform(() => 2) });
export type StoredSettings = Readonly<z.output<typeof schema>>;

export const NO_SETTINGS: StoredSettings = { format: 2 };

export const SETTINGS_RECORD: RecordKind<StoredSettings> = {
  name: 'settings',
  format: 2,
  schema: () => schema,
  damaged: say('failure.damagedSettings'),
  export: 'always',
  purge: 'withScope',
  onDamage: 'setAside',
  peopleIn: nobody,
};

export function settingsSource(records: Records): SettingsSource {
  const read = async (scopeId: string): Promise<Settings> => {
    const stored = (await records.of(SETTINGS_RECORD).get(scopeId)) ?? NO_SETTINGS;
    const teamRoles = [
      { id: stored.sith_role, name: 'sith' },
      { id: stored.jedi_role, name: 'jedi' },
    ];
    const style = STYLES.find((one) => one === stored.style);
    return {
      ...stored,
      style,
      language: LANGUAGES.find((one) => one === stored.language),
      hostRole: stored.host_role,
      dailyChannel: stored.daily_channel,
      teamRoles,
    };
  };
  const known = new LRUCache<string, Settings>({
    max: SCOPES_REMEMBERED,
    ttl: MINUTE,
    fetchMethod: read,
    ignoreFetchAbort: true,
  });
  return {
    read,
    recent: (scopeId) => known.forceFetch(scopeId),
    changed: (scopeId) => void known.delete(scopeId),
  };
}
