import fc from 'fast-check';
import { expect, it } from 'vitest';
import { controlsOf, isGrid, type Message } from '../../src/chat/message.js';
import { splitControlId } from '../../src/chat/control-ids.js';
import { ENGLISH } from '../../src/text/languages.js';
import { STARS } from '../../src/games/stars/game.js';
import { playControls } from '../../src/games/stars/play-controls.js';
import { afterMoves, isSpent, playMove, winnerOf } from '../../src/games/stars/rules/game.js';
import { Board } from '../../src/games/stars/rules/board.js';
import { legalSwaps, MISS, scoringPicks } from '../../src/games/stars/rules/picks.js';
import { losesNeedlessly } from '../../src/games/stars/rules/ranking.js';
import { playIds } from '../../src/games/stars/view/control-ids.js';
import { numberedBoard, TABLE_KEYPAD, type Keypad } from '../../src/games/stars/view/numbers.js';
import { newSide, newTable } from '../../src/tables/plan.js';
import { stateOf } from '../../src/tables/state.js';
import { render } from '../../src/text/words.js';
import { anyRows, anySetup } from '../support/arbitraries.js';

const anyTable = (maxSide) =>
  anySetup(anyRows('AB.', maxSide))
    .filter((setup) => !isSpent(setup, new Board(setup.rows)))
    .map((setup): any => {
      const side = newSide({ kind: 'open' });
      const plan: any = { id: 't', game: STARS, setup, sides: [side, side], style: 'picture' };
      return newTable({ scopeId: '1', channelId: '2' }, plan, 0);
    });

/** Twenty numbers and no marks, as a private position might have. */
const LARGER: Keypad = { ids: playIds('other'), most: 20, marksEnds: false };

/** The board, and what tapping a control does: it plays moves, or shows another message. */
function open(table, keypad: Keypad) {
  const services: any = { settings: { recent: async () => ({}) } };
  const controls = playControls({
    ...keypad,
    seatName: () => '',
    load: async () => table,
    play: async (_request, _services, moves): Promise<any> => ({ moves }),
  });
  const tap = (id: string, values: string[] = []): Promise<any> => {
    const { prefix, parts } = splitControlId(id);
    const control = controls.find((one) => one.id.prefix === prefix)!;
    return control.run({ values } as any, services, control.id.parse(parts)!);
  };
  const { grid, numbers, buttons } = numberedBoard(table, keypad);
  const board: Message = { blocks: [grid, ...numbers, { kind: 'buttons', buttons }] };
  const press = (message: Message, label: string) =>
    tap(
      controlsOf(message).find((one) => 'label' in one && render(one.label, ENGLISH) === label)!.id,
    );
  return { board, tap, press };
}

it('plays by each number the pick that is drawn and listed for it, with or without a swap', () =>
  fc.assert(
    fc.asyncProperty(
      anyTable(16),
      fc.constantFrom(TABLE_KEYPAD, LARGER),
      fc.nat(),
      async (table, keypad, choice) => {
        const { board, press } = open(table, keypad);
        const swaps = legalSwaps(stateOf(table));
        const swap = swaps[choice % (2 * swaps.length)];
        let message = board;
        if (swap)
          for (const label of ['Swap', ...swap.swap.map((y) => `Row ${y}`).toReversed()])
            ({ message } = await press(message, label));
        const before = afterMoves(stateOf(table), swap ? [swap] : []);
        const { picture } = message.blocks.find(isGrid)!;
        const { rows, numbers } = picture!.scene as any;
        const altText = render(picture!.altText, ENGLISH);
        expect([rows, altText.length <= 1024]).toEqual([before.board.rows, true]);

        for (const [index, { number, y, x, dir, stars, ends }] of numbers.entries()) {
          const { moves } = await press(message, String(index + 1));
          expect(moves).toEqual([...(swap ? [swap] : []), { y, x, dir }]);
          expect(altText).toContain(` ${number}: ${y},${x},${dir}`);
          const after = afterMoves(stateOf(table), moves);
          expect([number, stars]).toEqual([index + 1, after.scores[before.team]]);
          expect(ends).toBe(keypad.marksEnds && table.setup.mode === 'duel' && after.over);
        }
        const places = numbers.map(({ y, x }) => 16 * y + x);
        expect(places).toEqual(places.toSorted((a, b) => a - b));
        const isNumbered = ({ y, x, dir }) =>
          numbers.some((one) => one.y === y && one.x === x && one.dir === dir);
        const shortest =
          numbers.length < keypad.most ? 1 : Math.min(...numbers.map(({ stars }) => stars));
        expect(
          scoringPicks(before).filter((pick) => pick.stars > shortest && !isNumbered(pick)),
        ).toEqual([]);
        expect(numbers.length).toBeLessThanOrEqual(keypad.most);
      },
    ),
    { numRuns: 60 },
  ));

it('reaches every legal move by taps, and no other', () =>
  fc.assert(
    fc.asyncProperty(anyTable(4), async (table) => {
      const { board, tap } = open(table, TABLE_KEYPAD);
      const [reached, tried, messages] = [new Set<string>(), new Set<string>(), [board]];
      for (const message of messages)
        for (const control of controlsOf(message)) {
          const values =
            'choices' in control ? control.choices.map(({ value }) => value) : undefined;
          const pairs = 'count' in control && control.count === 2;
          const ways = !values
            ? [[]]
            : values.flatMap((one, at) =>
                pairs ? values.slice(at + 1).map((two) => [one, two]) : [[one]],
              );
          for (const way of ways) {
            const name = [control.id, ...way].join(' ');
            if (tried.has(name)) continue;
            tried.add(name);
            const answer = await tap(control.id, way);
            if (answer.moves) reached.add(JSON.stringify(answer.moves));
            else messages.push(answer.message);
          }
        }
      expect(reached).toEqual(
        new Set(wholeMoves(stateOf(table)).map((moves) => JSON.stringify(moves))),
      );
    }),
    { numRuns: 30 },
  ));

/** Every pick, alone or after a swap. */
function wholeMoves(state) {
  return [[], ...legalSwaps(state).map((swap) => [swap])].flatMap((swap) => {
    const from = afterMoves(state, swap);
    const picks = scoringPicks(from).map(({ y, x, dir }) => ({ y, x, dir }));
    return [...picks, ...(playMove(from, MISS).ok ? [MISS] : [])].map((pick) => [...swap, pick]);
  });
}

it('calls a loss needless exactly when some move would not lose on the spot', () => {
  let needless = 0;
  fc.assert(
    fc.property(anyTable(4), fc.nat(6), (table, deficit) => {
      const start: any = stateOf(table);
      const scores = { sith: deficit, jedi: deficit, [start.team]: 0 };
      const state = { ...start, scores, setup: { ...start.setup, mode: 'duel' } };
      const loses = (moves) => {
        const after = afterMoves(state, moves);
        return after.over && winnerOf(after) !== state.team;
      };
      const all = wholeMoves(state);
      const isAvoidable = !all.every(loses);
      for (const moves of all)
        expect(losesNeedlessly(state, moves)).toBe(isAvoidable && loses(moves));
      needless += Number(isAvoidable && all.some(loses));
    }),
  );
  expect(needless).toBeGreaterThan(0);
});
