import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { Gateway } from './gateway.js';
import { Guild } from './guild.js';
import { snowflake } from './ids.js';
import { ApiError, Rest } from './rest.js';

interface Fault {
  status: number;
  code?: number;
  /** How many matching requests fail; one unless given. */
  times?: number;
  /** The request takes effect, and only its response is lost. */
  lands?: boolean;
}

/** A small Discord on 127.0.0.1: its gateway, its REST API and its CDN. */
export class LoopbackDiscord {
  private readonly http = createServer((request, response) => void this.serve(request, response));
  readonly gateway = new Gateway(this.http, () => this.origin.replace('http', 'ws'));
  readonly rest = new Rest({
    gatewayUrl: () => this.origin.replace('http', 'ws'),
    hasGuild: (id) => this.gateway.guilds.has(id),
  });
  /** Every request so far, such as "PUT /applications/1/commands". */
  readonly requests: { line: string; body: any }[] = [];
  /** Awaited after each interaction, when the bot can tell that it has nothing left to do. */
  settle = async () => {};
  private readonly files = new Map<string, Buffer>();
  private faults: (Fault & { pattern: RegExp; left: number })[] = [];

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

  /** A server that the bot is in, with roles of these names. */
  guild(roleNames: string[] = [], id = snowflake()) {
    return new Guild(this, id, roleNames);
  }

  attachment(content, overrides = {}) {
    const [id, bytes] = [snowflake(), Buffer.from(content)];
    const path = `/attachments/${id}/board.txt`;
    this.files.set(path, bytes);
    return { id, filename: 'board.txt', size: bytes.length, url: this.origin + path, ...overrides };
  }

  /** Makes matching requests fail. Returns a function that mends the fault. */
  fail(pattern: RegExp, fault: Fault) {
    const entry = { ...fault, pattern, left: fault.times ?? 1 };
    this.faults.push(entry);
    return () => void (entry.left = 0);
  }

  count(pattern: RegExp) {
    return this.requests.filter(({ line }) => pattern.test(line)).length;
  }

  async close() {
    this.gateway.close();
    this.http.closeAllConnections();
    await once(this.http.close(), 'close');
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const path = decodeURIComponent(request.url!.split('?')[0]!).replace(/^\/api\/v10/, '');
    const line = `${request.method} ${path}`;
    const send = (status, json?, headers = {}) =>
      response
        .writeHead(status, json && { 'content-type': 'application/json', ...headers })
        .end(json && JSON.stringify(json));
    let body;
    try {
      body = await readBody(request);
    } catch {
      return; // The bot was killed in mid-request.
    }
    this.requests.push({ line, body });

    try {
      const fault = this.faults.find(({ pattern, left }) => left > 0 && pattern.test(line));
      const handle = () => this.rest.handle(line, request.headers.authorization, body);
      if (fault) {
        fault.left--;
        if (fault.lands) handle();
        throw new ApiError(fault.status, fault.code ?? 0);
      }
      if (path.startsWith('/attachments/')) response.end(this.files.get(path));
      else {
        const result = handle();
        send(result ? 200 : 204, result);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { status, code, message } = error;
      send(
        status,
        { code, message, retry_after: 0.05 },
        status === 429 ? { 'retry-after': '0.05' } : {},
      );
    }
  }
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
