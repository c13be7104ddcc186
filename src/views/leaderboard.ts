import { controlId, type Ladder } from '../chat/control-id.js';
import type { Button, Message } from '../chat/reply.js';
import { lines, plural, smallPrint, userTag } from './markdown.js';

export interface Standing {
  readonly userId: string;
  readonly place: number;
  readonly score: number;
  readonly provisional: boolean;
}

interface Page {
  readonly ladder: Ladder;
  readonly page: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
  readonly hasMore: boolean;
}

const TITLES: Readonly<Record<Ladder, string>> = { ratings: 'Ratings', streaks: 'Puzzle streaks' };
const HOW_TO_ENTER: Readonly<Record<Ladder, string>> = {
  ratings: 'Play someone with `/start stars mode:fair` to get a rating.',
  streaks: "Solve today's `/puzzle` to begin a streak.",
};

export const PROVISIONAL_NOTE = smallPrint(
  '? marks a provisional rating: too few games yet to be sure.',
);

export function leaderboardMessage({ ladder, page, rows, own, hasMore }: Page): Message {
  const scoreOf = ({ score, provisional }: Standing): string =>
    ladder === 'streaks' ? plural(score, 'day') : `${score}${provisional ? '?' : ''}`;
  const other = ladder === 'ratings' ? 'streaks' : 'ratings';
  const buttons: (Button | false)[] = [
    page > 0 && { id: controlId('ladder', ladder, page - 1), label: 'Back' },
    hasMore && { id: controlId('ladder', ladder, page + 1), label: 'Next' },
    { id: controlId('ladder', other, 0), label: TITLES[other] },
  ];
  return {
    text: lines(
      `**${TITLES[ladder]}**${page > 0 ? `, page ${page + 1}` : ''}`,
      // The dot is escaped because Discord would renumber a list, and places can be shared.
      ...rows.map((row) => `${row.place}\\. ${userTag(row.userId)} ${scoreOf(row)}`),
      rows.length === 0 && 'Nobody is here yet.',
      own ? `Your place: **${own.place}**, with ${scoreOf(own)}` : HOW_TO_ENTER[ladder],
      [...rows, own].some((row) => row?.provisional) && PROVISIONAL_NOTE,
    ),
    controls: [buttons.filter((button) => button !== false)],
  };
}
