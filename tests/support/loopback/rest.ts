import { PermissionFlagsBits } from 'discord-api-types/v10';
import { ApiError } from './api-error.js';
import type { Channel } from './guild.js';
import {
  APPLICATION_ID,
  BOT_USER,
  EPHEMERAL,
  isSnowflake,
  madeAt,
  newestFirst,
  snowflake,
  TOKEN,
  TOKEN_FREE,
} from './ids.js';
import { choiceFaults, commandFaults, messageFaults, threadFaults } from './limits.js';
import { LoopbackMessage } from './messages.js';

const FIRST_ANSWER_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const FOLLOW_UPS_OUTSIDE = 5;
const ENTRY_POINT = 4;
const CALLBACK = { reply: 4, defer: 5, deferUpdate: 6, update: 7, choices: 8 };

/** Where the app is not installed, an answer is public only if the member could have sent it. */
function maySend({ permissions }, channel: Channel, body) {
  const { UseExternalApps, Administrator, SendMessages, SendMessagesInThreads, AttachFiles } =
    PermissionFlagsBits;
  const needed =
    UseExternalApps |
    (channel.isThread ? SendMessagesInThreads : SendMessages) |
    (body.files?.length ? AttachFiles : 0n);
  return (BigInt(permissions) & Administrator) !== 0n || (BigInt(permissions) & needed) === needed;
}

/** One interaction, and all that the bot did about it. */
export interface Exchange {
  payload: any;
  sentAt: number;
  /** Discord itself held it up, so a late answer is refused but is not the bot's fault. */
  isExcused?: boolean;
  /** Discord failed to say that it had taken the first answer, so a second is not the bot's fault. */
  isAnswerLost?: boolean;
  source?: LoopbackMessage;
  callback?: number;
  followUps?: number;
  original?: LoopbackMessage;
  messages: LoopbackMessage[];
  choices?: { name: string; value: any }[];
  /** Called after each request about it. */
  onChange?: () => void;
}

/** Discord's REST API, as far as the bot uses it. */
export class Rest {
  /** Every rule that the bot broke. */
  readonly violations: string[] = [];
  /** The switch on the application's Installation page. */
  hasUserInstall = false;
  /** Its Default Install Settings for servers. A new application's ask for the commands alone. */
  installParams: { scopes: string[]; permissions: string } | undefined;
  /** The global command that switching Activities on makes. */
  entryPoint: any;
  /** Two processes on the token may both answer, and then the slower has broken no rule. */
  hasTwoCopies = false;
  readonly commands = new Map<string, any[]>();
  private readonly commandIds: Record<string, string> = {};
  readonly exchanges = new Map<string, Exchange>();
  readonly channels = new Map<string, LoopbackMessage[]>();
  /** The channel that each history belongs to. */
  readonly owners = new WeakMap<LoopbackMessage[], Channel>();
  /** By channel and nonce. The bot is the only author who sends any. */
  readonly nonces = new Map<string, LoopbackMessage>();

  constructor(
    private readonly world: {
      gatewayUrl(): string;
      hasGuild(id: string): boolean;
      hasBot(id: string): boolean;
    },
  ) {}

