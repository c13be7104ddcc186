import { PermissionFlagsBits } from 'discord-api-types/v10';
import { ApiError } from './api-error.js';
import type { LoopbackDiscord } from './discord.js';
import { BOT_USER, newestFirst, snowflake } from './ids.js';
import { type LoopbackMessage, remark } from './messages.js';
import { Person } from './person.js';

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  CreatePublicThreads,
  ReadMessageHistory,
} = PermissionFlagsBits;
const USUAL_PERMISSIONS =
  ViewChannel |
  SendMessages |
  SendMessagesInThreads |
  AttachFiles |
  CreatePublicThreads |
  ReadMessageHistory;

const TYPE = {
  text: 0,
  dm: 1,
  groupDm: 3,
  news: 5,
  newsThread: 10,
  publicThread: 11,
  privateThread: 12,
  forum: 15,
};

const SOMEONE = { id: '900000000000000002', username: 'someone', discriminator: '0' };

/** A server or, with another `context`, what holds DMs. */
export class Guild {
  readonly members = new Map<string, { user: object; nick: string | null; roles: string[] }>();
  hasApp = true;
  /** 0 in a server, 1 in a DM with the bot, 2 in other DMs. */
  context = 0;
  isBotTimedOut = false;
  areUploadsBarred = false;
  private readonly channels: Channel[] = [];
  /** How many more active threads Discord will allow. */
  threadsLeft = 1000;
  locale = 'en-US';
  readonly roles: Record<string, { id: string; name: string; permissions: string }> = {};

  constructor(
    readonly discord: LoopbackDiscord,
    readonly id: string,
    roleNames: string[],
  ) {
    this.roles.everyone = { id, name: '@everyone', permissions: '0' };
    for (const name of roleNames) this.roles[name] = { id: snowflake(), name, permissions: '0' };
  }

  get hasBot() {
    return this.discord.gateway.guilds.has(this.id);
  }

  channel(parent?: Channel) {
    return parent ? parent.thread() : this.made(TYPE.text);
  }

  announcements() {
    return this.made(TYPE.news);
  }

  private made(type) {
    this.channels.push(new Channel(this, type));
    if (this.hasBot) this.dispatch('CHANNEL_CREATE', this.channels.at(-1)!.toJSON());
    return this.channels.at(-1)!;
  }

  checkUpload(body) {
    if (this.areUploadsBarred && body?.files?.length > 0)
      throw new ApiError(403, 400001, 'Access to file uploads has been limited for this guild');
  }

  dm({ isGroup = false } = {}) {
    return new Channel(this, isGroup ? TYPE.groupDm : TYPE.dm);
  }

  /** Its posts are its threads. */
  forum() {
    return new Channel(this, TYPE.forum);
  }

  /** The bot can answer but not post, until the returned function is called. */
  timeOutBot() {
    this.isBotTimedOut = true;
    return () => void (this.isBotTimedOut = false);
  }

  dispatch(type, data) {
    this.discord.gateway.dispatch(this.context === 0 ? this.id : undefined, type, data);
  }

  /** A server that was outside installs the app. */
  addApp({ hasBot = true } = {}) {
    this.hasApp = true;
    if (hasBot) this.addBot();
    else this.discord.botless.add(this.id);
  }

  addBot() {
    const describe = () => ({
      id: this.id,
      name: 'Club',
      roles: Object.values(this.roles),
      channels: this.channels
        .filter(({ id }) => this.discord.rest.channels.has(id))
        .map((one) => one.toJSON()),
    });
    this.discord.gateway.guilds.set(this.id, describe);
    this.dispatch('GUILD_CREATE', describe());
  }

  removeBot() {
    this.discord.gateway.guilds.delete(this.id);
    this.dispatch('GUILD_DELETE', { id: this.id });
  }

  renameRole(name, newName) {
    this.dispatch('GUILD_ROLE_UPDATE', {
      guild_id: this.id,
      role: { ...this.roles[name], name: newName },
    });
  }

  deleteRole(name) {
    this.dispatch('GUILD_ROLE_DELETE', { guild_id: this.id, role_id: this.roles[name]!.id });
    delete this.roles[name];
  }
}

/** A text channel, a forum or, with a parent, a thread. */
export class Channel {
  name = 'games';
  /** The bot's messages. */
  readonly history: LoopbackMessage[] = [];
  private readonly remarks: { id: string }[] = [];
  /** Who made it, if it is a thread. */
  ownerId = SOMEONE.id;
  botPermissions = USUAL_PERMISSIONS;
  isArchived = false;
  /** Minutes without a message after which it archives itself, if it is a thread. */
  archivesAfter = 4320;
  private isLocked = false;
  private wasBotMentioned = false;
  readonly threads: Channel[] = [];

  constructor(
    readonly guild: Guild,
    private readonly type: number,
    readonly parent?: Channel,
    readonly id = snowflake(),
  ) {
    guild.discord.rest.channels.set(this.id, this.history);
    guild.discord.rest.owners.set(this.history, this);
  }

  /** What everyone can see now. */
  get messages() {
    return this.history.filter((message) => !message.isPrivate && !message.deleted);
  }

  get latest() {
    return this.messages.at(-1)!;
  }

  /** Matches the bot's own posts here, for `fail` and `count`. */
  get posts() {
    return new RegExp(`^POST /channels/${this.id}/messages$`);
  }

  /** People talk, which buries what the bot has said. Only the bot's reading of the history shows it. */
  chatter(count = 1) {
    for (let said = 0; said < count; said++) this.remarks.push(remark(this.id, SOMEONE));
    if (!this.isLocked) this.isArchived = false;
  }

