import type { Option, Upload } from '../../chat/options.js';
import { refusal } from '../../chat/refusal.js';
import { bareWords, keywordIn } from '../../chat/typed.js';
import { defineStart } from '../../handlers/feature.js';
import {
  CLOCK_OPTION,
  computerOption,
  LEVEL_OPTION,
  LOBBY_OPTION,
} from '../../handlers/start-options.js';
import { LANGUAGES } from '../../text/languages.js';
import { quote } from '../../text/markdown.js';
import { render, say, shortList } from '../../text/words.js';
import type { Random } from '../random.js';
import { STARS } from './game.js';
import { MAX_BOARD_BYTES, parseBoardFile } from './rules/board-text/parse.js';
import { Board, CLASSIC_ROWS } from './rules/board.js';
import { DEFAULT_ROUNDS, isSpent, MAX_ROUNDS } from './rules/game.js';
import { formatLineup, parseLineup, STANDARD_LINEUP } from './rules/lineup.js';
import { DEFAULT_MODE, MODES, rulesOf } from './rules/modes.js';
import type { Team } from './rules/pickers.js';
import { randomRows } from './rules/random-board.js';
import type { Setup } from './table.js';
import { readTypedBoard } from './typed-board.js';
import { boardRefusal, lineupRefusal } from './view/setup-refusals.js';

export const MAX_NAME_LENGTH = 20;

function teamOption(what: 'name' | 'lineup', team: Team): Option & { type: 'string' } {
  const description = say(`command.start.${what}`, { team: say(`stars.team.${team}`) });
  return { type: 'string', description, max: what === 'name' ? MAX_NAME_LENGTH : undefined };
}

function checkName(team: Team, typed: string | undefined): string | undefined {
  const name = typed?.replace(/\s+/g, ' ').trim();
  if (name !== undefined && (name === '' || Array.from(name).length > MAX_NAME_LENGTH))
    throw refusal('setup.badName', { option: `${team}_name`, max: MAX_NAME_LENGTH });
  return name;
}

function checkLineup(team: Team, typed: string = STANDARD_LINEUP): string {
  const lineup = parseLineup(bareWords(typed), team);
  if (!lineup.ok) throw lineupRefusal(`${team}_lineup`, lineup.fault);
  return formatLineup(lineup.value);
}

async function download(file: Upload): Promise<Uint8Array> {
  if (file.size > MAX_BOARD_BYTES) throw boardRefusal({ code: 'tooLarge', bytes: file.size });
  return file.read(MAX_BOARD_BYTES).catch(() => {
    throw refusal('setup.fileUnavailable');
  });
}

async function boardFrom(
  source: string | Upload,
  random: Random,
): Promise<{ rows: readonly string[]; isRandom: boolean; skipped?: readonly string[] }> {
  const keyword = typeof source === 'string' && keywordIn(source);
  if (keyword === 'classic') return { rows: CLASSIC_ROWS, isRandom: false };
  if (keyword === 'random') return { rows: randomRows(random), isRandom: true };
  const read =
    typeof source === 'string' ? readTypedBoard(source) : parseBoardFile(await download(source));
  if (!read.ok) throw boardRefusal(read.fault);
  return { rows: read.value.board.rows, isRandom: false, skipped: read.value.skipped };
}

export const start = defineStart({
  description: say('command.start.stars'),
  options: {
    sith: { type: 'mentionable', description: say('command.start.sith') },
    jedi: { type: 'mentionable', description: say('command.start.jedi') },
    rounds: {
      type: 'integer',
      description: say('command.start.rounds', { usual: DEFAULT_ROUNDS }),
      min: 1,
      max: MAX_ROUNDS,
    },
    board: { type: 'string', description: say('command.start.board') },
    file: { type: 'attachment', description: say('command.start.file') },
    mode: {
      type: 'string',
      description: say('command.start.mode'),
      choices: MODES.map((value) => ({ label: say(`stars.mode.${value}.choice`), value })),
    },
    computer: computerOption(STARS),
    level: LEVEL_OPTION,
    clock: CLOCK_OPTION,
    sith_name: teamOption('name', 'sith'),
    jedi_name: teamOption('name', 'jedi'),
    sith_lineup: teamOption('lineup', 'sith'),
    jedi_lineup: teamOption('lineup', 'jedi'),
    lobby: LOBBY_OPTION,
  },

  async plan(options, { settings, services }) {
    const { rounds = DEFAULT_ROUNDS, file, board } = options;
    if (rounds < 1 || rounds > MAX_ROUNDS) throw refusal('setup.badRounds', { max: MAX_ROUNDS });
    const names = [
      checkName('sith', options.sith_name),
      checkName('jedi', options.jedi_name),
    ] as const;
    const clashes = LANGUAGES.some((language) => {
      const [first, second] = STARS.view.sideNames.map((usual, side) =>
        render(names[side] ?? usual, language).toLowerCase(),
      );
      return first === second;
    });
    if (clashes) throw refusal('setup.sameNames');
    const lineups = {
      sith: checkLineup('sith', options.sith_lineup),
      jedi: checkLineup('jedi', options.jedi_lineup),
    };
    if (file && board !== undefined) throw refusal('setup.boardAndFile');
    const mode = options.mode ?? MODES.find((one) => one === settings.mode) ?? DEFAULT_MODE;
    const source = file ?? board ?? (rulesOf({ mode }).isEven ? 'random' : 'classic');
    const { skipped = [], ...chosen } = await boardFrom(source, services.random);
    if (isSpent({ mode }, new Board(chosen.rows))) throw refusal('duel.noPairsAtStart');
    return {
      setup: { rounds, mode, first: 'sith', lineups, ...chosen } satisfies Setup,
      names,
      note:
        skipped.length > 0
          ? say('board.skipped', { skipped: shortList(skipped.map(quote)) })
          : undefined,
    };
  },
});
