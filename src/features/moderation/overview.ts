import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { buttonRow, message } from '../../chat/message.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Services } from '../../handlers/services.js';
import { FORGOTTEN, isForgotten, type RecordKind, scopeIn } from '../../records/kind.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { ownerName, personName } from '../../tables/view/names.js';
import { channelTag } from '../../text/markdown.js';
import { compact, type Maybe, say, separated, shortList, type Words } from '../../text/words.js';
import { ARENA_RECORD } from '../arena/record.js';
import { CHALLENGE_RECORD } from '../challenges/record.js';
import { tablesWith } from '../history/find.js';
import { PLAYER_RECORD, playerKey } from '../ratings/player.js';
import { currentSeason } from '../ratings/seasons.js';
import { gameLine } from '../ratings/stats.js';
import { ratedGames } from '../ratings/take-back.js';
import { opponentsIn, outcomeFor } from '../ratings/tally.js';

const LINES_SHOWN = 10;
const LATEST_GAMES = 5;
const GAMES_SEARCHED = 200;
const OPPONENTS_SHOWN = 3;
const NAMED_A_SIDE = 2;

export function peopleAt(table: Table): Words {
  const [first = '', second = ''] = table.sides.map(({ owner, players }) =>
    players.length > 0 ? shortList(players.map(personName), NAMED_A_SIDE) : ownerName(owner, table),
  );
  return say('mod.games.versus', { first, second });
}

async function lineFor(address: string, { records }: Services): Promise<Maybe<Words>> {
  const table = await records.readableAt(TABLE_RECORD, address);
  if (table)
    return (
      isLive(table) &&
      separated([channelTag(table.channelId), table.game.view.title, peopleAt(table)], ' · ')
    );
  const arena = await records.readableAt(ARENA_RECORD, address);
  if (arena)
    return say('mod.games.arena', {
      channel: channelTag(arena.channelId),
      people: arena.entrants.length,
    });
  const challenge = await records.readableAt(CHALLENGE_RECORD, address);
  if (!challenge || challenge.outcome) return undefined;
  const { channelId, by, opponent } = challenge;
  const people = say('mod.games.versus', {
    first: personName(by),
    second: opponent ? personName(opponent) : say('name.open'),
  });
  return separated(
    [channelId !== undefined && channelTag(channelId), say('mod.games.challenge'), people],
    ' · ',
  );
}

async function historyOf(
  scopeId: string,
  userId: string,
  services: Services,
): Promise<Maybe<Words>[]> {
  const { records, bars, indexing } = services;
  await indexing.ofAll();
  const player = await records.readable(PLAYER_RECORD, playerKey(scopeId, userId));
  const latest = await tablesWith(
    player?.games.slice(-LATEST_GAMES).toReversed() ?? [],
    scopeId,
    services,
  );
  const met = new Map<string, { games: number; wins: number }>();
  let read = 0;
  for await (const table of ratedGames(
    scopeId,
    await currentSeason(scopeId, records),
    userId,
    services,
  )) {
    for (const one of opponentsIn(table, userId).map((id) => (isForgotten(id) ? FORGOTTEN : id))) {
      const { games = 0, wins = 0 } = met.get(one) ?? {};
      met.set(one, { games: games + 1, wins: wins + Number(outcomeFor(table, userId) === 'wins') });
    }
    if (++read === GAMES_SEARCHED) break;
  }
  const commonest = [...met]
    .toSorted(([, a], [, b]) => b.games - a.games)
    .slice(0, OPPONENTS_SHOWN);
  return [
    (await bars.has(scopeId, userId)) && say('mod.playerBarred', { person: personName(userId) }),
    latest.length > 0 && say('stats.recent'),
    ...latest.map((table) => gameLine(table, userId)),
    commonest.length > 0 && say('mod.games.opponents', { games: read }),
    ...commonest.map(([id, tally]) =>
      say('mod.games.opponent', { person: personName(id), ...tally }),
    ),
  ];
}

/** What is under way in a server, or for one person there. */
export async function overview(
  { scopeId }: Origin,
  services: Services,
  userId: string | undefined,
  page: number = 0,
): Promise<Reply> {
  const { records } = services;
  const index = userId ? records.withPerson(userId) : records.openIn(scopeId);
  const kinds: readonly RecordKind[] = [ARENA_RECORD, CHALLENGE_RECORD, TABLE_RECORD];
  const addresses = (await records.atLeast('open', index))
    .filter(
      (address) =>
        scopeIn(address) === scopeId && kinds.some((kind) => kind === records.kindOf(address)),
    )
    .toSorted()
    .slice(page * LINES_SHOWN);
  const live = compact(
    await Promise.all(addresses.slice(0, LINES_SHOWN).map((one) => lineFor(one, services))),
  );
  const turnTo = (other: number): string => GAMES_PAGE(userId ?? '', other);
  const buttons = compact([
    page > 0 && { id: turnTo(page - 1), label: say('button.back') },
    addresses.length > LINES_SHOWN && { id: turnTo(page + 1), label: say('button.next') },
  ]);
  return replacing(
    message(
      say(live.length > 0 ? 'mod.games.heading' : 'mod.games.none'),
      ...live,
      ...(userId && page === 0 ? await historyOf(scopeId, userId, services) : []),
      buttons.length > 0 && buttonRow(...buttons),
    ),
  );
}

export const GAMES_PAGE = controlId('modGames', textPart, numberPart);
