import { DefaultRestOptions, type ResponseLike, type RESTOptions } from 'discord.js';
import type { Log } from '../../config/log.js';
import { type Clock, MINUTE, SECOND } from '../../tasks/clock.js';

/** @discordjs/rest waits out a limit that is shorter than this. */
const LONG_WAIT = 2 * SECOND;
const LONGEST_GUESS = MINUTE;
/** Discord bans an address at 10,000 refused requests in ten minutes. */
const MAX_INVALID_REQUESTS = 2500;
const INVALID_WINDOW = 10 * MINUTE;

/** A request that Discord will not take before `until`. */
export class HeldBack extends Error {
  override readonly name = 'HeldBack';

  constructor(readonly until: number) {
    super(`Discord takes no such request until ${new Date(until).toISOString()}`);
  }
}

/**
 * Stands between one REST client and the network. Left alone, @discordjs/rest would wait out any
 * 429 in silence, and retry at once, for ever, on one that names no time.
 */
export class RateGuard {
  /** Until when this client sends nothing at all. */
  pausedUntil = 0;
  longLimits = 0;
  /** This machine's clock minus Discord's, up to a second too high. Undefined before any answer. */
  skew: number | undefined;
  private guesses = 0;
  private invalid = { since: 0, count: 0 };

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Throws `HeldBack` rather than wait long, so that what is sent is never out of date. */
  readonly failFast: RESTOptions['makeRequest'] = async (url, init) => {
    if (this.pausedUntil > this.clock.now()) throw new HeldBack(this.pausedUntil);
    const response = await DefaultRestOptions.makeRequest(url, init);
    const wait = this.note(response);
    if (wait === undefined) return response;
    await response.arrayBuffer();
    throw new HeldBack(this.clock.now() + wait);
  };

  /** For starting up, when there is nothing else to do. */
  readonly waitOut: RESTOptions['makeRequest'] = async (url, init) => {
    const response = await DefaultRestOptions.makeRequest(url, init);
    const wait = this.note(response);
    if (wait === undefined) return response;
    const headers = { 'retry-after': String(wait / SECOND) };
    return new Response(await response.arrayBuffer(), { status: 429, headers }) as ResponseLike;
  };

  /** Gives the time to wait, if the response is a limit that @discordjs/rest should not be left with. */
  private note({ status, headers }: ResponseLike): number | undefined {
    const now = this.clock.now();
    this.skew = Date.now() - Date.parse(headers.get('date') ?? '') || this.skew;
    if (status === 401 || status === 403 || status === 429) this.countInvalid(now);
    if (status !== 429) {
      this.guesses = 0;
      return undefined;
    }
    const named = Number(headers.get('retry-after') ?? NaN) * SECOND;
    if (named > 0 && named < LONG_WAIT) return undefined;
    // Requests that were on their way together count as one guess.
    if (!(named > 0) && this.pausedUntil <= now) this.guesses++;
    const wait = named > 0 ? named : Math.min(SECOND * 2 ** (this.guesses - 1), LONGEST_GUESS);
    const isOneRoute =
      named > 0 && headers.has('x-ratelimit-bucket') && !headers.has('x-ratelimit-global');
    this.pause(
      now + wait,
      isOneRoute ? 'Discord is holding one route back' : 'Discord is holding the bot back',
      !isOneRoute,
    );
    return wait;
  }

  private countInvalid(now: number): void {
    if (Math.abs(now - this.invalid.since) > INVALID_WINDOW)
      this.invalid = { since: now, count: 0 };
    if (++this.invalid.count >= MAX_INVALID_REQUESTS)
      this.pause(
        this.invalid.since + INVALID_WINDOW,
        'Discord has refused many requests, so the bot holds back',
        true,
      );
  }

  private pause(until: number, why: string, isEverything: boolean): void {
    if (until < this.pausedUntil + SECOND) return;
    if (isEverything) this.pausedUntil = until;
    this.longLimits++;
    this.log.warn(
      `${why} until ${new Date(until).toISOString()}. No clock runs on a board that waits.`,
    );
  }
}
