import { refusal, Refused } from '../../chat/refusal.js';
import type { PublicReply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Level } from '../../games/levels.js';
import { approved } from '../../handlers/fair-play.js';
import type { Take } from '../../handlers/rate-limiter.js';
import type { Services } from '../../handlers/services.js';
import { describeChange } from '../../handlers/tables/describe.js';
import { openInThreads, outcomeOf } from '../../handlers/tables/threads.js';
import type { Game } from '../../tables/game.js';
import { requireTable } from '../../tables/guards.js';
import { newSide, type Plan, planRematch, seated } from '../../tables/plan.js';
import { sameOwner } from '../../tables/seats/sides.js';
import { resultOf } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Side, Table, TableId } from '../../tables/table.js';
import { cutText } from '../../text/cut.js';
import { languageOf } from '../../text/languages.js';
import { countdown } from '../../text/markdown.js';
import { compact, render, say, separated } from '../../text/words.js';
import { againstLevel } from './ladder.js';
import { type Challenge, CHALLENGE_RECORD, challengeAddress, challengeKey } from './record.js';

export function gameNamed(name: string | undefined, { app }: Services): Game {
  const game = app.games.find((one) => one.challengeSetup && one.name === (name ?? one.name));
  if (!game) throw refusal('refusal.badOption', { option: 'game' });
  return game;
}

export function acceptanceBy(
  origin: Origin,
  { clock }: Services,
  level?: Level,
): Challenge['accepted'] {
  const { person, venue, isInstalled } = origin;
  return {
    by: person.id,
    at: clock.now(),
    level,
    style: venue.canAttach ? 'picture' : undefined,
    isInstalled,
  };
}

/** Each side's wins against the other so far, this game included. */
export function seriesAfter(table: Table): [number, number] {
  const [[first, second] = [0, 0], result] = [table.series, resultOf(table)];
  return [first + Number(result === 0), second + Number(result === 1)];
}

function rematchPlan(last: Table, id: string, { random }: Services): Plan {
  const plan = planRematch(last, id);
  const reseat = (side: Side): Side => (side.owner.kind === 'user' ? seated(side.owner.id) : side);
  const [was, is] = [last.sides[0].owner, plan.sides[0].owner];
  const [first, second] = seriesAfter(last);
  const keepsSides = sameOwner(was, is) || (was.kind === 'computer' && is.kind === 'computer');
  return {
    ...plan,
    setup: last.game.unseen?.(plan.setup, random) ?? plan.setup,
    sides: [reseat(plan.sides[0]), reseat(plan.sides[1])],
    style: last.style,
    series: keepsSides ? [first, second] : [second, first],
  };
}

async function planOf(challenge: Challenge, services: Services): Promise<Plan> {
  const { id, scopeId, by, rematchOf, accepted, clock } = challenge;
  const shared = { language: languageOf(challenge.language), startedBy: by };
  if (rematchOf) {
    const last = requireTable(await services.tables.get({ scopeId, id: rematchOf }));
    const plan = { ...rematchPlan(last, id, services), ...shared };
    return accepted?.level ? againstLevel(plan, accepted.level) : plan;
  }
  const [game, level] = [gameNamed(challenge.game, services), accepted?.level];
  const [own, other] = [
    seated(by),
    level ? newSide({ kind: 'computer', level }) : seated(accepted?.by ?? ''),
  ];
  return {
    ...shared,
    id,
    game,
    clock,
    setup: game.challengeSetup?.(services.random),
    sides: level || services.random() < 0.5 ? [own, other] : [other, own],
    style: accepted?.style,
    series: [0, 0],
  };
}

/** The names of those who play, which are not stored, and so are known only while a request is in hand. */
export type Names = readonly [first: string, second: string | undefined];

/** So that a thread's whole name fits in Discord's 100 characters, where an emoji counts twice. */
const NAME_LENGTH = 32;

/** So much of a game's id tells apart the threads of the same two people. */
const ID_LENGTH = 4;

