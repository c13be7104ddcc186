import type { Mention, Options, OptionValues } from '../../chat/options.js';
import type { Reply } from '../../chat/reply.js';
import type { CommandRequest, Origin } from '../../chat/request.js';
import type { Level } from '../../games/levels.js';
import { requireFreeChannel, requireUnseen } from '../../tables/guards.js';
import { newId, newSide, type Plan } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import { requireMay } from '../actor.js';
import { approved } from '../fair-play.js';
import type { GameModule } from '../feature.js';
import { publicLanguage } from '../language.js';
import type { Services } from '../services.js';
import { checkClock, ownerOf, roleNameOf } from '../start-options.js';
import { openTable } from './act.js';

/** The options of `start-options.ts`, which the game's definition has had checked. */
interface SharedOptions {
  readonly clock?: number;
  readonly computer?: string;
  readonly level?: Level;
  readonly lobby?: boolean;
}

/** The channel's last table, if a host is asking and no game is on. The door checks that again. */
export async function freeChannel(origin: Origin, services: Services): Promise<Table | undefined> {
  await requireMay({ kind: 'host' }, origin, services);
  const last = await services.tables.in(origin);
  requireUnseen(last, origin.interactionId);
  requireFreeChannel(last);
  return last;
}

export async function startGame(
  { game, start }: GameModule,
  request: CommandRequest,
  services: Services,
  options: OptionValues<Options>,
): Promise<Reply> {
  await freeChannel(request, services);
  const settings = await services.settings.read(request.scopeId);
  const { clock, computer, level, lobby } = options as SharedOptions;
  const mentions = game.sideOptions.map((name) => options[name] as Mention | undefined);
  const choices = { names: game.sideOptions, mentions, computer, level };
  const seconds = checkClock(clock) ?? settings.clock ?? 0;
  const first = ownerOf(request, settings, choices, 0);
  const second = ownerOf(request, settings, choices, 1);
  const { setup, names, note } = await start.plan(options, { request, settings, services });
  const plan: Plan = {
    id: newId(request.interactionId),
    game,
    setup,
    sides: [
      newSide(first, names?.[0], roleNameOf(request, settings, first)),
      newSide(second, names?.[1], roleNameOf(request, settings, second)),
    ],
    lobby: lobby ? [] : undefined,
    clock: seconds,
    language: await publicLanguage(request, services),
  };
  return openTable(request, services, await approved(plan, request, services), { note });
}
