import { LRUCache } from 'lru-cache';
import { Pending } from '../runtime/pending.js';
import type { Message } from '../chat/message.js';
import type { Log } from '../config/log.js';
import { MINUTE, SECOND } from '../ports/clock.js';

/** A message of the bot's that can still be changed. */
export interface Posted {
  edit(message: Message): Promise<unknown>;
  remove(): Promise<unknown>;
}

interface PostedBoard {
  readonly board: NonNullable<Message['board']>;
  readonly language: Message['language'];
  readonly handle: Posted;
}

/** Just inside the 15 minutes for which an interaction's token can edit its replies. */
export const EDITABLE_FOR = 14 * MINUTE;
export const CHANNELS_REMEMBERED = 2000;
const MAX_EDITS_A_SECOND = 50;
const MAX_EDITS_WAITING = 50;

/**
 * Keeps one whole board in a channel, by shrinking the one before to a line about its move. This is
 * a courtesy: it gives way under load, and a board that it misses still answers every click.
 */
export class BoardCollapser {
  private readonly newest = new LRUCache<string, PostedBoard>({
    max: CHANNELS_REMEMBERED,
    ttl: EDITABLE_FOR,
  });
  private readonly edits: Pending;
  private tally = { second: 0, edits: 0 };

  constructor(private readonly log: Log) {
    this.edits = new Pending(log);
  }

  posted(channelId: string, { board, language }: Message, handle: Posted): void {
    if (!board) return;
    const [fresh, known] = [{ board, language, handle }, this.newest.get(channelId)];
    // Replies can overtake each other on their way to Discord.
    const isOvertaken = known !== undefined && known.board.revision > board.revision;
    if (!isOvertaken) this.newest.set(channelId, fresh);
    const outdated = isOvertaken ? fresh : known;
    const summary = outdated?.board.summary;
    if (!outdated || summary === undefined || !this.admitEdit()) return;
    const edit =
      summary.length > 0
        ? outdated.handle.edit({ blocks: summary, language: outdated.language })
        : outdated.handle.remove();
    void this.edits.add(
      'collapsing a board',
      edit.catch((err: unknown) =>
        this.log.debug({ err, channelId }, 'Left an old board as it was'),
      ),
    );
  }

  settled(): Promise<void> {
    return this.edits.settled();
  }

  private admitEdit(): boolean {
    const second = Math.floor(performance.now() / SECOND);
    if (second !== this.tally.second) this.tally = { second, edits: 0 };
    return this.edits.size < MAX_EDITS_WAITING && ++this.tally.edits <= MAX_EDITS_A_SECOND;
  }
}
