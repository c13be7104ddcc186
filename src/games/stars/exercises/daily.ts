import { buttonRow, type Message } from '../../../chat/message.js';
import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import { type Drawn, fixed, type Surface, type Wanted } from '../../../delivery/surface.js';
import { PLAYER_RECORD, playerKey, streaksOn } from '../../../features/ratings/player.js';
import { triesOn } from '../../../features/ratings/streaks.js';
import { SETTINGS_RECORD } from '../../../features/settings/record.js';
import { publicLanguage } from '../../../handlers/language.js';
import type { Services } from '../../../handlers/services.js';
import { collect } from '../../../store/storage.js';
import { personName } from '../../../tables/view/names.js';
import { DAY, dayOf, HOUR } from '../../../tasks/clock.js';
import { type Language, languageOf } from '../../../text/languages.js';
import { channelTag, countdown } from '../../../text/markdown.js';
import { type Maybe, say, shortList } from '../../../text/words.js';
import { range } from '../../grid.js';
import { TODAY_BUTTON } from './control-ids.js';
import {
  type Daily,
  DAILY_RECORD,
  newDaily,
  type Solver,
  solversOn,
  streakUpTo,
  withSolver,
} from './daily-record.js';
import { TRIES } from './exercise.js';
import { dateOf } from './view.js';

// The daily post: yesterday's solvers, the server's streak, and today's puzzle.

const RESTS_AFTER_DAYS = 7;
/** Into the day: the hour in which yesterday's may still be solved, and one for an edit to get through. */
const EDITED_FOR = 2 * HOUR;

function dailyMessage(daily: Daily, day: number, chosen: Language | undefined): Message {
  const { count, named, tries } = solversOn(day - 1, daily);
  const groups = range(TRIES).map((failed) => {
    const people = named.filter((userId) => (tries[userId] ?? 1) === failed + 1).map(personName);
    return (
      people.length > 0 &&
      say('daily.inTries', { tries: failed + 1, people: shortList(people, people.length) })
    );
  });
  const days = streakUpTo(day - 1, daily.streak);
  return {
    blocks: [
      say('daily.heading', { date: dateOf(day) }),
      count > 0 && say('daily.solvers', { count }),
      ...groups,
      days > 0 ? say('daily.streak', { days }) : say('daily.noStreak'),
      buttonRow(TODAY_BUTTON),
    ],
    language: chosen ?? languageOf(daily.language),
  };
}

function isDue({ postedOn = -Infinity, triedOn }: Daily, day: number): boolean {
  return postedOn < day && day - triedOn <= RESTS_AFTER_DAYS;
}

/** Solvers are kept only until a post has named them all, or no longer could. */
function tidied(daily: Daily, now: number): Daily {
  const day = dayOf(now);
  const isEdited = daily.postedOn === day && now < day * DAY + EDITED_FOR;
  const from = isEdited || daily.postedOn !== day ? day - 1 : day;
  const solved = daily.solved.filter((one) => one.day >= from);
  const post = isEdited ? daily.post : undefined;
  return solved.length === daily.solved.length && post === daily.post
    ? daily
    : { ...daily, solved, post };
}

/** The day's post again, once it has late solvers to name. */
function lateEdit(daily: Daily, day: number, language: Language | undefined): Maybe<Wanted<never>> {
  const [{ post, postedOn }, { count }] = [daily, solversOn(day - 1, daily)];
  return (
    postedOn === day &&
    post &&
    count > post.count && {
      ...fixed(`${day}:late`, () => dailyMessage(daily, day, language)),
      version: String(count),
      how: 'editOnly',
      channelId: post.channelId,
      knownId: post.id,
    }
  );
}

