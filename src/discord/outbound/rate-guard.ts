import {
  DefaultRestOptions,
  RESTJSONErrorCodes as Code,
  type ResponseLike,
  type RESTOptions,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { upTo } from '../../config/cache-size.js';
import { Complaints } from '../../config/complaints.js';
import type { Log } from '../../config/log.js';
import { type Clock, MINUTE, SECOND } from '../../tasks/clock.js';

/** @discordjs/rest waits out a limit that is shorter than this. */
const LONG_WAIT = 2 * SECOND;
/** A busy channel uses up its posts for a few seconds at a time, which is no news. */
const WORTH_LOGGING = 10 * SECOND;
const LONGEST_GUESS = MINUTE;
const ROUTES_REMEMBERED = 5000;
/** Discord bans an address at 10,000 refused requests in ten minutes. */
const MAX_INVALID_REQUESTS = 2500;
const INVALID_WINDOW = 10 * MINUTE;
const EVERYTHING = 'the bot';

/** A request that Discord will not take for another `span` milliseconds. */
export class HeldBack extends Error {
  override readonly name = 'HeldBack';

  constructor(
    readonly until: number,
    readonly span: number,
  ) {
    super('Discord takes no such request for now');
  }
}

/** What shares a limit: a channel's posts, its edits, its new threads, and so on. It names no token. */
function routeOf(url: string, method: string = 'GET'): string | undefined {
  const path = /\/(channels|guilds|applications|gateway)\/[^?]*/.exec(url)?.[0];
  return (
    path && `${method} ${path.replace(/\/messages\/\d+(?=\/threads)|(?<=\/messages)\/\d+$/, '')}`
  );
}

function remade(body: string, status: number, headers: Record<string, string>): ResponseLike {
  return new Response(body || null, { status, headers }) as ResponseLike;
}

interface LimitBody {
  readonly retry_after?: number;
  readonly global?: boolean;
  readonly code?: number;
}

/**
 * Stands between REST clients and the network. Left alone, @discordjs/rest would wait out any limit in
 * silence, trust a header over a longer time in the body, and retry at once on a 429 that names no time.
 */
export class RateGuard {
  /** Until when nothing is sent at all, but for an interaction's first answer. */
  pausedUntil = 0;
  longLimits = 0;
  /** This machine's clock minus Discord's, up to a second too high. Undefined before any answer. */
  skew: number | undefined;
  private readonly routes = new LRUCache<string, number>(upTo(ROUTES_REMEMBERED));
  private readonly complaints = new Complaints();
  private guesses = { count: 0, until: 0 };
  private invalid = { since: 0, count: 0 };

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Throws `HeldBack` rather than wait long, so that what is sent is never out of date. */
  readonly failFast: RESTOptions['makeRequest'] = async (url, init) => {
    const [route, now] = [routeOf(url, init.method), this.clock.now()];
    // A first answer cannot wait, and its request has been carried out, so it is worth its one try.
    const isWorthTrying =
      url.includes('/interactions/') && this.invalid.count < MAX_INVALID_REQUESTS;
    const until = Math.max(this.pausedUntil, this.routes.get(route ?? '') ?? 0);
    if (until > now && !isWorthTrying) throw new HeldBack(until, until - now);
    const response = await this.request(url, init);
    if (response.status !== 429) return this.unlessUsedUp(response, route);
    const limit = await this.limitIn(response, route);
    if (limit.isLong) throw new HeldBack(this.clock.now() + limit.wait, limit.wait);
    return limit.response;
  };

  /** For starting up, when there is nothing else to do. */
  readonly waitOut: RESTOptions['makeRequest'] = async (url, init) => {
    const response = await this.request(url, init);
    return response.status === 429
      ? (await this.limitIn(response, routeOf(url, init.method))).response
      : response;
  };

  private readonly request: RESTOptions['makeRequest'] = async (url, init) => {
    const response = await DefaultRestOptions.makeRequest(url, init);
    const { status, headers } = response;
    this.skew = Date.now() - Date.parse(headers.get('date') ?? '') || this.skew;
    if (status !== 429) this.guesses.count = 0;
    if ([401, 403, 429].includes(status) && headers.get('x-ratelimit-scope') !== 'shared')
      this.countInvalid();
    return response;
  };

  /** Takes a route's last request for a long while into its own hands, where the client would sleep. */
  private async unlessUsedUp(
    response: ResponseLike,
    route: string | undefined,
  ): Promise<ResponseLike> {
    const { headers, status } = response;
    const wait = Number(headers.get('x-ratelimit-reset-after')) * SECOND;
    if (headers.get('x-ratelimit-remaining') !== '0' || !(wait >= LONG_WAIT)) return response;
    if (wait >= WORTH_LOGGING) this.report(route, wait);
    if (route) this.routes.set(route, this.clock.now() + wait);
    return remade(await response.text(), status, {
      'content-type': headers.get('content-type') ?? '',
    });
  }

  /** Notes a 429, and gives it back as the client should see it. */
  private async limitIn(
    given: ResponseLike,
    route: string | undefined,
  ): Promise<{ wait: number; isLong: boolean; response: ResponseLike }> {
    const body = ((await given.json().catch(() => undefined)) ?? {}) as LimitBody;
    // Waiting would not help much, and a new message will do instead.
    if (body.code === Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached) {
      const response = remade(JSON.stringify(body), 400, { 'content-type': 'application/json' });
      return { wait: 0, isLong: false, response };
    }
    const named = Math.max(Number(given.headers.get('retry-after')) || 0, body.retry_after ?? 0);
    const wait = named * SECOND || this.guess();
    const isLong = named === 0 || wait >= LONG_WAIT;
    // A ban does not come from the limiter, and has none of its fields.
    const isGlobal =
      body.global ?? (body.retry_after === undefined && !given.headers.has('x-ratelimit-bucket'));
    if (isLong && (isGlobal || given.headers.has('x-ratelimit-global'))) this.pause(wait);
    else if (isLong) {
      this.report(route, wait);
      if (route) this.routes.set(route, this.clock.now() + wait);
    }
    return { wait, isLong, response: remade('', 429, { 'retry-after': String(wait / SECOND) }) };
  }

  /** Twice as long each time. Requests that were on their way together count as one. */
  private guess(): number {
    const now = this.clock.now();
    const count = Math.max(1, this.guesses.count + Number(this.guesses.until <= now));
    const wait = Math.min(SECOND * 2 ** (count - 1), LONGEST_GUESS);
    this.guesses = { count, until: now + wait };
    return wait;
  }

  private countInvalid(): void {
    const now = this.clock.now();
    if (Math.abs(now - this.invalid.since) > INVALID_WINDOW)
      this.invalid = { since: now, count: 0 };
    if (++this.invalid.count >= MAX_INVALID_REQUESTS)
      this.pause(this.invalid.since + INVALID_WINDOW - now);
  }

  private pause(wait: number): void {
    const until = this.clock.now() + wait;
    if (until < this.pausedUntil + SECOND) return;
    this.pausedUntil = until;
    this.report(EVERYTHING, wait);
  }

  private report(what: string = 'an answer', wait: number): void {
    this.longLimits++;
    if (!this.complaints.isNew(what)) return;
    const until = new Date(this.clock.now() + wait).toISOString();
    this.log.warn(
      `Discord is holding ${what} back until ${until}. No clock runs on a board that waits.`,
    );
  }
}
