import { LRUCache } from 'lru-cache';
import { Pending } from '../app/pending.js';
import type { Message } from '../chat/reply.js';
import type { Log } from '../config/log.js';
import { MINUTE } from '../ports/clock.js';
import { type Payload, toPayload } from './payload.js';

/** A message of the bot's that can still be changed. */
export interface Posted {
  edit(payload: Payload): Promise<unknown>;
  remove(): Promise<unknown>;
}

type PostedBoard = Posted & NonNullable<Message['board']>;

/** Just inside the 15 minutes for which an interaction's token can edit its replies. */
const EDITABLE_FOR = 14 * MINUTE;
const CHANNELS_REMEMBERED = 2000;
const MOST_EDITS_AT_ONCE = 8;

/**
 * Keeps one whole board in a channel, by shrinking the one before to a line about its move. This is
 * a courtesy: it gives way under load, and a board that it misses still answers every click.
 */
export class Tidier {
  private readonly newest = new LRUCache<string, PostedBoard>({
    max: CHANNELS_REMEMBERED,
    ttl: EDITABLE_FOR,
  });
  private readonly edits: Pending;

  constructor(private readonly log: Log) {
    this.edits = new Pending(log);
  }

  posted(channelId: string, { board }: Message, handle: Posted): void {
    if (!board) return;
    const [fresh, known] = [{ ...handle, ...board }, this.newest.get(channelId)];
    // Replies can overtake each other on their way to Discord.
    const [kept, outdated] =
      known && known.revision > fresh.revision ? [known, fresh] : [fresh, known];
    if (kept === fresh) this.newest.set(channelId, fresh);
    if (outdated?.summary === undefined || this.edits.size >= MOST_EDITS_AT_ONCE) return;
    const edit = outdated.summary
      ? outdated.edit(toPayload({ text: outdated.summary }))
      : outdated.remove();
    void this.edits.add(
      'tidying',
      edit.catch((err: unknown) =>
        this.log.debug({ err, channelId }, 'Left an old board as it was'),
      ),
    );
  }

  settled(): Promise<void> {
    return this.edits.settled();
  }
}
