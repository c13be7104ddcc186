import { STYLES } from '../src/chat/message.js';
import { plainChoices } from '../src/chat/options.js';
import { privately } from '../src/chat/reply.js';
import { logAct } from '../src/features/moderation/log.js';
import { NO_SETTINGS, SETTING_NAMES, SETTINGS_RECORD } from '../src/features/settings/record.js';
import { settingsMessage } from '../src/features/settings/view.js';
import { DAILY_RECORD } from '../src/games/stars/exercises/daily-record.js';
import { chooseDailyChannel } from '../src/games/stars/exercises/daily.js';
import { MODES } from '../src/games/stars/rules/modes.js';
import { requireMay } from '../src/handlers/actor.js';
import { defineCommand } from '../src/handlers/define.js';
import { checkClock, CLOCK_OPTION, suggestClock } from '../src/handlers/start-options.js';
import { addressOf } from '../src/records/kind.js';
import { languageName, LANGUAGES } from '../src/text/languages.js';
import { say } from '../src/text/words.js';

export const settings = defineCommand({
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

  suggest: suggestClock,
  async run(request, services, options) {
    const { scopeId } = request;
    await requireMay({ kind: 'administer' }, request, services);
    checkClock(options.clock);
    const given = SETTING_NAMES.flatMap((name) => {
      const value = options[name];
      if (value === undefined && name !== options.clear) return [];
      return [[name, typeof value === 'object' ? value.id : value] as const];
    });
    const records = services.records.of(SETTINGS_RECORD);
    await records.setAside(scopeId);
    if (given.some(([name]) => name === 'daily_channel'))
      await chooseDailyChannel(options.daily_channel?.id, options.language, request, services);
    const saved = await records.update(scopeId, (current) =>
      given.length > 0 ? { ...NO_SETTINGS, ...current, ...Object.fromEntries(given) } : current,
    );
    services.settings.changed(scopeId);
    if (given.length > 0)
      await logAct(request, services, {
        kind: 'settings',
        detail: given.map(([name]) => name).join(', '),
      });
    await services.reconciler.look(addressOf(DAILY_RECORD, scopeId));
    return privately(settingsMessage(saved ?? NO_SETTINGS, request, given.length > 0));
  },
});
