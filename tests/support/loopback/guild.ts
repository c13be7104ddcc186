import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { LoopbackDiscord } from './discord.js';
import { snowflake } from './ids.js';
import type { LoopbackMessage } from './messages.js';
import { Person } from './person.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } =
  PermissionFlagsBits;
const USUAL_PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

export class Guild {
  readonly roles: Record<string, { id: string; name: string; permissions: string }> = {};

  constructor(
    readonly discord: LoopbackDiscord,
    readonly id: string,
    roleNames: string[],
  ) {
    this.roles.everyone = { id, name: '@everyone', permissions: '0' };
    for (const name of roleNames) this.roles[name] = { id: snowflake(), name, permissions: '0' };
    this.addBot();
  }

  channel(parent?: Channel) {
    return new Channel(this, parent);
  }

  dispatch(type, data) {
    this.discord.gateway.dispatch(this.id, type, data);
  }

  addBot() {
    const describe = () => ({
      id: this.id,
      name: 'Club',
      roles: Object.values(this.roles),
      channels: [],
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

/** A text channel or, with a parent, a thread. */
export class Channel {
  readonly id = snowflake();
  readonly history: LoopbackMessage[] = [];
  botPermissions = USUAL_PERMISSIONS;

  constructor(
    readonly guild: Guild,
    private readonly parent?: Channel,
  ) {
    guild.discord.rest.channels.set(this.id, this.history);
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
    return new RegExp(`^POST /channels/${this.id}/`);
  }

  person(name, ...roleNames: string[]) {
    return new Person(this, { id: snowflake(), username: name }, roleNames);
  }

  admin(name = 'admin', ...roleNames: string[]) {
    return Object.assign(this.person(name, ...roleNames), {
      permissions: PermissionFlagsBits.ManageGuild,
    });
  }

  delete({ silently = false } = {}) {
    this.guild.discord.rest.channels.delete(this.id);
    if (!silently)
      this.guild.dispatch(this.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', this.toJSON());
  }

  toJSON() {
    const common = { id: this.id, guild_id: this.guild.id, name: 'games' };
    return this.parent
      ? { ...common, type: 11, parent_id: this.parent.id }
      : { ...common, type: 0 };
  }
}
