import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayOpcodes, ShardClientUtil, Status } from 'discord.js';
import { isOutsideScope } from '../../chat/place.js';
import type { Log } from '../../config/log.js';
import { type Clock, SECOND } from '../../tasks/clock.js';

/** As long as Discord gives an interaction: a gateway that is slower than this loses taps. */
const ANSWER_WITHIN = 3 * SECOND;
/** Half of the 120 events a minute that a connection may send. */
const ASK_EVERY = SECOND;
const LOOK_EVERY = 5 * SECOND;
/** Discord asks for a heartbeat about every 41 s. */
const QUIET_TOO_LONG = 45 * SECOND;
const GAPS_KEPT = 100;

/** Discord sends what belongs to no server to shard 0. */
export function shardOfScope(scopeId: string, shardCount: number): number {
  return isOutsideScope(scopeId) ? 0 : ShardClientUtil.shardIdForGuildId(scopeId, shardCount);
}

type Sockets = EventEmitter & { send(shardId: number, payload: object): Promise<void> };

interface Shard {
  sequence: number | null;
  /** The latest stretches in which nothing could arrive in time. */
  gaps: { readonly from: number; readonly to: number }[];
  heardAt: number;
  askedAt: number;
  asking?: Promise<void>;
  isSilent: boolean;
}

/**
 * Knows whether each shard is really being heard. discord.js calls a dead socket ready for up to two
 * minutes. Events arrive in order, so a heartbeat's answer proves that all before it have come.
 */
export class GatewayWatch {
  private readonly shards = new Map<number, Shard>();
  private readonly answers = new EventEmitter();
  private lookout: NodeJS.Timeout | undefined;

  constructor(
    private readonly client: Client,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly onBack: () => void,
  ) {
    client.on(Events.Raw, ({ s, t }: { s: number; t: string }, id: number) => {
      this.shard(id).sequence = s;
      // What was sent before a new session never arrives.
      this.heard(id, t === 'READY');
    });
    client.on(Events.ShardReady, () => this.watchHeartbeats());
    for (const event of [
      Events.ShardReady,
      Events.ShardResume,
      Events.GuildCreate,
      Events.GuildAvailable,
    ] as const)
      client.on(event, onBack);
  }

  get isUp(): boolean {
    return this.client.isReady() && this.client.ws.shards.every((_, id) => this.isShardUp(id));
  }

  /** A server that the bot is no member of is never announced, yet its commands arrive. */
  isConnected(guildId: string): boolean {
    return (
      this.isShardUp(this.shardIdOf(guildId)) &&
      this.client.guilds.cache.get(guildId)?.available !== false
    );
  }

  async timeLost(guildId: string, from: number, to: number): Promise<number> {
    const id = this.shardIdOf(guildId);
    const shard = this.shard(id);
    // Times in the future were noted before the machine's clock was put back.
    for (const time of ['heardAt', 'askedAt'] as const)
      if (shard[time] > this.clock.now()) shard[time] = 0;
    shard.gaps = shard.gaps.filter((gap) => gap.to <= this.clock.now());
    while (this.isConnected(guildId) && shard.heardAt < to && this.clock.now() >= to)
      await this.ask(id);
    const open = this.isConnected(guildId) ? [] : [{ from: Math.min(shard.heardAt, to - 1), to }];
    return [...shard.gaps, ...open].reduce(
      (sum, gap) => sum + Math.max(0, Math.min(gap.to, to) - Math.max(gap.from, from)),
      0,
    );
  }

  stop(): void {
    clearInterval(this.lookout);
  }

  /** discord.js passes no heartbeat on, so this is the @discordjs/ws manager underneath it. */
  private get sockets(): Sockets {
    return (this.client.ws as unknown as { _ws: Sockets })._ws;
  }

  private shardIdOf(guildId: string): number {
    return shardOfScope(guildId, this.client.options.shardCount ?? 1);
  }

  private isShardUp(id: number): boolean {
    return this.client.ws.shards.get(id)?.status === Status.Ready && !this.shard(id).isSilent;
  }

  private shard(id: number): Shard {
    const shard = this.shards.get(id) ?? {
      sequence: null,
      gaps: [],
      heardAt: 0,
      askedAt: 0,
      isSilent: false,
    };
    this.shards.set(id, shard);
    return shard;
  }

  private heard(id: number, isNewSession: boolean = false): void {
    const shard = this.shard(id);
    const to = this.clock.now();
    if (isNewSession || shard.isSilent)
      shard.gaps = [...shard.gaps, { from: Math.min(shard.heardAt, to - 1), to }].slice(-GAPS_KEPT);
    shard.heardAt = to;
    this.answers.emit(String(id));
    if (!shard.isSilent) return;
    shard.isSilent = false;
    this.log.info({ shard: id }, 'The gateway is heard again');
    this.onBack();
  }

  private watchHeartbeats(): void {
    if (this.lookout) return;
    this.sockets.on('heartbeat', ({ shardId }: { shardId: number }) => this.heard(shardId));
    this.lookout = setInterval(() => {
      for (const [id, { heardAt }] of this.shards)
        if (this.isShardUp(id) && this.clock.now() - heardAt > QUIET_TOO_LONG) void this.ask(id);
    }, LOOK_EVERY).unref();
  }

  /** Sends a heartbeat out of turn. Whoever asks meanwhile shares its answer. */
  private ask(id: number): Promise<unknown> {
    const shard = this.shard(id);
    const roundTrip = async (): Promise<void> => {
      const early = shard.askedAt + ASK_EVERY - this.clock.now();
      if (early > 0) await sleep(Math.min(early, ASK_EVERY));
      shard.askedAt = this.clock.now();
      const answer = once(this.answers, String(id), { signal: AbortSignal.timeout(ANSWER_WITHIN) });
      await Promise.all([
        answer,
        this.sockets.send(id, { op: GatewayOpcodes.Heartbeat, d: shard.sequence }),
      ]);
    };
    return (shard.asking ??= roundTrip()
      .catch(() => {
        shard.isSilent = true;
        this.log.warn(
          { shard: id },
          'The gateway has fallen silent. Clocks wait until it is back.',
        );
      })
      .finally(() => (shard.asking = undefined)));
  }
}
