import { cellName, sideName, speaksOfPeople } from '../../../tables/view/names.js';
import { say, type Words } from '../../../text/words.js';
import { movesOf, type Play } from '../engine/problem.js';
import { afterMoves, currentPicker, type Pick, type StarsState } from '../rules/game.js';
import { scorePick } from '../rules/picks.js';
import { sideOfTeam, type StarsTable } from '../table.js';

// The pieces that boards, menus, hints, reviews and the puzzle are made of.

export function pickerTitle(state: StarsState): Words {
  return say(`stars.picker.${currentPicker(state).kind}`);
}

/** Such as "Sith Padawan". */
export function seatName(table: StarsTable, state: StarsState): Words {
  if (speaksOfPeople(table)) return sideName(table, sideOfTeam(state.team));
  return say('stars.seat', {
    side: sideName(table, sideOfTeam(state.team)),
    picker: pickerTitle(state),
  });
}

export function pickerPowers(state: StarsState): Words {
  const { maxStars: most, directions } = currentPicker(state);
  if (most === 1) return say('stars.takesOne');
  if (most === Infinity) return say('stars.takesAny');
  return say(directions.includes('v') ? 'stars.takesEitherWay' : 'stars.takesAcross', { most });
}

/** Such as "**DDD** across from (1, 5)". Undefined for a miss. */
export function runName(state: StarsState, wanted: Pick): Words | undefined {
  const pick = scorePick(state, wanted);
  return (
    pick &&
    say(`stars.run.${pick.stars === 1 ? 'single' : pick.dir}`, {
      letters: pick.letter.repeat(pick.stars),
      cell: cellName(pick),
    })
  );
}

/** Such as "swap rows 0 and 1, then take BBB down from (1, 7)", and the state that follows. */
export function spellOut(state: StarsState, play: Play): { words: Words; after: StarsState } {
  const { swap } = play;
  const run = runName(swap ? afterMoves(state, [{ swap }]) : state, play) ?? cellName(play);
  return {
    words: swap
      ? say('stars.playAfterSwap', { r1: swap[0], r2: swap[1], run })
      : say('stars.play', { run }),
    after: afterMoves(state, movesOf(play)),
  };
}

export function scoreLine(table: StarsTable, { scores }: StarsState): Words {
  return say('stars.score', {
    sith: sideName(table, 0),
    sithStars: scores.sith,
    jedi: sideName(table, 1),
    jediStars: scores.jedi,
  });
}
