import {
  type APIInteraction,
  type AutocompleteInteraction,
  type Interaction,
  MessageFlags,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import type { Runtime } from '../../app/runtime.js';
import { canPost } from '../../chat/bot-permissions.js';
import { message } from '../../chat/message.js';
import { isOutside } from '../../chat/place.js';
import type { Origin } from '../../chat/request.js';
import { upTo } from '../../config/cache-size.js';
import { SECOND } from '../../tasks/clock.js';
import { say } from '../../text/words.js';
import { Conversation, DEFER_AFTER } from '../outbound/conversation.js';
import type { Outlets } from '../outbound/outlets.js';
import type { ChannelPoster } from '../outbound/poster.js';
import { type Answerable, type Extras, toRequest, toSuggestionRequest } from './requests.js';

/** Of the 3 s that Discord allows, the estimate of an age may be short by one. */
const LOOKS_OLD_AFTER = 1.5 * SECOND;
const INTERACTIONS_REMEMBERED = 10_000;
const MEMBERS_REMEMBERED = 200;

/** Carries interactions from discord.js to the runtime, each with the means to answer it. */
export class Interactions {
  // The gateway may repeat an event. Saved games guard against that too, across restarts.
  private readonly seen = new LRUCache<string, true>(upTo(INTERACTIONS_REMEMBERED));
  private readonly members = new LRUCache<string, NonNullable<Extras['members']>>({
    max: MEMBERS_REMEMBERED,
  });
  private closing = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly outlets: Outlets,
    private readonly poster: ChannelPoster,
    private readonly apiUrl: string | undefined,
    /** This machine's clock minus Discord's. */
    private readonly skew: () => number,
  ) {}

  /** Called just before `handle`, with the interaction as it came. */
  noteRaw({ id, data }: APIInteraction): void {
    const resolved = data && 'resolved' in data ? data.resolved : undefined;
    if (resolved && 'members' in resolved) this.members.set(id, resolved.members);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.closing || this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    // discord.js would keep every DM that it has ever heard from.
    if (!interaction.guildId) interaction.client.channels.cache.delete(interaction.channelId ?? '');
    const age = Math.max(0, Date.now() - this.skew() - interaction.createdTimestamp);
    if (interaction.isAutocomplete()) await this.suggest(interaction, age);
    else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await this.answer(interaction, age);
  }

  /** From now on nothing is answered, since a process that is taking over may be handling it. */
  close(): void {
    this.closing = true;
  }

  private async suggest(interaction: AutocompleteInteraction, age: number): Promise<void> {
    if (!(await this.runtime.isLeader())) return;
    const request = toSuggestionRequest(interaction);
    const work = request ? this.runtime.suggest(request) : Promise.resolve([]);
    const choices = await pTimeout(work, { milliseconds: DEFER_AFTER, fallback: () => [] });
    await this.conversationOf(interaction, request)
      .suggest(choices)
      .catch((error: unknown) => {
        if (age <= LOOKS_OLD_AFTER) throw error;
      });
  }

  private async answer(interaction: Answerable, age: number): Promise<void> {
    const { runtime } = this;
    const request = toRequest(interaction, {
      apiUrl: this.apiUrl,
      members: this.members.get(interaction.id),
    });
    const conversation = this.conversationOf(interaction, request);
    const looksOld = age > LOOKS_OLD_AFTER;
    const defer = (): unknown => runtime.wasLeader && conversation.acknowledge();
    const timer = setTimeout(defer, DEFER_AFTER - (looksOld ? 0 : age));
    try {
      if (!(await runtime.isLeader())) return;
      if (!request) return await conversation.tell(message(say('failure.noChannel')));
      this.poster.notePermissions(interaction);
      if (looksOld && (await runtime.tableIn(request))?.recent.includes(interaction.id)) return;
      // Only Discord knows for sure that an interaction is too old, so one that looks it is put to the test.
      if (!looksOld || (await conversation.acknowledge()))
        await runtime.respond(request, conversation);
      else runtime.services.reconciler.missedIn(request, runtime.services.clock.now() - age);
    } finally {
      clearTimeout(timer);
    }
  }

  private conversationOf(
    interaction: Answerable | AutocompleteInteraction,
    origin: Origin | undefined,
  ): Conversation {
    const { id, token, applicationId, channelId, locale } = interaction;
    const tapped = interaction.isMessageComponent() ? interaction.message : undefined;
    return new Conversation(this.outlets, {
      id,
      token,
      applicationId,
      channelId,
      locale,
      isOutside: origin !== undefined && isOutside(origin),
      canPost: origin !== undefined && canPost(origin),
      hidesFiles: origin !== undefined && isOutside(origin) && !origin.venue.canAttach,
      isMenu: interaction.isStringSelectMenu(),
      source: tapped && { id: tapped.id, isPrivate: tapped.flags.has(MessageFlags.Ephemeral) },
    });
  }
}
