import {
  type AutocompleteInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Choice, Message, Outlet, Reply } from '../chat/reply.js';
import type { Log } from '../config/log.js';
import { SECOND } from '../ports/clock.js';
import { DONE, NOT_POSTED } from '../views/failures.js';
import { Conversation, ORIGINAL } from './conversation.js';
import { hasCode } from './errors.js';
import type { Answerable } from './requests.js';
import type { Tidier } from './tidier.js';

/** Discord allows 3 s for the first answer, and some of that is spent on the way. */
const DEFER_AFTER = 2 * SECOND;

/** Undefined if the work is not done in time to be the first answer. */
async function inTime<Value>(work: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), DEFER_AFTER);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

function isOnPrivateMessage(interaction: Answerable): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}

/** Gives each interaction exactly one first answer, in time, and then whatever else its reply holds. */
export class Responder {
  constructor(
    private readonly rest: REST,
    private readonly outlet: Outlet,
    private readonly tidier: Tidier,
    private readonly log: Log,
  ) {}

  async answer(interaction: Answerable, work: Promise<Reply>): Promise<void> {
    const { guildId, channelId } = interaction;
    const conversation = this.conversationOf(interaction);
    try {
      await this.answerInTime(interaction, conversation, work).catch(async (error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
        await this.carryOn(conversation, await work);
      });
      for await (const update of (await work).updates ?? [])
        await this.ifPossible(conversation.message(ORIGINAL).edit(update));
    } catch (err) {
      this.log.warn({ err, channelId }, 'Could not answer an interaction');
      // The move is saved, so the channel should still see it.
      const { public: message } = await work;
      if (message?.board && guildId) await this.outlet.post({ guildId, channelId }, message);
    }
  }

  async suggest(
    interaction: AutocompleteInteraction,
    work: Promise<readonly Choice<string | number>[]>,
  ): Promise<void> {
    await this.conversationOf(interaction).suggest((await inTime(work)) ?? []);
  }

  private conversationOf({
    applicationId,
    id,
    token,
    channelId,
  }: Answerable | AutocompleteInteraction): Conversation {
    return new Conversation(this.rest, applicationId, id, token, channelId);
  }

  private async answerInTime(
    interaction: Answerable,
    conversation: Conversation,
    work: Promise<Reply>,
  ): Promise<void> {
    const reply = await inTime(work);
    if (!reply) {
      await conversation.deferPrivately();
      await this.fillPlaceholder(conversation, await work);
    } else if (reply.public && isOnPrivateMessage(interaction)) {
      await conversation.update(reply.private ?? { text: DONE });
      await this.followUpPublicly(conversation, reply.public, !reply.private);
    } else if (reply.public) {
      await conversation.reply(reply.public, 'public');
      await this.afterPublicAnswer(conversation, reply);
    } else if (reply.private && reply.replaces && isOnPrivateMessage(interaction)) {
      await conversation.update(reply.private);
    } else if (reply.private) {
      await conversation.reply(reply.private, 'private');
    }
  }

  /**
   * For an interaction that has a first answer already: ours, from a request that was retried though
   * it had arrived, or another process's. Unless that answer is public, the move is yet to be shown.
   */
  private async carryOn(conversation: Conversation, reply: Reply): Promise<void> {
    const { audience, isBlank } = await conversation.readOriginal();
    if (audience === 'public') await this.afterPublicAnswer(conversation, reply);
    else if (reply.public || isBlank) await this.fillPlaceholder(conversation, reply);
  }

  private async afterPublicAnswer(conversation: Conversation, reply: Reply): Promise<void> {
    if (!reply.public) return;
    this.tidier.posted(conversation.channelId, reply.public, conversation.message(ORIGINAL));
    if (reply.private) await this.ifPossible(conversation.followUp(reply.private, 'private'));
  }

  private async fillPlaceholder(conversation: Conversation, reply: Reply): Promise<void> {
    // An empty reply means that another process made the move, and that one will fill it.
    if (!reply.public && !reply.private) return;
    // Edited first: until then, a follow-up would take the placeholder's place and stay private.
    await conversation.message(ORIGINAL).edit(reply.private ?? { text: DONE });
    if (reply.public) await this.followUpPublicly(conversation, reply.public, false);
  }

  private async followUpPublicly(
    conversation: Conversation,
    message: Message,
    dismiss: boolean,
  ): Promise<void> {
    const original = conversation.message(ORIGINAL);
    try {
      this.tidier.posted(
        conversation.channelId,
        message,
        await conversation.followUp(message, 'public'),
      );
    } catch (error) {
      await this.ifPossible(original.edit({ text: NOT_POSTED }));
      throw error;
    }
    if (dismiss) await this.ifPossible(original.remove());
  }

  private async ifPossible(request: Promise<unknown>): Promise<void> {
    await request.catch((err: unknown) =>
      this.log.warn({ err }, 'Could not update a private message'),
    );
  }
}
