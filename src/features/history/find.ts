import { LRUCache } from 'lru-cache';
import { type Choice, MAX_CHOICES } from '../../chat/message.js';
import type { Option } from '../../chat/options.js';
import { scopesOf, within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import type { Origin, SuggestionRequest } from '../../chat/request.js';
import { keywordIn } from '../../chat/typed.js';
import type { Services } from '../../handlers/services.js';
import { inBatches } from '../../records/indexing.js';
import { unlessUnreadable } from '../../store/storage.js';
import type { Game } from '../../tables/game.js';
import { lastPlayed } from '../../tables/plan.js';
import { isLive, resultOf } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { plainSideName } from '../../tables/view/names.js';
import { compact, dateWords, say, separated, type Words } from '../../text/words.js';

const GAMES_SEARCHED = 2000;
const GAMES_REMEMBERED = 10 * GAMES_SEARCHED;

/** Which game each finished table was, so that each keystroke needn't read them all again. */
const gameNames = new LRUCache<string, string>({ max: GAMES_REMEMBERED });

/** From an id, a suggestion's label, a result's "Game `id`" in any language, or a game file's name. */
function idIn(typed: string): string {
  return keywordIn(typed)
    .replace(/\s*·[^]*|\.txt$/, '')
    .replace(/^(-# )?\p{L}+[ -]/u, '');
}

export const GAME_OPTION = {
  type: 'string',
  description: say('command.replay.game'),
  suggests: true,
} as const satisfies Option;

/** One of this scope's finished tables: the one with that id, or else the channel's last. */
export async function findFinished(
  origin: Origin,
  { tables }: Services,
  typed: string | undefined,
): Promise<Table> {
  const current = await tables.in(origin).catch((error: unknown) => {
    if (typed === undefined) throw error;
    return undefined;
  });
  const id = typed === undefined ? current && lastPlayed(current) : idIn(typed);
  if (id === undefined) throw refusal('history.noFinishedGame');
  if (current?.id === id) {
    if (isLive(current)) throw refusal('history.noFinishedGame');
    return current;
  }
  for (const scopeId of /^[a-z\d]{1,20}$/.test(id) ? scopesOf(origin) : []) {
    const table = await tables.get({ scopeId, id });
    if (table && !isLive(table)) return table;
  }
  throw refusal('history.noSuchGame');
}

/** Leaves out any that is missing or unreadable. */
export async function tablesWith(
  ids: readonly string[],
  scopeId: string,
  { tables }: Services,
): Promise<Table[]> {
  const found = new Map<string, Table | undefined>();
  await inBatches(ids, async (id) =>
    found.set(id, await tables.get({ scopeId, id }).catch(unlessUnreadable)),
  );
  return compact(ids.map((id) => found.get(id)));
}

function label(table: Table): Words {
  const result = resultOf(table);
  const outcome =
    typeof result === 'number'
      ? say('history.won', { side: plainSideName(table, result) })
      : say(result ? 'history.draw' : 'history.noResult');
  const when = separated([dateWords(table.endedAt ?? 0, 'minute'), 'UTC'], ' ');
  return separated([table.id, table.game.view.title, outcome, when], ' · ');
}

export async function suggestFinished(
  { scopeId, typed }: SuggestionRequest,
  services: Services,
  game?: Game,
  isOffered: (table: Table) => boolean = () => true,
): Promise<Choice[]> {
  const recent = await services.records.ranking(`games:${scopeId}`).top(0, GAMES_SEARCHED);
  const start = idIn(typed);
  const isWanted = (name: string | undefined): boolean => !game || !name || name === game.name;
  const ids = recent
    .map(({ member }) => member)
    .filter((id) => id.startsWith(start) && isWanted(gameNames.get(within(scopeId, id))));
  const found: Table[] = [];
  while (ids.length > 0 && found.length < MAX_CHOICES) {
    for (const table of await tablesWith(ids.splice(0, MAX_CHOICES), scopeId, services)) {
      gameNames.set(within(scopeId, table.id), table.game.name);
      if (isWanted(table.game.name) && isOffered(table)) found.push(table);
    }
  }
  return found.map((table) => ({ label: label(table), value: table.id }));
}