/** Undefined once the game has begun. */
export type Delay = { readonly retryAt?: number } | undefined;

function delayed({ retryAt }: NonNullable<Delay>): Refused {
  return retryAt === undefined
    ? refusal('challenge.thread.failed')
    : refusal('challenge.thread.limited', { when: countdown(retryAt) });
}

async function openGame(
  challenge: Challenge,
  services: Services,
  isRetry: boolean,
  names?: Names,
): Promise<Delay> {
  const { scopeId, channelId = '', messageId, accepted, rematchOf } = challenge;
  const place = { scopeId, channelId, isInstalled: accepted?.isInstalled };
  const plan = await approved(await planOf(challenge, services), place, services);
  if (!challenge.inThread) {
    await services.tables.open(place, plan, { after: rematchOf });
    return undefined;
  }
  const { title } = plan.game.view;
  const named =
    names &&
    say('challenge.threadName', {
      first: cutText(names[0], NAME_LENGTH),
      second: names[1] === undefined ? say('name.computer') : cutText(names[1], NAME_LENGTH),
      game: title,
      id: challenge.id.slice(0, ID_LENGTH),
    });
  const titles = compact([named, separated([title, challenge.id.slice(0, ID_LENGTH)], ' · ')]).map(
    (name) => render(name, languageOf(challenge.language)),
  );
  const retry = isRetry ? 'findOrMake' : undefined;
  const wish = { plan, names: titles, messageId, life: 'week', retry } as const;
  const opened = outcomeOf((await openInThreads(place, [wish], services))[0]);
  if (!('kind' in opened)) return undefined;
  if (opened.kind === 'blocked') throw refusal('challenge.needsPermission');
  if (opened.kind === 'tooMany') throw refusal('challenge.thread.tooMany');
  return opened.kind === 'failed' ? opened : {};
}

/**
 * Begins an accepted challenge's game, or gives what delays it. Run again, it finds the same
 * thread and the same table. If it is refused, an offer stands for when the obstacle has gone.
 */
export async function begin(
  challenge: Challenge,
  services: Services,
  isRetry: boolean,
  names?: Names,
): Promise<Delay> {
  const change = (edit: (latest: Challenge) => Challenge | undefined): Promise<unknown> =>
    services.records
      .of(CHALLENGE_RECORD)
      .update(challengeKey(challenge), (latest) => latest && edit(latest));
  const delay = await openGame(challenge, services, isRetry, names).catch(
    async (error: unknown) => {
      if (error instanceof Refused)
        await change((latest) =>
          latest.says === 'offer' ? { ...latest, accepted: undefined } : undefined,
        );
      throw error;
    },
  );
  await change((latest) => {
    const { accepted, by } = latest;
    if (!delay) return { ...latest, outcome: { how: 'begun', by: accepted?.by ?? by } };
    return accepted && delay.retryAt
      ? { ...latest, accepted: { ...accepted, waitsUntil: delay.retryAt } }
      : latest;
  });
  return delay;
}

/** One answer to a challenge at a time, from its check to its game. */
export function inTurn<Value>(
  id: TableId,
  { records }: Services,
  work: () => Promise<Value>,
): Promise<Value> {
  return records.queue.run(challengeAddress(id), work);
}

/** The reply that shows what `write` makes of a challenge, and its game if that is played in the same channel. */
export async function showChallenge(
  id: TableId,
  inThread: boolean,
  origin: Origin,
  services: Services,
  write: (take: Take) => Promise<Delay>,
  tapped?: string,
): Promise<PublicReply> {
  const addresses = compact([challengeAddress(id), !inThread && tableAddress(id)]);
  const reply = await services.reconciler.show(addresses, { origin, tapped }, async () => {
    const delay = await inTurn(id, services, () => services.rateLimiter.spending(write));
    if (delay) throw delayed(delay);
  });
  const table =
    origin.wantsWords && !inThread
      ? await services.tables.get(id).catch(() => undefined)
      : undefined;
  return table ? { ...reply, inWords: () => describeChange(table, origin, services) } : reply;
}
