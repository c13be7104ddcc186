import {
  type AutocompleteInteraction,
  InteractionResponseType,
  type InteractionWebhook,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Choice, Message, Outlet, Reply } from '../chat/reply.js';
import type { Log } from '../config/log.js';
import { SECOND } from '../ports/clock.js';
import { DONE, NOT_POSTED } from '../views/failures.js';
import { hasCode } from './errors.js';
import { bodyOf, toPayload } from './payload.js';
import type { Answerable } from './requests.js';
import type { Posted, Tidier } from './tidier.js';

/** Discord allows 3 s for the first answer, and some of that is spent on the way. */
const DEFER_AFTER = 2 * SECOND;
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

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

function isOnPrivateMessage(interaction: Answerable): interaction is MessageComponentInteraction {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}

function handleOn(webhook: InteractionWebhook, messageId: string): Posted {
  return {
    edit: (payload) => webhook.editMessage(messageId, payload),
    remove: () => webhook.deleteMessage(messageId),
  };
}

/** The busiest request of all, so it skips `interaction.reply`, which copies every control again. */
async function replyPublicly({ client, id, token }: Answerable, message: Message): Promise<void> {
  const body = {
    type: InteractionResponseType.ChannelMessageWithSource,
    data: bodyOf(toPayload(message)),
  };
  await client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
}

/** Gives each interaction exactly one first answer, in time, and then whatever else its reply holds. */
export class Responder {
  constructor(
    private readonly outlet: Outlet,
    private readonly tidier: Tidier,
    private readonly log: Log,
  ) {}

  async answer(interaction: Answerable, work: Promise<Reply>): Promise<void> {
    try {
      const reply = await inTime(work);
      if (reply) await this.answerNow(interaction, reply);
      else {
        await interaction.deferReply(PRIVATE);
        await this.fillPlaceholder(interaction, await work);
      }
      for await (const update of (await work).updates ?? [])
        await this.ifPossible(interaction.editReply(toPayload(update)));
    } catch (err) {
      const { guildId, channelId } = interaction;
      this.log.warn({ err, channelId }, 'Could not answer an interaction');
      // The move is saved, so the channel should still see it, unless Discord has the answer already.
      const { public: message } = await work;
      const mayHaveArrived = hasCode(err, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
      if (message?.board && guildId && !mayHaveArrived) {
        await this.outlet.post({ guildId, channelId }, message);
      }
    }
  }

  async suggest(
    interaction: AutocompleteInteraction,
    work: Promise<readonly Choice<string | number>[]>,
  ): Promise<void> {
    const choices = (await inTime(work)) ?? [];
    await interaction.respond(choices.map(({ label, value }) => ({ name: label, value })));
  }

  private async answerNow(interaction: Answerable, reply: Reply): Promise<void> {
    if (reply.public && isOnPrivateMessage(interaction)) {
      await interaction.update(toPayload(reply.private ?? { text: DONE }));
      await this.followUpPublicly(interaction, reply.public, !reply.private);
    } else if (reply.public) {
      await replyPublicly(interaction, reply.public);
      this.tidier.posted(
        interaction.channelId,
        reply.public,
        handleOn(interaction.webhook, '@original'),
      );
      if (reply.private)
        await this.ifPossible(
          interaction.webhook.send({ ...toPayload(reply.private), ...PRIVATE }),
        );
    } else if (reply.private && reply.replaces && isOnPrivateMessage(interaction)) {
      await interaction.update(toPayload(reply.private));
    } else if (reply.private) {
      await interaction.reply({ ...toPayload(reply.private), ...PRIVATE });
    }
  }

  private async fillPlaceholder(interaction: Answerable, reply: Reply): Promise<void> {
    // Edited first: until then, a follow-up would take the placeholder's place and stay private.
    await interaction.editReply(toPayload(reply.private ?? { text: DONE }));
    if (reply.public) await this.followUpPublicly(interaction, reply.public, false);
  }

  private async followUpPublicly(
    interaction: Answerable,
    message: Message,
    dismiss: boolean,
  ): Promise<void> {
    try {
      const { id } = await interaction.followUp(toPayload(message));
      this.tidier.posted(interaction.channelId, message, handleOn(interaction.webhook, id));
    } catch (error) {
      await this.ifPossible(interaction.editReply(toPayload({ text: NOT_POSTED })));
      throw error;
    }
    if (dismiss) await this.ifPossible(interaction.deleteReply());
  }

  private async ifPossible(request: Promise<unknown>): Promise<void> {
    await request.catch((err: unknown) =>
      this.log.warn({ err }, 'Could not update a private message'),
    );
  }
}