  /** Newest first. With `after`, the page is the one that begins just after that id. */
  page(limit: number, { after, before }: { after?: string; before?: string }) {
    if (this.guild.context === 0 && !(this.botPermissions & ReadMessageHistory)) return [];
    const all = [...this.messages, ...this.remarks].sort(newestFirst);
    if (after) return all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(-limit);
    return all.filter(({ id }) => !before || BigInt(id) < BigInt(before)).slice(0, limit);
  }

  get isThread() {
    return this.parent !== undefined;
  }

  get isActiveThread() {
    return this.parent !== undefined && !this.isArchived;
  }

  person(name, ...roleNames: string[]) {
    const user = { id: snowflake(), username: name };
    this.guild.members.set(user.id, { user, nick: null, roles: [] });
    return new Person(this, user, roleNames);
  }

  admin(name = 'admin', ...roleNames: string[]) {
    return Object.assign(this.person(name, ...roleNames), {
      permissions: PermissionFlagsBits.ManageGuild,
    });
  }

  thread({ isPrivate = false, isLocked = false } = {}): Channel {
    const thread = new Channel(
      this.guild,
      isPrivate ? TYPE.privateThread : TYPE.publicThread,
      this,
    );
    this.threads.push(thread);
    if (isLocked) thread.lock();
    return thread;
  }

  /** As the bot asks for one. A message's thread has the message's id. */
  makeThread(
    { name, type: wanted = TYPE.privateThread, auto_archive_duration = 4320 },
    messageId?: string,
  ) {
    const allowed = {
      [TYPE.text]: [TYPE.publicThread, TYPE.privateThread],
      [TYPE.news]: [TYPE.newsThread],
    }[this.type];
    const type = messageId ? allowed?.[0] : wanted;
    if (!allowed?.includes(type!))
      throw new ApiError(400, 50024, 'Cannot execute action on this channel type');
    this.need(CreatePublicThreads | SendMessagesInThreads);
    if (messageId && !this.messages.some(({ id }) => id === messageId))
      throw new ApiError(404, 10008, 'Unknown Message');
    if (this.threads.some(({ id }) => id === messageId))
      throw new ApiError(400, 160004, 'A thread has already been created for this message');
    if (this.guild.threadsLeft-- <= 0)
      throw new ApiError(
        400,
        this.type === TYPE.news ? 160007 : 160006,
        'Maximum number of active threads reached',
      );
    const thread = new Channel(this.guild, type!, this, messageId);
    this.threads.push(
      Object.assign(thread, {
        name,
        botPermissions: this.botPermissions,
        wasBotMentioned: true,
        ownerId: BOT_USER.id,
        archivesAfter: auto_archive_duration,
      }),
    );
    return thread;
  }

  /** Without Manage Threads, the bot may change only its own threads, and an archived one only to open it. */
  modify({ archived = this.isArchived, auto_archive_duration = this.archivesAfter }) {
    if (this.ownerId !== BOT_USER.id || this.isLocked)
      throw new ApiError(403, 50013, 'Missing Permissions');
    if (this.isArchived && archived) throw new ApiError(400, 50083, 'Thread is archived');
    return Object.assign(this, { isArchived: archived, archivesAfter: auto_archive_duration });
  }

  /** A message reopens it. */
  archive() {
    this.isArchived = true;
  }

  /** Archives it so that no message reopens it, until the returned function is called. */
  lock() {
    this.isArchived = this.isLocked = true;
    return () => void (this.isLocked = false);
  }

  /** Someone mentions the bot, which lets it into a private thread. */
  mentionBot() {
    this.wasBotMentioned = true;
  }

  add(message: LoopbackMessage) {
    this.history.push(message);
    if (!message.isPrivate && !this.isLocked) this.isArchived = false;
  }

  get isVisibleToBot() {
    if (this.guild.context === 1) return true;
    const isShutOut = this.type === TYPE.privateThread && !this.wasBotMentioned;
    return this.guild.hasBot && !isShutOut && (this.botPermissions & ViewChannel) !== 0n;
  }

  checkAccess() {
    if (!this.isVisibleToBot) throw new ApiError(403, 50001, 'Missing Access');
  }

  checkPost(body) {
    if (this.type === TYPE.forum) throw new ApiError(400, 40058, 'Cannot post in a forum');
    if (this.isLocked) throw new ApiError(403, 160005, 'Thread is locked');
    this.need((this.parent ? SendMessagesInThreads : SendMessages) | uploading(body));
    this.guild.checkUpload(body);
  }

  checkEdit(body) {
    if (uploading(body)) this.need(AttachFiles);
  }

  private need(permissions: bigint) {
    if (this.guild.isBotTimedOut || (this.botPermissions & permissions) !== permissions)
      throw new ApiError(403, 50013, 'Missing Permissions');
  }

  /** Its threads go with it, with no event of their own. */
  delete({ silently = false } = {}) {
    this.guild.discord.rest.channels.delete(this.id);
    for (const thread of this.threads) thread.delete({ silently: true });
    if (!silently)
      this.guild.dispatch(this.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', this.toJSON());
  }

  toJSON() {
    if (this.guild.context !== 0) return { id: this.id, type: this.type, recipients: [] };
    const common = { id: this.id, guild_id: this.guild.id, name: this.name, type: this.type };
    if (!this.parent) return this.type === TYPE.forum ? { ...common, available_tags: [] } : common;
    const thread_metadata = { archived: this.isArchived, locked: this.isLocked };
    return { ...common, parent_id: this.parent.id, owner_id: this.ownerId, thread_metadata };
  }
}

function uploading(body) {
  return body.files?.length > 0 ? AttachFiles : 0n;
}
