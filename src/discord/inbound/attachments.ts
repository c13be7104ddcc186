import type { Attachment } from 'discord.js';
import type { Upload } from '../../chat/options.js';
import { SECOND } from '../../tasks/clock.js';

const CDN_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_TIMEOUT = 10 * SECOND;

function isTrustedAddress(address: string, apiUrl: string | undefined): boolean {
  const trusted = apiUrl ? [...CDN_ORIGINS, new URL(apiUrl).origin] : CDN_ORIGINS;
  return URL.canParse(address) && trusted.includes(new URL(address).origin);
}

export function toUpload({ url, size }: Attachment, apiUrl: string | undefined): Upload {
  return {
    size,
    async read(limit) {
      if (!isTrustedAddress(url, apiUrl)) throw new Error("The file is not on Discord's CDN");
      const response = await fetch(url, {
        redirect: 'error',
        signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT),
      });
      if (!response.ok || !response.body) throw new Error(`The download gave ${response.status}`);
      const chunks: Uint8Array[] = [];
      let received = 0;
      for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
        chunks.push(chunk);
        received += chunk.length;
        if (received > limit) break;
      }
      return Buffer.concat(chunks);
    },
  };
}
