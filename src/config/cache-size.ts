/** The options of an LRUCache that grows to `entries`. With `max`, it would take all that room at once. */
export function upTo(entries: number): { maxSize: number; sizeCalculation(this: void): number } {
  return { maxSize: entries, sizeCalculation: () => 1 };
}