  private readonly routes: [
    RegExp,
    (parts: string[], body: any, query: URLSearchParams) => unknown,
  ][] = [
    [
      /^GET \/applications\/@me$/,
      () => ({
        id: APPLICATION_ID,
        name: 'Star Pickers',
        bot: BOT_USER,
        integration_types_config: {
          0: { oauth2_install_params: this.installParams },
          ...(this.hasUserInstall && { 1: {} }),
        },
      }),
    ],
    [/^GET \/applications\/\d+\/guilds\/(\d+)\/commands$/, ([id]) => this.commandsIn(id)],
    [/^GET \/applications\/\d+\/commands$/, (_, __, query) => this.globalCommands(query)],
    [/^GET \/gateway\/bot$/, () => this.gatewayInfo()],
    [
      /^PUT \/applications\/\d+(?:\/guilds\/(\d+))?\/commands$/,
      ([id], body) => this.register(id, body),
    ],
    [
      /^POST \/interactions\/\d+\/([^/]+)\/callback$/,
      ([token], body, query) => {
        this.answer(token, body);
        return ['true', 'True', '1'].includes(query.get('with_response')!) && this.receipt(token);
      },
    ],
    [/^POST \/webhooks\/\d+\/([^/]+)$/, ([token], body) => this.followUp(token, body)],
    [
      /^GET \/webhooks\/\d+\/([^/]+)\/messages\/@original$/,
      ([token]) => this.answered(token).original,
    ],
    [
      /^(PATCH|DELETE) \/webhooks\/\d+\/([^/]+)\/messages\/(.+)$/,
      ([how, token, id], body) => this.changeReply(how, token, id, body),
    ],
    [/^GET \/guilds\/(\d+)\/members\/(\d+)$/, ([id, userId]) => this.member(id, userId)],
    [/^GET \/guilds\/(\d+)\/threads\/active$/, ([id]) => this.activeThreads(id)],
    [/^GET \/channels\/(\d+)\/messages$/, ([id], _, query) => this.readHistory(id, query)],
    [/^GET \/channels\/(\d+)$/, ([id]) => this.visible(id)],
    [
      /^PATCH \/channels\/(\d+)$/,
      ([id], body) => (this.check(threadFaults(body)), this.visible(id).modify(body)),
    ],
    [
      /^POST \/channels\/(\d+)(?:\/messages\/(\d+))?\/threads$/,
      ([id, messageId], body) => this.makeThread(id, messageId, body),
    ],
    [/^POST \/channels\/(\d+)\/messages$/, ([id], body) => this.postInChannel(id, body)],
    [
      /^(PATCH|DELETE) \/channels\/(\d+)\/messages\/(\d+)$/,
      ([how, channelId, id], body) => this.changePost(how, channelId, id, body),
    ],
  ];

  handle(request: string, authorization, body, query = new URLSearchParams()) {
    if (!TOKEN_FREE.test(request) && authorization !== `Bot ${TOKEN}`)
      throw new ApiError(401, 0, '401: Unauthorized');
    // JSON writes an escape only for half of a character.
    if (
      /\\ud[89a-f]/.test(
        JSON.stringify(body ?? {}, (key, value) =>
          key === 'files' ? undefined : value,
        ).replaceAll('\\\\', ''),
      )
    )
      this.check(['Text was cut in the middle of a character']);
    for (const [pattern, handler] of this.routes) {
      const match = pattern.exec(request);
      if (match) return handler(match.slice(1), body, query);
    }
    throw this.violation(404, 0, `No such route: ${request}`);
  }

  /** Notes that Discord held up this request, if it is an interaction's first answer. */
  excuse(request: string, { isLost = false } = {}) {
    const exchange = this.exchanges.get(/([^/]+)\/callback$/.exec(request)?.[1] ?? '');
    if (exchange) exchange.isExcused = true;
    if (exchange?.callback && isLost) exchange.isAnswerLost = true;
  }

  forgetBefore(time: number) {
    for (const [token, { sentAt }] of this.exchanges)
      if (sentAt < time) this.exchanges.delete(token);
    for (const [nonce, { shownAt }] of this.nonces) if (shownAt < time) this.nonces.delete(nonce);
  }

  private violation(status, code, message) {
    this.violations.push(message);
    return new ApiError(status, code, message);
  }

  private check(faults: string[]) {
    if (faults.length > 0) throw this.violation(400, 50035, faults.join('; '));
  }

  private gatewayInfo() {
    const limit = { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 16 };
    return { url: this.world.gatewayUrl(), shards: 1, session_start_limit: limit };
  }

  private commandsIn(guildId) {
    if (!this.world.hasGuild(guildId)) throw new ApiError(403, 50001, 'Missing Access');
    return this.commands.get(guildId) ?? [];
  }

  private globalCommands(query: URLSearchParams) {
    const all = [...(this.commands.get('global') ?? []), this.entryPoint].filter(Boolean);
    if (query.get('with_localizations') === 'true') return all;
    return all.map((one) => ({
      ...one,
      name_localizations: undefined,
      description_localizations: undefined,
    }));
  }

  private register(guildId, all) {
    if (guildId) this.commandsIn(guildId);
    const entryPoints = all.filter(({ type }) => type === ENTRY_POINT);
    const commands = all.filter(({ type }) => type !== ENTRY_POINT);
    this.check(entryPoints.length > (guildId ? 0 : 1) ? ['Only one Entry Point, and global'] : []);
    if (!guildId && this.entryPoint && entryPoints.length === 0)
      throw this.violation(400, 50240, "A bulk update cannot remove the app's Entry Point command");
    this.check(commandFaults(commands));
    if (
      commands.some((one) => one.integration_types?.includes(1)) &&
      (guildId || !this.hasUserInstall)
    )
      this.check(['Only global commands of an application with User Install can be for accounts']);
    this.commands.set(guildId ?? 'global', commands);
    if (!guildId) this.entryPoint = entryPoints[0];
    // A command that is registered again keeps its id.
    return all.map((command) => ({
      ...command,
      id: command.id ?? (this.commandIds[`${guildId} ${command.name}`] ??= snowflake()),
    }));
  }

