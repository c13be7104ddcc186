import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './api-error.js';
import { Gateway } from './gateway.js';
import { Guild } from './guild.js';
import { snowflake } from './ids.js';
import {
  type Answer,
  banned,
  type Limits,
  RateLimits,
  tooMany,
  USUAL_LIMITS,
} from './rate-limits.js';
import { Rest } from './rest.js';

const CDN = 'GET /attachments/';

/** Chooses requests. A RegExp does so by their line. */
export interface Pattern {
  test(line: string, body?: any): boolean;
}

/** Matches any request, by whichever route, that would make a message say this. */
export function saying(gist: RegExp): Pattern {
  return { test: (_, body) => gist.test((body?.data ?? body)?.content ?? '') };
}

interface Fault {
  status: number;
  code?: number;
  /** How many matching requests fail; one unless given. */
  times?: number;
  /** The request takes effect, and only its response is lost. */
  lands?: boolean;
  /** For a 429: seconds, or null for no Retry-After. */
  retryAfter?: number | null;
  /** What its header says, if that differs from its body. */
  header?: number;
}

/** A small Discord on 127.0.0.1: its gateway, its REST API and its CDN. */
export class LoopbackDiscord {
  private readonly http = createServer((request, response) => void this.serve(request, response));
  readonly gateway = new Gateway(
    this.http,
    () => this.origin.replace('http', 'ws'),
    () => this.delay(),
  );
  readonly rest = new Rest({
    gatewayUrl: () => this.origin.replace('http', 'ws'),
    hasGuild: (id) => this.gateway.guilds.has(id) || this.botless.has(id),
    hasBot: (id) => this.gateway.guilds.has(id),
  });
  /** Every request so far, such as "PUT /applications/1/commands". */
  readonly requests: { line: string; body: any }[] = [];
  /** The channels that have refused the bot, and have taken no post of its own since. */
  readonly refusing = new Set<string>();
  /** Awaited after each interaction, when the bot can tell that it has nothing left to do. */
  settle = async () => {};
  /** How long a request takes there and back, and an event to arrive. */
  latency: [minMs: number, maxMs: number] | undefined;
  /** None until set: they run on real time, and a test that moves a manual clock posts in bursts. */
  limits: Limits | undefined;
  private readonly rateLimits = new RateLimits();
  private readonly bans = new Set<Answer>();
  private readonly holds = new Set<{ pattern: Pattern; ended: Promise<void> }>();
  private readonly responseHolds = new Set<{ pattern: Pattern; ended: Promise<void> }>();
  private readonly stragglers: { pattern: Pattern; breaks: boolean; land: () => void }[] = [];
  private readonly slowdowns: { pattern: Pattern; ms: number; left: number }[] = [];
  /** Servers that have the app's commands but not its bot. */
  readonly botless = new Set<string>();
  /** For each process: whether it is cut off, and the responses that it awaits. */
  private readonly links: { isCut: boolean; open: Set<ServerResponse> }[] = [];
  private readonly files = new Map<string, Buffer>();
  private faults: (Fault & { pattern: Pattern; left: number })[] = [];

  static async start() {
    const discord = new LoopbackDiscord();
    await once(discord.http.listen(0, '127.0.0.1'), 'listening');
    return discord;
  }

