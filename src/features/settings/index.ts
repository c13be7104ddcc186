import { type Message, message, STYLES } from '../../chat/message.js';
import { plainChoices } from '../../chat/options.js';
import { refusal } from '../../chat/refusal.js';
import { type Origin, permissionGap } from '../../chat/request.js';
import { DEFAULT_MODE, MODES } from '../../games/stars/rules/modes.js';
import { defineCommand } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { checkClock, CLOCK_OPTION } from '../../handlers/start-options.js';
import { LANGUAGES, languageName } from '../../text/languages.js';
import { channelTag, roleTag, smallPrint } from '../../text/markdown.js';
import { say, separated, type Words } from '../../text/words.js';
import { NO_SETTINGS, SETTING_NAMES, SETTINGS_RECORD, type StoredSettings } from './record.js';

export { settingsSource } from './record.js';

function settingsMessage(stored: StoredSettings, origin: Origin, isSaved: boolean): Message {
  const role = (id: string | undefined, fallback: Words): Words => {
    if (id === undefined) return fallback;
    return origin.person.roleExists(id)
      ? roleTag(id, origin.scopeId)
      : say('settings.deletedRole', { fallback });
  };
  const language = LANGUAGES.find((one) => one === stored.language);
  // A role is found by its English name, whatever the language.
  const shown: Record<(typeof SETTING_NAMES)[number], Words> = {
    sith_role: role(stored.sith_role, say('settings.teamUnset', { team: 'Sith' })),
    jedi_role: role(stored.jedi_role, say('settings.teamUnset', { team: 'Jedi' })),
    host_role: role(stored.host_role, say('settings.hostUnset')),
    mode: stored.mode ?? DEFAULT_MODE,
    style: say(`style.${STYLES.find((one) => one === stored.style) ?? 'plain'}`),
    clock: say('settings.clock', { seconds: stored.clock ?? 0 }),
    challenges: say(
      stored.challenges === false ? 'settings.challengesOff' : 'settings.challengesOn',
    ),
    daily_channel: stored.daily_channel
      ? channelTag(stored.daily_channel)
      : say('settings.noDaily'),
    language: language ? languageName(language) : say('settings.languageUnset'),
  };
  return message(
    say(isSaved ? 'settings.saved' : 'settings.heading'),
    ...SETTING_NAMES.map((name) => separated([`\`${name}\``, shown[name]], ': ')),
    smallPrint(say('settings.howToChange')),
    permissionGap(origin) ?? say('settings.allPermitted'),
  );
}

const command = defineCommand({
  name: 'settings',
  serversOnly: true,
  description: say('command.settings'),
  forAdmins: true,
  options: {
    sith_role: { type: 'role', description: say('command.settings.sith_role') },
    jedi_role: { type: 'role', description: say('command.settings.jedi_role') },
    host_role: { type: 'role', description: say('command.settings.host_role') },
    mode: {
      type: 'string',
      description: say('command.settings.mode'),
      choices: MODES.map((value) => ({ label: say(`stars.mode.${value}.choice`), value })),
    },
    style: {
      type: 'string',
      description: say('command.settings.style'),
      choices: STYLES.map((value) => ({ label: say(`style.${value}`), value })),
    },
    clock: CLOCK_OPTION,
    challenges: { type: 'boolean', description: say('command.settings.challenges') },
    daily_channel: { type: 'channel', description: say('command.settings.daily_channel') },
    language: {
      type: 'string',
      description: say('command.settings.language'),
      choices: LANGUAGES.map((value) => ({ label: languageName(value), value })),
    },
    clear: {
      type: 'string',
      description: say('command.settings.clear'),
      choices: plainChoices(SETTING_NAMES),
    },
  },

  async run(request, services, options) {
    const { person, scopeId } = request;
    if (!person.isAdmin) throw refusal('refusal.notAdmin');
    checkClock(options.clock);
    const given = SETTING_NAMES.flatMap((name) => {
      const value = options[name];
      if (value === undefined && name !== options.clear) return [];
      return [[name, typeof value === 'object' ? value.id : value] as const];
    });
    const records = services.records.of(SETTINGS_RECORD);
    await records.setAside(scopeId);
    if (given.some(([name]) => name === 'daily_channel'))
      for (const { onSettings } of services.app.features)
        await onSettings?.(
          { dailyChannel: options.daily_channel?.id, language: options.language },
          request,
          services,
        );
    const saved = await records.update(scopeId, (current) =>
      given.length > 0 ? { ...NO_SETTINGS, ...current, ...Object.fromEntries(given) } : current,
    );
    services.settings.changed(scopeId);
    return { private: settingsMessage(saved ?? NO_SETTINGS, request, given.length > 0) };
  },
});

export const settings: Feature = { commands: [command], records: [SETTINGS_RECORD] };
