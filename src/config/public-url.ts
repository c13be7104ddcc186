import { z } from 'zod';

export const USUAL_PAGE_PORT = 3000;

export function isLocalUrl({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** An address as people paste it, as the origin that a browser gives for it. */
export const publicUrl: z.ZodType<string> = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://stars.example.com' })
  .transform((text) => new URL(text))
  .refine(
    (url) => url.protocol === 'https:' || isLocalUrl(url),
    'must begin with https://, unless it is localhost, or links could be read on their way',
  )
  .refine(
    (url) => url.href === `${url.origin}/`,
    'must be a host alone, with no path, password or query: the page needs a host to itself',
  )
  .transform(({ origin }) => origin);