  get origin() {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  get apiUrl() {
    return `${this.origin}/api`;
  }

  /** An address of the API for one process, so that it alone can be cut off. */
  link() {
    const link = { isCut: false, open: new Set<ServerResponse>() };
    return {
      apiUrl: `${this.apiUrl}/link${this.links.push(link) - 1}`,
      cut: () => {
        link.isCut = true;
        for (const response of link.open) response.destroy();
      },
    };
  }

  /** How many answers were 401, 403 or 429. Past 10,000 in ten minutes, the bot is banned. */
  get invalidRequests() {
    return this.rateLimits.invalidRequests;
  }

  get hasBannedBot() {
    return this.rateLimits.ban() !== undefined;
  }

  /** Keeps a long run's memory level. Interactions older than `ageMs` can no longer be used. */
  forgetOlderThan(ageMs: number) {
    this.requests.length = 0;
    this.rest.forgetBefore(Date.now() - ageMs);
  }

  enforceLimits(changes: Partial<Limits> = {}) {
    this.limits = { ...USUAL_LIMITS, ...changes };
  }

  /** A server with the bot's commands, and roles of these names. */
  guild(roleNames: string[] = [], id = snowflake(), { hasBot = true } = {}) {
    const guild = new Guild(this, id, roleNames);
    if (hasBot) guild.addBot();
    else this.botless.add(id);
    return guild;
  }

  /** A channel that the app is not installed in. */
  outside(kind: 'dm' | 'groupDm' | 'botDm' | 'server') {
    const context = { server: 0, botDm: 1, dm: 2, groupDm: 2 }[kind];
    const holder = Object.assign(new Guild(this, snowflake(), []), { hasApp: false, context });
    return kind === 'server' ? holder.channel() : holder.dm({ isGroup: kind === 'groupDm' });
  }

  attachment(content, overrides = {}) {
    const [id, bytes] = [snowflake(), Buffer.from(content)];
    const path = `/attachments/${id}/board.txt`;
    this.files.set(path, bytes);
    return { id, filename: 'board.txt', size: bytes.length, url: this.origin + path, ...overrides };
  }

  /** Makes matching requests fail. Returns a function that mends the fault. */
  fail(pattern: Pattern, fault: Fault) {
    const entry = { ...fault, pattern, left: fault.times ?? 1 };
    this.faults.push(entry);
    return () => void (entry.left = 0);
  }

  /** Answers every request with 429 until mended. `retryAfter` is in seconds. */
  ban({ retryAfter }: { retryAfter?: number | null } = {}) {
    const ban = banned(retryAfter);
    this.bans.add(ban);
    return () => void this.bans.delete(ban);
  }

  /** Keeps matching requests waiting until mended. Those given up meanwhile take no effect. */
  hold(pattern: Pattern) {
    return holdIn(this.holds, pattern);
  }

  /** Lets matching requests take effect, and keeps their responses back until mended. */
  holdResponse(pattern: Pattern) {
    return holdIn(this.responseHolds, pattern);
  }

  /** The next matching request takes effect only when told to. With `breaks`, its connection is lost at once. */
  straggle(pattern: Pattern, { breaks = false } = {}) {
    const straggler = { pattern, breaks, land: () => {} };
    this.stragglers.push(straggler);
    return () => straggler.land();
  }

  /** Matching requests take effect `ms` late, even if given up. One does, unless `times` is given. */
  slow(pattern: Pattern, ms: number, { times = 1 } = {}) {
    const entry = { pattern, ms, left: times };
    this.slowdowns.push(entry);
    return () => void (entry.left = 0);
  }

  /** As Discord does after a few minutes. */
  forgetNonces() {
    this.rest.nonces.clear();
  }

  count(pattern: Pattern) {
    return this.requests.filter(({ line, body }) => pattern.test(line, body)).length;
  }

  async close() {
    this.gateway.close();
    this.http.closeAllConnections();
    await once(this.http.close(), 'close');
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, this.origin);
    const path = decodeURIComponent(url.pathname).replace(/^\/api(\/link\d+)?\/v10/, '');
    const link = this.links[Number(/^\/api\/link(\d+)/.exec(url.pathname)?.[1])];
    if (link?.isCut) return void response.destroy();
    link?.open.add(response.once('close', () => link.open.delete(response)));
    const line = `${request.method} ${path}`;
    let body;
    try {
      body = await readBody(request);
    } catch {
      return; // The bot was killed in mid-request.
    }
    this.requests.push({ line, body });

    if (this.stragglers[0]?.pattern.test(line, body)) {
      const straggler = this.stragglers.shift()!;
      this.rest.excuse(line, { isLost: true });
      if (straggler.breaks) response.destroy();
      straggler.land = () => {
        this.answer(line, request.headers.authorization, body, url.searchParams);
        response.destroy();
      };
      return;
    }
    const delay = this.delay();
    if (delay > 0) await sleep(delay / 2);
    const slowdown = this.slowdowns.find(
      ({ pattern, left }) => left > 0 && pattern.test(line, body),
    );
    if (slowdown) {
      slowdown.left--;
      this.rest.excuse(line);
      await sleep(slowdown.ms);
    }
    for (const { pattern, ended } of this.holds) {
      if (!pattern.test(line, body)) continue;
      this.rest.excuse(line);
      await ended;
      if (response.destroyed) return;
    }
    const { authorization } = request.headers;
    const { status, json, headers } = this.answer(line, authorization, body, url.searchParams);
    // Written now, so that a late response tells of things as they were.
    const text = JSON.stringify(json);
    if (headers?.['x-ratelimit-scope'] !== 'shared') this.rateLimits.note(status);
    const channelId = /^\w+ \/channels\/(\d+)/.exec(line)?.[1];
    if (channelId && status === 403) this.refusing.add(channelId);
    else if (channelId && status === 200 && /^POST .*messages$/.test(line))
      this.refusing.delete(channelId);
    if (status >= 429) this.rest.excuse(line, { isLost: true });
    for (const { pattern, ended } of this.responseHolds) if (pattern.test(line, body)) await ended;
    if (delay > 0) await sleep(delay / 2);
    if (status === 204 && line.startsWith(CDN)) response.end(this.files.get(path));
    else if (!json) response.writeHead(status, headers).end();
    else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(text);
  }

