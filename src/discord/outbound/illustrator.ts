import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';
import { LRUCache } from 'lru-cache';
import {
  type Attachment,
  type Block,
  type Grid,
  isGrid,
  mapBlocks,
  type Message,
  type Picture,
} from '../../chat/message.js';
import { Complaints } from '../../config/complaints.js';
import type { Log } from '../../config/log.js';
import { QuickWorker } from '../../tasks/workers.js';
import { smallPrint } from '../../text/markdown.js';
import { compact, type Maybe, say } from '../../text/words.js';
import { hasCode, MayHaveLanded } from '../errors.js';
import { HeldBack } from './rate-guard.js';

const PICTURES_KEPT = 32;

function isFile(block: Maybe<Block>): block is Attachment {
  return typeof block === 'object' && block.kind === 'file';
}

/** Whether the same request would fail with no file in it too. */
function isBeyondHelp(error: unknown): boolean {
  return (
    error instanceof HeldBack ||
    error instanceof MayHaveLanded ||
    (error instanceof DiscordAPIError && [401, 404].includes(error.status)) ||
    hasCode(
      error,
      Code.InteractionHasAlreadyBeenAcknowledged,
      Code.MissingAccess,
      Code.InvalidActionOnArchivedThread,
      Code.ThreadLocked,
    )
  );
}

/** A board goes back to its grid, and any other file is said to be missing. */
export function withoutFiles(message: Message): Message {
  return mapBlocks(message, (block) =>
    isFile(block) ? (block.standsFor ?? smallPrint(say('failure.noFile'))) : block,
  );
}

/** Draws the pictures that messages describe, on a thread that does nothing else. */
export class Illustrator {
  private readonly worker: QuickWorker;
  private readonly complaints = new Complaints();
  /** A crowd at the day's puzzle wants one picture, and a game's next board must not wait for a thousand. */
  private readonly drawn = new LRUCache<string, Uint8Array, Picture>({
    max: PICTURES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) =>
      this.worker.run(context.painter, context.scene as never),
  });

  constructor(private readonly log: Log) {
    this.worker = new QuickWorker((err) => log.error({ err }, 'The drawing thread failed'));
  }

  /** Puts a file in the place of each grid that has a picture. Never rejects: the grids stay instead. */
  async illustrate(message: Message): Promise<Message> {
    const grids = message.blocks.filter(isGrid).filter(({ picture }) => picture);
    if (grids.length === 0) return message;
    try {
      const files = compact(await Promise.all(grids.map((grid, index) => this.draw(grid, index))));
      return mapBlocks(message, (block) => files.find((one) => one.standsFor === block) ?? block);
    } catch (err) {
      this.complain(err, 'Could not draw a board, so it is sent as text');
      return message;
    }
  }

  /** Sends a message, and if its files may be why that failed, sends it again without them. */
  deliver<Answer>(message: Message, send: (version: Message) => Promise<Answer>): Promise<Answer> {
    if (!message.blocks.some(isFile)) return send(message);
    return send(message).catch((err: unknown) => {
      if (isBeyondHelp(err)) throw err;
      this.complain(err, 'Could not upload a file, so its message is sent as text');
      return send(withoutFiles(message));
    });
  }

  close(): Promise<void> {
    return this.worker.close();
  }

  /** Whatever stops one picture tends to stop them all, so the log hears of it once. */
  private complain(err: unknown, what: string): void {
    if (!this.complaints.isNew(what)) return;
    // A refused request carries its files, which would fill the log.
    this.log.warn({ reason: String(err) }, what);
  }

  private async draw(grid: Grid, index: number): Promise<Maybe<Attachment>> {
    const { picture } = grid;
    return (
      picture && {
        kind: 'file',
        name: index === 0 ? 'board.png' : `board-${index + 1}.png`,
        bytes: await this.drawn.forceFetch(JSON.stringify([picture.painter.name, picture.scene]), {
          context: picture,
        }),
        altText: picture.altText,
        standsFor: grid,
      }
    );
  }
}
