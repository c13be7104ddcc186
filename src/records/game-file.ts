import { fail, ok, type Result } from '../games/result.js';
import { newSession, newSide } from '../sessions/new-session.js';
import type { Session } from '../sessions/session.js';
import { SESSION_RECORD } from '../sessions/sessions.js';

// A finished game as a few lines of "name: value". It names no person, so it is safe to pass around.

const HEADER = 'Star Pickers game, format 1';

export function writeGameFile(session: Session): string {
  const { ending, sides } = session;
  const fields =
    session.game === 'ring'
      ? { seed: session.setup.seed, moves: session.log.map(({ die }) => die).join(', ') }
      : {
          board: session.setup.rows.join('/'),
          mode: session.setup.mode,
          rounds: session.setup.rounds,
          first: session.setup.first,
          sith_name: sides[0].name,
          jedi_name: sides[1].name,
          sith_lineup: session.setup.lineups.sith,
          jedi_lineup: session.setup.lineups.jedi,
          moves: session.log
            .map((move) =>
              'swap' in move ? `swap ${move.swap.join(' ')}` : `${move.y} ${move.x} ${move.dir}`,
            )
            .join(', '),
        };
  const all = {
    id: session.id,
    game: session.game,
    ...fields,
    ended: ending?.how,
    loser: ending?.side,
  };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return [HEADER, ...given.map(([name, value]) => `${name}: ${value}`), ''].join('\n');
}

export type GameFileFault =
  { readonly code: 'notAGameFile' } | { readonly code: 'badField'; readonly field: string };

export function readGameFile(text: string): Result<Session, GameFileFault> {
  const [header, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
  if (header !== HEADER) return fail({ code: 'notAGameFile' });
  const field = (name: string): string | undefined =>
    lines
      .find((line) => line.startsWith(`${name}:`))
      ?.slice(name.length + 1)
      .trim();
  const moves = (field('moves') ?? '')
    .split(',')
    .filter(Boolean)
    .map((move) => move.trim().split(/\s+/));
  const open = { kind: 'open' } as const;
  const blank = newSession(
    { guildId: '', channelId: '' },
    {
      game: 'ring',
      setup: { seed: '0', secret: false },
      sides: [newSide(open), newSide(open)],
      clock: 0,
    },
    0,
  );
  const loser = field('loser');

  const parsed = SESSION_RECORD.schema.safeParse({
    ...blank,
    id: field('id'),
    game: field('game'),
    sides: [newSide(open, field('sith_name')), newSide(open, field('jedi_name'))],
    ending: field('ended') && { how: field('ended'), by: 'host', side: loser && Number(loser) },
    setup: {
      seed: field('seed'),
      secret: false,
      rows: field('board')?.split('/'),
      isRandom: false,
      mode: field('mode'),
      rounds: Number(field('rounds')),
      first: field('first'),
      lineups: { sith: field('sith_lineup'), jedi: field('jedi_lineup') },
    },
    log: moves.map(([first, second, third]) => {
      if (field('game') === 'ring') return { die: Number(first) };
      return first === 'swap'
        ? { swap: [Number(second), Number(third)] }
        : { y: Number(first), x: Number(second), dir: third };
    }),
  });
  if (parsed.success) return ok(parsed.data);
  const [place = 'log', part] = parsed.error.issues[0]?.path ?? [];
  const name = String(place === 'setup' ? part : place);
  return fail({
    code: 'badField',
    field: { log: 'moves', rows: 'board', ending: 'ended' }[name] ?? name,
  });
}