  private answer(line: string, authorization, body, query: URLSearchParams): Answer {
    const isApi = !line.startsWith(CDN);
    const ban = isApi && ([...this.bans][0] ?? this.rateLimits.ban());
    if (ban) return ban;
    const followedUp = this.rest.exchanges.get(/^POST \/webhooks\/\d+\/(.*)/.exec(line)?.[1] ?? '');
    const { refusal, headers } =
      isApi && this.limits
        ? this.rateLimits.take(line, this.limits, followedUp?.payload.channel.id)
        : {};
    if (refusal) return refusal;
    try {
      const fault = this.faults.find(({ pattern, left }) => left > 0 && pattern.test(line, body));
      if (fault) fault.left--;
      const json =
        isApi && (!fault || fault.lands) && this.rest.handle(line, authorization, body, query);
      if (fault?.status === 429) {
        const { retryAfter = 0.05, header, code } = fault;
        const limit = tooMany(retryAfter, false, header ? { 'retry-after': String(header) } : {});
        return { ...limit, json: { ...(limit.json as object), code } };
      }
      if (fault) throw new ApiError(fault.status, fault.code ?? 0);
      return { status: json ? 200 : 204, json, headers };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { status: error.status, json: { code: error.code, message: error.message }, headers };
    }
  }

  private delay() {
    const [least, most] = this.latency ?? [0, 0];
    return least + Math.random() * (most - least);
  }
}

function holdIn(holds: Set<{ pattern: Pattern; ended: Promise<void> }>, pattern: Pattern) {
  let end: () => void;
  const hold = { pattern, ended: new Promise<void>((resolve) => (end = resolve)) };
  holds.add(hold);
  return () => {
    holds.delete(hold);
    end();
  };
}

/** JSON, or a form with JSON and files in it. The files are put on the message as `files`. */
async function readBody(request: IncomingMessage) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/'))
    return bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const body = JSON.parse(form.get('payload_json') as string);
  const message = body.data ?? body;
  message.files = await Promise.all(
    message.attachments.map(async ({ id, description }) => {
      const file = form.get(`files[${id}]`) as File;
      return { name: file.name, description, bytes: Buffer.from(await file.arrayBuffer()) };
    }),
  );
  return body;
}
