import type { RequestListener } from 'node:http';
import type { Runtime } from '../app/runtime.js';
import { redeemLink } from '../features/links/pass.js';
import type { Names } from './connections.js';
import { type PageServer, servePages } from './server.js';

/** The page for people who come by Open board. */
export function servePublicly(
  runtime: Runtime,
  {
    url,
    ...rest
  }: {
    url: string;
    port: number;
    host: string | undefined;
    names: Names;
    health?: RequestListener;
  },
): Promise<PageServer> {
  return servePages(runtime, {
    ...rest,
    origins: () => [url],
    redeem: (token) => redeemLink(token, runtime.services),
    refusals: { link: 'web.refused.link', session: 'web.refused.session' },
  });
}
