import { LRUCache } from 'lru-cache';
import { Background } from '../../tasks/background.js';
import type { Message } from '../../chat/message.js';
import type { Log } from '../../config/log.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';

/** A message of the bot's that can still be changed. */
export interface Posted {
  /** The message's, or for a first answer, whose id Discord does not tell, its interaction's. */
  readonly id: string;
  /** True while changing it would use up a request that a board is waiting for. */
  readonly mustWait?: () => boolean;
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
const MAX_SUMMARY_LINES = 20;

/**
 * Keeps one whole board in a channel, by shrinking the one before to a line about its move. This is
 * a courtesy: it gives way under load, and a board that it misses still answers every click.
 */
export class BoardCollapser {
  private readonly newest = new LRUCache<string, PostedBoard>({
    max: CHANNELS_REMEMBERED,
    ttl: EDITABLE_FOR,
  });
  private readonly edits: Background;
  private tally = { second: 0, edits: 0 };

  constructor(private readonly log: Log) {
    this.edits = new Background(log);
  }

  /** False if the channel is known to have a later board than the message that goes by these ids. */
  isNewest(channelId: string, ids: readonly string[]): boolean {
    const known = this.newest.get(channelId);
    return known?.board.summary === undefined || ids.includes(known.handle.id);
  }

  /** Puts a board in the place of the channel's newest. False if that is out of reach. */
  async replace(channelId: string, message: Message): Promise<boolean> {
    const known = this.newest.get(channelId);
    if (!known?.board.summary || !message.board || known.handle.mustWait?.()) return false;
    if (known.board.revision > message.board.revision) return false;
    try {
      await known.handle.edit(message);
    } catch (err) {
      this.log.debug({ err, channelId }, 'Could not update a board in place');
      return false;
    }
    this.posted(channelId, message, known.handle, [known.handle.id]);
    return true;
  }

  /** `replaced` holds the ids of the message that this board was written over, if it was. */
  posted(
    channelId: string,
    { board, language }: Message,
    handle: Posted,
    replaced: readonly string[] = [],
  ): void {
    if (!board) return;
    const [fresh, known] = [{ board, language, handle }, this.newest.get(channelId)];
    if (known && replaced.includes(known.handle.id)) {
      // The message goes on to stand for all the moves that it has shown.
      const summary =
        board.summary &&
        [...(known.board.summary ?? []), ...board.summary].slice(-MAX_SUMMARY_LINES);
      // Only a new token puts off the moment when it goes out of reach.
      this.newest.set(
        channelId,
        { ...fresh, board: { ...board, summary } },
        { noUpdateTTL: handle === known.handle },
      );
      return;
    }
    // Replies can overtake each other on their way to Discord.
    const isOvertaken = known !== undefined && known.board.revision > board.revision;
    if (!isOvertaken) this.newest.set(channelId, fresh);
    const outdated = isOvertaken ? fresh : known;
    const summary = outdated?.board.summary;
    if (!outdated || summary === undefined || outdated.handle.mustWait?.() || !this.admitEdit())
      return;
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
