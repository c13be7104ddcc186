import { type APIApplicationCommand, ApplicationCommandOptionType } from 'discord.js';
import type { Message } from '../../chat/message.js';

/** A code block, an escaped character, or a code span. People's own ticks are always escaped. */
const TOKEN = /```[^]*?```|\\.|`([^`]*)`/g;

/** Turns a bare command in code ticks into a mention that can be tapped. */
export class CommandMentions {
  private mentions = new Map<string, string>();

  /** Takes the ids from Discord's answer to a registration. */
  learn(commands: readonly APIApplicationCommand[]): void {
    this.mentions = new Map(
      commands.flatMap(({ id, name, options = [] }) => {
        const subs = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
        // A command that has subcommands cannot be mentioned without one.
        const names = subs.length > 0 ? subs.map((sub) => `${name} ${sub.name}`) : [name];
        return names.map((one) => [`/${one}`, `</${one}:${id}>`] as const);
      }),
    );
  }

  addTo(message: Message): Message {
    return { ...message, adorn: this.adorn };
  }

  private readonly adorn = (text: string): string =>
    text.replace(TOKEN, (token, code: string = '') => this.mentions.get(code) ?? token);
}
