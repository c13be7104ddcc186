import type { Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { message, type Reply } from '../chat/message.js';
import type { Runtime } from '../runtime/runtime.js';
import { say } from '../text/words.js';
import { type Answerable, toRequest, toSuggestionRequest } from './requests.js';
import type { Responder } from './responder.js';

const INTERACTIONS_REMEMBERED = 10_000;

/** Carries interactions from discord.js to the runtime, and its replies back. */
export class Interactions {
  // The gateway may repeat an event. Saved games guard against that too, across restarts.
  private readonly seen = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });
  private closing = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly responder: Responder,
    private readonly apiUrl: string | undefined,
  ) {}

  async handle(interaction: Interaction): Promise<void> {
    if (this.closing || this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    if (interaction.isAutocomplete()) {
      const request = toSuggestionRequest(interaction);
      const choices = request ? this.runtime.suggest(request) : Promise.resolve([]);
      await this.responder.suggest(interaction, choices);
    } else if (interaction.isChatInputCommand() || interaction.isMessageComponent()) {
      await this.responder.answer(interaction, this.replyTo(interaction));
    }
  }

  /** From now on nothing is answered, since a process that is taking over may be handling it. */
  close(): void {
    this.closing = true;
  }

  private async replyTo(interaction: Answerable): Promise<Reply> {
    const request = toRequest(interaction, this.apiUrl);
    return request
      ? this.runtime.respond(request)
      : { private: message(say('failure.serversOnly')) };
  }
}
