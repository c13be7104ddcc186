import type { Options } from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import { LEVELS } from '../games/stars/levels.js';
import { TEAMS } from '../games/stars/pickers.js';
import { DEFAULT_LEVEL } from '../sessions/computer.js';
import { Refused } from '../sessions/refusal.js';
import type { ServerSettings } from '../sessions/server-settings.js';
import { otherSide, type Owner, type SideIndex } from '../sessions/session.js';
import { sameOwner } from '../sessions/sides.js';

/** The options that name each side in `/start`. */
type SideOptions = readonly [string, string];

/** A `level` by itself can only mean that the computer is wanted, so it takes a side left unnamed. */
function computersOption(options: Options, sideOptions: SideOptions): string | undefined {
  const asked = options.choice('computer', sideOptions);
  const isNamed = sideOptions.some((option) => options.mention(option)?.bot === 'self');
  if (asked || isNamed || !options.choice('level', LEVELS)) return asked;
  return sideOptions.findLast((option) => !options.mention(option)) ?? sideOptions[1];
}

function namedOwner(
  options: Options,
  sideOptions: SideOptions,
  side: SideIndex,
): Owner | undefined {
  const option = sideOptions[side];
  const mention = options.mention(option);
  if (mention?.bot === 'other') throw new Refused({ code: 'botNamed', option });
  if (mention?.bot !== 'self' && computersOption(options, sideOptions) !== option) {
    return mention && { kind: mention.kind, id: mention.id };
  }
  if (mention && !mention.bot) throw new Refused({ code: 'computerClash' });
  return { kind: 'computer', level: options.choice('level', LEVELS) ?? DEFAULT_LEVEL };
}

export function ownerOf(
  request: CommandRequest,
  settings: ServerSettings,
  sideOptions: SideOptions,
  side: SideIndex,
): Owner {
  const { options, member } = request;
  const named = namedOwner(options, sideOptions, side);
  if (named) return named;
  if (request.playsAlone) return { kind: 'user', id: member.id };

  const rival = namedOwner(options, sideOptions, otherSide(side));
  const team = TEAMS[side];
  // A default that was named for the other side would make a practice game by accident.
  const id = [settings[`${team}_role`], request.findRoleNamed(team)].find(
    (role) =>
      role && member.roleExists(role) && !(rival && sameOwner(rival, { kind: 'role', id: role })),
  );
  return id === undefined ? { kind: 'open' } : { kind: 'role', id };
}
