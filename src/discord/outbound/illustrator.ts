import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';
import { LRUCache } from 'lru-cache';
import {
  type Attachment,
  type Block,
  type Grid,
  isGrid,
  mapBlocks,
  type Message,
} from '../../chat/message.js';
import type { Log } from '../../config/log.js';
import { MINUTE } from '../../tasks/clock.js';
import { QuickWorker } from '../../tasks/workers.js';
import { compact, type Maybe } from '../../text/words.js';
import { hasCode, MayHaveLanded } from '../errors.js';
import { HeldBack } from './rate-guard.js';

const COMPLAIN_EVERY = MINUTE;

function isDrawnGrid(block: Maybe<Block>): block is Attachment & { standsFor: Grid } {
  return typeof block === 'object' && block.kind === 'file' && block.standsFor !== undefined;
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

/** Undoes `Illustrator.illustrate`. */
function withoutPictures(message: Message): Message {
  return mapBlocks(message, (block) => (isDrawnGrid(block) ? block.standsFor : block));
}

/** Draws the pictures that messages describe, on a thread that does nothing else. */
export class Illustrator {
  private readonly worker: QuickWorker;
  private readonly complaints = new LRUCache<string, true>({ max: 10, ttl: COMPLAIN_EVERY });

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

  /** Sends a message, and if its pictures may be why that failed, sends it again with its grids. */
  deliver<Answer>(message: Message, send: (version: Message) => Promise<Answer>): Promise<Answer> {
    if (!message.blocks.some(isDrawnGrid)) return send(message);
    return send(message).catch((err: unknown) => {
      if (isBeyondHelp(err)) throw err;
      this.complain(err, 'Could not upload a board, so it is sent as text');
      return send(withoutPictures(message));
    });
  }

  close(): Promise<void> {
    return this.worker.close();
  }

  /** Whatever stops one picture tends to stop them all, so the log hears of it once a minute. */
  private complain(err: unknown, what: string): void {
    if (this.complaints.has(what)) return;
    this.complaints.set(what, true);
    // A refused request carries its files, which would fill the log.
    this.log.warn({ reason: String(err) }, what);
  }

  private async draw(grid: Grid, index: number): Promise<Maybe<Attachment>> {
    const { picture } = grid;
    return (
      picture && {
        kind: 'file',
        name: index === 0 ? 'board.png' : `board-${index + 1}.png`,
        bytes: await this.worker.run(picture.painter, picture.scene as never),
        altText: picture.altText,
        standsFor: grid,
      }
    );
  }
}
