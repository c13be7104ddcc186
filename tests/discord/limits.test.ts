import fc from 'fast-check';
import { expect, it } from 'vitest';

import { createApp } from '../../src/app/app.js';
import { fittedMarkdown, markdownOf } from '../../src/chat/layout.js';
import { message } from '../../src/chat/message.js';
import { inWords } from '../../src/chat/screen-reader.js';
import { toPayload } from '../../src/discord/outbound/payload.js';
import { finalMessage, standingsMessage } from '../../src/features/arena/view.js';
import { replayMessage } from '../../src/features/history/replay.js';
import { drawGrid, range } from '../../src/games/grid.js';
import { LEVELS } from '../../src/games/levels.js';
import { STARS } from '../../src/games/stars/game.js';
import { chartAltText, chartOf, IN_CHART_FONT } from '../../src/games/stars/review/chart.js';
import { account } from '../../src/games/stars/review/view.js';
import { maySwap } from '../../src/games/stars/rules/game.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import { recordMove } from '../../src/tables/moves.js';
import { newsSince } from '../../src/tables/news.js';
import { newSide, newTable } from '../../src/tables/plan.js';
import { computerToMove } from '../../src/tables/seats/automatic.js';
import { MAX_IN_LOBBY } from '../../src/tables/seats/lobby.js';
import { isLive, replay, sideToMove, stateOf } from '../../src/tables/state.js';
import { lobbyMessage } from '../../src/tables/view/lobby.js';
import { sideName } from '../../src/tables/view/names.js';
import { present } from '../../src/tables/view/present.js';
import { verdict } from '../../src/tables/view/result.js';
import { ENGLISH, LANGUAGES } from '../../src/text/languages.js';
import { compact, listOf, render, say } from '../../src/text/words.js';
import { anyRows, anySetup } from '../support/arbitraries.js';
import { messageFaults } from '../support/loopback/limits.js';

const LARGEST = range(16).map((y) => 'ABCDEFGHIJKLMNOP'.repeat(2).slice(y, y + 16));
const LONG_RUNS = range(16).map((y) => 'ABCDEF'[y % 6]!.repeat(16));
const SCATTERED = range(16).map((y) => 'A.B.C.D.E.F.G.H.I'.slice(y % 2, 16 + (y % 2)));
const MASTERS = { sith: 'M M M M M M', jedi: 'M M M M M M' };
const NOTICES = ['started', 'joined', 'left', 'votedToResign', 'invitedComputer', 'unpaused'];
const personId = (index) => String(10n ** 19n + BigInt(index));

const anySide = fc.record({
  name: fc.constantFrom('*_'.repeat(10), '😀'.repeat(20), '`'.repeat(20), undefined),
  owner: fc.constantFrom(
    { kind: 'computer', level: LEVELS.at(-1) },
    { kind: 'role', id: personId(999) },
    { kind: 'open' },
  ),
  size: fc.constantFrom(1, 12, 200),
});

const anyCase = fc.record({
  setup: anySetup(fc.oneof(fc.constantFrom(LARGEST, LONG_RUNS, SCATTERED), anyRows())),
  usual: fc.constantFrom({}, { lineups: MASTERS, mode: 'match' }, { mode: 'fair', rounds: 100 }),
  sides: fc.tuple(anySide, anySide),
  moves: fc.constantFrom(0, 1, 12, 24, 40, 90),
  news: fc.constantFrom(1, 12, 24, 90),
  notices: fc.array(fc.constantFrom(...NOTICES), { maxLength: 40, size: 'max' }),
  ending: fc.constantFrom(undefined, undefined, { how: 'reset', by: personId(0), side: 0 }),
  style: fc.constantFrom('plain' as const, 'colour' as const),
});

function played({ setup, usual, sides, moves, ending }, language) {
  const team = (side) => range(sides[side].size).map((index) => personId(1000 * side + index));
  const seat = (side) => ({
    ...newSide(sides[side].owner, sides[side].name),
    players: team(side),
    joined: sides[side].owner.kind === 'computer' ? [] : team(side),
    hints: 99,
  });
  const plan: any = {
    id: 'abcdefgh',
    game: STARS,
    setup: { ...setup, ...usual, isRandom: true },
    sides: [seat(0), seat(1)],
    clock: 600,
    rated: sides.every(({ owner }) => owner.kind !== 'computer'),
    language,
  };
  let table: any = newTable({ scopeId: '1', channelId: '2' }, plan, 2e12);
  while (table.log.length < moves && isLive(table)) {
    const state: any = stateOf(table);
    const side = STARS.sideToMove(state)!;
    const { y, x, dir } = scoringPicks(state)[0]!;
    const move = maySwap(state) ? { swap: [0, state.board.height - 1] } : { y, x, dir };
    const author: any =
      sides[side].owner.kind === 'computer'
        ? { auto: 'computer' }
        : { by: team(side)[table.log.length % sides[side].size] };
    table = recordMove(table, move, author, 2e12);
  }
  return { table: isLive(table) ? { ...table, ending } : table, people: [...team(0), ...team(1)] };
}

