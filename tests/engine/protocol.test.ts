import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerLine } from '../../src/games/stars/engine/protocol.js';
import { CLASSIC_ROWS } from '../../src/games/stars/rules/board.js';
import { launch } from '../support/program.js';
import { until } from '../support/until.js';

const ask = (question) => JSON.parse(answerLine(JSON.stringify(question)));

it('answers each line as it comes, bad ones too', async () => {
  const { child, output, exited } = launch(['engine']);
  child.stdin.write('{"rows":["AB","CD","AE"],"seat":5,"ms":5000,"roundsLeft":1}\n');
  await until('an answer', () => output.stdout.endsWith('\n'));
  expect(JSON.parse(output.stdout)).toEqual({
    swap: expect.any(Array),
    y: expect.any(Number),
    x: 0,
    dir: 'v',
    value: 2,
    exact: true,
  });
  child.stdin.end('nonsense\n');
  expect(await exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('{"error":"The line is not JSON"}\n'),
  });
});

it('counts from the seat, with or without a round limit', () => {
  const rows = ['ABC', 'DEF'];
  const values = [
    { seat: 0 },
    { seat: 4 },
    { seat: 0, roundsLeft: 1 },
    { seat: 2, roundsLeft: 2 },
  ].map((turn) => ask({ rows, ms: 5000, ...turn }).value);
  expect(values).toEqual([0, 0, 3, -2]);
});

it('does not call an estimate exact', () => {
  expect(ask({ rows: CLASSIC_ROWS, seat: 0, ms: 5 })).toMatchObject({
    swap: null,
    dir: 'h',
    exact: false,
  });
});

it.each([
  [{ rows: ['AB', 'A'], seat: 0 }, 'rows'],
  [{ rows: ['AB', 'ABC'], seat: 0 }, 'same length'],
  [{ rows: ['..', '..'], seat: 0 }, 'must hold a star'],
  [{ rows: ['AB', 'AB'], seat: 6 }, 'seat must be 0 to 5'],
  [{ rows: ['AB', 'AB'], seat: 0, ms: -1 }, 'ms'],
  [{ rows: ['AB', 'AB'], seat: 0, roundsLeft: 0 }, 'roundsLeft'],
  [{ rows: ['AB', 'AB'], seat: 0, mode: 'blitz' }, 'mode must be one of'],
  [{ rows: ['AB', 'AB'], seat: 0, mode: 'duel', lead: 0.5 }, 'lead'],
  [{ rows: ['AB', 'BA'], seat: 0, mode: 'duel' }, 'touching pair'],
  [[], 'JSON object'],
])('names the fault in %j', (question, reason) => {
  expect(ask(question)).toEqual({ error: expect.stringContaining(reason) });
});

it('gives an error for any other JSON', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.jsonValue(), fc.record({ rows: fc.jsonValue(), seat: fc.jsonValue() })),
      (value) => {
        expect(ask(value)).toEqual({ error: expect.any(String) });
      },
    ),
  );
});

it('says who wins a duel, by the lead', () => {
  const duel = { rows: ['AAB', 'CDE'], seat: 2, ms: 5000, mode: 'duel' };
  expect(ask({ ...duel, lead: -2 })).toMatchObject({ value: 2, exact: true, wins: true });
  expect(ask({ ...duel, lead: -3 })).toMatchObject({ value: 2, exact: true, wins: false });
  const early = ask({ ...duel, rows: CLASSIC_ROWS, ms: 5 });
  expect(Object.keys(early)).toEqual(['swap', 'y', 'x', 'dir', 'value', 'exact']);
});
