import { setMaxListeners } from 'node:events';
import {
  Events,
  GatewayDispatchEvents,
  type APIInteraction,
  type Client,
  type GatewayChannelDeleteDispatchData,
  type REST,
} from 'discord.js';
import { createApp } from '../app/app.js';
import { REGISTRATION_RECORD } from '../app/records.js';
import { type Dependencies, Runtime } from '../app/runtime.js';
import { THREADS_AT_ONCE } from '../chat/poster.js';
import { Complaints } from '../config/complaints.js';
import type { Config } from '../config/config.js';
import type { Log } from '../config/log.js';
import type { SetupError } from '../config/setup-error.js';
import { range } from '../games/grid.js';
import type { App } from '../handlers/feature.js';
import type { Vitals } from '../ops/monitor.js';
import { SECOND } from '../tasks/clock.js';
import { notInServer } from './connect/application.js';
import { createClient, createInteractionRest, createPostingRest } from './connect/client.js';
import { disconnectError } from './connect/connection-errors.js';
import { definitionsOf } from './connect/definitions.js';
import { GatewayWatch } from './connect/gateway-watch.js';
import { OtherCopy } from './connect/other-copy.js';
import { Registration } from './connect/registration.js';
import { startUp } from './connect/startup.js';
import { Interactions } from './inbound/interactions.js';
import { CommandMentions } from './outbound/command-mentions.js';
import { Illustrator } from './outbound/illustrator.js';
import { Names } from './outbound/names.js';
import { type Outlets, Tokens } from './outbound/outlets.js';
import { ChannelPoster } from './outbound/poster.js';
import { RateGuard } from './outbound/rate-guard.js';
import { Threads } from './outbound/threads.js';

/** The app on Discord. */
export class Bot {
  /** Resolves if Discord ends the connection for good. */
  readonly lost: Promise<SetupError>;
  readonly runtime: Runtime;
  private readonly client: Client;
  private readonly outlets: Outlets;
  private readonly interactions: Interactions;

  private readonly log: Log;
  private readonly threadLanes: readonly REST[];
  private readonly stopping = new AbortController();
  private readonly gateway: GatewayWatch;

  private readonly guards: Readonly<Record<string, RateGuard>>;

  constructor(
    private readonly config: Config,
    dependencies: Dependencies,
    app: App = createApp(),
  ) {
    const { log, clock } = dependencies;
    const guard = (): RateGuard => new RateGuard(clock, log);
    const guards = { startUp: guard(), posts: guard(), replies: guard() };
    this.guards = guards;
    this.log = log;
    const client = (this.client = createClient(config, guards.startUp));
    const otherCopy = new OtherCopy(clock, log);
    this.outlets = {
      posts: createPostingRest(client, guards.posts),
      replies: createInteractionRest(client, otherCopy.watching(guards.replies.failFast), 3),
      followUps: createInteractionRest(client, guards.replies.failFast, 0),
      otherCopy,
      tokens: new Tokens(),
      mentions: new CommandMentions(),
      illustrator: new Illustrator(log),
      complaints: new Complaints(),
      stopping: this.stopping.signal,
      log,
    };
    setMaxListeners(0, this.stopping.signal);
    this.threadLanes = range(THREADS_AT_ONCE).map(() => createPostingRest(client, guards.posts));
    this.gateway = new GatewayWatch(client, clock, log, () =>
      this.runtime.services.reconciler.reconnected(),
    );
    const poster = new ChannelPoster(this.outlets, {
      config,
      guard: guards.posts,
      gateway: this.gateway,
      threads: new Threads(client, this.threadLanes, log),
      selfId: () => client.user?.id,
      isBusy: () => this.runtime.services.reconciler.queue.isBusy,
    });
    this.runtime = new Runtime(
      app,
      { ...dependencies, threads: config.WORKERS, publicUrl: config.PUBLIC_URL },
      poster,
      {
        shards: config.SHARD_IDS && `${Math.min(...config.SHARD_IDS)}/${config.SHARD_COUNT}`,
        present: () => new Set(client.guilds.cache.keys()),
      },
    );
    const skew = (): number => guards.replies.skew ?? guards.startUp.skew ?? 0;
    this.interactions = new Interactions(
      this.runtime,
      this.outlets,
      poster,
      config.DISCORD_API_URL,
      skew,
    );
    this.lost = new Promise((resolve) => {
      this.client.on(Events.ShardDisconnect, ({ code }) => resolve(disconnectError(code)));
    });
    this.listen();
  }

