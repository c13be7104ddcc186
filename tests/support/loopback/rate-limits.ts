import { TOKEN_FREE } from './ids.js';

export interface Limits {
  /** Requests a second, not counting those about interactions. */
  global: number;
  /** Posts, and separately edits and deletions, in one channel in `windowMs`. */
  perChannel: number;
  windowMs: number;
  /** New threads in five minutes. People report 50. */
  threads?: number;
  /** Follow-ups in one channel in 40 s, of which no header warns. People report 30. */
  followUps?: number;
}

export interface Answer {
  status: number;
  json?: unknown;
  headers?: Record<string, string>;
}

/** Discord publishes only the global limit; the other is what bots commonly see in its headers. */
export const USUAL_LIMITS: Limits = { global: 50, perChannel: 5, windowMs: 5000 };
const INVALID = { statuses: [401, 403, 429], most: 10_000, withinMs: 600_000, banMs: 3_600_000 };

function retryHeader(seconds?: number | null): Record<string, string> {
  return typeof seconds === 'number' ? { 'retry-after': String(seconds) } : {};
}

/** `retryAfter` is in seconds; null leaves it out. */
export function tooMany(retryAfter: number | null, global = false, headers = {}): Answer {
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: retryAfter ?? undefined, global },
    headers: { ...retryHeader(retryAfter), ...headers },
  };
}

export function banned(retryAfter?: number | null): Answer {
  const json = { code: 0, message: 'This address is blocked from the API for now.' };
  return { status: 429, json, headers: retryHeader(retryAfter) };
}

/** Counts requests in fixed windows of real time, as Discord's headers describe. */
export class RateLimits {
  invalidRequests = 0;
  private readonly invalidTimes: number[] = [];
  private bannedUntil = 0;
  private readonly windows = new Map<string, { end: number; used: number }>();

  /** The ban that too many invalid requests have earned, if any. */
  ban() {
    const left = this.bannedUntil - Date.now();
    return left > 0 ? banned(Math.ceil(left / 1000)) : undefined;
  }

  note(status: number) {
    if (!INVALID.statuses.includes(status)) return;
    this.invalidRequests++;
    const now = Date.now();
    if (this.invalidTimes.push(now) <= INVALID.most) return;
    if (now - this.invalidTimes.shift()! < INVALID.withinMs && now >= this.bannedUntil)
      this.bannedUntil = now + INVALID.banMs;
  }

  /** Either a refusal, or the headers to add to the answer. */
  take(
    line: string,
    limits: Limits,
    followedUpIn?: string,
  ): { refusal?: Answer; headers?: Record<string, string> } {
    if (followedUpIn && limits.followUps) {
      const { left, seconds } = this.use(`follow-ups ${followedUpIn}`, limits.followUps, 40_000);
      if (left < 0) return { refusal: refusal(seconds, false, { 'x-ratelimit-scope': 'shared' }) };
    }
    if (TOKEN_FREE.test(line)) return {};
    const overall = this.use('global', limits.global, 1000);
    if (overall.left < 0) {
      const headers = { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' };
      return { refusal: refusal(overall.seconds, true, headers) };
    }
    const isThread = /^POST .*\/threads$/.test(line);
    const [, method, channelId] = /^(\w+) \/channels\/(\d+)\/messages/.exec(line) ?? [];
    const most = isThread ? limits.threads : method && limits.perChannel;
    if (!most) return {};
    const own = isThread
      ? this.use('threads', most, 300_000)
      : this.use(`${method} ${channelId}`, most, limits.windowMs);
    const headers = {
      'x-ratelimit-bucket': isThread ? 'threads' : `messages-${method!.toLowerCase()}`,
      'x-ratelimit-limit': String(most),
      'x-ratelimit-remaining': String(Math.max(0, own.left)),
      'x-ratelimit-reset': String(own.end / 1000),
      'x-ratelimit-reset-after': String(own.seconds),
    };
    return own.left < 0
      ? { refusal: refusal(own.seconds, false, { ...headers, 'x-ratelimit-scope': 'user' }) }
      : { headers };
  }

  private use(key: string, most: number, spanMs: number) {
    const now = Date.now();
    let window = this.windows.get(key);
    if (!window || window.end <= now)
      this.windows.set(key, (window = { end: now + spanMs, used: 0 }));
    return { left: most - ++window.used, end: window.end, seconds: (window.end - now) / 1000 };
  }
}

/** The header is in whole seconds, and the body is exact. */
function refusal(seconds: number, global: boolean, headers: object) {
  return tooMany(seconds, global, { ...headers, ...retryHeader(Math.ceil(seconds)) });
}
