import type { Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { message } from '../../chat/message.js';
import { SECOND } from '../../tasks/clock.js';
import type { Runtime } from '../../app/runtime.js';
import { say } from '../../text/words.js';
import { toRequest, toSuggestionRequest } from './requests.js';
import type { Responder } from '../outbound/responder.js';

/** Of the 3 s that Discord allows, the estimate of an age may be short by one. */
const LOOKS_OLD_AFTER = 1.5 * SECOND;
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
    /** This machine's clock minus Discord's. */
    private readonly skew: () => number,
  ) {}

  async handle(interaction: Interaction): Promise<void> {
    if (this.closing || this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    // discord.js would keep every DM that it has ever heard from.
    if (!interaction.guildId) interaction.client.channels.cache.delete(interaction.channelId ?? '');
    const age = Date.now() - this.skew() - interaction.createdTimestamp;
    // Only Discord knows for sure that an interaction is too old, so one that looks it is put to the test.
    const looksOld = age > LOOKS_OLD_AFTER;
    if (interaction.isAutocomplete()) {
      const request = toSuggestionRequest(interaction);
      const choices = request ? this.runtime.suggest(request) : Promise.resolve([]);
      await this.responder.suggest(interaction, choices).catch((error: unknown) => {
        if (!looksOld) throw error;
      });
    } else if (interaction.isChatInputCommand() || interaction.isMessageComponent()) {
      const request = toRequest(interaction, this.apiUrl);
      if (
        looksOld &&
        request &&
        (await this.runtime.tableIn(request))?.recent.includes(interaction.id)
      )
        return;
      if (looksOld && !(await this.responder.acknowledge(interaction)))
        return request && this.runtime.missed(request);
      const reply = request
        ? this.runtime.respond(request)
        : Promise.resolve({ private: message(say('failure.noChannel')) });
      await this.responder.answer(interaction, reply, looksOld, age);
    }
  }

  /** From now on nothing is answered, since a process that is taking over may be handling it. */
  close(): void {
    this.closing = true;
  }
}
