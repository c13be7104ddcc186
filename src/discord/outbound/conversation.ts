import {
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import type { Choice, Message } from '../../chat/message.js';
import type { Language } from '../../text/languages.js';
import { render } from '../../text/words.js';
import type { Illustrator } from './illustrator.js';
import { type Payload, toPayload } from './payload.js';
import { type Upload, withFiles } from './upload.js';
import type { Posted } from './board-collapser.js';

export type Audience = 'public' | 'private';

/** The first answer or, after an update, the message whose control was used. */
export const ORIGINAL = '@original';

const FLAGS = { public: undefined, private: MessageFlags.Ephemeral } as const;

/**
 * All that can be said with one interaction's token. discord.js's own methods for this would copy
 * every control again, and count the requests towards a limit that Discord exempts them from.
 */
export class Conversation {
  constructor(
    private readonly rest: REST,
    private readonly illustrator: Illustrator,
    private readonly applicationId: string,
    private readonly id: string,
    private readonly token: string,
    readonly channelId: string,
    private readonly language: Language,
  ) {}

  reply(message: Message, audience: Audience): Promise<unknown> {
    return this.send(message, ({ body, files }) => {
      const data = { flags: FLAGS[audience], ...body };
      return this.answer(InteractionResponseType.ChannelMessageWithSource, data, files);
    });
  }

  update(message: Message): Promise<unknown> {
    return this.send(message, ({ body, files }) =>
      this.answer(InteractionResponseType.UpdateMessage, body, files),
    );
  }

  /** An update that changes nothing, and so cannot undo a newer one. It clears what the menus show. */
  resetMenus(): Promise<unknown> {
    return this.answer(InteractionResponseType.UpdateMessage, { allowed_mentions: { parse: [] } });
  }

  deferPrivately(): Promise<unknown> {
    const data = { flags: FLAGS.private };
    return this.answer(InteractionResponseType.DeferredChannelMessageWithSource, data);
  }

  suggest(choices: readonly Choice<string | number>[]): Promise<unknown> {
    const data = {
      choices: choices.map(({ label, value }) => ({ name: render(label, this.language), value })),
    };
    return this.answer(InteractionResponseType.ApplicationCommandAutocompleteResult, data);
  }

  async followUp(message: Message, audience: Audience): Promise<Posted> {
    const { id } = (await this.send(message, ({ body, files }) =>
      this.rest.post(Routes.webhook(this.applicationId, this.token), {
        ...withFiles({ flags: FLAGS[audience], ...body }, files),
        auth: false,
      }),
    )) as APIMessage;
    return this.message(id);
  }

  message(id: string): Posted {
    return {
      id: id === ORIGINAL ? this.id : id,
      edit: (message) =>
        this.send(message, ({ body, files }) =>
          this.rest.patch(this.routeOf(id), { auth: false, ...withFiles(body, files) }),
        ),
      remove: () => this.rest.delete(this.routeOf(id), { auth: false }),
    };
  }

  async readOriginal(): Promise<{ audience: Audience; isBlank: boolean }> {
    const original = (await this.rest.get(this.routeOf(ORIGINAL), { auth: false })) as APIMessage;
    return {
      audience: (original.flags ?? 0) & FLAGS.private ? 'private' : 'public',
      isBlank: original.content === '',
    };
  }

  private send(
    message: Message,
    request: (payload: Payload) => Promise<unknown>,
  ): Promise<unknown> {
    return this.illustrator.deliver(message, (version) =>
      request(toPayload(version, this.language)),
    );
  }

  private answer(
    type: InteractionResponseType,
    data: object,
    files?: readonly Upload[],
  ): Promise<unknown> {
    const route = Routes.interactionCallback(this.id, this.token);
    return this.rest.post(route, { ...withFiles({ type, data }, files), auth: false });
  }

  private routeOf(messageId: string): `/${string}` {
    return Routes.webhookMessage(this.applicationId, this.token, messageId);
  }
}
