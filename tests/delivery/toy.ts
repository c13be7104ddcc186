import { z } from 'zod';
import { buttonRow, message } from '../../src/chat/message.js';
import { fixed, type Surface } from '../../src/delivery/surface.js';
import { nobody, type RecordKind } from '../../src/records/kind.js';
import type { Records } from '../../src/records/records.js';

// A record with one of each sort of message that the real ones have.

const schema = z.object({
  format: z.literal(1),
  revision: z.int(),
  moves: z.int(),
  /** The revision at which it was asked. */
  question: z.int().optional(),
  /** When a move is made by itself. */
  dueAt: z.number().optional(),
  isOver: z.boolean().optional(),
  isClosed: z.boolean().optional(),
});
export type Toy = z.output<typeof schema>;

export const TOY_RECORD: RecordKind<Toy> = {
  name: 'toy',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  peopleIn: nobody,
  openness: ({ isClosed }) => (isClosed ? 'closed' : 'open'),
};

export const CHANGES = {
  move: ({ moves }: Toy) => ({ moves: moves + 1, dueAt: undefined }),
  touch: () => ({}),
  ask: ({ revision }: Toy) => ({ question: revision }),
  answer: () => ({ question: undefined }),
  setAlarm: (_: Toy, now: number) => ({ dueAt: now + 3000 }),
  end: () => ({ isOver: true, question: undefined, dueAt: undefined }),
};
export type ChangeName = keyof typeof CHANGES;

export function changed(toy: Toy | undefined, change: ChangeName, now: number): Toy {
  const before = toy ?? { format: 1, revision: 0, moves: 0 };
  if (before.isOver) return before;
  return { ...before, ...CHANGES[change](before, now), revision: before.revision + 1 };
}

/** A toy's key is its scope and its channel. Each message says its name and a number that only rises. */
export function toySurface(records: Records): Surface<Toy, { moves: number }> {
  const toys = records.of(TOY_RECORD);
  return {
    kind: TOY_RECORD,
    async wants(toy, { key, now, shown }) {
      if (toy.isClosed) return undefined;
      const { revision, moves, question, dueAt, isOver } = toy;
      const [scopeId, channelId] = key.split(':') as [string, string];
      const saying = (text: string, control: string) =>
        message(text, buttonRow({ id: `${control}:${key}`, label: control }));
      const ring = () =>
        toys.update(key, (latest) =>
          latest!.dueAt === dueAt ? changed(latest, 'move', now) : latest,
        );
      return {
        place: { scopeId, channelId },
        mark: key,
        messages: [
          {
            name: 'board',
            version: `${revision}`,
            isBoard: true,
            how: shown.board?.memo?.moves === moves ? undefined : 'post',
            draw: () => ({ message: saying(`board ${revision}`, `move${moves}`), memo: { moves } }),
          },
          {
            name: 'score',
            version: `${moves}`,
            draw: () => ({ message: saying(`score ${moves}`, 'score') }),
          },
          question !== undefined && {
            ...fixed(`question${question}`, () => saying(`question ${question}`, `yes${question}`)),
            expires: true,
          },
          isOver && fixed('farewell', () => message('farewell 0')),
        ],
        alarm: dueAt === undefined ? undefined : { at: dueAt, act: ring },
        close: isOver && (() => toys.update(key, (latest) => ({ ...latest!, isClosed: true }))),
      };
    },
  };
}
