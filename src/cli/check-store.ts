import type { Config } from '../config/config.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { KeyvStorage } from '../store/keyv-storage.js';
import { openBackend } from '../store/open.js';

export async function checkStore({ STORE_URL }: Config): Promise<string> {
  const backend = await openBackend(STORE_URL);
  const storage = new KeyvStorage(backend, 'terminal');
  const key = `doctor:${process.pid}`;
  try {
    await storage.overwrite({ key, record: { format: 1 } });
    if (!(await storage.peek(key))) throw new Error('a record that was written is not there');
    await storage.overwrite({ key, record: undefined });
    const warnings = (await backend.warnings?.()) ?? [];
    return ['it can be written and read.', ...warnings].join('\nnote   Store: ');
  } catch (error) {
    throw new SetupError(
      `${causeOf(error)}: check that it has free space and that this user may write to it.`,
    );
  } finally {
    await storage.close();
  }
}
