import { chooseFrom } from '../../../../src/games/random.js';
import type { LoopbackMessage } from '../../loopback/messages.js';
import type { Person } from '../../loopback/person.js';
import { firstStar } from '../../play.js';
import type { Hands, Heard } from './hands.js';

const PICKS = 'Choose a pick';
const ROWS = 'choose a row';
const ACROSS = 'Pick across';

/** The only code that knows how a pick is made by tap. Undefined if the app would send nothing. */
async function tapPick(hands: Hands, person: Person, board: LoopbackMessage) {
  const choose = (label: string, message: LoopbackMessage, note: (value: string) => void) => {
    const menu = message.control(label);
    const values: string[] = (menu?.options ?? []).map(({ value }) => value);
    const sendable = values.filter((value) => message.wouldSend(person.id, menu, [value]));
    if (sendable.length === 0) return undefined;
    const value = chooseFrom(sendable, hands.random);
    note(value);
    return hands.tap(person, label, message, [value]);
  };
  const note = (y?: string, x?: string) =>
    hands.ledger.noteMove(person.id, { y: Number(y), x: Number(x) });

  if (board.control('1')) {
    const [number, pick] = chooseFrom(Object.entries(board.numbered), hands.random);
    note(...pick.split(','));
    const heard = await hands.tap(person, number, board);
    const asked = heard.said();
    return asked?.control('Pick anyway') ? hands.tap(person, 'Pick anyway', asked) : heard;
  }
  if (!hands.fancies(0.03)) return choose(PICKS, board, (cell) => note(...cell.split(',')));
  let y: string;
  const row = await choose(ROWS, board, (value) => (y = value));
  const menu = row?.answer !== 'unanswered' && (await hands.watch(1000, () => row?.said()));
  return menu && menu.control(ACROSS) ? choose(ACROSS, menu, (x) => note(y, x)) : row;
}

/** Makes any move that the board allows, mostly by tap. */
export async function move(hands: Hands, person: Person, board: LoopbackMessage): Promise<Heard> {
  const types = hands.random() < 0.25;
  if (board.control('Roll')) {
    hands.ledger.noteMove(person.id, {});
    return types ? hands.type(person, '/roll') : hands.tap(person, 'Roll', board);
  }
  const { y, x } = firstStar(board);
  const tapped = !types && (await tapPick(hands, person, board));
  if (tapped) return tapped;
  hands.ledger.noteMove(person.id, { y, x });
  return hands.type(person, `/pick ${y} ${x}`);
}
