import {
  type APIInteractionDataResolved,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type BaseInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  GuildMember,
  type MessageComponentInteraction,
  PermissionFlagsBits,
  PermissionsBitField,
  Role,
} from 'discord.js';
import { BOT_PERMISSIONS, type BotPermission } from '../../chat/bot-permissions.js';
import type { Mention, OptionValue } from '../../chat/options.js';
import { outsideScope } from '../../chat/place.js';
import type { Origin, Request, SuggestionRequest, Venue } from '../../chat/request.js';
import { integerIn } from '../../chat/typed.js';
import { languageOf } from '../../text/languages.js';
import { inviteLink } from '../connect/registration.js';
import { toUpload } from './attachments.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

function missingPermissions({ appPermissions, guild }: BaseInteraction): BotPermission[] {
  return BOT_PERMISSIONS.filter((name) => !guild || !appPermissions.has(PermissionFlagsBits[name]));
}

function memberMay(
  { memberPermissions: held }: BaseInteraction,
  name: keyof typeof PermissionFlagsBits,
): boolean {
  // Whoever asks can see the channel, so permissions that say otherwise are not the channel's.
  return !held?.has(PermissionFlagsBits.ViewChannel) || held.has(PermissionFlagsBits[name]);
}

function moderates(permissions: Readonly<PermissionsBitField> | null): boolean {
  return (
    permissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ModerateMembers]) ??
    false
  );
}

const TO_MAKE_A_THREAD =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.SendMessagesInThreads;

function venueOf(interaction: BaseInteraction): Venue {
  const { channel, guild, appPermissions } = interaction;
  const hasThreads =
    channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
  return {
    kind: channel?.isThread() ? 'thread' : hasThreads ? 'channel' : 'other',
    parentId: (channel?.isThread() && channel.parentId) || undefined,
    canMakeThread: hasThreads && guild !== null && appPermissions.has(TO_MAKE_A_THREAD),
    barsThreads: !memberMay(interaction, 'SendMessagesInThreads'),
    canAttach: appPermissions.has(PermissionFlagsBits.AttachFiles),
    answersPublicly: true,
  };
}

/** A DM, a group DM, or a server without the app. Its roles and admins count for nothing. */
function outsideOrigin(interaction: BaseInteraction, channelId: string): Origin {
  const { user, memberPermissions, authorizingIntegrationOwners: owners } = interaction;
  return {
    interactionId: interaction.id,
    scopeId: outsideScope(channelId),
    channelId,
    language: languageOf(interaction.locale),
    serverLanguage: languageOf(interaction.guildLocale),
    person: {
      id: user.id,
      name: user.displayName,
      isAdmin: false,
      hasRole: () => false,
      roleExists: () => false,
    },
    venue: {
      kind: 'other',
      canMakeThread: false,
      // Everything here is a reply, which Discord shows in public only if the member could have sent it.
      canAttach: memberMay(interaction, 'AttachFiles'),
      answersPublicly:
        (memberPermissions?.has(PermissionFlagsBits.UseExternalApps) ?? true) &&
        // A channel of a server that the bot is not in is not known to be a thread or not.
        (memberMay(interaction, 'SendMessages') || memberMay(interaction, 'SendMessagesInThreads')),
      mayLackCommands:
        interaction.isMessageComponent() &&
        owners[ApplicationIntegrationType.UserInstall] !== user.id,
    },
    missingPermissions: [],
    playsAlone: false,
    findRoleNamed: () => undefined,
    nameOfRole: () => undefined,
  };
}