function contentIn(language, one) {
  const { body, files } = toPayload(one, language);
  expect(messageFaults(body, Boolean(files))).toEqual([]);
  return body.content!;
}

/** What the features add to a result in which everyone's rating changed. */
function extrasOf(table, people) {
  const [before, after] = [1500, 1000].map((value) => ({ value, deviation: 350, volatility: 1 }));
  const settlement = { isPaid: true, changes: people.map((userId) => ({ userId, before, after })) };
  return Promise.all(
    createApp().features.flatMap(
      (one) => one.resultExtra?.({ ...table, settlement }, {} as any) ?? [],
    ),
  );
}

it.each(LANGUAGES)(
  "keeps every board, result, replay and review in %s within Discord's limits, and its gist whole",
  async (language) => {
    const seen = new Set<string>();
    const contentOf = (one) => contentIn(language, one);
    const check = fc.asyncProperty(anyCase, async (given) => {
      const { table, people } = played(given, language);
      const { steps, state }: any = replay(table);
      const notices: any[] = given.notices.map((kind) => ({ kind, side: 0, userId: people[0] }));
      const from = Math.max(0, steps.length - given.news);
      const news = { from, notices, hasTurnPassed: true, hasEnded: false, isResumed: true };
      const extras = await extrasOf(table, people);
      const setting = { style: given.style, extras, canPost: true, deadline: 2e12 };
      const board = present(table, news, setting);
      const text = contentOf(board).replace(/\p{Cc}\[[\d;]*m/gu, '');
      const { view } = table.game;
      const side = sideToMove(table);
      const gist = [
        drawGrid(state.board.rows),
        view.standing(table),
        ...steps.slice(-1).map((step) => view.move(table, step)),
        side === undefined
          ? verdict(table).at(-1)
          : computerToMove(table)
            ? view.computerIsMoving(sideName(table, side))
            : view.prompt(table, side, true),
      ];
      for (const words of compact(gist)) expect(text).toContain(render(words, language));
      if (text.includes('\n…\n')) seen.add('cut');
      if (extras.some(({ line }) => line)) seen.add('ratings');
      if (state.leg === 2) seen.add('second leg');
      if (board.summary?.length) contentOf(message(...board.summary));
      contentOf(replayMessage(table, steps.length, given.style));
      const again = { id: 'x', label: say('describe.again') };
      const heard = contentOf(
        inWords(present(table, newsSince(table, table), { ...setting, style: 'plain' }), again),
      );
      for (const words of compact(gist.slice(1))) expect(heard).toContain(render(words, language));

      const turns = steps.flatMap(({ side: mover, before }: any, move) => {
        const { y, x, dir } = scoringPicks(before)[0]!;
        const best = { swap: null, y, x, dir };
        return { move, side: mover, outlook: move, loss: 100, exact: false, best };
      });
      const review = { turns, end: 0 };
      const reader = { language, userId: people[0]!, isShared: false };
      const runs = listOf(
        range(6).map(() => say('stars.run.h', { letters: 'A'.repeat(16), cell: '(15, 15)' })),
        'conjunction',
      );
      const reason = async () => say('review.why.laterReply', { runs, stars: 96 });
      const { blocks, shown } = await account(table, review, reader, 'plain', reason);
      const chart = chartOf(table, review, shown, language);
      expect(
        [chart.title, chart.axis, chart.above, chart.below].filter(
          (one) => !IN_CHART_FONT.test(one),
        ),
      ).toEqual([]);
      const bytes = new Uint8Array(1);
      contentOf(
        message(...blocks, {
          kind: 'file',
          name: 'review.png',
          bytes,
          altText: chartAltText(table, chart),
        }),
      );
    });
    await fc.assert(check, { numRuns: 60 });
    expect(seen.size).toBe(3);
  },
);

it.each(LANGUAGES)('fits a full lobby and an arena of 200 in %s, whole', (language) => {
  const sides = [0, 1].map(() => ({
    name: '*_'.repeat(10),
    owner: { kind: 'role', id: personId(999) },
    size: 1,
  }));
  const setup = { rows: LARGEST, rounds: 100, mode: 'duel', first: 'sith', lineups: MASTERS };
  const { table } = played({ setup, usual: {}, sides, moves: 0, ending: undefined }, language);
  const lobby = range(MAX_IN_LOBBY).map((index) => ({ id: personId(index) }));
  const entrants = range(200).map((index) => ({
    id: personId(index),
    isIn: false,
    results: 'w'.repeat(100),
    beaten: range(100).map(String),
    firstMoves: 0,
  }));
  const arena: any = {
    id: 'a',
    channelId: '1',
    entrants,
    pairings: [],
    threads: [],
    shortage: 'blocked',
    stage: 'running',
    endsAt: 2e12,
    clock: 300,
    language,
  };
  for (const one of [lobbyMessage(table, lobby), standingsMessage(arena, 0), finalMessage(arena)])
    expect(contentIn(language, one)).toBe(markdownOf(one.blocks, language));
});

it('cuts even a single overlong line, between characters', () => {
  const text = fittedMarkdown(message('😀'.repeat(1500)), ENGLISH);
  expect(text).toBe(`${'😀'.repeat(999)}…`);
});
