import type { Message } from './message.js';
import type { Place } from './place.js';
import type { Found, NewThread, Poster, Sent } from './poster.js';

/** For scopes that have no channels: every post counts as made, and there are no threads. */
export class SilentPoster implements Poster {
  private posts = 0;

  constructor(private readonly scopeIds: readonly string[]) {}

  serves(scopeId: string): boolean {
    return this.scopeIds.includes(scopeId);
  }

  isConnected(): boolean {
    return true;
  }

  async timeLost(): Promise<number> {
    return 0;
  }

  pausedUntil(): number {
    return 0;
  }

  async post(_place: Place, _message: Message): Promise<Sent> {
    return { kind: 'done', messageId: String(++this.posts) };
  }

  /** What has been printed cannot be changed, so it is posted again. */
  async edit(place: Place, messageId: string, message: Message | undefined): Promise<Sent> {
    return message ? this.post(place, message) : { kind: 'done', messageId };
  }

  followUp(place: Place, message: Message): Promise<Sent> {
    return this.post(place, message);
  }

  async shrink(): Promise<void> {}

  async history(): Promise<readonly Found[]> {
    return [];
  }

  async emptyThreads(): Promise<readonly string[]> {
    return [];
  }

  async openThread(): Promise<NewThread> {
    return { kind: 'blocked' };
  }

  async setThreadLife(): Promise<undefined> {}

  async check(): Promise<undefined> {}
}