  private channel(id) {
    const messages = this.channels.get(id);
    if (!messages) throw new ApiError(404, 10003, 'Unknown Channel');
    return this.owners.get(messages)!;
  }

  private visible(id) {
    const channel = this.channel(id);
    if (!channel.guild.hasApp && channel.guild.context !== 1)
      throw this.violation(403, 50001, 'The bot asked for a channel that it is outside of');
    channel.checkAccess();
    return channel;
  }

  private readHistory(channelId, query: URLSearchParams) {
    const { limit = '50', ...bounds } = Object.fromEntries(query);
    if (!/^([1-9]\d?|100)$/.test(limit)) this.check(['limit must be 1 to 100']);
    const [bound, ...others] = Object.entries(bounds);
    if (
      bound &&
      (others.length > 0 || !/^(after|before)$/.test(bound[0]) || !isSnowflake(bound[1]))
    )
      this.check(['History is read after one id or before one']);
    return this.visible(channelId).page(Number(limit), bounds);
  }

  private member(guildId, userId) {
    if (!this.world.hasBot(guildId)) throw new ApiError(403, 50001, 'Missing Access');
    const { guild } = [...this.channels.keys()]
      .map((id) => this.channel(id))
      .find((one) => one.guild.id === guildId)!;
    const member = guild.members.get(userId);
    if (!member) throw new ApiError(404, 10007, 'Unknown Member');
    return member;
  }

  private activeThreads(guildId) {
    if (!this.world.hasBot(guildId)) throw new ApiError(403, 50001, 'Missing Access');
    const threads = [...this.channels.keys()]
      .map((id) => this.channel(id))
      .filter((one) => one.guild.id === guildId && one.isActiveThread && one.isVisibleToBot)
      .sort(newestFirst);
    const members = threads
      .filter(({ ownerId }) => ownerId === BOT_USER.id)
      .map(({ id }) => ({ id, user_id: BOT_USER.id, join_timestamp: madeAt(id), flags: 0 }));
    return { threads, members };
  }

  private changePost(how, channelId, id, body) {
    const channel = this.visible(channelId);
    if (how === 'PATCH') channel.checkEdit(body);
    const message = channel.history.findLast((one) => one.id === id && !one.isPrivate);
    return this.change(how, message, body);
  }

  private makeThread(channelId, messageId, body) {
    this.check(threadFaults({ name: '', ...body }));
    return this.visible(channelId).makeThread(body, messageId);
  }

  private postInChannel(channelId, body) {
    this.check(messageFaults(body, body.files));
    const channel = this.visible(channelId);
    channel.checkPost(body);
    const nonce = `${channelId} ${body.nonce}`;
    const earlier = body.enforce_nonce && this.nonces.get(nonce);
    if (earlier) return earlier;
    const message = new LoopbackMessage(channelId, body);
    channel.add(message);
    if (body.nonce !== undefined) this.nonces.set(nonce, message);
    return message;
  }

  private reply(exchange: Exchange, body) {
    const { channel, member, user } = exchange.payload;
    this.channel(channel.id).guild.checkUpload(body);
    if (
      !this.channel(channel.id).guild.hasApp &&
      member &&
      !maySend(member, this.channel(channel.id), body)
    )
      body = { ...body, flags: EPHEMERAL };
    const recipient = body.flags & EPHEMERAL ? (member?.user ?? user).id : undefined;
    const message = new LoopbackMessage(channel.id, body, recipient);
    message.interaction = {
      id: exchange.payload.id,
      type: exchange.payload.type,
      user: member?.user ?? user,
      authorizing_integration_owners: exchange.payload.authorizing_integration_owners,
    };
    this.channel(channel.id).add(message);
    exchange.messages.push(message);
    return message;
  }

