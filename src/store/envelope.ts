/** In keyv's own envelope, so that other keyv tools can read the store. */
export function textOf(record: unknown): string | undefined {
  return record === undefined ? undefined : JSON.stringify({ value: record });
}

/** Text that is no such envelope comes through as it is, to be found damaged and kept aside. */
export function recordIn(text: string): unknown {
  try {
    return (JSON.parse(text) as { value?: unknown }).value ?? text;
  } catch {
    return text;
  }
}
