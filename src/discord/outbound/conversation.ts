import { setTimeout as sleep } from 'node:timers/promises';
import {
  DiscordAPIError,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as Receipt,
} from 'discord.js';
import { type Choice, message, type Message } from '../../chat/message.js';
import type { Replier, Sent } from '../../chat/poster.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';
import { type Language, languageOf } from '../../text/languages.js';
import { say } from '../../text/words.js';
import { hasCode, isBeyondEditing, isRejection, MayHaveLanded } from '../errors.js';
import { withoutFiles } from './illustrator.js';
import type { Outlets } from './outlets.js';
import { fitted, type Payload, toPayload } from './payload.js';
import { HeldBack } from './rate-guard.js';

/** Discord allows 3 s for the first answer, and some of that is spent on the way. */
export const DEFER_AFTER = 2 * SECOND;
const FOLLOW_UPS_OUTSIDE = 5;
/** A channel's follow-ups share a limit that lasts about 40 s. */
const LONGEST_WAIT = 2 * MINUTE;
/** The first answer or, after an update, the message whose control was used. */
const ORIGINAL = '@original';
const PRIVATE = MessageFlags.Ephemeral;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const DONE = message(say('done'));

/**
 * What `@original` is. A `placeholder` is a private answer that says nothing yet, and a `spare` one
 * says only "Done". Once a first answer has `failed`, nothing more can be said.
 */
type Original = 'none' | 'failed' | 'tapped' | 'placeholder' | 'spare' | 'answer';

/** As much of an interaction as answering it needs. The whole would keep its message in memory. */
export interface Asked {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  readonly channelId: string;
  readonly locale: string;
  readonly isOutside: boolean;
  /** The bot can post there by itself, so a public message need not wait for this token. */
  readonly canPost: boolean;
  /** Discord would make a public answer private if it had a file. */
  readonly hidesFiles: boolean;
  readonly isMenu: boolean;
  /** The message whose control was used. */
  readonly source?: { readonly id: string; readonly isPrivate: boolean };
}

function ignore(): void {}

