import { solve } from '../../src/games/stars/engine/defence.js';
import type { Play } from '../../src/games/stars/engine/problem.js';
import { afterPlays } from '../../src/games/stars/engine/prover.js';
import { type Order, searchForPuzzle } from '../../src/games/stars/engine/puzzle.js';
import { type Exercise, TRY_RECORD } from '../../src/games/stars/exercises/record.js';
import { type Ending, startOf } from '../../src/games/stars/rules/ending.js';
import type { Club } from './club.js';
import type { LoopbackMessage } from './loopback/messages.js';
import type { Person } from './loopback/person.js';
import { tapMove } from './play.js';

/** As the bot makes it, but all in one go. */
export function makePuzzle(order: Order) {
  for (let batch = 0; ; batch++) {
    const puzzle = searchForPuzzle({ ...order, batch });
    if (puzzle) return puzzle;
  }
}

/** The solver's own turns of an ending's solution. */
export function winningPlays(ending: Ending) {
  const line = solve(ending);
  return line.filter(
    (_, index) => afterPlays(startOf(ending), line.slice(0, index)).team === ending.team,
  );
}

/** Plays a turn by Swap and the numbers, or by the menus where there are none. */
export async function tapPlay(person: Person, board: LoopbackMessage, { swap, y, x, dir }: any) {
  if (!board.control('Other picks')) return tapMove(person, { swap, y, x, dir });
  let shown = board;
  for (const label of swap ? ['Swap', `Row ${swap[0]}`, `Row ${swap[1]}`] : [])
    shown = await person.press(label, shown);
  const [number] = Object.entries(shown.numbered).find(([, pick]) => pick === [y, x, dir].join())!;
  return person.press(number, shown);
}

export async function tapPlays(
  person: Person,
  board: LoopbackMessage,
  plays: readonly Partial<Play>[],
) {
  for (const play of plays) board = await tapPlay(person, board, play);
  return board;
}

export async function latestExercise(
  club: Pick<Club, 'services'>,
  person: Person,
): Promise<Exercise> {
  return (await club.services().records.of(TRY_RECORD).get(person.id))!.exercises.at(-1)!;
}

/** Solves the exercise that a message has just opened, or else today's puzzle. */
export async function solveExercise(
  club: Pick<Club, 'services'>,
  person: Person,
  opened?: LoopbackMessage,
) {
  const board = opened ?? (await person.type('/puzzle'));
  return tapPlays(person, board, winningPlays((await latestExercise(club, person)).ending));
}

/** Presses the last number, which takes a single star, until the try is over. */
export async function failExercise(person: Person, board: LoopbackMessage) {
  while (board.control('Other picks'))
    board = await person.press(Object.keys(board.numbered).at(-1)!, board);
  return board;
}

/** Presses a button that opens an exercise in a new message, which comes as a follow-up if the search is slow. */
export async function openBy(
  person: Person,
  label: string,
  message: LoopbackMessage = person.find(label),
) {
  await person.press(label, message);
  return person.channel.history.findLast(({ recipient }) => recipient === person.id)!;
}
