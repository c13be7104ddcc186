import { beforeEach, expect, it } from 'vitest';
import {
  clearGraph,
  hasRoomFor,
  NO_NODE,
  nodeOf,
  nodes,
} from '../../src/games/stars/engine/search/graph.js';
import { unpack } from '../../src/games/stars/engine/move.js';
import { movesOf, problemOf } from '../../src/games/stars/engine/problem.js';
import { toolsFor } from '../../src/games/stars/engine/tools.js';
import { TreeSearch } from '../../src/games/stars/engine/search/tree-search.js';
import { afterMoves, CLASSIC_SETUP, newStarsState } from '../../src/games/stars/rules/game.js';

const opening = newStarsState(CLASSIC_SETUP);
const searchOf = (game) => new TreeSearch(toolsFor(problemOf(game), 1));

function visitsOf(game) {
  const { keys } = toolsFor(problemOf(game), 1);
  keys.ofBoard(0, 0);
  return nodes.visits[nodeOf(keys.low, keys.high)];
}

beforeEach(clearGraph);

it('keeps what it learnt for the next pick', () => {
  const { move } = searchOf(opening).run(Infinity, 400).best();
  expect(visitsOf(afterMoves(opening, movesOf(unpack(move))))).toBeGreaterThan(20);
});

it('goes on searching when its memory is full, and makes room for the next search', () => {
  const search = searchOf(opening).run(Infinity, 40);
  for (let key = 1; nodeOf(Math.imul(key, 0x9e3779b1), key) !== NO_NODE;) key++;
  const { move, value } = search.run(Infinity, 2000).best();
  expect(afterMoves(opening, movesOf(unpack(move))).scores.sith).toBe(3);
  expect(value).toBeGreaterThan(0);
  expect(hasRoomFor(1)).toBe(false);
  searchOf(opening);
  expect(hasRoomFor(1)).toBe(true);
});

it('proves a duel that can be won within the round, and no other', () => {
  const duel = newStarsState({ ...CLASSIC_SETUP, mode: 'duel', rows: ['AABB.', 'CDEFG'] });
  const choiceAt = (jedi) =>
    searchOf({ ...duel, slot: 0, scores: { sith: 0, jedi } })
      .run(Infinity, 400)
      .best();
  expect(choiceAt(5)).toMatchObject({ value: 1, isProven: true });
  expect(choiceAt(6).value).toBeLessThan(1);
});
