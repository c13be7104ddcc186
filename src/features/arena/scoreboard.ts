import { LRUCache } from 'lru-cache';
import { markdownOf } from '../../chat/layout.js';
import type { Message } from '../../chat/message.js';
import { keyOf } from '../../chat/place.js';
import type { Delivery } from '../../chat/poster.js';
import { DAY, MINUTE, SECOND } from '../../tasks/clock.js';
import type { Services } from '../../handlers/services.js';
import { ENGLISH } from '../../text/languages.js';
import { awardTitle, closeDeleted } from './close.js';
import { type Arena, changeArena, readArena } from './record.js';
import { finalMessage, standingsMessage } from './view.js';

// Keeps an arena's messages up to date.

const EDIT_EVERY = 5 * SECOND;
/** An edit is the only way to find out that the message has been deleted. */
const REFRESH_EVERY = MINUTE;
const ANNOUNCE_WITHIN = DAY;
const ARENAS_REMEMBERED = 10_000;

const shown = new LRUCache<string, { text: string; at: number; isBlocked: boolean }>({
  max: ARENAS_REMEMBERED,
});

function textOf(message: Message): string {
  return markdownOf(message.blocks, ENGLISH);
}

async function editOrPost(arena: Arena, message: Message, services: Services): Promise<Delivery> {
  const { poster } = services;
  const edit = arena.messageId && (await poster.edit(arena, arena.messageId, message));
  if (edit && edit.kind !== 'messageGone') return edit;
  if (arena.stage !== 'running') return { kind: 'done' };
  const post = await poster.post(arena, message, `${arena.id}:${arena.messagesPosted}`);
  if (post.kind === 'done')
    await changeArena(arena, services, (latest) => ({
      ...latest,
      messageId: post.messageId,
      messagesPosted: arena.messagesPosted + 1,
    }));
  return post;
}

/** The title comes first, so that a crash cannot announce a winner who has none. */
async function announce(arena: Arena, services: Services): Promise<Delivery> {
  await awardTitle(arena, services);
  const post = await services.poster.post(arena, finalMessage(arena), `${arena.id}:final`);
  const mayGetThrough =
    post.kind === 'blocked' && services.clock.now() < arena.endsAt + ANNOUNCE_WITHIN;
  if (post.kind !== 'failed' && !mayGetThrough)
    await changeArena(arena, services, (latest) => ({ ...latest, stage: 'over' }));
  return post;
}

async function send(queued: Arena, services: Services): Promise<number | undefined> {
  const { clock } = services;
  const arena = await readArena(queued, services);
  if (arena?.id !== queued.id || arena.stage === 'over') return undefined;
  const message = standingsMessage(arena, clock.now());
  const [text, last] = [textOf(message), shown.get(arena.id)];
  const age = Math.abs(clock.now() - (last?.at ?? -Infinity));
  if (age < (last?.isBlocked ? REFRESH_EVERY : EDIT_EVERY)) return undefined;
  const isStale = age >= REFRESH_EVERY || text !== last?.text;
  if (!isStale && arena.stage === 'running') return undefined;
  let delivery: Delivery = isStale ? await editOrPost(arena, message, services) : { kind: 'done' };
  if (arena.stage === 'decided' && delivery.kind !== 'failed')
    delivery = await announce(arena, services);
  const isBlocked = delivery.kind === 'blocked';
  shown.set(arena.id, { text: delivery.kind === 'done' ? text : '', at: clock.now(), isBlocked });
  if (delivery.kind === 'channelGone') await closeDeleted(arena, services);
  return delivery.kind === 'failed' ? (delivery.retryAt ?? 0) : undefined;
}

/** Queues whatever edit or post is due, for as soon as the last edit is five seconds old. */
export function showStandings(arena: Arena, services: Services): void {
  const { timers, clock, deliveries } = services;
  const key = `standings:${keyOf(arena)}`;
  const now = clock.now();
  const at = Math.min(now, shown.get(arena.id)?.at ?? -Infinity) + EDIT_EVERY;
  timers.set(key, Math.max(now, at), () => deliveries.errand(key, () => send(arena, services)));
}
