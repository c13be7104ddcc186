import type { Choice } from '../chat/message.js';
import type { Mention, Option } from '../chat/options.js';
import { isOutside } from '../chat/place.js';
import { refusal } from '../chat/refusal.js';
import type { CommandRequest, SuggestionRequest } from '../chat/request.js';
import { integerIn, keywordIn } from '../chat/typed.js';
import { type Level, LEVELS } from '../games/levels.js';
import { MAX_CLOCK, MIN_CLOCK } from '../tables/clock.js';
import type { Game } from '../tables/game.js';
import { DEFAULT_LEVEL } from '../tables/seats/automatic.js';
import { sameOwner } from '../tables/seats/sides.js';
import { otherSide, type Owner, type SideIndex, SIDES } from '../tables/table.js';
import { cutText } from '../text/cut.js';
import { ENGLISH } from '../text/languages.js';
import { clockWords, compact, render, say, type Words } from '../text/words.js';
import type { Suggestion } from './define.js';
import type { Settings } from './services.js';

// The options that games share in `/start`: `clock`, `computer`, `level`, `lobby`, and one for each side.

export const CLOCK_OPTION = {
  type: 'integer',
  description: say('command.start.clock', { min: MIN_CLOCK }),
  min: 0,
  max: MAX_CLOCK,
  suggests: true,
} as const satisfies Option;

const CLOCK_PRESETS = [30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600, 0];

/** The number that is being typed, if it will do, and the presets that begin as it does. */
export function clockChoices(
  request: SuggestionRequest,
  { min, max }: { min: number; max: number },
  mayBeOff: boolean,
): Suggestion[] {
  const [number, start] = [integerIn(request.typed), keywordIn(request.typed)];
  const presets = CLOCK_PRESETS.filter((value) =>
    [String(value), keywordIn(render(clockWords(value), request.language))].some((text) =>
      text.startsWith(start),
    ),
  );
  return [...new Set(compact([number, ...presets]))]
    .filter((value) =>
      value === 0 ? mayBeOff : value >= min && value <= max && !isOutside(request),
    )
    .map((value) => ({ label: clockWords(value), value }));
}

export async function suggestClock(request: SuggestionRequest): Promise<Suggestion[]> {
  return clockChoices(request, { min: MIN_CLOCK, max: MAX_CLOCK }, true);
}

export const LEVEL_OPTION = {
  type: 'string',
  description: say('command.start.level'),
  choices: LEVELS.map((value) => ({ label: say(`level.${value}`), value })),
} as const satisfies Option;

export const LOBBY_OPTION = {
  type: 'boolean',
  description: say('command.start.lobby'),
} as const satisfies Option;

/** Shown as they are typed, with the side's name in a language that has its own for it. */
export function sideChoices({ sideOptions, view }: Game): Choice[] {
  return SIDES.map((side) => {
    const [value, name] = [sideOptions[side], view.sideNames[side]];
    const label: Words = (language) =>
      render(name, language) === render(name, ENGLISH)
        ? value
        : `${value}: ${render(name, language)}`;
    return { label, value };
  });
}

export function computerOption(game: Game): Option {
  return {
    type: 'string',
    description: say('command.start.computer'),
    choices: sideChoices(game),
  };
}

export function checkClock(clock: number | undefined): number | undefined {
  if (clock && (clock < MIN_CLOCK || clock > MAX_CLOCK))
    throw refusal('refusal.badClock', { min: MIN_CLOCK, max: MAX_CLOCK });
  return clock;
}

/** What `/start` was told about the sides. */
export interface SideChoices {
  readonly names: readonly [string, string];
  readonly mentions: readonly (Mention | undefined)[];
  readonly computer: string | undefined;
  readonly level: Level | undefined;
}

/** A `level` by itself can only mean that the computer is wanted, so it takes a side left unnamed. */
function computersSide({ names, mentions, computer, level }: SideChoices): string | undefined {
  if (computer || !level || mentions.some((mention) => mention?.bot === 'self')) return computer;
  return names.findLast((_, side) => !mentions[side]) ?? names[1];
}

function namedOwner(choices: SideChoices, side: SideIndex): Owner | undefined {
  const [option, mention] = [choices.names[side], choices.mentions[side]];
  if (mention?.bot === 'other') throw refusal('refusal.botNamed', { option });
  if (mention?.bot !== 'self' && computersSide(choices) !== option)
    return mention && { kind: mention.kind, id: mention.id };
  if (mention && !mention.bot) throw refusal('refusal.computerClash');
  return { kind: 'computer', level: choices.level ?? DEFAULT_LEVEL };
}

export function ownerOf(
  request: CommandRequest,
  { teamRoles }: Settings,
  choices: SideChoices,
  side: SideIndex,
): Owner {
  const { person } = request;
  const named = namedOwner(choices, side);
  if (named) return named;
  if (request.playsAlone) return { kind: 'user', id: person.id };

  const rival = namedOwner(choices, otherSide(side));
  const usual = teamRoles[side];
  // A default that was named for the other side would make a practice game by accident.
  const id = [usual?.id, usual && request.findRoleNamed(usual.name)].find(
    (role) =>
      role && person.roleExists(role) && !(rival && sameOwner(rival, { kind: 'role', id: role })),
  );
  return id === undefined ? { kind: 'open' } : { kind: 'role', id };
}

const ROLE_NAME_LENGTH = 30;

/** The name of a side's role, unless that is one of the sides' usual names or the role is everyone's. */
export function roleNameOf(
  request: CommandRequest,
  { teamRoles }: Settings,
  owner: Owner,
): string | undefined {
  if (owner.kind !== 'role' || owner.id === request.scopeId) return undefined;
  const name = request.nameOfRole(owner.id)?.trim();
  if (!name || teamRoles.some((usual) => usual.name === name.toLowerCase())) return undefined;
  return cutText(name, ROLE_NAME_LENGTH);
}