/** All that is said with one interaction's token: exactly one first answer, in time, and then the rest. */
export class Conversation implements Replier {
  readonly tappedId: string | undefined;
  private readonly isOnPrivate: boolean;
  private readonly language: Language;
  private original: Original = 'none';
  private toldId = ORIGINAL;
  private followUps = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly outlets: Outlets,
    private readonly asked: Asked,
  ) {
    this.isOnPrivate = asked.source?.isPrivate ?? false;
    this.tappedId = this.isOnPrivate ? undefined : asked.source?.id;
    this.language = languageOf(asked.locale);
  }

  /** False if Discord has already shown the interaction as failed. */
  acknowledge(): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.original !== 'none') return this.original !== 'failed';
      if (this.asked.source) await this.first('tapped', Callback.DeferredMessageUpdate);
      else
        await this.first('placeholder', Callback.DeferredChannelMessageWithSource, {
          body: { flags: PRIVATE },
        });
      return true;
    }).catch(() => false);
  }

  post(plain: Message): Promise<Sent> {
    return this.publicly(plain, async (payload) => {
      if (this.original === 'none' && !this.isOnPrivate) {
        const posted = await this.first('answer', Callback.ChannelMessageWithSource, payload);
        if (posted) return [posted, ORIGINAL];
      }
      await this.makeSpare();
      const posted = await this.followUp(payload);
      return [posted, posted.id];
    });
  }

  update(plain: Message): Promise<Sent> {
    return this.publicly(plain, async (payload) => {
      const updated =
        this.original === 'none' && (await this.first('tapped', Callback.UpdateMessage, payload));
      if (!updated && this.original !== 'tapped')
        throw new Error('The tapped message is out of reach');
      return [updated || (await this.patch(ORIGINAL, payload)), ORIGINAL];
    });
  }

  tell(plain: Message, { replaces = false, isFinal = true } = {}): Promise<void> {
    return this.privately(plain, async ({ body, files }) => {
      const [payload, isReplacing] = [
        { body: { ...body, flags: PRIVATE }, files },
        replaces && this.isOnPrivate,
      ];
      if (this.original === 'none') {
        if (isReplacing) await this.first('tapped', Callback.UpdateMessage, { body, files });
        // Discord's app sends nothing for the choice that a menu already shows, until its message is updated.
        else if (isFinal && this.asked.isMenu) await this.resetMenus();
        // Either of those may have been the first answer.
        if ((this.original as Original) === 'none')
          await this.first('answer', Callback.ChannelMessageWithSource, payload);
        else if (isReplacing) this.original = 'answer';
        if (this.original === 'answer') return;
      }
      if (isReplacing || ['placeholder', 'spare'].includes(this.original)) {
        await this.patch(ORIGINAL, { body, files });
        this.original = 'answer';
      } else this.toldId = (await this.followUp(payload)).id;
    });
  }

  retell(plain: Message): Promise<void> {
    return this.privately(plain, (payload) => this.patch(this.toldId, payload));
  }

  async finish(otherwise: Message = DONE): Promise<void> {
    if (!this.asked.source) {
      if (['none', 'placeholder'].includes(this.original)) await this.tell(otherwise);
      return;
    }
    await this.inTurn(async () => {
      if (this.original === 'none' && !this.isOnPrivate)
        await this.first('tapped', Callback.DeferredMessageUpdate);
      if (!this.isOnPrivate) return;
      // Its controls have done their work.
      await this.makeSpare();
      if (this.original === 'spare') await this.remove(ORIGINAL);
    }).catch((err: unknown) => this.complain(err));
  }

  async suggest(choices: readonly Choice<string | number>[]): Promise<void> {
    const data = {
      choices: choices.map(({ label, value }) => ({
        name: fitted(label, this.language, 'choice'),
        value,
      })),
    };
    const body = { type: Callback.ApplicationCommandAutocompleteResult, data };
    await this.outlets.replies.post(Routes.interactionCallback(this.asked.id, this.asked.token), {
      body,
      auth: false,
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.queue.then(work);
    // Without its value, or a whole message would be kept for as long as the token.
    this.queue = turn.then(ignore, ignore);
    return turn;
  }

  /** Drawing comes before its turn, so that a slow picture leads to a deferral and never to a late answer. */
  private async deliver<Value>(
    plain: Message,
    isPublic: boolean,
    send: (payload: Payload) => Promise<Value>,
  ): Promise<Value> {
    const { illustrator, mentions } = this.outlets;
    const dressed =
      isPublic && this.asked.hidesFiles
        ? withoutFiles(mentions.addTo(plain))
        : await illustrator.illustrate(mentions.addTo(plain));
    const patience = isPublic && this.asked.canPost ? 0 : LONGEST_WAIT;
    return this.inTurn(() => {
      if (this.original === 'failed') throw new Unanswerable();
      return illustrator
        .deliver(dressed, (version) =>
          this.outlast(patience, () => send(toPayload(version, this.language))),
        )
        .catch((error: unknown) => {
          if (this.original === 'none' && !isRejection(error) && !isBeyondEditing(error))
            this.original = 'failed';
          throw error;
        });
    });
  }

  /** Waits out rate limits, for so long in all. A first answer cannot wait. */
  private async outlast<Value>(patience: number, request: () => Promise<Value>): Promise<Value> {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof HeldBack) || error.span > patience || this.original === 'none')
        throw error;
      await sleep(error.span, undefined, { signal: this.outlets.stopping });
      return this.outlast(patience - error.span, request);
    }
  }

  private async publicly(
    plain: Message,
    send: (payload: Payload) => Promise<[APIMessage, string]>,
  ): Promise<Sent> {
    try {
      const [{ id, flags = 0 }, known] = await this.deliver(plain, true, send);
      // Discord makes an answer private for someone who may not speak there.
      if (flags & PRIVATE) return { kind: 'blocked' };
      this.outlets.tokens.remember(this.asked.channelId, id, this, known);
      return { kind: 'done', messageId: id };
    } catch (err) {
      if (isBeyondEditing(err)) return { kind: 'messageGone' };
      this.complain(err);
      return { kind: isRejection(err) ? 'rejected' : 'failed' };
    }
  }

  private async privately(
    plain: Message,
    send: (payload: Payload) => Promise<unknown>,
  ): Promise<void> {
    await this.deliver(plain, false, send).catch((err: unknown) => this.complain(err));
  }

  private complain(err: unknown): void {
    if (!(err instanceof Unanswerable) && this.outlets.complaints.isNew(this.asked.channelId, err))
      this.outlets.log[isRejection(err) ? 'error' : 'warn'](
        { err, channelId: this.asked.channelId },
        'Could not answer an interaction',
      );
  }

  /** Gives the message that the answer made or changed, if it is known to be as it was sent. */
  private async first(
    becomes: Original,
    type: Callback,
    { body: data, files }: Partial<Payload> = {},
  ): Promise<APIMessage | undefined> {
    const { replies } = this.outlets;
    const { id, token } = this.asked;
    // A private answer's id is never needed.
    const isPrivate = this.isOnPrivate || !data || data.flags === PRIVATE;
    try {
      const request = {
        body: { type, data },
        files,
        auth: false,
        query: isPrivate ? undefined : WITH_RESPONSE,
      };
      const receipt = (await replies.post(
        Routes.interactionCallback(id, token),
        request,
      )) as Partial<Receipt>;
      this.original = becomes;
      return receipt.resource?.message;
    } catch (error) {
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    // By a request of ours that was tried again though it had arrived, or by another process.
    this.outlets.otherCopy.noteAlreadyAnswered(id);
    const found = (await replies.get(this.routeOf(ORIGINAL), { auth: false })) as APIMessage;
    const isBlank = found.content === '' && found.id !== this.asked.source?.id;
    this.original = isBlank
      ? 'placeholder'
      : found.id === this.asked.source?.id
        ? 'tapped'
        : 'answer';
    return this.original === becomes && !((found.flags ?? 0) & PRIVATE) ? found : undefined;
  }

  /** An update that changes nothing, and so cannot undo a newer one. */
  private async resetMenus(): Promise<void> {
    await this.first('tapped', Callback.UpdateMessage, {
      body: { allowed_mentions: { parse: [] } },
    }).catch((error: unknown) => {
      if (!isBeyondEditing(error)) throw error;
    });
  }

  /** A follow-up needs a first answer, and would take the place of a placeholder and stay private. */
  private async makeSpare(): Promise<void> {
    const done = toPayload(DONE, this.language);
    if (this.original === 'none') await this.first('tapped', Callback.UpdateMessage, done);
    else if (this.original === 'placeholder' || (this.original === 'tapped' && this.isOnPrivate))
      await this.patch(ORIGINAL, done);
    else return;
    this.original = 'spare';
  }

  private async followUp({ body, files }: Payload): Promise<APIMessage> {
    const { applicationId, token, isOutside } = this.asked;
    if (isOutside && this.followUps >= FOLLOW_UPS_OUTSIDE) throw new Unanswerable();
    this.followUps++;
    // A follow-up has no nonce, so a public one is never simply tried again.
    const rest = body.flags === PRIVATE ? this.outlets.replies : this.outlets.followUps;
    return (await rest
      .post(Routes.webhook(applicationId, token), { body, files, auth: false })
      .catch((cause: unknown) => {
        const isRefused = cause instanceof DiscordAPIError || cause instanceof HeldBack;
        if (isRefused) this.followUps--;
        throw isRefused || body.flags === PRIVATE ? cause : new MayHaveLanded(cause);
      })) as APIMessage;
  }

  async patch(messageId: string, { body, files }: Payload): Promise<APIMessage> {
    return (await this.outlets.replies.patch(this.routeOf(messageId), {
      body,
      files,
      auth: false,
    })) as APIMessage;
  }

  remove(messageId: string): Promise<unknown> {
    return this.outlets.replies.delete(this.routeOf(messageId), { auth: false });
  }

  private routeOf(messageId: string): `/${string}` {
    return Routes.webhookMessage(this.asked.applicationId, this.asked.token, messageId);
  }
}

/** The token can say no more, as the log has already heard. */
class Unanswerable extends Error {}
