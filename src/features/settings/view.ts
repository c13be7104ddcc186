import { permissionReport } from '../../chat/bot-permissions.js';
import { message, type Message, STYLES } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { DEFAULT_MODE } from '../../games/stars/rules/modes.js';
import { languageName, LANGUAGES } from '../../text/languages.js';
import { channelTag, roleTag, smallPrint } from '../../text/markdown.js';
import { clockWords, say, separated, type Words } from '../../text/words.js';
import { SETTING_NAMES, type StoredSettings } from './record.js';

export function settingsMessage(stored: StoredSettings, origin: Origin, isSaved: boolean): Message {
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
    clock: stored.clock ? clockWords(stored.clock) : say('settings.noClock'),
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
    permissionReport(origin),
  );
}
