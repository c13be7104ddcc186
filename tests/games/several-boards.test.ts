import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawGrid } from '../../src/games/grid.js';
import { parseBoard } from '../../src/games/stars/rules/board-text/parse.js';
import { expectRefusal, openClub } from '../support/club.js';
import { boardFileRows, fixture } from '../support/fixtures.js';

const file = fixture('board.txt');
const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;

function read(text) {
  const result = parseBoard(text);
  return result.ok ? result.value.board.rows : result.fault;
}

it.each([
  ['a blank line', `${file}\n${file}`, 8, 0],
  ['a line of separators', `${file},,,\n${file}`.replaceAll(' ', ','), 8, 0],
  ['a title and a footer', `My boards\n\n${file}\n${file}\nby me`, 8, 0],
  ['double spacing', `${file}\n${file}`.replaceAll('\n', '\r\r\n'), 8, 0],
  ['more rows than a board may have', [file, file, file].join('\n'), 8, 0],
  ['a blank column', 'A,B,,C,D\nE,F,,G,H', 0, 2],
  ['two code fences', `${fenced(file)}\n${fenced(file)}`, 8, 0],
  ['two drawings', `${fenced(drawGrid(boardFileRows))}\n`.repeat(2), 8, 0],
])('refuses square boards with %s', (_, text, row, column) => {
  expect(read(text)).toEqual({ code: 'severalBoards', row, column });
});

it.each([
  ['no gap', 'AB\nCD\nEF\nGH', ['AB', 'CD', 'EF', 'GH']],
  ['a gap after every row', 'AB\n\nCD\n\nEF\n\nGH', ['AB', 'CD', 'EF', 'GH']],
  ['a gap between halves', 'ABCD\nABCD\n\nEFGH\nEFGH', ['ABCD', 'ABCD', 'EFGH', 'EFGH']],
  ['a gap under its title', 'My board\nof today\n\nA B\nC D', ['AB', 'CD']],
  ['indexes that run on', '  0 1\n0 A B\n1 C D\n\n2 E F\n3 G H', ['AB', 'CD', 'EF', 'GH']],
])('reads one board with %s', (_, text, rows) => {
  expect(read(text)).toEqual(rows);
});

it('never joins square boards, of whatever sizes and however they are written', () => {
  const square = (side) => `${'ABCDEFGH'.slice(0, side)}\n`.repeat(side);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 2, maxLength: 3 }),
      fc.constantFrom('', ' ', ',', '\t'),
      fc.constantFrom('\n', '\n\n', ' \n', ';;\n', 'Next one\n'),
      (sides, between, gap) => {
        const boards = sides.map((side) =>
          square(side).replace(/\B/g, (_, at, all) => (/\w/.test(all[at] ?? '') ? between : '')),
        );
        expect(parseBoard(boards.join(gap)).ok).toBe(false);
      },
    ),
  );
});

it("says where the second begins, and leaves the channel's game alone", async () => {
  const club = await openClub();
  const upload = club.discord.attachment(`${file}\n${file}`);
  await expectRefusal(
    club,
    () => club.admin.type('/start stars', { file: upload }),
    /several boards.*row 8, column 0/,
  );
});
