import { z } from 'zod';
import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { confirmRow, message, type Message } from '../../chat/message.js';
import type { Mention } from '../../chat/options.js';
import { within } from '../../chat/place.js';
import { refusal, unlessRefused } from '../../chat/refusal.js';
import { privately, replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Services } from '../../handlers/services.js';
import { newId } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { quote } from '../../text/markdown.js';
import { say, separated, shortList } from '../../text/words.js';
import { findFinished } from '../history/find.js';
import { signed } from '../ratings/glicko.js';
import { PLAYER_RECORD, playerKey, seasonOf } from '../ratings/player.js';
import { currentSeason, endSeason } from '../ratings/seasons.js';
import { ratedGames } from '../ratings/take-back.js';
import { outcomeFor } from '../ratings/tally.js';
import { logAct } from './log.js';
import { peopleAt } from './overview.js';
import { finishVoiding, type Voiding, VOIDING_RECORD } from './voiding.js';

// What cannot be undone: each act is a question, and then its Confirm.

const season = numberPart.pipe(z.int());

export const CONFIRM = {
  void: controlId('modVoid', textPart),
  refund: controlId('modRefund', textPart, season),
  season: controlId('modSeason', season),
};

async function voidable(origin: Origin, services: Services, typed: string): Promise<Table> {
  const table = await findFinished(origin, services, typed).catch(unlessRefused);
  if (table?.scopeId !== origin.scopeId) throw refusal('mod.void.unknown', { id: quote(typed) });
  if (table.settlement?.voiding) throw refusal('mod.void.already', { id: table.id });
  return table;
}

export async function askToVoid(
  origin: Origin,
  services: Services,
  { game }: { game: string },
): Promise<Reply> {
  const table = await voidable(origin, services, game);
  const changes = table.settlement?.changes ?? [];
  const isPast =
    (table.settlement?.season ?? 1) < (await currentSeason(origin.scopeId, services.records));
  const undone = changes.map(({ userId, before, after }) =>
    separated(
      [personName(userId), signed(Math.round(before.value) - Math.round(after.value))],
      ' ',
    ),
  );
  return privately(
    message(
      say('mod.void.question', {
        id: table.id,
        game: table.game.view.title,
        people: peopleAt(table),
      }),
      isPast
        ? say('mod.void.past')
        : undone.length > 0 && say('ratings.changes', { changes: shortList(undone) }),
      confirmRow(CONFIRM.void(table.id)),
    ),
  );
}

/** Once it is stored, it will be finished whatever happens. */
async function store(
  origin: Origin,
  { records, clock }: Services,
  name: string,
  what: Pick<Voiding, 'gameIds' | 'titles'>,
): Promise<string> {
  const key = within(origin.scopeId, newId(name));
  await records.of(VOIDING_RECORD).update(key, () => ({ format: 1, at: clock.now(), ...what }));
  return key;
}

export async function voidGameNow(
  origin: Origin,
  services: Services,
  [id]: readonly [string],
): Promise<Reply> {
  const table = await voidable(origin, services, id);
  const key = await store(origin, services, table.id, { gameIds: [table.id] });
  await logAct(origin, services, { kind: 'void', detail: table.id });
  await finishVoiding(key, services);
  return replacing(message(say('mod.void.done', { id: table.id })));
}

async function refundable(
  { scopeId }: Origin,
  services: Services,
  userId: string,
): Promise<{ gameIds: string[]; titles: number; season: number }> {
  await services.indexing.ofAll();
  const current = await currentSeason(scopeId, services.records);
  const gameIds: string[] = [];
  for await (const table of ratedGames(scopeId, current, userId, services))
    if (outcomeFor(table, userId) === 'wins') gameIds.push(table.id);
  const player = await services.records.of(PLAYER_RECORD).get(playerKey(scopeId, userId));
  const titles = seasonOf(player, current).titles?.length ?? 0;
  if (gameIds.length + titles === 0)
    throw refusal('mod.refund.nothing', { person: personName(userId) });
  return { gameIds, titles, season: current };
}

export async function askToRefund(
  origin: Origin,
  services: Services,
  { user }: { user: Mention },
): Promise<Reply> {
  const found = await refundable(origin, services, user.id);
  const about = { person: personName(user.id), games: found.gameIds.length, titles: found.titles };
  return privately(
    message(say('mod.refund.question', about), confirmRow(CONFIRM.refund(user.id, found.season))),
  );
}

export async function refundNow(
  origin: Origin,
  services: Services,
  [userId, asked]: readonly [string, number],
): Promise<Reply> {
  if (asked !== (await currentSeason(origin.scopeId, services.records)))
    throw refusal('season.alreadyOver', { season: asked });
  const { gameIds } = await refundable(origin, services, userId);
  const key = await store(origin, services, origin.interactionId, {
    gameIds,
    titles: { userId, season: asked },
  });
  await logAct(origin, services, { kind: 'refund', userId, detail: String(gameIds.length) });
  async function* outcome(): AsyncIterable<Message> {
    await finishVoiding(key, services);
    yield message(say('mod.refund.done', { person: personName(userId), games: gameIds.length }));
  }
  return { ...replacing(message(say('mod.refund.working'))), updates: outcome() };
}

export async function askToEndSeason({ scopeId }: Origin, { records }: Services): Promise<Reply> {
  const current = await currentSeason(scopeId, records);
  return privately(
    message(say('season.question', { season: current }), confirmRow(CONFIRM.season(current))),
  );
}

export async function endSeasonNow(
  origin: Origin,
  services: Services,
  [number]: readonly [number],
): Promise<Reply> {
  const reply = await endSeason(origin, number, services);
  await logAct(origin, services, { kind: 'season', detail: String(number) });
  return { ...reply, note: message(say('season.over', { season: number })) };
}