  /** Resolves once the bot is playing. Rejects with a `SetupError`. */
  async start(token: string): Promise<void> {
    const { client, log, lost, runtime } = this;
    const prepare = async (applicationId: string, hasUserInstall: boolean): Promise<void> => {
      await runtime.open();
      await this.registerCommands(applicationId, hasUserInstall);
    };
    for (const rest of [this.outlets.posts, ...this.threadLanes]) rest.setToken(token);
    // At once, since discord.js now lets through the interactions that it has held back.
    client.once(
      Events.ClientReady,
      () => void runtime.background.add('taking over', runtime.start()),
    );
    await startUp({ client, token, log, lost, prepare, guildId: this.config.DISCORD_GUILD_ID });
    await runtime.isLeader();
  }

  names(): Names {
    return new Names(this.client, this.outlets.posts);
  }

  vitals(): Vitals {
    const guards = Object.values(this.guards);
    const heldBackUntil = Math.max(...guards.map(({ pausedUntil }) => pausedUntil));
    return {
      gateway: this.gateway.isUp,
      heldBackSeconds: Math.max(
        0,
        Math.ceil((heldBackUntil - this.runtime.services.clock.now()) / SECOND),
      ),
      longRateLimits: guards.reduce((sum, { longLimits }) => sum + longLimits, 0),
      ...this.runtime.load(),
    };
  }

  /** Resolves once nothing is in hand. */
  idle(): Promise<void> {
    return this.runtime.background.settled();
  }

  async stop(): Promise<void> {
    this.interactions.close();
    this.stopping.abort();
    await this.runtime.stop();
    await this.outlets.illustrator.close();
    this.gateway.stop();
    await this.client.destroy();
  }

  private async registerCommands(applicationId: string, hasUserInstall: boolean): Promise<void> {
    const { client, runtime } = this;
    const guildId = this.config.DISCORD_GUILD_ID;
    const registration = new Registration(
      client.rest,
      runtime.services.records.of(REGISTRATION_RECORD),
      definitionsOf(runtime.services.app.commands, hasUserInstall),
      applicationId,
      guildId,
      (commands) => this.outlets.mentions.learn(commands),
    );
    client.on(Events.InteractionCreate, (interaction) => {
      if (!interaction.isChatInputCommand() || !interaction.commandGuildId) return;
      void runtime.background.add(
        'removing doubled commands',
        registration.sawCommandOf(interaction.commandGuildId),
      );
    });
    client.on(Events.GuildCreate, ({ id }) => {
      if (id === guildId)
        void runtime.background.add('registering commands', registration.register());
    });
    if (!(await registration.register())) this.log.warn(notInServer(applicationId));
  }

  private listen(): void {
    const { client, runtime, log } = this;
    client.on(Events.InteractionCreate, (interaction) => {
      void runtime.background.add('handling an interaction', this.interactions.handle(interaction));
    });

    client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) =>
      this.interactions.noteRaw(raw),
    );
    client.on(Events.GuildCreate, ({ id }) => void runtime.scopeJoined(id));
    // discord.js reports an outage as another event.
    client.on(Events.GuildDelete, ({ id }) => void runtime.scopeRemoved(id));

    // The raw events, since discord.js says nothing of a thread that it has not cached.
    for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
      client.ws.on(event, ({ id, guild_id }: GatewayChannelDeleteDispatchData) => {
        const closing = runtime.services.reconciler.channelGone({
          scopeId: guild_id,
          channelId: id,
        });
        void runtime.background.add('closing a deleted channel', closing);
      });
    }

    client.on(Events.Error, (err) => log.error({ err }, 'discord.js reported an error'));
    client.on(Events.ShardError, (err, shard) =>
      log.warn({ err, shard }, 'The gateway reported an error'),
    );
  }
}
