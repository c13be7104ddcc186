import type { Reply } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { refusal } from '../../chat/refusal.js';
import type { Level } from '../../games/levels.js';
import { openTable, openTableIn } from '../../handlers/act.js';
import { approved } from '../../handlers/fair-play.js';
import type { Services } from '../../handlers/services.js';
import type { Game } from '../../tables/game.js';
import { newSide, type Plan, seated } from '../../tables/plan.js';
import type { Table } from '../../tables/table.js';
import { languageOf } from '../../text/languages.js';
import { render, say, type Words } from '../../text/words.js';
import type { Challenge } from './record.js';
import { gameLink } from './view.js';

/** Who plays the person who made a challenge. */
export type Rival = { readonly level: Level } | { readonly userId: string; readonly name: string };

export function gameNamed(name: string | undefined, { app }: Services): Game {
  const game = app.games.find((one) => one.challengeSetup && one.name === (name ?? one.name));
  if (!game) throw refusal('refusal.badOption', { option: 'game' });
  return game;
}

function planOf(origin: Origin, services: Services, challenge: Challenge, rival: Rival): Plan {
  const game = gameNamed(challenge.game, services);
  const own = seated(challenge.by);
  const other =
    'level' in rival ? newSide({ kind: 'computer', level: rival.level }) : seated(rival.userId);
  const goesFirst = 'level' in rival || services.random() < 0.5;
  return {
    id: challenge.id,
    game,
    setup: game.challengeSetup?.(services.random),
    sides: goesFirst ? [own, other] : [other, own],
    clock: challenge.clock,
    language: languageOf(challenge.language),
    style: origin.venue.canAttach ? 'picture' : undefined,
    series: [0, 0],
    startedBy: challenge.by,
  };
}

interface Opening {
  readonly challenge: Challenge;
  readonly authorName: string;
  readonly rival: Rival;
  /** The challenge's message, which its thread will hang from. */
  readonly messageId?: string;
}

async function threadFor(
  origin: Origin,
  services: Services,
  { challenge, authorName, rival, messageId }: Opening,
): Promise<string> {
  const { title } = gameNamed(challenge.game, services).view;
  const second = 'level' in rival ? say('name.computer') : rival.name;
  const names: Words[] = [
    say('challenge.threadName', { first: authorName, second, game: title }),
    title,
  ];
  const made = await services.poster.openThread(
    origin,
    names.map((name) => render(name, languageOf(challenge.language))),
    messageId,
  );
  if (made.kind === 'done') return made.channelId;
  throw refusal(
    made.kind === 'blocked' ? 'challenge.needsPermission' : `challenge.thread.${made.kind}`,
  );
}

/**
 * Begins a challenge's game. Run again after a crash, it finds the same thread, which has its
 * message's id, and the same table, which has the challenge's.
 */
export async function begin(
  origin: Origin,
  services: Services,
  opening: Opening,
): Promise<{ table: Table; reply: Reply }> {
  const { challenge, rival } = opening;
  const plan = await approved(planOf(origin, services, challenge, rival), origin, services);
  if (!challenge.inThread) {
    const reply = await openTable(origin, services, () => plan);
    return { table: reply.table, reply };
  }
  const channelId = await threadFor(origin, services, opening);
  const table = await openTableIn({ scopeId: origin.scopeId, channelId }, services, plan);
  return { table, reply: { public: gameLink(table, true) } };
}
