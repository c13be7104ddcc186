import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawGrid, range } from '../../src/games/grid.js';
import { seededRandom } from '../../src/games/random.js';
import { unwrap } from '../../src/games/result.js';
import { Board, CLASSIC_ROWS } from '../../src/games/stars/rules/board.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  currentPicker,
  leaderOf,
  newStarsState,
  playMove,
} from '../../src/games/stars/rules/game.js';
import { formatLineup, parseLineup } from '../../src/games/stars/rules/lineup.js';
import { Master, Padawan, Youngling } from '../../src/games/stars/rules/pickers.js';
import {
  closingPicks,
  onlySinglesRemain,
  scoringPicks,
} from '../../src/games/stars/rules/picks.js';
import { randomRows } from '../../src/games/stars/rules/random-board.js';
import { anyMove, anyRows, anySetup } from '../support/arbitraries.js';
import { sampleStars } from '../support/fixtures.js';

const gameWith = (setup = {}) => newStarsState({ ...CLASSIC_SETUP, ...setup });
const after = (game, ...moves) => afterMoves(game, moves);
const MISS = { y: -1, x: 0, dir: 'h' } as const;
const atMaster = after(gameWith(), MISS, MISS);

/** Who picks, pick by pick, when everybody misses. */
function turnOrder(setup) {
  const order: string[] = [];
  for (let game = gameWith(setup); !game.over; game = after(game, MISS)) {
    order.push(`${game.team[0]}${currentPicker(game).kind[0].toUpperCase()}`);
  }
  return order.join(' ');
}

describe('a board', () => {
  const classic = new Board(CLASSIC_ROWS);

  it('wipes up to the cap and leaves the original alone', () => {
    const { board, taken } = classic.wipeLine(2, 5, 4, true);
    expect(taken).toBe(4);
    expect(board.rows.map((row) => row[5]).join('')).toBe('BD....ED');
    expect(classic.starCount).toBe(64);
  });

  it('never looks left or up, and never jumps a gap', () => {
    const board = new Board(['AAA.A', 'AAA.A']);
    expect(board.wipeLine(1, 1, 9, false).board.rows).toEqual(['AAA.A', 'A...A']);
    expect(board.wipeLine(1, 1, 9, true).taken).toBe(1);
  });

  it('is drawn with indexes, widening only two-digit columns', () => {
    expect(drawGrid(['AB', '.C'])).toBe('  0 1\n0 A B\n1 . C');
    const lines = drawGrid(Array(11).fill('ABCDEFGHIJKL')).split('\n');
    expect([lines[0], lines[1], lines[11]]).toEqual([
      '   0 1 2 3 4 5 6 7 8 9 10 11',
      ' 0 A B C D E F G H I J  K  L',
      '10 A B C D E F G H I J  K  L',
    ]);
  });
});

describe('pickers', () => {
  it('clamp a custom maxStars and introduce themselves', () => {
    const pickers = [
      new Youngling('sith', 0),
      new Youngling('sith', 9),
      new Padawan('jedi', 4),
      new Padawan('jedi', 9),
      new Master('jedi'),
    ];
    expect(pickers.map((picker) => picker.info())).toEqual([
      'Sith: Youngling, maxStars: 1',
      'Sith: Youngling, maxStars: 3',
      'Jedi: Padawan, maxStars: 4',
      'Jedi: Padawan, maxStars: 6',
      'Jedi: Master',
    ]);
  });

  it('let a Master take a whole line of the widest board', () => {
    const board = new Board(['A'.repeat(16), 'B'.repeat(16)]);
    expect(unwrap(new Master('sith').pick(board, 0, 0, 'h')).taken).toBe(16);
  });

  it.each([
    ['Y2 P4 M', 'Y2 P4 M'],
    ['y9, p0,master', 'Y3 P1 M'],
    ['P', 'P6'],
  ])('are lined up from %j', (text, expected) => {
    expect(formatLineup(unwrap(parseLineup(text, 'sith')))).toBe(expected);
  });

  it.each([
    ['Y X2', { code: 'unknownPicker', word: 'X2' }],
    ['M4', { code: 'capNotAllowed', word: 'M4' }],
    [' ', { code: 'pickerCount', count: 0 }],
    ['Y Y Y Y Y Y Y', { code: 'pickerCount', count: 7 }],
  ])('are not lined up from %j', (text, fault) => {
    expect(parseLineup(text, 'sith')).toEqual({ ok: false, fault });
  });
});

