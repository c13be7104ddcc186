import { message, type Reply } from '../src/chat/message.js';
import { refusal } from '../src/chat/refusal.js';
import type { Origin } from '../src/chat/request.js';
import { changeLive, inPlace, type TableReply } from '../src/handlers/act.js';
import { requireHelpAllowed } from '../src/handlers/fair-play.js';
import { type Command, defineCommand, defineControl } from '../src/handlers/define.js';
import { isHost, requireHost } from '../src/handlers/hosts.js';
import type { GameModule } from '../src/handlers/feature.js';
import { sideChoices } from '../src/handlers/start-options.js';
import { inviteComputer } from '../src/tables/seats/automatic.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import type { Outcome } from '../src/tables/events.js';
import { requireLive } from '../src/tables/guards.js';
import { accept, join as joinSide, playBothSides } from '../src/tables/seats/membership.js';
import { personName, sideName } from '../src/tables/view/names.js';
import { aside } from '../src/tables/view/notices.js';
import { playsFor } from '../src/tables/seats/sides.js';
import { otherSide, type SideIndex, SIDES, type Table } from '../src/tables/table.js';
import { say, type Words } from '../src/text/words.js';

/** For a typed command that only edits the board, and so needs an answer of its own. */
export function quietly(reply: TableReply, origin: Origin, answer: Words): Reply {
  const edit = inPlace(reply, origin);
  return edit.inPlace ? { ...edit, private: message(answer) } : reply;
}

export function join(games: readonly GameModule[]): Command {
  const sideByName = new Map(
    games.flatMap(({ game }) => SIDES.map((side) => [game.sideOptions[side], side] as const)),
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
        choices: [
          ...new Map(
            games.flatMap(({ game }) => sideChoices(game)).map((one) => [one.value, one]),
          ).values(),
        ],
      },
    },
    async run(request, services, { side = '' }) {
      const reply = await changeLive(request, services, (table) =>
        joinSide(table, sideOf(table, side), request.person),
      );
      const joined = reply.events.find((event) => event.kind === 'joined');
      const answer =
        joined && 'side' in joined
          ? say('side.youJoined', { side: sideName(reply.table, joined.side) })
          : say('lobby.entered');
      return quietly(reply, request, answer);
    },
  });
}

export const JOIN_CONTROLS = [
  defineControl(TABLE_IDS.join, async (request, services, [id, side]) =>
    inPlace(
      await changeLive(request, services, (table) => joinSide(table, side, request.person), { id }),
      request,
    ),
  ),

  defineControl(TABLE_IDS.accept, async (request, services, [id, side, userId]) => {
    const admit = (table: Table): Outcome => accept(table, side, userId, request.person);
    const reply = await changeLive(request, services, admit, { id });
    const about = { person: personName(userId), side: sideName(reply.table, side) };
    return { ...inPlace(reply, request), edited: aside(reply.table, say('event.joined', about)) };
  }),

  defineControl(TABLE_IDS.bothSides, async (request, services, [id, side]) => {
    await requireHost(request, services);
    const userId = request.person.id;
    return changeLive(request, services, (table) => playBothSides(table, side, userId), { id });
  }),

  defineControl(TABLE_IDS.computer, async (request, services, [id, side]) => {
    const userId = request.person.id;
    // Whoever is waiting for an opponent may ask, and so may a host.
    const seen = requireLive(await services.tables.read(request), { id });
    if (!playsFor(seen.sides[otherSide(side)], userId) && !(await isHost(request, services)))
      throw refusal('refusal.notPlaying');
    await requireHelpAllowed(seen, services);
    return changeLive(request, services, (table, now) => inviteComputer(table, side, userId, now), {
      id,
    });
  }),
];
