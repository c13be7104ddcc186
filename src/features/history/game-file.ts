import { fail, ok, type Result } from '../../games/result.js';
import type { Game } from '../../tables/game.js';
import { newSide, newTable } from '../../tables/plan.js';
import { tableSchema } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { ENGLISH } from '../../text/languages.js';

// A finished game as a few lines of "name: value". It names no person, so it is safe to pass around.

const HEADER = 'Star Pickers game, format 1';

export function writeGameFile(table: Table): string {
  const { id, game, log, ending } = table;
  const fields = Object.entries({
    id,
    game: game.name,
    ...game.file.writeSetup(table),
    moves: log.map((move) => game.file.writeMove(move)).join(', '),
    ended: ending?.how,
    loser: ending?.side,
  });
  const given = fields.filter(([, value]) => value !== undefined);
  return [HEADER, ...given.map(([name, value]) => `${name}: ${value}`), ''].join('\n');
}

export type GameFileFault =
  { readonly code: 'notAGameFile' } | { readonly code: 'badField'; readonly field: string };

export function readGameFile(text: string, games: readonly Game[]): Result<Table, GameFileFault> {
  const [header, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
  if (header !== HEADER) return fail({ code: 'notAGameFile' });
  const field = (name: string): string | undefined =>
    lines
      .find((line) => line.startsWith(`${name}:`))
      ?.slice(name.length + 1)
      .trim();
  const game = games.find(({ name }) => name === field('game'));
  if (!game) return fail({ code: 'badField', field: 'game' });

  const [first, second] = game.sideOptions.map((side) => field(`${side}_name`));
  const sides = [newSide({ kind: 'open' }, first), newSide({ kind: 'open' }, second)] as const;
  const plan = {
    id: '',
    game,
    setup: game.file.readSetup(field),
    sides,
    clock: 0,
    language: ENGLISH,
  };
  const moves = (field('moves') ?? '').split(',').filter(Boolean);
  const loser = field('loser');
  const parsed = tableSchema([game]).safeParse({
    ...newTable({ scopeId: '', channelId: '' }, plan, 0),
    id: field('id'),
    game: game.name,
    ending: field('ended') && { how: field('ended'), by: 'host', side: loser && Number(loser) },
    log: moves.map((move) => game.file.readMove(move.trim().split(/\s+/))),
  });
  if (parsed.success) return ok(parsed.data);
  const [place = 'log', part] = parsed.error.issues[0]?.path ?? [];
  const name = String(place === 'setup' ? part : place);
  return fail({
    code: 'badField',
    field: { log: 'moves', ending: 'ended', ...game.file.fieldNames }[name] ?? name,
  });
}
