import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** One of this program's own, with nothing in it to escape. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/**
 * A request's body, as a form if it has files. @discordjs/rest would send those as streams of
 * blobs, which costs the event loop about as much again as the move that they show.
 */
export function withFiles(body: object, files: readonly Upload[] | undefined): RequestData {
  if (!files) return { body };
  const boundary = randomUUID();
  const part = (names: string, type: string, bytes: Uint8Array): Uint8Array[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    bytes,
    Buffer.from('\r\n'),
  ];
  return {
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
      ...files.flatMap(({ name, bytes }, index) =>
        part(
          `name="files[${index}]"; filename="${name}"`,
          name.endsWith('.png') ? 'image/png' : 'text/plain; charset=utf-8',
          bytes,
        ),
      ),
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
