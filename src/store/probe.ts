import type { Backend } from './backends/backend.js';
import { textOf } from './envelope.js';

/** The name of a record and of a ranking that exist only for a moment. */
export const PROBE = 'probe';

/** Makes each kind of write that the bot needs, and undoes it. Processes may do so at the same time. */
export async function probe(backend: Backend, namespace: string): Promise<void> {
  const key = `${namespace}:${PROBE}`;
  // The star finds a database whose encoding could not hold players' names.
  const text = textOf({ format: 1, sample: '⭐' });
  await backend.adapter.set(key, text);
  await backend.replace(key, text, undefined);
  await backend.rank(key, PROBE, 0);
  await backend.rank(key, PROBE, undefined);
}
