import { replay } from '../../../tables/state.js';
import { say, sentences, type Words } from '../../../text/words.js';
import type { ReasonJob } from '../engine/jobs.js';
import { movesOf } from '../engine/problem.js';
import type { Sequel } from '../engine/reason.js';
import { afterMoves, type StarsMove, type StarsState } from '../rules/game.js';
import { opponentOf } from '../rules/pickers.js';
import type { StarsTable } from '../table.js';
import { runsTaken } from '../view/runs.js';
import { isLostWin } from './lessons.js';
import type { ReviewedTurn } from './record.js';

// Why a turn was a mistake.

export type Sequels = Record<'played' | 'better', Sequel>;

export function reasonJob(table: StarsTable, turn: ReviewedTurn): ReasonJob {
  const later = table.log.slice(turn.move);
  return {
    setup: table.setup,
    moves: table.log.slice(0, turn.move),
    played: later.slice(0, later.findIndex((move) => !('swap' in move)) + 1),
    better: movesOf(turn.best),
    isProvenDuel: isLostWin(table, turn),
  };
}

function follow(
  before: StarsState,
  turn: readonly StarsMove[],
  { rest, reply }: Sequel,
): { handedOver: StarsState; end: StarsState; own: number; theirs: number } {
  const handedOver = afterMoves(before, [...turn, ...rest]);
  const [end, { team }] = [afterMoves(handedOver, reply), before];
  const other = opponentOf(team);
  return {
    handedOver,
    end,
    own: end.scores[team] - before.scores[team],
    theirs: end.scores[other] - before.scores[other],
  };
}

/** The reply that punishes a turn, and what the better one would have changed. */
export function reasonWords(table: StarsTable, turn: ReviewedTurn, sequels: Sequels): Words {
  const [job, { before }] = [reasonJob(table, turn), replay(table).steps[turn.move]!];
  const played = follow(before, job.played, sequels.played);
  const better = follow(before, job.better, sequels.better);
  const { rest, reply } = sequels.played;
  const { scores } = played.end;
  const hasReply = reply.length > 0;
  return sentences(
    hasReply &&
      say(rest.length > 0 ? 'review.why.laterReply' : 'review.why.reply', {
        runs: runsTaken(played.handedOver, reply),
        stars: played.theirs,
      }),
    played.end.over &&
      say('review.why.ends', { own: scores[before.team], theirs: scores[opponentOf(before.team)] }),
    job.isProvenDuel && better.handedOver.over
      ? say('review.why.finishes')
      : better.theirs < played.theirs
        ? say('review.why.denies', { stars: better.theirs })
        : better.own > played.own &&
          say('review.why.gains', { better: better.own, played: played.own }),
  );
}
