import type { Channel } from '../../loopback/guild.js';
import { type LoopbackMessage, rowsIn } from '../../loopback/messages.js';
import {
  controlIdsOf,
  isFinalTable,
  isInView,
  isWholeBoard,
  newestBoard,
  stageIn,
  stampIn,
} from '../reading.js';

const MOVER = /^<@(\d+)> (?:\(.*|swapped and |\*\*)?(?:took(?! back)|rolled)/gm;
const MESSAGES_KEPT = 8;
/** The bot may look for what it sent before a restart. */
const KEPT_FOR_MS = 20_000;
const NO_BYTES = Buffer.alloc(0);
const BY_FIRST_CONTROL = {
  challenge: 'challenges',
  accept: 'requests',
  answer: 'requests',
  acceptRematch: 'requests',
  arenaJoin: 'standings',
} as const;

/** One version of a public board, and when it was in view. */
export interface Showing {
  tableId: string | undefined;
  position: number | undefined;
  rows: string;
  /** Those whose moves it told of. */
  movers: string[];
  from: number;
  to: number;
}

/** A message that the channel needs only one of. */
export interface Post {
  kind: 'boards' | 'results' | 'challenges' | 'requests' | 'standings' | 'finalTables';
  /** What it is one of. For a result, its table's id, or its rows if it names none. */
  key: string;
  interactionId: string | undefined;
}

export interface Notes {
  showings: Showing[];
  posts: Post[];
  /** The table of the last board that named one. */
  tableId?: string;
}

/** A piece of a string keeps the whole of it in memory. */
const copied = (text: string) => Buffer.from(text).toString();

function postOf(message: LoopbackMessage, tableId = ''): Omit<Post, 'interactionId'> | undefined {
  if (isWholeBoard(message)) {
    const stage = stageIn(message.text);
    const stamp = stampIn(message.text, controlIdsOf(message));
    if (stage === 'over') return { kind: 'results', key: stamp.tableId ?? message.rows!.join() };
    const id = stamp.tableId ?? tableId;
    return { kind: 'boards', key: [id, stage, stamp.position, message.rows].join() };
  }
  if (isFinalTable(message)) return { kind: 'finalTables', key: '' };
  const [key = ''] = message.firstControlIds;
  const kind = BY_FIRST_CONTROL[key.split(':')[0]!];
  return kind && { kind, key };
}

function note(notes: Notes, message: LoopbackMessage) {
  if (message.isPrivate) return;
  for (const { text, drawing, controlIds, from, to } of message.boards) {
    const { tableId, position } = stampIn(text, controlIds);
    if (tableId && tableId !== notes.tableId) notes.tableId = copied(tableId);
    // An arena's game with no move in it names no table in its result, which may be its only board.
    if (!tableId && stageIn(text) === 'over') continue;
    const movers = [...text.matchAll(MOVER)].map(([, id]) => copied(id!));
    const rows = rowsIn(drawing)!.join();
    notes.showings.push({ tableId: notes.tableId, position, rows, movers, from, to });
  }
  const post = isInView(message) && postOf(message, notes.tableId);
  if (post) notes.posts.push({ ...post, interactionId: message.interaction?.id });
}

/** All that the channels have shown. Old messages are kept only as notes, to spare memory. */
export class Transcript {
  private readonly dropped = new Map<Channel, Notes>();

  /** `made` is every channel and thread that people made. */
  constructor(private readonly made: Set<Channel>) {}

  get botsThreads() {
    return [...this.made].flatMap(({ threads }) => threads.filter((one) => !this.made.has(one)));
  }

  get channels() {
    return [...this.made, ...this.botsThreads];
  }

  /** Whatever the bot may yet edit stays, since it would post a vanished message again. */
  shorten() {
    for (const channel of this.channels) {
      const { history } = channel;
      for (const { files } of history) for (const file of files) file.bytes = NO_BYTES;
      if (history.length <= MESSAGES_KEPT) continue;
      const notes = this.dropped.get(channel) ?? { showings: [], posts: [] };
      this.dropped.set(channel, notes);
      const [board, recently] = [newestBoard(channel), Date.now() - KEPT_FOR_MS];
      const staying = history.splice(0, history.length - MESSAGES_KEPT).filter((message) => {
        const isOpen = isInView(message) && !message.rows && message.controls.length > 0;
        const isFresh = message.shownAt > recently && isInView(message);
        if (message === board || isOpen || isFresh || isFinalTable(message)) return true;
        note(notes, message);
        return false;
      });
      history.unshift(...staying);
    }
  }

  of(channel: Channel): Notes {
    const { showings = [], posts = [], tableId } = this.dropped.get(channel) ?? {};
    const notes = { showings: [...showings], posts: [...posts], tableId };
    for (const message of channel.history) note(notes, message);
    return notes;
  }
}
