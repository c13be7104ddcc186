import type { Message } from '../chat/reply.js';
import { type Analysis, movesOf, type Play } from '../engine/problem.js';
import { afterMoves, type StarsGame } from '../games/stars/game.js';
import { scorePick } from '../games/stars/picks.js';
import { lines, plural } from './markdown.js';
import { runText } from './names.js';

/** Such as "swap rows 0 and 1, then take BBB down from (1, 7)", and the position that follows. */
export function spellOut(game: StarsGame, play: Play): { text: string; after: StarsGame } {
  const { swap } = play;
  const ready = swap ? afterMoves(game, [{ swap }]) : game;
  const pick = scorePick(ready, play);
  const swapping = swap ? `swap rows ${swap[0]} and ${swap[1]}, then ` : '';
  const after = afterMoves(game, movesOf(play));
  return { text: `${swapping}take ${pick ? runText(pick) : 'nothing'}`, after };
}

export function hintMessage(game: StarsGame, analysis: Analysis): Message {
  const { swap, y, x, dir, value, exact } = analysis;
  const margin = Math.round(value);
  const size = `${exact ? '' : 'about '}${plural(Math.abs(margin), 'star')}`;
  const outlook =
    margin === 0 ? 'as many stars as' : `${size} ${margin > 0 ? 'more' : 'fewer'} than`;
  return {
    text: lines(
      `**Hint:** ${spellOut(game, analysis).text}.`,
      `${swap ? `\`/swap r1:${swap[0]} r2:${swap[1]}\`, then ` : ''}\`/pick y:${y} x:${x} dir:${dir}\``,
      `${exact ? 'Proven' : 'Estimated'}: with best play ${game.setup.mode === 'match' ? 'for the rest of this leg' : 'from here'}, you take ${outlook} the other team.`,
    ),
  };
}
