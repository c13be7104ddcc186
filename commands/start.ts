import type { SlashCommandMentionableOption, SlashCommandStringOption } from '@discordjs/builders';
import { startGame } from '../src/app/actions.js';
import { requireHost, settingsOf } from '../src/app/hosts.js';
import { planRing, planStars } from '../src/app/plans.js';
import { DEFAULT_ROUNDS, MAX_ROUNDS } from '../src/games/stars/game.js';
import { LEVELS } from '../src/games/stars/levels.js';
import { type Team, TEAM_NAMES, TEAMS } from '../src/games/stars/pickers.js';
import { requireUnseen } from '../src/sessions/guards.js';
import { MAX_NAME_LENGTH, requireFreeChannel } from '../src/sessions/new-session.js';
import { choicesOf, clockOption, type Command, serverCommand } from './command.js';

const sideOption = (name: string, side: string) => (option: SlashCommandMentionableOption) =>
  option.setName(name).setDescription(`The role or person who plays ${side}`);

const computerOption = (sides: readonly string[]) => (option: SlashCommandStringOption) =>
  option
    .setName('computer')
    .setDescription('The side that the computer plays')
    .addChoices(choicesOf(sides));

const nameOption = (team: Team) => (option: SlashCommandStringOption) =>
  option
    .setName(`${team}_name`)
    .setDescription(`Another name for the ${TEAM_NAMES[team]}`)
    .setMaxLength(MAX_NAME_LENGTH);

const lineupOption = (team: Team) => (option: SlashCommandStringOption) =>
  option
    .setName(`${team}_lineup`)
    .setDescription(`The ${TEAM_NAMES[team]} pickers, each with its most stars, such as Y2 P4 M`);

export const start: Command = {
  definition: serverCommand('start', 'Start a game in this channel')
    .addSubcommand((stars) =>
      stars
        .setName('stars')
        .setDescription('Star Pickers: two teams take runs of letters from a grid')
        .addMentionableOption(sideOption('sith', 'Sith, who go first'))
        .addMentionableOption(sideOption('jedi', 'Jedi'))
        .addIntegerOption((option) =>
          option
            .setName('rounds')
            .setDescription(
              `End after this many rounds, each team's counting as one (${DEFAULT_ROUNDS})`,
            )
            .setMinValue(1)
            .setMaxValue(MAX_ROUNDS),
        )
        .addStringOption((option) =>
          option
            .setName('board')
            .setDescription('classic, random, or your own letters, such as ABB/ACC/ADD'),
        )
        .addAttachmentOption((option) =>
          option.setName('file').setDescription('A text file with your own board, one row a line'),
        )
        .addStringOption((option) =>
          option
            .setName('mode')
            .setDescription("What to do about the first team's edge")
            .addChoices(
              { name: 'classic: the first team has the edge', value: 'classic' },
              { name: 'fair: the first team opens with one pick', value: 'fair' },
              { name: 'match: two legs, each team first once', value: 'match' },
            ),
        )
        .addStringOption(computerOption(TEAMS))
        .addStringOption((option) =>
          option
            .setName('level')
            .setDescription('How well the computer plays; easy unless you say')
            .addChoices(choicesOf(LEVELS)),
        )
        .addIntegerOption(clockOption)
        .addStringOption(nameOption('sith'))
        .addStringOption(nameOption('jedi'))
        .addStringOption(lineupOption('sith'))
        .addStringOption(lineupOption('jedi')),
    )
    .addSubcommand((ring) =>
      ring
        .setName('ring')
        .setDescription('Ring Race: a dice game for two')
        .addMentionableOption(sideOption('a', 'A, who goes first'))
        .addMentionableOption(sideOption('b', 'B'))
        .addIntegerOption((option) =>
          option
            .setName('seed')
            .setDescription('Fixes the dice: the same seed gives the same game'),
        )
        .addStringOption(computerOption(['a', 'b']))
        .addIntegerOption(clockOption),
    )
    .toJSON(),

  async run(request, services) {
    await requireHost(request, services);
    // Checked again when saving; here it spares a download that could not be used.
    const current = await services.sessions.read(request);
    requireUnseen(current, request.interactionId);
    requireFreeChannel(current);
    const settings = await settingsOf(request, services);
    const plan =
      request.subcommand === 'ring'
        ? planRing(request, settings)
        : await planStars(request, settings, services.random);
    return startGame(request, services, () => plan);
  },
};
