import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { type Block, buttonRow, type Message, message, type Style } from '../../chat/message.js';
import { replay } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { verdict } from '../../tables/view/result.js';
import { type Maybe, say } from '../../text/words.js';
import { writeGameFile } from './game-file.js';

export const HISTORY_IDS = {
  replay: controlId('replay', textPart),
  /** The last figure keeps ids distinct when two buttons lead to the same move. */
  step: controlId('step', textPart, numberPart, numberPart),
  file: controlId('file', textPart),
};

/** The game as it stood after `move` moves. */
export function replayFrame(table: Table, move: number, style: Style): Maybe<Block>[] {
  const { id, log, game } = table;
  const then = { ...table, style, log: log.slice(0, move) };
  return [
    game.view.grid(then, style),
    say('replay.heading', { id, move, moves: log.length }),
    ...replay(then)
      .steps.slice(-1)
      .map((step) => game.view.move(then, step)),
    (style === 'picture' &&
      game.view.pictured?.(then, { unseen: [], takesMove: false, canPost: false }).score) ||
      game.view.standing(then),
    ...(move === log.length ? verdict(then) : [table.settlement?.voiding && say('mod.isVoid')]),
  ];
}

export function replayMessage(table: Table, wanted: number, style: Style): Message {
  const total = table.log.length;
  const move = Math.min(Math.max(0, wanted), total);
  const stops = [
    ['first', 0],
    ['back', move - 1],
    ['next', move + 1],
    ['last', total],
  ] as const;
  const buttons = stops.map(([name, stop], index) => ({
    id: HISTORY_IDS.step(table.id, stop, index),
    label: say(`button.${name}`),
    disabled: stop === move || stop < 0 || stop > total,
  }));
  return message(
    ...replayFrame(table, move, style),
    buttonRow(...buttons),
    buttonRow({ id: HISTORY_IDS.file(table.id), label: say('replay.button.file') }),
  );
}

export function gameFileMessage(table: Table): Message {
  const name = `game-${table.id}.txt`;
  const bytes = new TextEncoder().encode(writeGameFile(table));
  return message(say('replay.file', { name }), {
    kind: 'file',
    name,
    bytes,
    altText: say('replay.file.alt'),
  });
}
