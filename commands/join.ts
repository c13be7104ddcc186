import { type Command, defineCommand } from '../src/handlers/define.js';
import { sideChoices } from '../src/handlers/start-options.js';
import { act } from '../src/handlers/tables/act.js';
import type { Game } from '../src/tables/game.js';
import { type SideIndex, SIDES, type Table } from '../src/tables/table.js';
import { sideName } from '../src/tables/view/names.js';
import { say, type Words } from '../src/text/words.js';

export function join(games: readonly Game[]): Command {
  const sideByName = new Map(
    games.flatMap((game) => SIDES.map((side) => [game.sideOptions[side], side] as const)),
  );
  // Another game's name for a side serves too, but the table's own game comes first.
  const sideOf = ({ game }: Table, name: string): SideIndex | undefined =>
    SIDES.find((side) => game.sideOptions[side] === name) ?? sideByName.get(name);
  return defineCommand({
    name: 'join',
    serversOnly: true,
    description: say('command.join'),
    options: {
      side: {
        type: 'string',
        description: say('command.join.side'),
        choices: [...new Map(games.flatMap(sideChoices).map((one) => [one.value, one])).values()],
      },
    },
    run(request, services, { side = '' }) {
      const otherwise = (table: Table): Words => {
        const joined = SIDES.find((one) => table.sides[one].joined.includes(request.person.id));
        return joined === undefined
          ? say('lobby.entered')
          : say('side.youJoined', { side: sideName(table, joined) });
      };
      return act(request, services, (table) => ({ kind: 'join', side: sideOf(table, side) }), {
        inPlace: true,
        otherwise,
      });
    },
  });
}
