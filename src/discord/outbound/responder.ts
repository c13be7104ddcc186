import {
  type AutocompleteInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import { type Choice, type Message, message, type Reply } from '../../chat/message.js';
import type { Log } from '../../config/log.js';
import { SECOND } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { compact, say } from '../../text/words.js';
import type { CommandMentions } from './command-mentions.js';
import { Conversation, ORIGINAL } from './conversation.js';
import { hasCode } from '../errors.js';
import type { Illustrator } from './illustrator.js';
import type { ChannelPoster } from './poster.js';
import type { Answerable } from '../inbound/requests.js';
import type { BoardCollapser } from './board-collapser.js';

/** Discord allows 3 s for the first answer, and some of that is spent on the way. */
const DEFER_AFTER = 2 * SECOND;

const DONE = message(say('done'));

/** Undefined if the work is not done in time to be the first answer. */
function inTime<Value>(work: Promise<Value>, age: number = 0): Promise<Value | undefined> {
  // p-timeout would capture a stack for every interaction, which costs 6% of a pick.
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, DEFER_AFTER - Math.max(0, age), undefined);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function isOnPrivateMessage(interaction: Answerable): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}

/** The ids by which the public message whose control was used may be known. */
function tappedIds(interaction: Answerable): string[] {
  if (!interaction.isMessageComponent() || isOnPrivateMessage(interaction)) return [];
  return compact([interaction.message.id, interaction.message.interactionMetadata?.id]);
}

/** Gives each interaction exactly one first answer, in time, and then whatever else its reply holds. */
export class Responder {
  constructor(
    private readonly rest: REST,
    private readonly poster: ChannelPoster,
    private readonly collapser: BoardCollapser,
    private readonly mentions: CommandMentions,
    private readonly illustrator: Illustrator,
    private readonly log: Log,
  ) {}

  /** `isDeferred` says that `acknowledge` has given the first answer, and `age` how much of its time has gone. */
  async answer(
    interaction: Answerable,
    asked: Promise<Reply>,
    isDeferred: boolean,
    age: number,
  ): Promise<void> {
    this.poster.notePermissions(interaction);
    // Drawing is part of the work, so a slow picture leads to a deferral and never to a late answer.
    const work = asked.then((reply) => this.dressed(reply));
    const conversation = this.conversationOf(interaction);
    let hasArrived = true;
    try {
      if (isDeferred) await this.fillPlaceholder(conversation, await work);
      else
        await this.answerInTime(interaction, conversation, work, age).catch(
          async (error: unknown) => {
            if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
              throw error;
            await this.carryOn(interaction, conversation, await work);
          },
        );
    } catch (err) {
      hasArrived = false;
      this.log.warn({ err, channelId: interaction.channelId }, 'Could not answer an interaction');
    }
    const reply = await work;
    if (hasArrived && reply.public?.board) this.poster.remember(conversation);
    reply.onSent?.(hasArrived);
    if (!hasArrived) return;
    for await (const update of reply.updates ?? [])
      await this.ifPossible(conversation.message(ORIGINAL).edit(await this.dress(update)));
  }

