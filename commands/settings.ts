import type { SlashCommandRoleOption } from '@discordjs/builders';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { settingsOf } from '../src/app/hosts.js';
import { clockFrom } from '../src/app/plans.js';
import { MODES } from '../src/games/stars/game.js';
import { Refused } from '../src/sessions/refusal.js';
import { NO_SETTINGS, SETTING_NAMES, STYLES } from '../src/sessions/server-settings.js';
import { settingsMessage } from '../src/views/settings.js';
import { choicesOf, clockOption, type Command, serverCommand } from './command.js';

const roleOption = (name: string, description: string) => (option: SlashCommandRoleOption) =>
  option.setName(name).setDescription(description);

export const settings: Command = {
  definition: serverCommand('settings', "Show or change this server's settings")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addRoleOption(roleOption('sith_role', 'The role that plays Sith, and A in Ring Race'))
    .addRoleOption(roleOption('jedi_role', 'The role that plays Jedi, and B in Ring Race'))
    .addRoleOption(
      roleOption('host_role', 'Who may start and reset games besides admins; may be @everyone'),
    )
    .addStringOption((option) =>
      option
        .setName('mode')
        .setDescription('The usual mode of Star Pickers')
        .addChoices(choicesOf(MODES)),
    )
    .addStringOption((option) =>
      option
        .setName('style')
        .setDescription('colour gives each letter its own; phones may show it plain')
        .addChoices(choicesOf(STYLES)),
    )
    .addIntegerOption(clockOption)
    .addStringOption((option) =>
      option
        .setName('clear')
        .setDescription('A setting to unset')
        .addChoices(choicesOf(SETTING_NAMES)),
    )
    .toJSON(),

  async run(request, services) {
    const { options, member, guildId } = request;
    if (!member.isAdmin) throw new Refused({ code: 'notAdmin' });
    const cleared = options.choice('clear', SETTING_NAMES);
    const given = Object.entries({
      sith_role: options.mention('sith_role')?.id,
      jedi_role: options.mention('jedi_role')?.id,
      host_role: options.mention('host_role')?.id,
      mode: options.choice('mode', MODES),
      style: options.choice('style', STYLES),
      clock: clockFrom(options),
    }).filter(([, value]) => value !== undefined);
    const changes = Object.fromEntries(cleared ? [[cleared, undefined], ...given] : given);

    await services.settings.setAside(guildId);
    const isChange = Object.keys(changes).length > 0;
    if (isChange) {
      await services.settings.update(guildId, (current) => ({
        ...NO_SETTINGS,
        ...current,
        ...changes,
      }));
    }
    services.styles.forget(guildId);
    return { private: settingsMessage(await settingsOf(request, services), request, isChange) };
  },
};
