import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { DefaultRestOptions, REST } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sendRequest } from '../../src/discord/outbound/http.js';

const json =
  (status, body, headers = {}): RequestListener =>
  (_, response) =>
    response
      .writeHead(status, { 'Content-Type': 'application/json', ...headers })
      .end(JSON.stringify(body));
const fine = json(200, { id: '1' });

describe.each([
  ['sendRequest', sendRequest],
  ["the library's default", DefaultRestOptions.makeRequest],
])('%s', (_, makeRequest) => {
  /** A client whose server gives these answers in turn. */
  async function serving(answers: RequestListener[], options = {}) {
    const seen: { url; headers; body: Buffer }[] = [];
    const server = createServer((request, response) => {
      void buffer(request).then((body) => {
        seen.push({ url: request.url, headers: request.headers, body });
        answers[seen.length - 1]!(request, response);
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const rest = new REST({ api, makeRequest, offset: 0, ...options }).setToken('secret');
    onTestFinished(() => {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
      server.close().closeAllConnections();
    });
    return { rest, seen, server };
  }

  it('sends a query, headers and JSON, and reads an answer of many chunks', async () => {
    const text = '★'.repeat(100_000);
    const { rest, seen } = await serving([json(200, { text })]);
    const query = new URLSearchParams({ wait: 'true' });
    expect(await rest.post('/a', { query, body: { star: '★' } })).toEqual({ text });
    expect(seen).toMatchObject([
      { url: '/v10/a?wait=true', headers: { authorization: 'Bot secret' } },
    ]);
    expect(String(seen[0]!.body)).toBe('{"star":"★"}');
  });

  it('retries after a 5xx, a reset and a 429, with the upload whole each time', async () => {
    const { rest, seen } = await serving([
      json(502, {}),
      ({ socket }) => socket.resetAndDestroy(),
      json(429, {}, { 'Retry-After': '0.01' }),
      fine,
    ]);
    const data = Buffer.from([0, 255, 13, 10]);
    expect(await rest.post('/a', { body: { n: 1 }, files: [{ name: 'f', data }] })).toEqual({
      id: '1',
    });
    expect(seen).toHaveLength(4);
    for (const { body, headers } of seen) {
      const form = await new Response(new Uint8Array(body), { headers }).formData();
      expect(form.get('payload_json')).toBe('{"n":1}');
      expect(Buffer.from(await (form.get('files[0]') as File).arrayBuffer())).toEqual(data);
    }
  });

  it('shows the rate-limit headers to the library', async () => {
    const headers = { 'Retry-After': '7', 'X-RateLimit-Global': 'true' };
    const { rest } = await serving([json(429, {}, headers)], { rejectOnRateLimit: () => true });
    await expect(rest.get('/a')).rejects.toMatchObject({ global: true, retryAfter: 7000 });
  });

  it('hangs up when told to, with an error that the library retries', async () => {
    const controller = new AbortController();
    let closed;
    const stall: RequestListener = ({ socket }) => {
      closed = once(socket, 'close');
      controller.abort();
    };
    const { rest, seen } = await serving([stall]);
    const send = () => makeRequest(rest.options.api, { method: 'GET', signal: controller.signal });
    await expect(send()).rejects.toMatchObject({ name: 'AbortError' });
    await closed;
    await expect(send()).rejects.toMatchObject({ name: 'AbortError' });
    expect(seen).toHaveLength(1);
  });

  it("passes on Discord's errors, and the network's", async () => {
    const { rest } = await serving([json(403, { code: 50013, message: 'Missing Permissions' })]);
    await expect(rest.get('/a')).rejects.toMatchObject({ status: 403, code: 50013 });
    const gone = await serving([]);
    await once(gone.server.close(), 'close');
    await expect(gone.rest.get('/a')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });
});
