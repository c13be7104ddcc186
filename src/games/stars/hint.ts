import { type Message, message, type Style } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { Analysis } from './engine/problem.js';
import type { StarsState } from './rules/game.js';
import { rulesOf } from './rules/modes.js';
import { change } from '../../handlers/act.js';
import { requireHelpAllowed } from '../../handlers/fair-play.js';
import { defineCommand } from '../../handlers/define.js';
import { styleOf } from '../../handlers/show.js';
import { outcome } from '../../tables/events.js';
import { requirePlaying } from '../../tables/guards.js';
import { stateOf } from '../../tables/replay.js';
import { requireMover } from '../../tables/seats/sides.js';
import { isRated } from '../../tables/stakes.js';
import { withSide } from '../../tables/table.js';
import { say, type Words } from '../../text/words.js';
import { engineJob, STARS } from './game.js';
import { gridOfPlay } from './view/grid.js';
import type { StarsTable } from './table.js';
import { spellOut } from './view/words.js';

const THINKING_MS = 500;

function outlook(state: StarsState, { value, exact, chance }: Analysis): Words {
  if (chance !== undefined && exact)
    return say(chance === 1 ? 'hint.provenWin' : 'hint.provenLoss');
  // An estimate is never shown as a certainty.
  if (chance !== undefined)
    return say('hint.chance', { chance: Math.min(0.99, Math.max(0.01, chance)) });
  const margin = Math.round(value);
  return say(exact ? 'hint.proven' : 'hint.estimated', {
    span: rulesOf(state.setup).legs > 1 ? 'leg' : 'game',
    lead: margin > 0 ? 'more' : margin < 0 ? 'fewer' : 'level',
    stars: Math.abs(margin),
  });
}

function hintMessage(table: StarsTable, analysis: Analysis, style: Style): Message {
  const state = stateOf(table);
  const { swap, y, x, dir } = analysis;
  const pick = `/pick y:${y} x:${x} dir:${dir}`;
  return message(
    style === 'picture' && gridOfPlay(table, analysis),
    say('hint.play', { play: spellOut(state, analysis).words }),
    swap
      ? say('hint.commands', { swap: `/swap r1:${swap[0]} r2:${swap[1]}`, pick })
      : `\`${pick}\``,
    outlook(state, analysis),
  );
}

export const hint = defineCommand({
  name: 'hint',
  description: say('command.hint'),

  async run(request, services) {
    const { workers, rateLimiter } = services;
    const seen = requirePlaying(STARS, await services.tables.read(request));
    await requireHelpAllowed(seen, services);
    const saved = await change(request, services, (current, now) => {
      const table = requirePlaying(STARS, current, { id: seen.id });
      const side = requireMover(table, request.person, now);
      if (isRated(table)) throw refusal('hint.rated');
      rateLimiter.take(request.person.id);
      return outcome(withSide(table, side, { hints: (table.sides[side].hints ?? 0) + 1 }));
    });
    const table = requirePlaying(STARS, saved.table);
    const ms = THINKING_MS / (1 + workers.waiting);
    const analysis = await workers.run(engineJob('bestPlay'), {
      setup: table.setup,
      moves: table.log,
      ms,
    });
    return { private: hintMessage(table, analysis, await styleOf(table, services)) };
  },
});
