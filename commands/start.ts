import type { Mention } from '../src/chat/options.js';
import type { Level } from '../src/games/levels.js';
import { openTable } from '../src/handlers/act.js';
import { approved } from '../src/handlers/fair-play.js';
import { type Command, defineCommand, defineControl } from '../src/handlers/define.js';
import { requireHost } from '../src/handlers/hosts.js';
import { publicLanguage } from '../src/handlers/language.js';
import type { GameModule } from '../src/handlers/feature.js';
import { checkClock, ownerOf, roleNameOf } from '../src/handlers/start-options.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import { requireFreeChannel, requireTable, requireUnseen } from '../src/tables/guards.js';
import { newSide, type Plan, planAgain, planRematch } from '../src/tables/plan.js';
import { say } from '../src/text/words.js';

/** The options of `start-options.ts`, which the game's definition has had checked. */
interface SharedOptions {
  readonly clock?: number;
  readonly computer?: string;
  readonly level?: Level;
  readonly lobby?: boolean;
}

/** One game's subcommand of `/start`. */
export function start({ game, start: own }: GameModule): Command {
  return defineCommand({
    name: `start ${game.name}`,
    serversOnly: true,
    parentDescription: say('command.start'),
    description: own.description,
    options: own.options,

    async run(request, services, options) {
      await requireHost(request, services);
      // Checked again when saving; here it spares a download that could not be used.
      const current = await services.tables.read(request);
      requireUnseen(current, request.interactionId);
      requireFreeChannel(current);

      const settings = await services.settings.read(request.scopeId);
      const { clock, computer, level, lobby } = options as SharedOptions;
      const mentions = game.sideOptions.map((name) => options[name] as Mention | undefined);
      const choices = { names: game.sideOptions, mentions, computer, level };
      const seconds = checkClock(clock) ?? settings.clock ?? 0;
      const first = ownerOf(request, settings, choices, 0);
      const second = ownerOf(request, settings, choices, 1);
      const { setup, names, note } = await own.plan(options, { request, settings, services });
      const plan: Plan = {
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
      const final = await approved(plan, request, services);
      return openTable(request, services, () => final, note);
    },
  });
}

export const START_CONTROLS = [
  { id: TABLE_IDS.rematch, plan: planRematch },
  { id: TABLE_IDS.again, plan: planAgain },
].map((control) =>
  defineControl(control.id, async (request, services, [id]) => {
    await requireHost(request, services);
    const current = await services.tables.read(request);
    requireUnseen(current, request.interactionId);
    requireFreeChannel(current);
    const language = await publicLanguage(request, services);
    const plan = await approved(
      { ...control.plan(requireTable(current, { id })), language },
      request,
      services,
    );
    return openTable(request, services, (last) => {
      requireTable(last, { id });
      return plan;
    });
  }),
);
