import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createApp } from '../../src/app.js';
import { fittedMarkdown } from '../../src/chat/layout.js';
import { message } from '../../src/chat/message.js';
import { toPayload } from '../../src/discord/payload.js';
import { replayMessage } from '../../src/features/history/replay.js';
import { chartAltText, chartOf } from '../../src/features/review/chart.js';
import { account } from '../../src/features/review/view.js';
import { drawGrid, range } from '../../src/games/grid.js';
import { LEVELS } from '../../src/games/levels.js';
import { maySwap } from '../../src/games/stars/game.js';
import { scoringPicks } from '../../src/games/stars/picks.js';
import { STARS } from '../../src/play/stars/game.js';
import { recordMove } from '../../src/tables/moves.js';
import { newSide, newTable } from '../../src/tables/plan.js';
import { present } from '../../src/tables/present.js';
import { isLive, replay, stateOf } from '../../src/tables/replay.js';
import { ENGLISH } from '../../src/text/languages.js';
import { render } from '../../src/text/words.js';
import { anyRows, anySetup } from '../support/arbitraries.js';
import { messageFaults } from '../support/loopback/limits.js';

const LARGEST = range(16).map((y) => 'ABCDEFGHIJKLMNOP'.repeat(2).slice(y, y + 16));
const LONG_RUNS = range(16).map((y) => 'ABCDEF'[y % 6]!.repeat(16));
const MASTERS = { sith: 'M M M M M M', jedi: 'M M M M M M' };
const NOTICES = ['started', 'joined', 'left', 'votedToResign', 'invitedComputer', 'resumed'];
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
  setup: anySetup(fc.oneof(fc.constantFrom(LARGEST, LONG_RUNS), anyRows())),
  usual: fc.constantFrom({}, { lineups: MASTERS, mode: 'match' }, { mode: 'fair', rounds: 100 }),
  sides: fc.tuple(anySide, anySide),
  moves: fc.constantFrom(0, 1, 12, 24, 40, 90),
  news: fc.constantFrom(1, 12, 24, 90),
  notices: fc.array(fc.constantFrom(...NOTICES), { maxLength: 40, size: 'max' }),
  ending: fc.constantFrom(undefined, undefined, { how: 'reset', by: personId(0), side: 0 }),
  style: fc.constantFrom('plain' as const, 'colour' as const),
});

function played({ setup, usual, sides, moves, ending }) {
  const team = (side) => range(sides[side].size).map((index) => personId(1000 * side + index));
  const seat = (side) => ({
    ...newSide(sides[side].owner, sides[side].name),
    players: team(side),
    joined: sides[side].owner.kind === 'computer' ? [] : team(side),
    hints: 99,
  });
  const plan: any = {
    game: STARS,
    setup: { ...setup, ...usual, isRandom: true },
    sides: [seat(0), seat(1)],
    clock: 600,
    rated: sides.every(({ owner }) => owner.kind !== 'computer'),
    language: ENGLISH,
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

function contentOf(one) {
  const { body, files } = toPayload(one, ENGLISH);
  expect(messageFaults(body, Boolean(files))).toEqual([]);
  return body.content!;
}

/** What the features add to a result in which everyone's rating changed. */
function extrasOf(table, people) {
  const [before, after] = [1500, 1000].map((value) => ({ value, deviation: 350, volatility: 1 }));
  const entry = { settled: true, changes: people.map((userId) => ({ userId, before, after })) };
  const services: any = { records: { of: () => ({ get: async () => entry }) } };
  return Promise.all(
    createApp().features.flatMap((one) => one.resultExtra?.(table, services) ?? []),
  );
}

it("keeps every board, result, replay and review within Discord's limits, and its gist whole", async () => {
  const seen = new Set<string>();
  const check = fc.asyncProperty(anyCase, async (given) => {
    const { table, people } = played(given);
    const { steps } = replay(table);
    const events: any[] = given.notices.map((kind) => ({ kind, side: 0, userId: people[0] }));
    events.push({ kind: 'moved', from: Math.max(0, steps.length - given.news) });
    const extras = await extrasOf(table, people);
    const board = present({ table, events }, { style: given.style, extras });
    const text = contentOf(board).replace(/\p{Cc}\[[\d;]*m/gu, '');
    expect(text).toContain(drawGrid((stateOf(table) as any).board.rows));
    expect(text).toContain(render(table.game.view.standing(table), ENGLISH));
    expect(text).toMatch(isLive(table) ? /Next: |is thinking/ : /Game Over!/);
    for (const step of steps.slice(-1))
      expect(text).toContain(render(table.game.view.move(table, step), ENGLISH));
    for (const mark of ['\n…\n', 'Ratings:', 'leg 2'])
      if (text.toLowerCase().includes(mark.toLowerCase())) seen.add(mark);
    if (board.board?.summary?.length) contentOf(message(...board.board.summary));
    contentOf(replayMessage(table, steps.length, given.style));

    const turns = steps.flatMap(({ side, before }: any, move) => {
      const { y, x, dir } = scoringPicks(before)[0]!;
      const best = { swap: null, y, x, dir };
      return { move, side, outlook: move, loss: 100, exact: false, best };
    });
    const reader: any = { language: ENGLISH, person: { id: people[0] } };
    const review = { format: 1 as const, turns };
    const { blocks, shown } = account(table, review, reader);
    const altText = chartAltText(table, chartOf(table, review, shown, ENGLISH));
    const bytes = new Uint8Array(1);
    contentOf(message(...blocks, { kind: 'file', name: 'review.png', bytes, altText }));
  });
  await fc.assert(check, { numRuns: 60 });
  expect(seen.size).toBe(3);
});

it('cuts even a single overlong line, between characters', () => {
  const text = fittedMarkdown(message('😀'.repeat(1500)), ENGLISH);
  expect(text).toBe(`${'😀'.repeat(999)}…`);
});
