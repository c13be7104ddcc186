import { compact, lines, say, separated, type Words } from '../text/words.js';
import {
  asText,
  type Block,
  type Button,
  buttonRow,
  type Grid,
  isGrid,
  isWords,
  MAX_BUTTONS,
  type Message,
} from './message.js';
import type { Request } from './request.js';

// Messages for screen readers: no grids, and controls whose answers have none either.

/** It stands before a control's own id. */
const MARK = 'inWords:';
const GAP = '.';

/** A request from a marked control, as one from the control itself that wants words. */
export function unmarked(request: Request): Request {
  return request.kind === 'control' && request.controlId.startsWith(MARK)
    ? { ...request, controlId: request.controlId.slice(MARK.length), wantsWords: true }
    : request;
}

export function marked(id: string): string {
  return id.startsWith(MARK) ? id : MARK + id;
}

/** `number` is the run's length as a word. */
type RunName = (cell: string, run: { count: number; number: Words }) => Words;

/** A line for each row, as runs of equal cells. */
export function rowsInWords(
  rows: readonly string[],
  nameOf: RunName,
  separator: Words = say('list.comma'),
  line: 'row' | 'column' = 'row',
): Words {
  return lines(
    ...rows.map((row, y) => {
      const runs = Array.from(row.matchAll(/(.)\1*/g), ([{ length: count }, cell = '']) =>
        nameOf(cell, { count, number: say('describe.number', { count }) }),
      );
      return say(`describe.${line}`, { y, runs: separated(runs, separator) });
    }),
  );
}

function gridInWords({ rows, inWords, isReadDown }: Grid, isShort: boolean): Words {
  const nameOf: RunName = (letter, run) =>
    letter === GAP ? say('describe.gaps', run) : say('describe.letters', { ...run, letter });
  const separator = isShort ? ' ' : undefined;
  if (!isReadDown) return inWords ?? rowsInWords(rows, nameOf, separator);
  const columns = Array.from(rows[0] ?? '', (_, x) => rows.map((row) => row.charAt(x)).join(''));
  return inWords ?? rowsInWords(columns, nameOf, separator, 'column');
}

function blockInWords(block: Block, isShort: boolean): Block | undefined {
  // A diagram is as hard to hear as a grid.
  if (isWords(block))
    return typeof block === 'string' && block.startsWith('```') ? undefined : block;
  switch (block.kind) {
    case 'grid':
      return gridInWords(block, isShort);
    case 'buttons':
      return buttonRow(...block.buttons.map((button) => ({ ...button, id: marked(button.id) })));
    case 'menu': {
      const choices = block.repeatsGrid
        ? block.choices.map(({ value }) => ({
            value,
            label: say('describe.rowChoice', { y: value }),
          }))
        : block.choices;
      return { ...block, id: marked(block.id), choices };
    }
    case 'file':
      return block;
  }
}

/** In the first row that has room, since a board's message may have all the rows there can be. */
function withButton(blocks: readonly Block[], button: Button): Block[] {
  const index = blocks.findIndex(
    (one) => !isWords(one) && one.kind === 'buttons' && one.buttons.length < MAX_BUTTONS,
  );
  const row = blocks[index];
  return typeof row === 'object' && row.kind === 'buttons'
    ? blocks.with(index, buttonRow(button, ...row.buttons))
    : [...blocks, buttonRow(button)];
}

/** The same message for one reader, in their own language. A board that came first now follows its news. */
export function inWords(message: Message, button?: Button): Message {
  const { blocks, shorter } = asText(message);
  const convert = (version: Message['blocks'], isShort: boolean): Block[] => {
    const [first, ...rest] = compact(version);
    const ordered = compact(
      first !== undefined && isGrid(first) ? [...rest, first] : [first, ...rest],
    );
    return compact(
      (button ? withButton(ordered, button) : ordered).map((block) => blockInWords(block, isShort)),
    );
  };
  return { blocks: convert(blocks, false), shorter: () => convert(shorter?.() ?? blocks, true) };
}