export function dailySurface({ records, settings }: Services): Surface<Daily, { count: number }> {
  return {
    kind: DAILY_RECORD,
    async wants(daily, { key: scopeId, now, shown }) {
      const { dailyChannel: channelId = '', language } = await settings.read(scopeId);
      const day = dayOf(now);
      const isOwed = channelId !== '' && isDue(daily, day);
      const sent = isOwed ? shown[day] : undefined;
      const post =
        sent?.id === undefined
          ? undefined
          : { channelId: sent.channelId, id: sent.id, count: sent.memo?.count ?? 0 };
      const caughtUp = (latest: Daily): Daily =>
        tidied(sent ? { ...latest, postedOn: day, post } : latest, now);
      const act = (): Promise<unknown> =>
        records.of(DAILY_RECORD).update(scopeId, (latest) => latest && caughtUp(latest));
      const draw = (): Drawn<{ count: number }> => ({
        message: dailyMessage(daily, day, language),
        memo: { count: solversOn(day - 1, daily).count },
      });
      const lastEdit = day * DAY + EDITED_FOR;
      return {
        place: { scopeId, channelId },
        messages: [
          isOwed && { name: String(day), version: '', draw },
          lateEdit(daily, day, language),
        ],
        changesAt: now < lastEdit && daily.postedOn === day ? lastEdit : (day + 1) * DAY,
        alarm: caughtUp(daily) === daily ? undefined : { at: now, act },
        triesBlockedEvery: HOUR,
        async onChannelGone() {
          await records
            .of(SETTINGS_RECORD)
            .update(scopeId, (stored) =>
              stored?.daily_channel === channelId
                ? { ...stored, daily_channel: undefined }
                : stored,
            );
          settings.changed(scopeId);
        },
      };
    },
  };
}

/** Notes a try at today's puzzle, with its solver if it has just been solved. It wakes a post that rests. */
export async function noteTry(
  scopeId: string,
  day: number,
  solver: Solver | undefined,
  services: Services,
): Promise<void> {
  if (!(await services.settings.recent(scopeId)).dailyChannel) return;
  await services.records.of(DAILY_RECORD).update(scopeId, (stored) => {
    const daily = stored ?? newDaily(day);
    const tried = daily.triedOn >= day ? daily : { ...daily, triedOn: day };
    return solver ? withSolver(tried, day, solver) : tried;
  });
}

/** With those who solved yesterday's puzzle or today's while the server had no post, as their streaks tell. */
async function withEarlierSolvers(
  daily: Daily,
  today: number,
  scopeId: string,
  { records }: Services,
): Promise<Daily> {
  const alive = await collect(records.ranking(streaksOn(today, scopeId)).all());
  const players = await Promise.all(
    alive.map(({ member }) => records.readable(PLAYER_RECORD, playerKey(scopeId, member))),
  );
  let result: Daily = { ...daily, solved: [] };
  for (const day of [today - 1, today]) {
    for (const [index, { member: userId }] of alive.entries()) {
      const tries = triesOn(day, players[index]);
      if (tries) result = withSolver(result, day, { userId, tries });
    }
  }
  return result;
}

/** A channel is taken only once a post has gone through, since nothing else proves that one can. */
export async function chooseDailyChannel(
  channelId: string | undefined,
  chosen: Language | undefined,
  origin: Origin,
  services: Services,
): Promise<void> {
  const { scopeId } = origin;
  const now = services.clock.now();
  const [day, language] = [dayOf(now), chosen ?? (await publicLanguage(origin, services))];
  await services.records.of(DAILY_RECORD).update(scopeId, async (stored) => {
    if (!channelId) return undefined;
    const known = { ...(stored ?? newDaily(day)), language, triedOn: day };
    const { dailyChannel } = await services.settings.read(scopeId);
    const daily = dailyChannel ? known : await withEarlierSolvers(known, day, scopeId, services);
    const first = isDue(daily, day)
      ? dailyMessage(daily, day, language)
      : { blocks: [say('daily.moved', { when: countdown((day + 1) * DAY) })], language };
    const sent = await services.poster.post({ scopeId, channelId }, first, origin.interactionId);
    if (sent.kind === 'done') {
      const post = { channelId, id: sent.messageId, count: solversOn(day - 1, daily).count };
      return tidied(isDue(daily, day) ? { ...daily, postedOn: day, post } : daily, now);
    }
    throw refusal(sent.kind === 'failed' ? 'daily.notNow' : 'daily.cannotPost', {
      channel: channelTag(channelId),
    });
  });
}