describe('a game', () => {
  it('replays the sample to Jedi 29, Sith 35', () => {
    let game = gameWith({ rows: sampleStars.board });
    for (const { round, seat, move, score, rowsAfter } of sampleStars.picks) {
      expect([game.round, (game.team === 'sith' ? 0 : 3) + game.slot]).toEqual([round, seat]);
      if (move.swap) game = after(game, { swap: move.swap });
      game = after(game, { y: move.y, x: move.x, dir: move.dir });
      expect([game.board.rows, game.scores]).toEqual([rowsAfter, score]);
    }
    expect([game.over, game.scores, leaderOf(game)]).toEqual([
      true,
      { jedi: 29, sith: 35 },
      'sith',
    ]);
  });

  it.each([
    ['directionNotAllowed', gameWith(), { y: 0, x: 0, dir: 'v' }],
    ['swapNotAllowed', after(gameWith(), MISS), { swap: [0, 1] }],
    ['noSuchRow', atMaster, { swap: [0, 8] }],
    ['noSuchRow', atMaster, { swap: [-1, -1] }],
    ['alreadySwapped', after(atMaster, { swap: [0, 1] }), { swap: [2, 3] }],
    ['gameOver', after(gameWith({ rounds: 1 }), MISS, MISS, MISS), MISS],
  ] as const)('refuses with %s', (code, game, move) => {
    expect(playMove(game, move)).toMatchObject({ ok: false, fault: { code } });
  });

  it('charges nothing for swapping a row with itself', () => {
    expect(after(atMaster, { swap: [3, 3] })).toBe(atMaster);
  });

  it('ends in mid-round when the board is empty', () => {
    const game = after(gameWith({ rows: ['AA', '..'] }), { y: 0, x: 0, dir: 'h' });
    expect([game.over, game.scores.sith]).toEqual([true, 2]);
  });

  it.each([
    [{ rounds: 3 }, 'sY sP sM jY jP jM sY sP sM'],
    [{ rounds: 2, mode: 'fair' }, 'sM jY jP jM'],
    [{ rounds: 2, mode: 'fair', first: 'jedi' }, 'jM sY sP sM'],
    [{ rounds: 1, mode: 'match' }, 'sY sP sM jY jP jM'],
    [{ rounds: 3, mode: 'fair', lineups: { sith: 'M Y', jedi: 'P' } }, 'sY jP sM sY'],
  ])('takes turns under %j', (setup, order) => {
    expect(turnOrder(setup)).toBe(order);
  });

  it('sums a match over two legs on one board', () => {
    const pick = { y: 0, x: 0, dir: 'h' };
    const secondLeg = after(gameWith({ rows: ['AA', '..'], mode: 'match' }), pick);
    expect(secondLeg).toMatchObject({ leg: 2, team: 'jedi', board: { rows: ['AA', '..'] } });
    const end = after(secondLeg, pick);
    expect([end.over, end.scores, leaderOf(end)]).toEqual([true, { sith: 2, jedi: 2 }, undefined]);
  });

  it('keeps scores plus stars left constant, whatever is tried', () => {
    const moves = fc.array(anyMove, { minLength: 40, maxLength: 80 });
    fc.assert(
      fc.property(anySetup(), moves, (setup, tries) => {
        let game = newStarsState(setup);
        const stars = game.board.starCount;
        let leftInFirstLeg = 0;
        for (const move of tries) {
          const next = playMove(game, move);
          if (!next.ok) continue;
          game = next.value;
          const scored = game.scores.sith + game.scores.jedi;
          if (game.leg === 1) leftInFirstLeg = 0;
          else if (game.board.starCount === stars) leftInFirstLeg = stars - scored;
          expect(scored + game.board.starCount + leftInFirstLeg).toBe(stars * game.leg);
        }
      }),
    );
  });
});

describe('only singles remain', () => {
  it('exactly when no picker takes two stars after any swap', () => {
    fc.assert(
      fc.property(anySetup(anyRows('ABC....', 4)), (setup) => {
        const game = newStarsState(setup);
        const pickers = [...game.pickers.sith, ...game.pickers.jedi];
        const rows = range(game.board.height);
        const boards = pickers.some((picker) => picker instanceof Master)
          ? rows.flatMap((r1) => rows.map((r2) => game.board.swapRows(r1, r2)))
          : [game.board];
        const takesTwo = (board, picker) =>
          board
            .stars()
            .some(({ y, x }) =>
              picker.directions.some((dir) => unwrap<any>(picker.pick(board, y, x, dir)).taken > 1),
            );
        const pairExists = boards.some((board) => pickers.some((one) => takesTwo(board, one)));
        expect(onlySinglesRemain(game)).toBe(!pairExists);
      }),
    );
  });

  it('and the closing picks stop at the round limit', () => {
    const game = gameWith({ rows: ['ABC', 'DEF', 'GHI'], rounds: 2 });
    expect(after(game, ...closingPicks(game))).toMatchObject({
      over: true,
      scores: { sith: 3, jedi: 3 },
    });
  });
});

it('lists the picks that score, in board order', () => {
  const picks = scoringPicks(after(gameWith({ rows: ['AA', 'A.'] }), MISS));
  expect(picks.map(({ y, x, dir, stars }) => `${y}${x}${dir}${stars}`).join(' ')).toBe(
    '00h2 00v2 01h1 01v1 10h1 10v1',
  );
});

it('fills a random board of any size, the same for one seed', () => {
  const side = fc.integer({ min: 2, max: 16 });
  fc.assert(
    fc.property(fc.nat(), side, side, (seed, height, width) => {
      const rows = randomRows(seededRandom(seed), height, width);
      expect(rows.join('/')).toMatch(new RegExp(`^([A-E]{${width}}/?){${height}}$`));
      expect(randomRows(seededRandom(seed), height, width)).toEqual(rows);
    }),
  );
});
