import type { Options, Upload } from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import type { Random } from '../games/random.js';
import { fail, type Result } from '../games/result.js';
import type { BoardFault } from '../games/stars/board-text/faults.js';
import { MAX_BOARD_BYTES, parseBoard, parseBoardFile } from '../games/stars/board-text/parse.js';
import { type Board, CLASSIC_ROWS } from '../games/stars/board.js';
import { DEFAULT_ROUNDS, MAX_ROUNDS, type Mode, MODES } from '../games/stars/game.js';
import { formatLineup, parseLineup, STANDARD_LINEUP } from '../games/stars/lineup.js';
import { type Team, TEAM_NAMES, TEAMS } from '../games/stars/pickers.js';
import { randomRows } from '../games/stars/random-board.js';
import { MAX_CLOCK, MIN_CLOCK } from '../sessions/alarms.js';
import { MAX_NAME_LENGTH, newSide, type Plan, secretDice } from '../sessions/new-session.js';
import { Refused } from '../sessions/refusal.js';
import type { ServerSettings } from '../sessions/server-settings.js';
import { ownerOf } from './owners.js';

// The options of `/start`, checked and filled in from the server's settings.

export async function planStars(
  request: CommandRequest,
  settings: ServerSettings,
  random: Random,
): Promise<Plan> {
  const { options } = request;
  const rounds = options.integer('rounds') ?? DEFAULT_ROUNDS;
  if (rounds < 1 || rounds > MAX_ROUNDS) throw new Refused({ code: 'badRounds' });
  const [sithName, jediName] = [nameFrom(options, 'sith'), nameFrom(options, 'jedi')];
  if ((sithName ?? TEAM_NAMES.sith).toLowerCase() === (jediName ?? TEAM_NAMES.jedi).toLowerCase()) {
    throw new Refused({ code: 'sameNames' });
  }
  const mode = options.choice('mode', MODES) ?? settings.mode ?? 'classic';
  return {
    game: 'stars',
    clock: clockFrom(options) ?? settings.clock ?? 0,
    sides: [
      newSide(ownerOf(request, settings, TEAMS, 0), sithName),
      newSide(ownerOf(request, settings, TEAMS, 1), jediName),
    ],
    setup: {
      rounds,
      mode,
      first: 'sith',
      lineups: { sith: lineupFrom(options, 'sith'), jedi: lineupFrom(options, 'jedi') },
      ...(await boardFrom(options, mode, random)),
    },
  };
}

export function planRing(request: CommandRequest, settings: ServerSettings): Plan {
  const seed = request.options.integer('seed');
  const sideOptions = ['a', 'b'] as const;
  return {
    game: 'ring',
    clock: clockFrom(request.options) ?? settings.clock ?? 0,
    sides: [
      newSide(ownerOf(request, settings, sideOptions, 0)),
      newSide(ownerOf(request, settings, sideOptions, 1)),
    ],
    setup: seed === undefined ? secretDice() : { seed: BigInt(seed).toString(), secret: false },
  };
}

export function clockFrom(options: Options): number | undefined {
  const clock = options.integer('clock');
  if (clock && (clock < MIN_CLOCK || clock > MAX_CLOCK)) throw new Refused({ code: 'badClock' });
  return clock;
}

function nameFrom(options: Options, team: Team): string | undefined {
  const option = `${team}_name`;
  const name = options.text(option)?.replace(/\s+/g, ' ').trim();
  if (name !== undefined && (name === '' || Array.from(name).length > MAX_NAME_LENGTH)) {
    throw new Refused({ code: 'badName', option });
  }
  return name;
}

function lineupFrom(options: Options, team: Team): string {
  const option = `${team}_lineup`;
  const lineup = parseLineup(options.text(option) ?? STANDARD_LINEUP, team);
  if (!lineup.ok) throw new Refused({ code: 'badLineup', option, fault: lineup.fault });
  return formatLineup(lineup.value);
}

async function boardFrom(
  options: Options,
  mode: Mode,
  random: Random,
): Promise<{ rows: readonly string[]; isRandom: boolean }> {
  const file = options.upload('file');
  const given = options.text('board');
  if (file && given !== undefined) throw new Refused({ code: 'boardAndFile' });
  const text = given ?? (mode === 'classic' ? 'classic' : 'random');
  const keyword = file ? undefined : text.trim().toLowerCase();
  if (keyword === 'classic') return { rows: CLASSIC_ROWS, isRandom: false };
  if (keyword === 'random') return { rows: randomRows(random), isRandom: true };
  const board = file ? await boardInFile(file) : parseBoard(text);
  if (!board.ok) throw new Refused({ code: 'badBoard', fault: board.fault });
  return { rows: board.value.board.rows, isRandom: false };
}

async function boardInFile(file: Upload): Promise<Result<{ board: Board }, BoardFault>> {
  if (file.size > MAX_BOARD_BYTES) return fail({ code: 'tooLarge', bytes: file.size });
  const bytes = await file.read(MAX_BOARD_BYTES).catch(() => {
    throw new Refused({ code: 'fileUnavailable' });
  });
  return parseBoardFile(bytes);
}