  private answer(token, { type, data }) {
    const exchange = this.exchanges.get(token);
    if (!exchange) throw new ApiError(404, 10062, 'Unknown interaction');
    if (exchange.isAnswerLost || (exchange.callback && this.hasTwoCopies))
      throw new ApiError(400, 40060, 'Already acknowledged');
    if (exchange.callback) throw this.violation(400, 40060, 'An interaction was answered twice');
    if (Date.now() - exchange.sentAt > FIRST_ANSWER_MS) {
      if (exchange.isExcused) throw new ApiError(404, 10062, 'Unknown interaction');
      throw this.violation(404, 10062, 'An interaction was answered after 3 s');
    }
    const { source, payload } = exchange;
    const allowed = payload.type === 4 ? [8] : source ? [4, 5, 6, 7] : [4, 5];
    this.check(
      allowed.includes(type) ? [] : [`Callback ${type} cannot answer type ${payload.type}`],
    );
    const changesNothing =
      type === CALLBACK.update && Object.keys(data).join() === 'allowed_mentions';
    if (type === CALLBACK.reply) this.check(messageFaults(data, data.files));
    if (type === CALLBACK.defer && (data?.flags ?? 0) & ~EPHEMERAL)
      this.check(['A deferral takes only the flag 64']);
    if (type === CALLBACK.choices) this.check(choiceFaults(data.choices));

    if (type === CALLBACK.choices) exchange.choices = data.choices;
    else if (type === CALLBACK.reply || type === CALLBACK.defer)
      exchange.original = this.reply(exchange, data);
    else if (changesNothing) {
      if (source!.deleted) throw new ApiError(404, 10008, 'Unknown Message');
      (exchange.original = source!).edit({});
    } else {
      if (type === CALLBACK.update) this.change('PATCH', source, data);
      exchange.messages.push((exchange.original = source!));
    }
    exchange.callback = type;
    exchange.onChange?.();
  }

  /** What a callback is answered with, if it asks. */
  private receipt(token) {
    const { payload, callback, original } = this.exchanges.get(token)!;
    const hasMessage = callback === CALLBACK.reply || callback === CALLBACK.update;
    const isLoading = callback === CALLBACK.defer;
    return {
      interaction: {
        id: payload.id,
        type: payload.type,
        ...((hasMessage || isLoading) && {
          response_message_id: original!.id,
          response_message_loading: isLoading,
          response_message_ephemeral: original!.isPrivate,
        }),
      },
      resource: { type: callback, ...(hasMessage && { message: original }) },
    };
  }

  private answered(token) {
    const exchange = this.exchanges.get(token);
    if (!exchange?.callback) throw new ApiError(404, 10015, 'Unknown Webhook');
    if (Date.now() - exchange.sentAt > TOKEN_LIFE_MS)
      throw new ApiError(401, 50027, 'Invalid Webhook Token');
    return exchange;
  }

  private followUp(token, body) {
    const exchange = this.answered(token);
    // Straight after deferring, a follow-up fills the placeholder and takes on its visibility.
    if (exchange.callback === CALLBACK.defer && !exchange.original?.text) {
      return this.changeReply('PATCH', token, '@original', body);
    }
    this.check(messageFaults(body, body.files));
    exchange.followUps = (exchange.followUps ?? 0) + 1;
    if (
      exchange.followUps > FOLLOW_UPS_OUTSIDE &&
      !exchange.payload.authorizing_integration_owners[0]
    )
      throw this.violation(400, 40094, 'An interaction had more than five follow-ups');
    const message = this.reply(exchange, body);
    exchange.onChange?.();
    return message;
  }

  private changeReply(how, token, id, body) {
    const exchange = this.answered(token);
    const target =
      id === '@original' ? exchange.original : exchange.messages.find((one) => one.id === id);
    const changed = this.change(how, target, body);
    // An update that changed nothing had not yet made the tapped message part of the answer.
    if (changed && !exchange.messages.includes(changed)) exchange.messages.push(changed);
    exchange.onChange?.();
    return changed;
  }

  private change(how, message: LoopbackMessage | undefined, body) {
    if (!message || message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
    if (how === 'DELETE') return message.delete();
    const channel = this.channel(message.channelId);
    if (channel.isArchived && !message.isPrivate)
      throw new ApiError(400, 50083, 'Thread is archived');
    channel.guild.checkUpload(body);
    const { files, ...left } = message.after(body);
    this.check(messageFaults({ ...body, ...left }, files.length > 0));
    message.edit(body);
    return message;
  }
}
