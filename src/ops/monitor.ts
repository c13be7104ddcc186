import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../app/runtime.js';
import { portError } from './port.js';

export interface Vitals {
  readonly gateway: boolean;
  readonly timers: number;
  readonly waitingJobs: number;
  readonly waitingPosts: number;
  readonly oldestPostSeconds: number;
  readonly heldBackSeconds: number;
  readonly longRateLimits: number;
}

const GAUGES = [
  ['timers', 'timers', 'Timers that are set: one for each live game, and a few more'],
  ['waiting_jobs', 'waitingJobs', 'Jobs waiting for a worker thread'],
  ['waiting_posts', 'waitingPosts', 'Boards waiting to be posted'],
  ['oldest_post_seconds', 'oldestPostSeconds', 'How long the oldest of those has waited'],
  ['held_back_seconds', 'heldBackSeconds', 'How long a rate limit on the whole bot has yet to run'],
  [
    'long_rate_limits',
    'longRateLimits',
    'Rate limits of 2 s or more, or of no stated length, since the start',
  ],
] as const;

export interface Probes {
  vitals(): Vitals;
  storeFault(): Promise<string | undefined>;
}

interface Address {
  readonly port: number;
  readonly host: string | undefined;
  /** A hosting platform's `PORT` is open to the world, so it serves no metrics. */
  readonly variable: 'HTTP_PORT' | 'PORT';
}

/** Serves `/healthz` and Prometheus's `/metrics`. Neither tells anything about a person or a server. */
export class Monitor {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'star_pickers_request_seconds',
    help: 'Time from a command or control to its reply being ready',
    labelNames: ['name', 'outcome'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
    registers: [this.registry],
  });

  readonly observe: Observer = (name, outcome, ms) =>
    this.requests.observe({ name, outcome }, ms / 1000);

  /** Serves until the process exits. */
  async serve({ port, host, variable }: Address, probes: Probes): Promise<void> {
    collectDefaultMetrics({ register: this.registry });
    this.gauge('gateway_up', 'Whether every shard is connected', () =>
      Number(probes.vitals().gateway),
    );
    this.gauge('store_up', 'Whether the store answers', async () =>
      Number(!(await probes.storeFault())),
    );
    for (const [name, vital, help] of GAUGES) this.gauge(name, help, () => probes.vitals()[vital]);

    const server = createServer(
      (request, response) => void this.answer(request, response, probes, variable === 'HTTP_PORT'),
    );
    try {
      await once(server.listen(port, host), 'listening');
    } catch (error) {
      throw portError(variable, error);
    }
  }

  /** For a server that is not its own. */
  health(probes: Probes): RequestListener {
    return (request, response) => void this.answer(request, response, probes, false);
  }

  private gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name: `star_pickers_${name}`,
      help,
      registers: [this.registry],
      collect: async () => gauge.set(await read()),
    });
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    probes: Probes,
    hasMetrics: boolean,
  ): Promise<void> {
    const path = request.url?.split('?')[0];
    if (path === '/metrics' && hasMetrics) {
      const metrics = await this.registry.metrics();
      response.writeHead(200, { 'content-type': this.registry.contentType }).end(metrics);
    } else if (path === '/healthz') {
      const storeFault = await probes.storeFault();
      const { gateway, waitingPosts, oldestPostSeconds, heldBackSeconds } = probes.vitals();
      // A rate limit leaves the answer at 200, since a restart would not help.
      const rateLimit =
        heldBackSeconds > 0
          ? `Discord holds the bot back for another ${heldBackSeconds} s. Clocks wait.`
          : undefined;
      const health = {
        gateway,
        store: !storeFault,
        storeFault,
        waitingPosts,
        oldestPostSeconds,
        rateLimit,
      };
      response
        .writeHead(health.gateway && health.store ? 200 : 503, {
          'content-type': 'application/json',
        })
        .end(JSON.stringify(health));
    } else response.writeHead(404).end(`Try /healthz${hasMetrics ? ' or /metrics' : ''}\n`);
  }
}
