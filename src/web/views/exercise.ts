import { isGrid, message } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { inWords } from '../../chat/screen-reader.js';
import { asTable, outcomeOf } from '../../games/stars/exercises/exercise.js';
import type { Exercise } from '../../games/stars/exercises/record.js';
import { showResult } from '../../games/stars/exercises/show.js';
import { KEYPAD, taskLines } from '../../games/stars/exercises/view.js';
import { STARS } from '../../games/stars/game.js';
import { sideOfTeam } from '../../games/stars/table.js';
import { gridOf } from '../../games/stars/view/grid.js';
import { pickReach } from '../../games/stars/view/pictured.js';
import { exerciseSubject } from '../../handlers/open-board.js';
import type { Services } from '../../handlers/services.js';

import { publicStateOf } from '../../tables/public-state.js';
import { stateOf } from '../../tables/state.js';
import { SIDES } from '../../tables/table.js';
import { say } from '../../text/words.js';
import type { BoardView } from '../protocol.js';
import type { Writer } from './writer.js';

export async function exerciseView(
  exercise: Exercise,
  origin: Origin,
  services: Services,
  writer: Writer,
): Promise<BoardView> {
  const table = asTable(exercise, origin);
  const { id, game, position, start, moves } = publicStateOf(table);
  const [isOver, own] = [outcomeOf(exercise) !== 'live', sideOfTeam(exercise.ending.team)];
  const blocks = isOver
    ? (await showResult(exercise, origin, services)).blocks.filter((block) => !isGrid(block))
    : taskLines(table, exercise, 'picture');
  const standing = isOver ? [] : [KEYPAD.standing?.(table), pickReach(stateOf(table))];
  const sides = SIDES.map(async (side) => ({
    name: await writer.text(say(side === own ? 'web.you' : 'name.computerSide')),
  }));
  return {
    kind: 'board',
    subject: exerciseSubject(exercise.kind),
    title: await writer.text(STARS.view.title),
    id,
    game,
    revision: position,
    position,
    start,
    moves,
    sides: await Promise.all(sides),
    plays: isOver ? [] : [own],
    isOver,
    isExercise: true,
    status: await writer.panel(blocks),
    actions: [],
    spoken: await writer.spoken(
      inWords(message(gridOf(table, 'plain'), ...blocks, ...standing)),
      services.clock.now(),
    ),
  };
}
