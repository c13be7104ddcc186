import { outsideScope } from '../../../src/chat/place.js';
import { RING } from '../../../src/games/ring/game.js';
import { STARS } from '../../../src/games/stars/game.js';
import { collect, type Storage } from '../../../src/store/storage.js';
import type { Channel } from '../loopback/guild.js';

/** A table's record, unchecked, as far as the audit reads it. */
export interface StoredTable {
  id: string;
  scopeId: string;
  channelId: string;
  game: string;
  setup: unknown;
  log: { by?: string; auto?: string; y?: number; x?: number }[];
  position: number;
  sides: { owner: { kind: string; id?: string }; joined: string[]; undone?: string[] }[];
  clock: number;
  lobby?: { id: string }[];
  isPaused?: boolean;
  ending?: { how: string };
}

export const scopeOf = ({ guild, id }: Channel) => (guild.hasApp ? guild.id : outsideScope(id));

/** The rows before each move and after the last, and whether the game has ended. */
export function replayed({ game: name, setup, log, ending }: StoredTable) {
  const game: any = [STARS, RING].find((one) => one.name === name);
  const states = [game.start(game.setupSchema.parse(setup))];
  for (const move of log) states.push(game.play(states.at(-1), move));
  return {
    boards: states.map(({ board }): string => board.rows.join()),
    isOver: ending !== undefined || game.sideToMove(states.at(-1)) === undefined,
  };
}

/** All that chaos reads of the store. */
export class Stored {
  constructor(private readonly storage: Storage) {}

  /** A key for each of a scope's tables that the bot has not finished with. */
  async openKeys(scopeId: string): Promise<string[]> {
    const open = await collect(this.storage.ranking(`open:${scopeId}`).all());
    return open.map(({ member }) => member).filter((key) => key.startsWith('table:'));
  }

  async table(key: string): Promise<StoredTable | undefined> {
    return (await this.storage.peek(key)) as StoredTable | undefined;
  }

  /** What the bot has noted of a table's messages. It only explains a finding. */
  noted(channel: Channel, tableId: string) {
    return this.storage.peek(`shown:${scopeOf(channel)}:table:${tableId}`);
  }

  /** Every table by its id, and the id of each channel's current or last one. */
  async everything() {
    const [tables, current] = [new Map<string, StoredTable>(), new Map<string, string>()];
    const add = (table: any) => tables.set(table.id, table);
    const channels = await collect(this.storage.entries('game:'));
    for (const { key, record } of channels) current.set(key.split(':').at(-1)!, (record as any).id);
    for await (const { record } of this.storage.entries('table:')) add(record);
    return { tables, current };
  }
}

export type Snapshot = Awaited<ReturnType<Stored['everything']>>;