/** Undefined if Discord names no channel. */
function originOf(interaction: BaseInteraction): Origin | undefined {
  const { guildId, channelId, guild, member, memberPermissions } = interaction;
  if (!channelId) return undefined;
  const installer =
    interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall];
  if (!guildId || !member || installer !== guildId) return outsideOrigin(interaction, channelId);
  // `member.roles` would drop any role that the cache lacks, so take the ids as Discord sent them.
  const roleIds = member instanceof GuildMember ? member['_roles'] : member.roles;
  const knownRoles = guild?.available ? guild.roles.cache : undefined;
  return {
    interactionId: interaction.id,
    scopeId: guildId,
    channelId,
    language: languageOf(interaction.locale),
    serverLanguage: languageOf(interaction.guildLocale),
    person: {
      id: interaction.user.id,
      name:
        (member instanceof GuildMember ? member.nickname : member.nick) ??
        interaction.user.displayName,
      isAdmin: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      isModerator: moderates(memberPermissions),
      hasRole: (id) => id === guildId || roleIds.includes(id),
      roleExists: (id) => id === guildId || (knownRoles?.has(id) ?? true),
    },
    venue: venueOf(interaction),
    missingPermissions: missingPermissions(interaction),
    inviteLink: guild ? undefined : inviteLink(interaction.applicationId),
    isInstalled: true,
    playsAlone: false,
    findRoleNamed: (name) =>
      knownRoles?.findKey((role) => !role.managed && role.name.trim().toLowerCase() === name),
    nameOfRole: (id) => knownRoles?.get(id)?.name,
  };
}

export interface Extras {
  readonly apiUrl: string | undefined;
  /** Those whom the options name, as Discord sent them. discord.js drops their permissions. */
  readonly members: APIInteractionDataResolved['members'];
}

function valueOf(
  option: CommandInteractionOption,
  selfId: string,
  { apiUrl, members }: Extras,
): OptionValue | undefined {
  const { user, role, channel, attachment, value } = option;
  const botOf = (id: string | undefined): Mention['bot'] =>
    id === undefined ? undefined : id === selfId ? 'self' : 'other';
  if (user) {
    const isModerator = moderates(
      new PermissionsBitField(BigInt(members?.[user.id]?.permissions ?? 0)),
    );
    return { kind: 'user', id: user.id, bot: botOf(user.bot ? user.id : undefined), isModerator };
  }
  if (role)
    return {
      kind: 'role',
      id: role.id,
      bot: botOf(role instanceof Role ? role.tags?.botId : role.tags?.bot_id),
    };
  if (channel) return { id: channel.id };
  if (attachment) return toUpload(attachment, apiUrl);
  return value;
}

export function toRequest(interaction: Answerable, extras: Extras): Request | undefined {
  const origin = originOf(interaction);
  if (!origin) return undefined;
  if (!interaction.isChatInputCommand()) {
    const values = interaction.isStringSelectMenu() ? interaction.values : [];
    const { id, interactionMetadata } = interaction.message;
    const source = { id, authorName: interactionMetadata?.user.displayName };
    return { kind: 'control', controlId: interaction.customId, values, source, ...origin };
  }
  const [first] = interaction.options.data;
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const given = subcommand ? (subcommand.options ?? []) : interaction.options.data;
  return {
    kind: 'command',
    name: subcommand ? `${interaction.commandName} ${subcommand.name}` : interaction.commandName,
    options: Object.fromEntries(
      given.map((one) => [one.name, valueOf(one, interaction.client.user.id, extras)]),
    ),
    // Last: on Node 20, adding fields after a spread makes a new hidden class every time.
    ...origin,
  };
}

export function toSuggestionRequest(
  interaction: AutocompleteInteraction,
): SuggestionRequest | undefined {
  const origin = originOf(interaction);
  const focused = interaction.options.getFocused(true);
  // Nothing is validated while typing, so a number may come as text, or not be a number at all.
  const subcommand = interaction.options.getSubcommand(false);
  const numbers = interaction.options.data.flatMap(({ name, type, value }) => {
    const isWanted = name !== focused.name && type === ApplicationCommandOptionType.Integer;
    const number = isWanted ? integerIn(String(value)) : undefined;
    return number === undefined ? [] : [[name, number] as const];
  });
  return (
    origin && {
      ...origin,
      name: subcommand ? `${interaction.commandName} ${subcommand}` : interaction.commandName,
      options: Object.fromEntries(numbers),
      focused: focused.name,
      typed: `${focused.value}`,
    }
  );
}
