import type { Message } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import type { ServerSettings } from '../sessions/server-settings.js';
import { lines, roleTag, smallPrint } from './markdown.js';
import { permissionGap } from './notices.js';

export function settingsMessage(settings: ServerSettings, origin: Origin, saved: boolean): Message {
  const role = (id: string | undefined, unset: string): string => {
    if (id === undefined) return unset;
    return origin.member.roleExists(id)
      ? roleTag(id, origin.guildId)
      : `a deleted role, so ${unset}`;
  };

  return {
    text: lines(
      saved ? '**Settings saved**' : '**Settings**',
      `\`sith_role\`: ${role(settings.sith_role, 'a role called Sith, or else first come')}`,
      `\`jedi_role\`: ${role(settings.jedi_role, 'a role called Jedi, or else first come')}`,
      `\`host_role\`: ${role(settings.host_role, 'only admins start and reset games')}`,
      `\`mode\`: ${settings.mode ?? 'classic'}`,
      `\`style\`: ${settings.style ?? 'plain'}`,
      `\`clock\`: ${settings.clock ? `${settings.clock} seconds a move` : 'off'}`,
      smallPrint(
        'Give an option to change it, or `clear` to unset one. Team roles, mode and clock apply from the next game.',
      ),
      permissionGap(origin.missingPermissions) ??
        'I have every permission that I need in this channel.',
    ),
  };
}
