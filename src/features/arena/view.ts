import { z } from 'zod';
import { controlId, numberPart, textPart } from '../../chat/control-ids.js';
import { type Button, buttonRow, message, type Message } from '../../chat/message.js';
import { personName } from '../../tables/view/names.js';
import { languageOf } from '../../text/languages.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { clockWords, type Maybe, say, separated, shortList, type Words } from '../../text/words.js';
import { type Arena, isPlaying, VOID_AFTER } from './record.js';
import { pointsOf, type Standing, standingsOf, winnersOf } from './standings.js';

/** Twenty rows of the longest kind still fit in a message. */
const PAGE_LENGTH = 20;
const RESULTS_SHOWN = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

/** Each carries the arena's channel, since some are pressed in its threads. */
export const ARENA_IDS = {
  join: controlId('arenaJoin', textPart, textPart),
  leave: controlId('arenaLeave', textPart),
  page: controlId('arenaPage', textPart, numberPart.pipe(z.int().nonnegative())),
};

function row(arena: Arena, standing: Standing): Words {
  const { id, place, results, isIn } = standing;
  const points = pointsOf(standing);
  const isRunning = arena.stage === 'running';
  const sheet = results.slice(-RESULTS_SHOWN).replaceAll('w', '★').replaceAll('l', '☆');
  return separated(
    [
      // The dot is escaped because Discord would renumber a list, and places can be shared.
      (points > 0 && MEDALS[place - 1]) || `${place}\\.`,
      personName(id),
      `**${points}**`,
      sheet !== '' && sheet,
      isRunning && (isPlaying(arena, id) ? '⚔️' : !isIn && '💤'),
    ],
    ' ',
  );
}

function rows(arena: Arena, standings: readonly Standing[]): Maybe<Words>[] {
  const hidden = standings.length - PAGE_LENGTH;
  return [
    ...standings.slice(0, PAGE_LENGTH).map((one) => row(arena, one)),
    hidden > 0 && say('arena.more', { hidden }),
  ];
}

export function standingsButton(channelId: string): Button {
  return { id: ARENA_IDS.page(channelId, 0), label: say('arena.button.standings') };
}

function heading({ stage, endsAt, clock, pairings }: Arena, now: number): Words {
  if (stage !== 'running') return say('arena.isOver');
  return now < endsAt
    ? say('arena.running', { clock: clockWords(clock), when: countdown(endsAt) })
    : say('arena.closing', { games: pairings.length });
}

/** Why people who could be playing are not. */
function shortageLine(arena: Arena): Maybe<Words> {
  const { shortage, noThreadsUntil = 0 } = arena;
  const seated = arena.pairings
    .filter(({ threadId }) => threadId)
    .flatMap(({ players }) => players);
  const waiting = arena.entrants.filter(({ id, isIn }) => isIn && !seated.includes(id)).length;
  const free = arena.threads.length - seated.length / 2;
  return (
    shortage &&
    waiting >= 2 * (free + 1) &&
    say(`arena.shortage.${shortage}`, { when: countdown(noThreadsUntil) })
  );
}

/** The one message that is edited in place. */
export function standingsMessage(arena: Arena, now: number): Message {
  const { id, channelId, stage, endsAt } = arena;
  const language = languageOf(arena.language);
  if (stage !== 'running')
    return { blocks: [heading(arena, now), buttonRow(standingsButton(channelId))], language };
  const standings = standingsOf(arena);
  const isOpen = now < endsAt;
  return {
    blocks: [
      heading(arena, now),
      isOpen && shortageLine(arena),
      ...rows(arena, standings),
      standings.length === 0 ? say('arena.empty') : smallPrint(say('arena.key')),
      buttonRow(
        isOpen && {
          id: ARENA_IDS.join(channelId, id),
          label: say('button.enter'),
          style: 'primary',
        },
        isOpen && { id: ARENA_IDS.leave(channelId), label: say('button.leave') },
        standingsButton(channelId),
      ),
    ],
    language,
  };
}

export function stoppedMessage({ stopped, endsAt, language }: Arena): Message {
  const about = {
    person: personName(stopped?.by ?? ''),
    games: stopped?.games ?? 0,
    when: countdown(endsAt + VOID_AFTER),
  };
  return { blocks: [say('arena.stopped', about)], language: languageOf(language) };
}

export function finalMessage(arena: Arena): Message {
  const standings = standingsOf(arena).filter(({ results }) => results !== '');
  const winners = winnersOf(arena).slice(0, MEDALS.length);
  const games = standings.reduce((sum, { results }) => sum + results.length, 0) / 2;
  return {
    blocks: [
      winners.length > 0
        ? say('arena.won', {
            count: winners.length,
            people: shortList(winnersOf(arena).map(personName), winners.length),
          })
        : say('arena.noWinner'),
      ...rows(arena, standings),
      games > 0 && smallPrint(say('arena.totals', { people: standings.length, games })),
      standings.length > PAGE_LENGTH && buttonRow(standingsButton(arena.channelId)),
    ],
    language: languageOf(arena.language),
    pings: winners.map((id) => ({ kind: 'user', id })),
  };
}

/** For one person, with their own place. */
export function standingsPage(arena: Arena, userId: string, page: number, now: number): Message {
  const standings = standingsOf(arena);
  const own = standings.find(({ id }) => id === userId);
  const rest = standings.slice(page * PAGE_LENGTH);
  const turnTo = (other: number): string => ARENA_IDS.page(arena.channelId, other);
  return message(
    heading(arena, now),
    ...rest.slice(0, PAGE_LENGTH).map((one) => row(arena, one)),
    standings.length === 0 && say('leaderboard.empty'),
    own && say('arena.own', { place: own.place, points: pointsOf(own) }),
    standings.length > PAGE_LENGTH &&
      buttonRow(
        page > 0 && { id: turnTo(page - 1), label: say('button.back') },
        rest.length > PAGE_LENGTH && { id: turnTo(page + 1), label: say('button.next') },
      ),
  );
}
