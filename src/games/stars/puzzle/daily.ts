import { buttonRow, type Message } from '../../../chat/message.js';
import type { Delivery } from '../../../chat/poster.js';
import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import { DAY, dayOf, HOUR, MINUTE } from '../../../tasks/clock.js';
import { collect } from '../../../store/storage.js';
import { publicLanguage } from '../../../handlers/language.js';
import type { Services, Settings } from '../../../handlers/services.js';
import { personName } from '../../../tables/view/names.js';
import { type Language, languageOf } from '../../../text/languages.js';
import { channelTag, countdown } from '../../../text/markdown.js';
import { say, shortList } from '../../../text/words.js';
import { SETTINGS_RECORD } from '../../../features/settings/record.js';
import { changeDaily, type Daily, newDaily, streakUpTo, withSolver } from './daily-record.js';
import { dateOf, TRY_BUTTON } from './view.js';

// The daily post: yesterday's solvers, the server's streak, and today's puzzle.

const RESTS_AFTER_DAYS = 7;
/** For this long, Discord drops a second post that has the first one's key. */
const REPEATS_ARE_DROPPED_FOR = 2 * MINUTE;

function dailyMessage(daily: Daily, day: number, chosen: Language | undefined): Message {
  const { count = 0, named = [] } = daily.solved.find((one) => one.day === day - 1) ?? {};
  const shown = shortList(named.map(personName), named.length);
  const people =
    count > named.length ? say('list.more', { shown, hidden: count - named.length }) : shown;
  const days = streakUpTo(day - 1, daily);
  return {
    blocks: [
      say('daily.heading', { date: dateOf(day) }),
      named.length > 0 && say('daily.solvers', { count, people }),
      days > 0 ? say('daily.streak', { days }) : say('daily.noStreak'),
      buttonRow(TRY_BUTTON),
    ],
    language: chosen ?? languageOf(daily.language),
  };
}

function isDue({ postedOn = -Infinity, sentAt, triedOn }: Daily, now: number): boolean {
  const day = dayOf(now);
  if (postedOn >= day) return sentAt !== undefined && now - sentAt < REPEATS_ARE_DROPPED_FOR;
  return day - triedOn <= RESTS_AFTER_DAYS;
}

/** Undefined if no post is due. */
async function postIfDue(
  scopeId: string,
  channelId: string,
  services: Services,
): Promise<Delivery | undefined> {
  const { language } = await services.settings.read(scopeId);
  const now = services.clock.now();
  const day = dayOf(now);
  let due: Daily | undefined;
  await changeDaily(scopeId, services, (stored) => {
    const daily = stored ?? newDaily(day);
    due = isDue(daily, now) ? daily : undefined;
    if (due) return { ...daily, postedOn: day, sentAt: now };
    const solved = daily.solved.filter((one) => one.day >= day - 1);
    return solved.length === daily.solved.length ? daily : { ...daily, solved };
  });
  if (!due) return undefined;
  const delivery = await services.poster.post(
    { scopeId, channelId },
    dailyMessage(due, day, language),
    `${day}:${channelId.slice(-18)}`,
  );
  // With no answer from Discord the post may be there, so it is repeated only while a repeat is dropped.
  if (delivery.kind === 'failed' && delivery.retryAt === undefined) return delivery;
  const { postedOn, sentAt } = due;
  await changeDaily(scopeId, services, (daily) => {
    if (!daily) return daily;
    const isDone = delivery.kind === 'done';
    const solved = daily.solved.filter((one) => one.day >= (isDone ? day : day - 1));
    return isDone
      ? { ...daily, solved, sentAt: undefined }
      : { ...daily, solved, postedOn, sentAt };
  });
  return delivery;
}

function queuePost(scopeId: string, services: Services): Promise<void> {
  const { deliveries, settings } = services;
  return deliveries.errand(`daily:${scopeId}`, async () => {
    const { dailyChannel } = await settings.read(scopeId);
    const delivery = dailyChannel ? await postIfDue(scopeId, dailyChannel, services) : undefined;
    return delivery?.kind === 'failed' ? (delivery.retryAt ?? 0) : undefined;
  });
}

/** Posts wherever today's is still owed, and looks again on every hour, midnight among them. */
export async function postDaily(services: Services): Promise<void> {
  const { records, poster, timers, clock } = services;
  timers.set('daily', (Math.floor(clock.now() / HOUR) + 1) * HOUR, () => postDaily(services));
  const posts: Promise<void>[] = [];
  for (const scopeId of await collect(records.of(SETTINGS_RECORD).keys('')))
    if (poster.serves(scopeId) && (await records.readable(SETTINGS_RECORD, scopeId))?.daily_channel)
      posts.push(queuePost(scopeId, services));
  await Promise.all(posts);
}

/** Notes a try at today's puzzle, with its solver if it has just been solved. It wakes a post that rests. */
export async function noteTry(
  scopeId: string,
  day: number,
  solver: string | undefined,
  services: Services,
): Promise<void> {
  if (!(await services.settings.recent(scopeId)).dailyChannel) return;
  await changeDaily(scopeId, services, (stored) => {
    const daily = stored ?? newDaily(day);
    const tried = daily.triedOn === day ? daily : { ...daily, triedOn: day };
    return solver ? withSolver(tried, day, solver) : tried;
  });
}

/** A channel is taken only once a post has gone through, since nothing else proves that one can. */
export async function chooseDailyChannel(
  change: Partial<Settings>,
  origin: Origin,
  services: Services,
): Promise<void> {
  const { scopeId } = origin;
  if (!('dailyChannel' in change)) return;
  const channelId = change.dailyChannel;
  if (!channelId) {
    await changeDaily(scopeId, services, () => undefined);
    return;
  }
  const day = dayOf(services.clock.now());
  const hadChannel = (await services.settings.read(scopeId)).dailyChannel !== undefined;
  const language = change.language ?? (await publicLanguage(origin, services));
  await changeDaily(scopeId, services, (daily) => ({
    ...(daily ?? newDaily(day)),
    language,
    triedOn: day,
  }));
  const greeting = { blocks: [say('daily.moved', { when: countdown((day + 1) * DAY) })], language };
  const { kind } =
    (await postIfDue(scopeId, channelId, services)) ??
    (await services.poster.post({ scopeId, channelId }, greeting));
  if (kind === 'done') return;
  if (!hadChannel) await changeDaily(scopeId, services, () => undefined);
  throw refusal(kind === 'failed' ? 'daily.notNow' : 'daily.cannotPost', {
    channel: channelTag(channelId),
  });
}
