import { STATUS_CODES } from 'node:http';
import type { ResponseLike, RESTOptions } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

/** Only as much of a response as @discordjs/rest reads: a real `Headers` checks every line again. */
function responseOf(status: number, rawHeaders: Buffer[], chunks: Buffer[]): ResponseLike {
  const headers = util.parseHeaders(rawHeaders);
  const get = (name: string): string | null => headers[name.toLowerCase()]?.toString() ?? null;
  const text = async (): Promise<string> => Buffer.concat(chunks).toString();
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: { get, has: (name) => get(name) !== null } as ResponseLike['headers'],
    body: null,
    bodyUsed: false,
    text,
    json: async () => JSON.parse(await text()) as unknown,
    arrayBuffer: async () => new Uint8Array(Buffer.concat(chunks)).buffer,
  };
}

/**
 * Sends one request, without the stream that the default makes for each response. Retries and
 * rate limits stay with @discordjs/rest.
 */
export const sendRequest: RESTOptions['makeRequest'] = (url, { method, headers, body, signal }) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const { origin, pathname, search } = new URL(url);
    const request = { origin, path: pathname + search, method, headers, body };
    const chunks: Buffer[] = [];
    let [status, rawHeaders]: [number, Buffer[]] = [0, []];
    let hangUp: ((reason: Error) => void) | undefined;
    signal?.addEventListener('abort', () => {
      reject(signal.reason as Error);
      hangUp?.(signal.reason as Error);
    });
    getGlobalDispatcher().dispatch(request as Dispatcher.DispatchOptions, {
      onConnect(abort) {
        hangUp = abort;
        if (signal?.aborted) abort(signal.reason as Error);
      },
      onHeaders(code, lines) {
        [status, rawHeaders] = [code, lines];
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(responseOf(status, rawHeaders, chunks)),
      onError: reject,
    });
  });
