import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { unlessRefused } from '../../src/chat/refusal.js';
import { RING } from '../../src/games/ring/game.js';
import { dieFor } from '../../src/games/ring/rules/dice.js';
import { STARS } from '../../src/games/stars/game.js';
import { openStorage } from '../../src/store/open.js';
import { Tables } from '../../src/tables/door.js';
import type { Actor } from '../../src/tables/permissions.js';
import { newTable, type Plan, seated } from '../../src/tables/plan.js';
import { publicStateOf } from '../../src/tables/public-state.js';
import { isLive } from '../../src/tables/state.js';
import { TABLE_RECORD, tableKey } from '../../src/tables/stored/record.js';
import type { Table } from '../../src/tables/table.js';
import { anyMove, anyRows, anySetup } from '../support/arbitraries.js';
import { ManualClock } from '../support/manual-clock.js';
import { STORES } from '../support/stores.js';

const PEOPLE = ['111111111111111111', '222222222222222222'] as const;

const store = await STORES[0]!.start();
const storage = await openStorage(store.url, 'terminal');
afterAll(() => storage.close().then(() => store.close()));
const records = openRecords(storage, createApp());
const door = new Tables(records, new ManualClock(), {
  onFinished: async () => {},
  isBarred: async () => false,
  isJustForgotten: async () => false,
});
let requests = 0;

function tableOf(game, setup, more: Partial<Plan> = {}): Table {
  const sides = [seated(PEOPLE[0]), seated(PEOPLE[1])] as const;
  const plan = { id: 'table', game, setup, sides, clock: 0, language: 'en', ...more };
  return newTable({ scopeId: 's', channelId: 'c' }, plan, 0);
}

/** The table after a choice has come through the door. Undefined if it was refused, with nothing stored. */
async function choose(table: Table, choice: object, side = publicStateOf(table).sideToMove ?? 0) {
  await records.of(TABLE_RECORD).update(tableKey(table), () => table);
  const person = { id: PEOPLE[side], isAdmin: false, hasRole: () => false };
  const actor = { person, scopeId: 's', interactionId: `${requests++}`, canPost: true };
  const action = { kind: 'move', choices: [choice] } as const;
  const next = await door.act(table, actor as unknown as Actor, action).catch(unlessRefused);
  expect(await door.get(table)).toEqual(next ?? table);
  return next;
}

/** Plays listed moves, by their places in the list, until they or the game run out. */
async function after(start: Table, places: number[]) {
  let table = start;
  for (const place of places) {
    const { legalMoves } = publicStateOf(table);
    if (legalMoves.length > 0)
      table = (await choose(table, legalMoves[place % legalMoves.length]!))!;
  }
  return table;
}

const anyStars = anySetup(anyRows('AB.', 4)).map((setup) => ({ ...setup, isRandom: false }));
const anyDice = fc
  .bigInt({ min: 10n ** 30n, max: 2n ** 128n })
  .map((seed) => ({ seed: String(seed), secret: true }));
const anyPlaces = (maxLength: number) => fc.array(fc.nat(), { maxLength, size: 'max' });
const check = (property) => fc.assert(property, { numRuns: 60 });

describe.each([
  { game: STARS, setups: anyStars as fc.Arbitrary<any>, places: anyPlaces(8) },
  { game: RING, setups: anyDice, places: anyPlaces(60) },
])('at a table of $game.name', ({ game, setups, places }) => {
  const anyTable = (test: (table: Table) => Promise<void>) =>
    check(
      fc.asyncProperty(setups, places, async (setup, path) =>
        test(await after(tableOf(game, setup), path)),
      ),
    );

  it('every listed move is taken from the side to move, and none from the other', () =>
    anyTable(async (table) => {
      const { legalMoves, sideToMove, result } = JSON.parse(JSON.stringify(publicStateOf(table)));
      expect(legalMoves.length === 0).toBe(result !== undefined);
      expect(new Set(legalMoves.map(JSON.stringify)).size).toBe(legalMoves.length);
      for (const move of legalMoves) {
        expect(await choose(table, move, sideToMove === 0 ? 1 : 0)).toBeUndefined();
        expect((await choose(table, move))?.log.slice(table.log.length)).toMatchObject([move]);
      }
    }));

  it('nothing is listed or taken in a pause, or after a resignation', () =>
    anyTable(async (table) => {
      const [move = {}] = publicStateOf(table).legalMoves;
      for (const change of [
        { isPaused: true },
        { ending: { how: 'resigned', side: 0 } },
      ] as const) {
        expect(publicStateOf({ ...table, ...change }).legalMoves).toEqual([]);
        expect(await choose({ ...table, ...change }, move)).toBeUndefined();
      }
    }));

  it('the public state is plain data that names nobody', () =>
    anyTable(async (table) => {
      const text = JSON.stringify(publicStateOf(table));
      expect(JSON.parse(text)).toEqual(publicStateOf(table));
      for (const id of PEOPLE) expect(text).not.toContain(id);
    }));

  it('a lobby looks the same whatever its board or dice, and takes no move', () =>
    check(
      fc.asyncProperty(setups, setups, async (one, { rows, seed }) => {
        const other = { ...one, rows, seed };
        // A board with nothing to play for is refused at the start.
        fc.pre(isLive(tableOf(game, one)) && isLive(tableOf(game, other)));
        const lobby = tableOf(game, one, { lobby: [] });
        expect(publicStateOf(lobby)).toEqual(publicStateOf(tableOf(game, other, { lobby: [] })));
        const [move = {}] = publicStateOf(tableOf(game, one)).legalMoves;
        expect(await choose(lobby, move)).toBeUndefined();
      }),
    ));
});

it('Star Pickers takes no choice but one that does just what a listed move does', () => {
  const odd = fc.record({ y: fc.double(), x: fc.double(), dir: fc.constantFrom('h', 'v', 'd') });
  const choices = fc.array(fc.oneof(anyMove, anyMove, odd, fc.object()), { minLength: 8 });
  return check(
    fc.asyncProperty(anyStars, anyPlaces(8), choices, async (setup, path, tried) => {
      const table = await after(tableOf(STARS, setup), path);
      // One miss stands for them all, and a swap is listed one way round.
      const outcomeOf = (next) => ({ ...publicStateOf(next), moves: next.log.length });
      const outcomes: unknown[] = [];
      for (const move of publicStateOf(table).legalMoves)
        outcomes.push(outcomeOf(await choose(table, move)));
      for (const choice of tried) {
        const next = await choose(table, choice);
        if (!next) continue;
        expect(outcomes).toContainEqual(outcomeOf(next));
        const stored = await storage.peek(`table:${tableKey(table)}`);
        expect(records.parse(TABLE_RECORD, stored)?.log).toHaveLength(next.log.length);
      }
    }),
  );
});

it('Ring Race rolls the promised die, whatever is asked for', () =>
  check(
    fc.asyncProperty(anyDice, anyPlaces(6), fc.nat(7), async (setup, path, die) => {
      const table = await after(tableOf(RING, setup), path);
      const [roll] = (await choose(table, { die }))!.log.slice(-1);
      expect(roll).toMatchObject({ die: dieFor(BigInt(setup.seed), table.log.length) });
    }),
  ));

it("Ring Race's public state depends on the rolls so far, and not on the seed", () =>
  check(
    fc.asyncProperty(anyDice, anyDice, anyPlaces(30), async (setup, other, path) => {
      const table = await after(tableOf(RING, setup), path);
      const twin = { ...table, setup: other, log: structuredClone(table.log) };
      expect(publicStateOf(twin)).toEqual(publicStateOf(table));
    }),
  ));
