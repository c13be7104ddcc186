import { GAME_OPTION, suggestFinished } from '../src/features/history/find.js';
import { askToEndSeason, askToRefund, askToVoid } from '../src/features/moderation/acts.js';
import { bar, MAX_BAR_DAYS, unbar } from '../src/features/moderation/bars.js';
import { logPage } from '../src/features/moderation/log.js';
import { forModerators } from '../src/features/moderation/moderators.js';
import { overview } from '../src/features/moderation/overview.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

// Discord can hide a command only from those who lack all of some permissions, and any of three will do here.
const SUBCOMMAND = { serversOnly: true, parentDescription: say('command.mod') } as const;
const USER = { type: 'user', description: say('command.mod.user') } as const;
const WHOM = { user: { ...USER, required: true } } as const;

export const mod = [
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod bar',
    description: say('command.mod.bar'),
    options: {
      ...WHOM,
      days: { type: 'integer', description: say('command.mod.days'), min: 1, max: MAX_BAR_DAYS },
    },
    run: forModerators(bar),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod unbar',
    description: say('command.mod.unbar'),
    options: WHOM,
    run: forModerators(unbar),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod void',
    description: say('command.mod.void'),
    options: { game: { ...GAME_OPTION, description: say('command.mod.game'), required: true } },
    run: forModerators(askToVoid),
    suggest: (request, services) =>
      suggestFinished(request, services, undefined, ({ settlement }) => !settlement?.voiding),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod refund',
    description: say('command.mod.refund'),
    options: WHOM,
    run: forModerators(askToRefund),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod season',
    description: say('command.mod.season'),
    run: forModerators(askToEndSeason),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod games',
    description: say('command.mod.games'),
    options: { user: USER },
    run: forModerators((request, services, { user }) => overview(request, services, user?.id)),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'mod log',
    description: say('command.mod.log'),
    run: forModerators((request, services) => logPage(request, services, 0)),
  }),
];
