import { setTimeout as sleep } from 'node:timers/promises';

export interface BotProcess {
  kill: (signal: NodeJS.Signals) => Promise<unknown>;
}

const OVERLAP_MS = 1500;

/** The bot's process, and the ways in which another takes its place. */
export class Processes {
  private running!: BotProcess;

  constructor(private readonly boot: () => Promise<BotProcess>) {}

  async start() {
    this.running = await this.boot();
  }

  stop(signal: NodeJS.Signals) {
    return this.running.kill(signal);
  }

  /** Two run side by side, until one of them gets the signal. */
  async overlap(ending: 'older' | 'newer', signal: NodeJS.Signals) {
    const both = { older: this.running, newer: await this.boot() };
    await sleep(OVERLAP_MS);
    this.running = ending === 'older' ? both.newer : both.older;
    await both[ending].kill(signal);
  }
}
