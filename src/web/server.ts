import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import type { Runtime } from '../app/runtime.js';
import { isLocalUrl } from '../config/public-url.js';
import { sessionOf } from '../features/links/pass.js';
import { SECOND } from '../tasks/clock.js';
import { type Key, languageOf } from '../text/languages.js';
import { Connections, type Names } from './connections.js';
import { pageWords } from './page-words.js';
import { MAX_MESSAGE_BYTES, SOCKET_PROTOCOL } from './protocol.js';

const PAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('#page/index.html'));

/** How pages get in, and where. */
export interface Entrance {
  readonly port: number;
  readonly host: string | undefined;
  /** What a browser calls this server, once its port is known. */
  origins(port: number): readonly string[];
  /** Gives a session's token for the secret in a link. */
  redeem(secret: string): Promise<string | undefined>;
  readonly refusals: { readonly link: Key; readonly session: Key };
  readonly names: Names;
  readonly health?: RequestListener;
}

export interface PageServer {
  readonly port: number;
  close(this: void): void;
}

function securityHeaders(origins: readonly string[]): Map<string, string> {
  // Some browsers do not take 'self' to cover sockets.
  const sockets = origins.map((origin) => origin.replace(/^http/, 'ws')).join(' ');
  return new Map([
    [
      'content-security-policy',
      `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self' ${sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    ],
    ['x-content-type-options', 'nosniff'],
    ['referrer-policy', 'same-origin'],
    ['cache-control', 'no-cache'],
  ]);
}

function addressOfRequest({ url = '' }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = '', query] = url.split('?');
  return { path, query: new URLSearchParams(query) };
}

function reply(response: ServerResponse, status: number, body: object | string): void {
  const isText = typeof body === 'string';
  response
    .writeHead(status, {
      'content-type': `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`,
    })
    .end(isText ? `${body}\n` : JSON.stringify(body));
}

/** Serves the page, its words, sign-in and its sockets. Rejects if the port cannot be opened. */
export async function servePages(runtime: Runtime, entrance: Entrance): Promise<PageServer> {
  const { services, background } = runtime;
  const files = sirv(PAGE_FOLDER, { etag: true, gzip: true });
  const connections = new Connections(runtime, entrance.names, entrance.refusals.session);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });
  const server = createServer({ headersTimeout: 10 * SECOND, requestTimeout: 10 * SECOND });
  await once(server.listen(entrance.port, entrance.host), 'listening');
  const { port } = server.address() as AddressInfo;
  const origins = entrance.origins(port);
  const headers = securityHeaders(origins);
  const hosts = origins
    .map((origin) => new URL(origin))
    .filter(isLocalUrl)
    .map(({ host }) => host);

  /** Another site can make a browser ask, and can give its own name to this machine. */
  function whyRefused(
    { headers: { host = '', origin = '' } }: IncomingMessage,
    acts: boolean,
  ): string | undefined {
    if (hosts.length > 0 && !hosts.includes(host))
      return `Wrong Host: this page is at ${origins[0]}`;
    return acts && !origins.includes(origin)
      ? `Wrong Origin: this page is at ${origins[0]}`
      : undefined;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { path, query } = addressOfRequest(request);
    if (path === '/healthz' && entrance.health) return entrance.health(request, response);
    response.setHeaders(headers);
    const isPost = request.method === 'POST';
    const why = whyRefused(request, isPost);
    if (why) return reply(response, 403, why);
    if (path === '/words') return reply(response, 200, pageWords(languageOf(query.get('lang'))));
    if (path !== '/session' || !isPost)
      return files(request, response, () => reply(response, 404, 'No such page.'));
    const token = await entrance.redeem(
      request.headers.authorization?.replace(/^Bearer /, '') ?? '',
    );
    reply(response, token ? 200 : 401, token ? { token } : { why: entrance.refusals.link });
  }

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const why = whyRefused(request, true);
    if (why) return void stream.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${why}\n`);
    // A browser can set no other header of a socket's, and an address may be logged.
    const token = request.headers['sec-websocket-protocol']?.split(/, */)[1] ?? '';
    const { query } = addressOfRequest(request);
    const subject = /^[\w/]{1,40}$/.exec(query.get('subject') ?? '')?.[0];
    const pass = await sessionOf(token, services);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws has already closed it, with the code that says why.
      socket.on('error', () => {});
      connections.accept(socket, { token, language: languageOf(query.get('lang')), subject }, pass);
    });
  }

  server.on('request', (request, response) => {
    const answering = answer(request, response).catch((error: unknown) => {
      reply(response, 503, 'Try again in a moment.');
      throw error;
    });
    void background.add('answering a browser', answering);
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const upgrading = upgrade(request, stream, head).catch((error: unknown) => {
      stream.destroy();
      throw error;
    });
    void background.add('connecting a page', upgrading);
  });

  return {
    port,
    close() {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
