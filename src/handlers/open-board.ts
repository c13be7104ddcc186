import { controlId, textPart } from '../chat/control-ids.js';
import type { Button } from '../chat/message.js';
import { say } from '../text/words.js';

// A subject is what a page shows: a table, or a person's exercise of one kind.

export function tableSubject(id: string): string {
  return `table/${id}`;
}

export function exerciseSubject(kind: string): string {
  return `exercise/${kind}`;
}

export function splitSubject(subject: string): { sort: string; name: string } {
  const [sort = '', name = ''] = subject.split('/');
  return { sort, name };
}

export const OPEN_BOARD = controlId('openBoard', textPart);

export function openBoardButton(subject: string): Button {
  return { id: OPEN_BOARD(subject), label: say('web.button.open') };
}
