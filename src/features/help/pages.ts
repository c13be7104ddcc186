import {
  type Block,
  type Button,
  buttonRow,
  buttonRows,
  message,
  type Message,
} from '../../chat/message.js';
import { isOutside } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { replacing } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { isHost } from '../../handlers/actor.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { styleOf } from '../../handlers/tables/show.js';
import { type Game, helpPageOf } from '../../tables/game.js';
import { isModerator } from '../../tables/permissions.js';
import { isLive } from '../../tables/state.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { compact, type Maybe, say, type Words } from '../../text/words.js';

interface Page {
  readonly name: string;
  readonly title: Words;
  readonly blocks: readonly Maybe<Block>[];
}

/** What the reader may do here. Help recommends nothing that they would be refused. */
interface Rights {
  readonly inServer: boolean;
  readonly hasCommands: boolean;
  readonly plays: boolean;
  readonly hosts: boolean;
  readonly administers: boolean;
  readonly moderates: boolean;
  /** A game is being played here. */
  readonly isBusy: boolean;
}

async function rightsOf(origin: Origin, services: Services, isBusy: boolean): Promise<Rights> {
  const { venue, person, scopeId } = origin;
  const inServer = !isOutside(origin);
  // Help is still worth giving when the store is down.
  const hosts = inServer && (await isHost(origin, services).catch(() => false));
  const settings = await services.settings.recent(scopeId).catch(() => undefined);
  const hasRoom = venue.canMakeThread || venue.kind === 'thread' || !inServer;
  // A new game needs a thread of its own, or else this channel to be free.
  const plays =
    (venue.canMakeThread || !isBusy) &&
    venue.answersPublicly &&
    (hosts || (hasRoom && settings?.challenges !== false));
  return {
    inServer,
    hasCommands: !venue.mayLackCommands,
    plays,
    hosts,
    administers: inServer && person.isAdmin,
    moderates: inServer && isModerator(person),
    isBusy,
  };
}

/** Whether this person could begin a game against the computer here. */
export async function mayPlayHere(origin: Origin, services: Services): Promise<boolean> {
  const table = await services.tables.in(origin).catch(() => undefined);
  return (await rightsOf(origin, services, table !== undefined && isLive(table))).plays;
}

function pagesFor(rights: Rights, games: readonly Game[]): Page[] {
  const { inServer, hasCommands, plays, hosts, administers, isBusy } = rights;
  const gamePages = games.map((game): Page => ({
    name: game.name,
    title: game.view.title,
    blocks: [
      ...game.view.help,
      plays &&
        hasCommands &&
        'challengeSetup' in game &&
        say('help.begin', { option: game === games[0] ? '' : ` game:${game.name}` }),
      hosts && !isBusy && say('help.start', { game: game.name }),
    ],
  }));
  const commands = [
    say('help.playing'),
    plays && say('help.play'),
    say('help.moves'),
    inServer && say('help.inServer'),
    hosts && say('help.hosting'),
    administers && say('help.settings'),
    rights.moderates && say('help.mod'),
  ];
  const alone = [
    say('help.alone'),
    plays && say('help.levels'),
    say('help.hint'),
    say('help.study'),
  ];
  const install = [say('outside.help')];
  return [
    ...gamePages,
    {
      name: 'duel',
      title: say('help.duel.title'),
      blocks: [say('help.duel'), ...(games[0]?.view.help.slice(1) ?? [])],
    },
    {
      name: 'commands',
      title: say('help.commands.title'),
      blocks: hasCommands ? commands : install,
    },
    { name: 'computer', title: say('help.computer.title'), blocks: hasCommands ? alone : install },
  ];
}

/** The page that is named, or else that of the channel's game, or else the first game's. */
export async function helpPage(
  origin: Origin,
  services: Services,
  wanted?: string,
): Promise<Message> {
  const { games } = services.app;
  const table = await services.tables.in(origin).catch(() => undefined);
  const live = table && isLive(table) ? table : undefined;
  const rights = await rightsOf(origin, services, live !== undefined);
  const pages = pagesFor(rights, games);
  const page = pages.find(
    ({ name }) => name === (wanted ?? (table ? helpPageOf(table) : games[0]?.name)),
  );
  if (!page) throw refusal('refusal.unknownControl');
  const game = games.find(({ name }) => name === page.name) ?? games[0];
  const others = pages.filter((other) => other !== page);
  const hasPicture =
    live &&
    helpPageOf(live) === page.name &&
    !origin.wantsWords &&
    (await styleOf(live, services)) === 'picture';
  const pictureHelp = hasPicture && live.game.view.pictureHelp?.(live);
  const starts = compact<Button>([
    rights.plays &&
      game &&
      'challengeSetup' in game && {
        id: TABLE_IDS.playComputer(game.name),
        label: say('button.playComputer'),
        style: 'primary',
      },
    game?.view.learnButton,
  ]);
  return message(
    ...(pictureHelp ? [pictureHelp] : page.blocks),
    ...buttonRows(starts),
    buttonRow(...others.map(({ name, title }) => ({ id: TABLE_IDS.help(name), label: title }))),
  );
}

export const helpControl = defineControl(TABLE_IDS.help, async (request, services, [page]) =>
  replacing(await helpPage(request, services, page)),
);
