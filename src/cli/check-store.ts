import type { Config } from '../config/config.js';
import { openSoundBackend } from '../store/open.js';

/** The same checks as at start. */
export async function checkStore({ STORE_URL }: Config): Promise<string> {
  const backend = await openSoundBackend(STORE_URL, 'bot', (notice) =>
    console.log(`note   Store: ${notice}`),
  );
  try {
    const warnings = (await backend.warnings?.()) ?? [];
    return ['it can be written and read.', ...warnings].join('\nnote   Store: ');
  } finally {
    await backend.adapter.disconnect?.();
  }
}
