import { buttonRow, message, type Message, type Style } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { plainActor } from '../../handlers/actor.js';
import type { Services } from '../../handlers/services.js';
import { liveTable } from '../../handlers/tables/act.js';
import { styleOf } from '../../handlers/tables/show.js';
import { requirePlaying, type Stamp } from '../../tables/guards.js';
import { requireAllowed } from '../../tables/permissions.js';
import { stateOf } from '../../tables/state.js';
import { say, type Words } from '../../text/words.js';
import type { Analysis } from './engine/problem.js';
import { engineJob, STARS } from './game.js';
import type { StarsState } from './rules/game.js';
import { rulesOf } from './rules/modes.js';
import type { StarsTable } from './table.js';
import { playValue, STARS_IDS } from './view/control-ids.js';
import { gridOfPlay } from './view/grid.js';
import { spellOut } from './view/words.js';

const WORK = 500;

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

function hintMessage(
  table: StarsTable,
  analysis: Analysis,
  style: Style,
  canType: boolean,
): Message {
  const state = stateOf(table);
  const { swap, y, x, dir } = analysis;
  const pick = `/pick y:${y} x:${x} dir:${dir}`;
  return message(
    style === 'picture' && gridOfPlay(table, analysis),
    say('hint.play', { play: spellOut(state, analysis).words }),
    canType &&
      (swap
        ? say('hint.commands', { swap: `/swap r1:${swap[0]} r2:${swap[1]}`, pick })
        : `\`${pick}\``),
    outlook(state, analysis),
    // The pick may have no number, and whoever asked may have no commands.
    style === 'picture' &&
      buttonRow({
        id: STARS_IDS.number(
          table.id,
          table.position,
          playValue(analysis, swap ? { swap } : undefined),
        ),
        label: say('hint.button.play'),
        style: 'primary',
      }),
  );
}

export async function giveHint(
  origin: Origin,
  services: Services,
  stamp?: Stamp,
): Promise<Message> {
  const { workers, rateLimiter, tables, clock } = services;
  const seen = await liveTable(origin, services, { game: STARS, stamp });
  requireAllowed(plainActor(origin), { kind: 'hint' }, seen, clock.now());
  rateLimiter.take(origin.person.id);
  const table = requirePlaying(STARS, await tables.act(seen, plainActor(origin), { kind: 'hint' }));
  const analysis = await workers.run(
    { ...engineJob('bestPlay'), usualMs: WORK },
    {
      setup: table.setup,
      moves: table.log,
      work: WORK,
    },
  );
  return hintMessage(table, analysis, await styleOf(table, services), !origin.isOnPage);
}
