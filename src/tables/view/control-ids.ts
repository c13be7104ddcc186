import { z } from 'zod';
import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { SIDES } from '../table.js';

const table = textPart;
const side = numberPart.pipe(z.literal(SIDES));

export const TABLE_IDS = {
  join: controlId('join', table, side),
  accept: controlId('accept', table, side, textPart),
  bothSides: controlId('both', table, side),
  computer: controlId('computer', table, side),
  rematch: controlId('rematch', table),
  again: controlId('again', table),
  playComputer: controlId('playComputer', textPart),
  resign: controlId('resign', table),
  reset: controlId('confirmReset', table),
  more: controlId('more', table),
  describe: controlId('describe', table),
  columns: controlId('columns', table),
  enter: controlId('enter', table),
  leave: controlId('leave', table),
  begin: controlId('begin', table),
  pause: controlId('pause', table),
  resume: controlId('resume', table),
  undo: controlId('undo', table, numberPart),
  /** The proposal's number, and the answer. */
  answer: controlId('answer', table, numberPart, z.enum(['accept', 'decline'])),
  help: controlId('help', textPart),
  /** Does what `/board` does, for those who have no commands. */
  showBoard: controlId('showBoard'),
};
