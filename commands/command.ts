import {
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandStringOption,
} from '@discordjs/builders';
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { Services } from '../src/app/services.js';
import type { Choice, Reply } from '../src/chat/reply.js';
import type { CommandRequest, SuggestionRequest } from '../src/chat/request.js';
import { MAX_CLOCK, MIN_CLOCK } from '../src/sessions/alarms.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Command {
  readonly definition: Definition;
  run(request: CommandRequest, services: Services): Promise<Reply>;
  suggest?(request: SuggestionRequest, services: Services): Promise<Choice<string | number>[]>;
}

export function serverCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

export function choicesOf(values: readonly string[]): APIApplicationCommandOptionChoice<string>[] {
  return values.map((value) => ({ name: value, value }));
}

export function clockOption(option: SlashCommandIntegerOption): SlashCommandIntegerOption {
  return option
    .setName('clock')
    .setDescription(`Seconds a move, from ${MIN_CLOCK}; then a stand-in moves. 0 is no clock`)
    .setMinValue(0)
    .setMaxValue(MAX_CLOCK);
}

export function gameOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName('game')
    .setDescription("The id under a game's result; this channel's last game unless you say")
    .setAutocomplete(true);
}

export function startingWith(typed: string, choices: readonly Choice<number>[]): Choice<number>[] {
  return choices.filter(({ value }) => String(value).startsWith(typed.trim()));
}
