import { controlId, numberPart, textPart } from '../../../chat/control-ids.js';
import type { Button } from '../../../chat/message.js';
import { say } from '../../../text/words.js';
import { playIds } from '../view/control-ids.js';

const exercise = textPart;

export const EXERCISE_IDS = {
  ...playIds('exercise-'),
  show: controlId('exercise', exercise),
  again: controlId('tryAgain', exercise, numberPart),
  /** The step, and a figure that keeps two buttons' ids apart. */
  solution: controlId('solution', exercise, numberPart, numberPart),
  share: controlId('shareTries', exercise),
  another: controlId('another'),
  today: controlId('tryPuzzle'),
};

export const TODAY_BUTTON: Button = {
  id: EXERCISE_IDS.today(),
  label: say('puzzle.button.try'),
  style: 'primary',
};
