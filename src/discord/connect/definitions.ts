import { createRequire } from 'node:module';
import type * as builders from '@discordjs/builders';
import type {
  ApplicationCommandOptionBase,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Option } from '../../chat/options.js';
import type { Command } from '../../handlers/define.js';
import { ENGLISH, languageOf, LANGUAGES } from '../../text/languages.js';
import { render, type Words } from '../../text/words.js';

// The copy that discord.js has loaded. An import would load a second.
const { SlashCommandBuilder: CommandBuilder, disableValidators } = createRequire(import.meta.url)(
  '@discordjs/builders',
) as typeof builders;
// They would hold up every start, to check definitions that never vary and that the tests check.
disableValidators();

type Builder = SlashCommandBuilder | SlashCommandSubcommandBuilder;

const LOCALES = Object.values(Locale).map((locale) => [locale, languageOf(locale)] as const);

/** Discord shows the English to every locale that is left out. */
function translations(words: Words): LocalizationMap {
  const english = render(words, ENGLISH);
  const texts = new Map(LANGUAGES.map((language) => [language, render(words, language)]));
  const all = LOCALES.map(([locale, language]) => [locale, texts.get(language)] as const);
  return Object.fromEntries(all.filter(([, text]) => text !== english));
}

/** Names stay English, so that a command is typed the same everywhere. */
function described<One extends Builder | ApplicationCommandOptionBase>(
  builder: One,
  name: string,
  description: Words,
): One {
  builder
    .setName(name)
    .setDescription(render(description, ENGLISH))
    .setDescriptionLocalizations(translations(description));
  return builder;
}

function addOption(builder: Builder, name: string, option: Option): unknown {
  const { type, description, required = false, suggests, choices, min, max } = option;
  const basic = <One extends ApplicationCommandOptionBase>(one: One): One =>
    described(one, name, description).setRequired(required);
  switch (type) {
    case 'string':
      return builder.addStringOption((one) => {
        if (choices)
          one.addChoices(
            choices.map(({ label, value }) => ({
              name: render(label, ENGLISH),
              name_localizations: translations(label),
              value,
            })),
          );
        if (suggests) one.setAutocomplete(true);
        if (max !== undefined) one.setMaxLength(max);
        return basic(one);
      });
    case 'integer':
      return builder.addIntegerOption((one) => {
        if (suggests) one.setAutocomplete(true);
        if (min !== undefined) one.setMinValue(min);
        if (max !== undefined) one.setMaxValue(max);
        return basic(one);
      });
    case 'boolean':
      return builder.addBooleanOption(basic);
    case 'user':
      return builder.addUserOption(basic);
    case 'role':
      return builder.addRoleOption(basic);
    case 'mentionable':
      return builder.addMentionableOption(basic);
    case 'channel':
      return builder.addChannelOption((one) =>
        basic(one).addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
      );
    case 'attachment':
      return builder.addAttachmentOption(basic);
  }
}

const IN_SERVERS = {
  contexts: [InteractionContextType.Guild],
  installs: [ApplicationIntegrationType.GuildInstall],
};
const ANYWHERE = {
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
  installs: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
};

/** The commands as Discord registers them, with subcommands gathered under their parents. */
export function definitionsOf(
  commands: readonly Command[],
  hasUserInstall: boolean = false,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const parents = new Map<string, SlashCommandBuilder>();
  for (const command of commands) {
    const [name = '', subcommand] = command.name.split(' ');
    const reach = hasUserInstall && !command.serversOnly ? ANYWHERE : IN_SERVERS;
    const parent =
      parents.get(name) ??
      described(new CommandBuilder(), name, command.parentDescription ?? command.description)
        .setContexts(reach.contexts)
        .setIntegrationTypes(reach.installs);
    parents.set(name, parent);
    if (command.forAdmins) parent.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
    const withOptions = <One extends Builder>(builder: One): One => {
      for (const [key, option] of Object.entries(command.options ?? {}))
        addOption(builder, key, option);
      return builder;
    };
    if (!subcommand) withOptions(parent);
    else
      parent.addSubcommand((one) => withOptions(described(one, subcommand, command.description)));
  }
  return [...parents.values()].map((builder) => builder.toJSON());
}
