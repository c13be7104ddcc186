import {
  type APIApplication,
  type Client,
  Events,
  type GatewayChannelDeleteDispatchData,
  GatewayDispatchEvents,
  Routes,
  ShardClientUtil,
  Status,
} from 'discord.js';
import { App, type Surroundings } from '../app/app.js';
import type { Config } from '../config/config.js';
import type { Log } from '../config/log.js';
import type { SetupError } from '../config/setup-error.js';
import type { Vitals } from '../ops/monitor.js';
import { createClient, createInteractionRest } from './client.js';
import { bootError, disconnectError } from './connection-errors.js';
import { Interactions } from './interactions.js';
import { ChannelOutlet } from './outlet.js';
import { inviteLink, Registration } from './registration.js';
import { Responder } from './responder.js';
import { Tidier } from './tidier.js';

/** The app on Discord. */
export class Bot {
  /** Resolves if Discord ends the connection for good. */
  readonly lost: Promise<SetupError>;
  private readonly client: Client;
  private readonly app: App;
  private readonly tidier: Tidier;
  private readonly interactions: Interactions;
  private readonly log: Log;

  constructor(
    private readonly config: Config,
    private readonly surroundings: Surroundings,
  ) {
    const { log } = surroundings;
    this.log = log;
    this.client = createClient(config);
    this.tidier = new Tidier(log);
    const outlet = new ChannelOutlet(this.client, this.tidier, log);
    this.app = new App(
      surroundings,
      outlet,
      config.SHARD_IDS && `${Math.min(...config.SHARD_IDS)}/${config.SHARD_COUNT}`,
    );
    const responder = new Responder(createInteractionRest(this.client), outlet, this.tidier, log);
    this.interactions = new Interactions(this.app, responder, config.DISCORD_API_URL);
    this.lost = new Promise((resolve) => {
      this.client.on(Events.ShardDisconnect, ({ code }) => resolve(disconnectError(code)));
    });
    this.listen();
  }

  /** Resolves once the bot is playing. Rejects with a `SetupError`. */
  async start(token: string): Promise<void> {
    const { client } = this;
    try {
      // Registering comes first, since a crash loop that connects each time gets the token reset.
      client.rest.setToken(token);
      const { id } = (await client.rest.get(Routes.currentApplication())) as APIApplication;
      await this.app.start();
      await this.registerCommands(id);
      const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
      await Promise.race([
        Promise.all([client.login(token), ready]),
        this.lost.then((error) => Promise.reject(error)),
      ]);
      void this.app.sweepHourly(
        () => new Set(client.guilds.cache.keys()),
        (guildId) =>
          client.ws.shards.has(
            ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1),
          ),
      );
      const invite = inviteLink(id);
      this.log.info(`Connected as ${client.user?.tag}. To add the bot to a server, open ${invite}`);
    } catch (error) {
      throw bootError(error);
    }
  }

  vitals(): Vitals {
    const gateway =
      this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready);
    return { gateway, ...this.app.load() };
  }

  /** Resolves once nothing is in hand. */
  async idle(): Promise<void> {
    await this.app.pending.settled();
    await this.tidier.settled();
  }

  async stop(): Promise<void> {
    this.interactions.close();
    await this.app.stop();
    await this.tidier.settled();
    await this.client.destroy();
  }

  private async registerCommands(applicationId: string): Promise<void> {
    const { client, app } = this;
    const guildId = this.config.DISCORD_GUILD_ID;
    const registration = new Registration(
      client.rest,
      this.surroundings.storage,
      applicationId,
      guildId,
    );
    client.on(Events.InteractionCreate, (interaction) => {
      if (!interaction.isChatInputCommand() || !interaction.commandGuildId) return;
      void app.pending.add(
        'removing doubled commands',
        registration.sawCommandOf(interaction.commandGuildId),
      );
    });
    client.on(Events.GuildCreate, ({ id }) => {
      if (id === guildId) void app.pending.add('registering commands', registration.register());
    });
    if (await registration.register()) return;
    this.log.warn(
      'The bot is not in the server that DISCORD_GUILD_ID names. Its commands will appear once it is invited there.',
    );
  }

  private listen(): void {
    const { client, app, log } = this;
    client.on(Events.InteractionCreate, (interaction) => {
      void app.pending.add('handling an interaction', this.interactions.handle(interaction));
    });

    const shardConnected = (shardId: number): void => {
      for (const guild of client.guilds.cache.values()) {
        if (guild.shardId === shardId && guild.available) void app.serverConnected(guild.id);
      }
    };
    client.on(Events.ShardReady, shardConnected);
    client.on(Events.ShardResume, shardConnected);
    for (const event of [Events.GuildCreate, Events.GuildAvailable] as const) {
      client.on(event, ({ id }) => void app.serverConnected(id));
    }

    client.on(Events.GuildCreate, ({ id }) => void app.serverJoined(id));
    // discord.js reports an outage as another event.
    client.on(Events.GuildDelete, ({ id }) => void app.serverRemoved(id));

    // The raw events, since discord.js says nothing of a thread that it has not cached.
    for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
      client.ws.on(event, ({ id, guild_id }: GatewayChannelDeleteDispatchData) => {
        void app.channelDeleted({ guildId: guild_id, channelId: id });
      });
    }

    client.on(Events.Error, (err) => log.error({ err }, 'discord.js reported an error'));
    client.on(Events.ShardError, (err, shard) =>
      log.warn({ err, shard }, 'The gateway reported an error'),
    );
  }
}
