import { z } from 'zod';
import type { Message } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { PublicReply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { fixed, type Surface } from '../../delivery/surface.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { addressOf, type RecordKind } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { unlessUnreadable } from '../../store/storage.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import { personName } from '../../tables/view/names.js';
import { DAY } from '../../tasks/clock.js';
import { languageOf } from '../../text/languages.js';
import { smallPrint } from '../../text/markdown.js';
import { say, separated, shortList } from '../../text/words.js';
import { ladderOf } from './player.js';

const FINAL_TABLE_LENGTH = 10;
const OWED_FOR = DAY;

const ended = z.object({
  at: z.number(),
  /** The top of its leaderboard as it ended. The whole stays in its ranking. */
  top: z.array(z.object({ member: z.string(), score: z.int() })).readonly(),
  /** Where that is yet to be posted. */
  post: z.object({ channelId: z.string(), language: z.string() }).optional(),
});

const schema = z.object({ format: z.literal(1), ended: z.array(ended).readonly() });

type Seasons = Readonly<z.output<typeof schema>>;
type Ended = Seasons['ended'][number];

/** A server's past seasons, the first first. */
export const SEASONS_RECORD: RecordKind<Seasons> = {
  name: 'seasons',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  peopleIn: (seasons) => [
    ...new Set(seasons.ended.flatMap(({ top }) => top.map(({ member }) => member))),
  ],
  openness: (seasons) => (seasons.ended.some(({ post }) => post) ? 'open' : 'closed'),
};

async function pastSeasons(scopeId: string, records: Records): Promise<readonly Ended[]> {
  return (await records.of(SEASONS_RECORD).get(scopeId))?.ended ?? [];
}

export async function currentSeason(scopeId: string, records: Records): Promise<number> {
  return (await pastSeasons(scopeId, records)).length + 1;
}

function winnersIn({ top }: Ended): string[] {
  return top.filter(({ score }) => score === top[0]?.score).map(({ member }) => member);
}

export async function seasonsWon(
  scopeId: string,
  userId: string,
  records: Records,
): Promise<number[]> {
  const all = await pastSeasons(scopeId, records);
  return all.flatMap((one, index) => (winnersIn(one).includes(userId) ? index + 1 : []));
}

/** Ends a season, unless it has ended already. It writes one record, however many have played. */
export async function endSeason(
  origin: Origin,
  season: number,
  services: Services,
): Promise<PublicReply> {
  const [{ scopeId, channelId }, { records, reconciler, tables, clock }] = [origin, services];
  // A game counts in the season in which it ended, even if a crash has kept it from being recorded.
  for (const address of await records.atLeast('open', records.openIn(scopeId))) {
    const table = await records.readableAt(TABLE_RECORD, address);
    if (table) await tables.settle(table).catch(unlessUnreadable);
  }
  const post = { channelId, language: await publicLanguage(origin, services) };
  const end = async (stored: Seasons | undefined): Promise<Seasons> => {
    const past = stored?.ended ?? [];
    if (past.length + 1 !== season) throw refusal('season.alreadyOver', { season });
    const top = await records
      .ranking(ladderOf('ratings', scopeId, season))
      .top(0, FINAL_TABLE_LENGTH);
    return { format: 1, ended: [...past, { at: clock.now(), top, post }] };
  };
  return reconciler.show([addressOf(SEASONS_RECORD, scopeId)], { origin }, () =>
    records.queue.run(scopeId, () => records.of(SEASONS_RECORD).update(scopeId, end)),
  );
}

function finalTable(one: Ended, season: number): Message {
  const [{ top, post }, winners] = [one, winnersIn(one)];
  const placeOf = (score: number): number => 1 + top.findIndex((row) => row.score === score);
  return {
    blocks: [
      say('season.over', { season }),
      winners.length > 0
        ? say('season.won', { count: winners.length, people: shortList(winners.map(personName)) })
        : say('season.noWinner'),
      ...top.map(({ member, score }) =>
        separated([`${placeOf(score)}\\.`, personName(member), String(score)], ' '),
      ),
      smallPrint(
        say('season.next', { next: season + 1, command: `\`/leaderboard season:${season}\`` }),
      ),
    ],
    language: languageOf(post?.language),
    pings: winners.map((id) => ({ kind: 'user', id })),
  };
}

export function seasonSurface({ records }: Services): Surface<Seasons> {
  return {
    kind: SEASONS_RECORD,
    async wants(seasons, { key: scopeId }) {
      const index = seasons.ended.findIndex(({ post }) => post);
      const one = seasons.ended[index];
      if (!one?.post) return undefined;
      const posted = (latest: Seasons): Seasons => ({
        ...latest,
        ended: latest.ended.map((other, place) =>
          place === index ? { ...other, post: undefined } : other,
        ),
      });
      return {
        place: { scopeId, channelId: one.post.channelId },
        messages: [fixed(String(index), () => finalTable(one, index + 1))],
        givesUpAt: one.at + OWED_FOR,
        close: () =>
          records.of(SEASONS_RECORD).update(scopeId, (latest) => latest && posted(latest)),
      };
    },
  };
}
