import { Mutex } from 'async-mutex';

/** Runs tasks one at a time for each key, in order of arrival, and forgets idle keys. */
export class KeyedQueue {
  private readonly lanes = new Map<string, { readonly mutex: Mutex; tasks: number }>();

  async run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const lane = this.lanes.get(key) ?? { mutex: new Mutex(), tasks: 0 };
    this.lanes.set(key, lane);
    lane.tasks++;
    try {
      return await lane.mutex.runExclusive(task);
    } finally {
      if (--lane.tasks === 0) this.lanes.delete(key);
    }
  }
}