  /** Defers at once. False if Discord has already shown the interaction as failed. */
  acknowledge(interaction: Answerable): Promise<boolean> {
    return this.conversationOf(interaction)
      .deferPrivately()
      .then(
        () => true,
        (error: unknown) =>
          hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged),
      );
  }

  async suggest(
    interaction: AutocompleteInteraction,
    work: Promise<readonly Choice<string | number>[]>,
  ): Promise<void> {
    await this.conversationOf(interaction).suggest((await inTime(work)) ?? []);
  }

  private dress(plain: Message): Promise<Message> {
    return this.illustrator.illustrate(this.mentions.addTo(plain));
  }

  private async dressed(reply: Reply): Promise<Reply> {
    return {
      ...reply,
      public: reply.public && (await this.dress(reply.public)),
      private: reply.private && (await this.dress(reply.private)),
      edited: reply.edited && (await this.dress(reply.edited)),
    };
  }

  /** Whether a reply's board is to be written over the one that was tapped. */
  private updatesTapped(interaction: Answerable, { inPlace = false }: Reply): boolean {
    const ids = tappedIds(interaction);
    return inPlace && ids.length > 0 && this.collapser.isNewest(interaction.channelId, ids);
  }

  /** Whether a reply's board could be written over the channel's newest. */
  private async replaceBoard({ channelId }: Conversation, reply: Reply): Promise<boolean> {
    return Boolean(
      reply.inPlace && reply.public && (await this.collapser.replace(channelId, reply.public)),
    );
  }

  private noteUpdate(interaction: Answerable, conversation: Conversation, shown: Message): void {
    const ids = tappedIds(interaction);
    const handle = conversation.message(ORIGINAL);
    this.collapser.posted(
      conversation.channelId,
      shown,
      { ...handle, id: ids[0] ?? handle.id },
      ids,
    );
  }

  /** Discord's app sends nothing for the choice that a menu already shows, until its message is updated. */
  private async answerMenuPrivately(conversation: Conversation, told: Message): Promise<void> {
    try {
      await conversation.resetMenus();
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await conversation.reply(told, 'private');
      return;
    }
    await conversation.followUp(told, 'private');
  }

  private conversationOf({
    applicationId,
    id,
    token,
    channelId,
    locale,
  }: Answerable | AutocompleteInteraction): Conversation {
    return new Conversation(
      this.rest,
      this.illustrator,
      applicationId,
      id,
      token,
      channelId,
      languageOf(locale),
    );
  }

  private async answerInTime(
    interaction: Answerable,
    conversation: Conversation,
    work: Promise<Reply>,
    age: number,
  ): Promise<void> {
    const reply = await inTime(work, age);
    if (!reply) {
      await conversation.deferPrivately();
      await this.fillPlaceholder(conversation, await work);
    } else if (reply.edited) {
      await conversation.update(reply.edited);
      this.noteUpdate(interaction, conversation, reply.edited);
      if (reply.public && !(await this.replaceBoard(conversation, reply)))
        this.collapser.posted(
          conversation.channelId,
          reply.public,
          await conversation.followUp(reply.public, 'public'),
        );
      if (reply.private) await this.ifPossible(conversation.followUp(reply.private, 'private'));
    } else if (reply.public && this.updatesTapped(interaction, reply)) {
      await conversation.update(reply.public);
      this.noteUpdate(interaction, conversation, reply.public);
    } else if (reply.public && isOnPrivateMessage(interaction)) {
      await conversation.update(reply.private ?? DONE);
      if (!(await this.replaceBoard(conversation, reply)))
        await this.followUpPublicly(conversation, reply.public, !reply.private);
      else if (!reply.private) await this.ifPossible(conversation.message(ORIGINAL).remove());
    } else if (reply.public && reply.inPlace && reply.private) {
      await conversation.reply(reply.private, 'private');
      if (!(await this.replaceBoard(conversation, reply)))
        await this.followUpPublicly(conversation, reply.public, false);
    } else if (reply.public) {
      await conversation.reply(reply.public, 'public');
      await this.afterPublicAnswer(conversation, reply);
    } else if (reply.private && reply.replaces && isOnPrivateMessage(interaction)) {
      await conversation.update(reply.private);
    } else if (reply.private && !reply.updates && interaction.isStringSelectMenu()) {
      await this.answerMenuPrivately(conversation, reply.private);
    } else if (reply.private) {
      await conversation.reply(reply.private, 'private');
    }
  }

  /**
   * For an interaction that has a first answer already: ours, from a request that was retried though
   * it had arrived, or another process's. Unless that answer is public, the move is yet to be shown.
   */
  private async carryOn(
    interaction: Answerable,
    conversation: Conversation,
    reply: Reply,
  ): Promise<void> {
    const { audience, isBlank } = await conversation.readOriginal();
    if (audience === 'public' && reply.public && this.updatesTapped(interaction, reply))
      this.noteUpdate(interaction, conversation, reply.public);
    else if (audience === 'public') await this.afterPublicAnswer(conversation, reply);
    else if (reply.public || isBlank) await this.fillPlaceholder(conversation, reply);
  }

  private async afterPublicAnswer(conversation: Conversation, reply: Reply): Promise<void> {
    if (!reply.public) return;
    this.collapser.posted(conversation.channelId, reply.public, conversation.message(ORIGINAL));
    if (reply.private) await this.ifPossible(conversation.followUp(reply.private, 'private'));
  }

  private async fillPlaceholder(conversation: Conversation, reply: Reply): Promise<void> {
    // After a deferral the message that was tapped is out of reach, so its new version follows it.
    if (reply.edited && !reply.public)
      return this.fillPlaceholder(conversation, { ...reply, public: reply.edited });
    // An empty reply means that another process made the move, and that one will fill it.
    if (!reply.public && !reply.private) return;
    // Edited first: until then, a follow-up would take the placeholder's place and stay private.
    await conversation.message(ORIGINAL).edit(reply.private ?? DONE);
    if (reply.public) await this.followUpPublicly(conversation, reply.public, false);
  }

  private async followUpPublicly(
    conversation: Conversation,
    shown: Message,
    dismiss: boolean,
  ): Promise<void> {
    const original = conversation.message(ORIGINAL);
    try {
      this.collapser.posted(
        conversation.channelId,
        shown,
        await conversation.followUp(shown, 'public'),
      );
    } catch (error) {
      await this.ifPossible(original.edit(message(say('failure.notPosted'))));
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
