import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawGrid } from '../../src/games/grid.js';
import { parseBoard, parseBoardFile } from '../../src/games/stars/board-text/parse.js';
import { anyRows } from '../support/arbitraries.js';
import { boardFileRows as rows, fixture } from '../support/fixtures.js';

const file = fixture('board.txt');
const packed = rows.join('\n');
const drawing = drawGrid(rows);
const fenced = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``;
const flat = (text) => text.replaceAll('\n', ' ');
const utf16 = Buffer.from(`\ufeff${file}`, 'utf16le');

function read(input) {
  const result = parseBoardFile(Buffer.from(input));
  return result.ok ? result.value.rows : result.fault;
}

describe('one board, however it is written', () => {
  it.each(
    Object.entries({
      standard: file,
      CRLF: file.replaceAll('\n', '\r\n'),
      CR: file.replaceAll('\n', '\r'),
      'no final newline': file.trimEnd(),
      'blank lines': `\n\n${file.replaceAll('\n', '\n \n')}`,
      'lines of separators': `,,,\n${file};;;\n"",""\n\t\t`,
      'trailing and doubled spaces': file.replaceAll(' ', '  ').replaceAll('\n', ' \n'),
      'non-breaking spaces': file.replaceAll(' ', '\u00a0'),
      'non-breaking spaces saved as ANSI': Buffer.from(file.replaceAll(' ', '\u00a0'), 'latin1'),
      'UTF-8 with BOM': `\ufeff${file}`,
      'UTF-16 LE': utf16,
      'UTF-16 BE': Buffer.from(utf16).swap16(),
      'lower case': file.toLowerCase(),
      tabs: file.replaceAll(' ', '\t'),
      commas: file.replaceAll(' ', ','),
      'commas and spaces': file.replaceAll(' ', ', '),
      semicolons: file.replaceAll(' ', ';'),
      quoted: file.replace(/\w/g, '"$&"').replaceAll(' ', ','),
      'blank spreadsheet columns': file.replaceAll(' ', ',').replace(/^.+$/gm, ',$&,,'),
      packed,
      title: `My board\n${file}`,
      'title with as many letters as a row': `Big board\n${file}`,
      'one-word title': `Galaxies\n${file}`,
      'spreadsheet title': `Friday,,,,,,,\n${file.replaceAll(' ', ',')}`,
      'title over packed rows': `Level 2\n${packed}`,
      'one-word title over packed rows': `Board\n${packed}`,
      drawing,
      'fenced drawing': fenced(drawing),
      'titled drawing': `Friday\n${drawing}`,
      'coloured drawing': fenced(drawing.replaceAll('A', '\x1b[1;31mA\x1b[0m'), 'ansi'),
      'whole message': `${fenced(drawing)}\n**Score: Jedi 0 vs. Sith 0**`,
      'whole message as it is shown': `${drawing}\nScore: Jedi 0 vs. Sith 0\nRound 1`,
      'whole message, flattened': flat(
        `${drawing}\n@ann took A at (0, 0)\nScore: Jedi 0 vs. Sith 1`,
      ),
      'title as wide as packed rows': `Practice\n${packed}`,
      'a stray space in the first packed row': packed.replace('AAAB', 'AAAB '),
      'a missing space in the first row': file.replace('A A A B B E', 'AAABBE'),
      slashes: rows.join('/'),
      'spaced slashes': file.replaceAll('\n', ' / '),
      words: rows.join(' '),
      'square of letters': flat(file),
      'square of packed letters': rows.join(''),
      'flattened commas': flat(file.replaceAll(' ', ',')),
      'flattened drawing': flat(drawing),
      'flattened fenced drawing': flat(fenced(drawing, 'ansi')),
    }),
  )('%s', (_, input) => {
    expect(read(input)).toEqual(rows);
  });

  it('keeps the shape of a flattened spreadsheet whose cells would make a square', () => {
    expect(read('A,A,A,A,B,B,B,B C,C,C,C,D,D,D,D')).toEqual(['AAAABBBB', 'CCCCDDDD']);
  });

  it('reads the ellipsis that a phone makes of three dots', () => {
    expect(read('A… BBBB')).toEqual(['A...', 'BBBB']);
  });
});

describe('refusals', () => {
  it.each([
    ['A B C\nA B\nA B C', { code: 'unevenRow', row: 1, length: 2, expected: 3 }],
    ['A B\nA B C\nA B C', { code: 'unevenRow', row: 0, length: 2, expected: 3 }],
    ['A\nA B C\nA B C', { code: 'unevenRow', row: 0, length: 1, expected: 3 }],
    ['AB\nABC\nABC', { code: 'unevenRow', row: 0, length: 2, expected: 3 }],
    ['Abb\nACCC\nADDB', { code: 'unevenRow', row: 0, length: 3, expected: 4 }],
    ['ABC AB ABC', { code: 'unevenRow', row: 1, length: 2, expected: 3 }],
    ['A B\nA 7', { code: 'badCharacter', row: 1, column: 1, character: '7' }],
    ['A ? B\nA B C\nA B C', { code: 'badCharacter', row: 0, column: 1, character: '?' }],
    ['A⭐/AB', { code: 'badCharacter', row: 0, column: 1, character: '⭐' }],
    ['Aß/AB', { code: 'badCharacter', row: 0, column: 1, character: 'ß' }],
    ['A,,B\n,A,B', { code: 'blankCell', row: 0, column: 1 }],
    ['A B C D E', { code: 'notSquare', letters: 5 }],
    ['../..', { code: 'noStars' }],
    ['', { code: 'noStars' }],
    ['ABCD', { code: 'badSize', height: 1, width: 4 }],
    ['A\nB', { code: 'badSize', height: 2, width: 1 }],
    ['AB\n'.repeat(17), { code: 'badSize', height: 17, width: 2 }],
    [`${'A'.repeat(17)}\n`.repeat(2), { code: 'badSize', height: 2, width: 17 }],
    ['\x89PNG\r\n\x1a\n\0\0', { code: 'notText' }],
  ])('%j', (input, fault) => {
    expect(read(input)).toEqual(fault);
  });

  it('begin one byte over 64 KB', () => {
    expect(read(file.padEnd(65_536))).toEqual(rows);
    expect(read(file.padEnd(65_537))).toEqual({ code: 'tooLarge', bytes: 65_537 });
  });
});

describe('properties', () => {
  it('a drawn board parses back to itself, also fenced and flattened', () => {
    fc.assert(
      fc.property(anyRows(), (board) => {
        const drawn = drawGrid(board);
        for (const text of [drawn, fenced(drawn), flat(drawn), flat(fenced(drawn))]) {
          expect(read(text)).toEqual(board);
        }
      }),
    );
  });

  it('any separator, line end and letter case give the same board', () => {
    const between = fc.constantFrom('', ' ', '\t', ',', ';', ' , ');
    const ending = fc.constantFrom('\n', '\r\n', '\r', '/');
    fc.assert(
      fc.property(anyRows('AbCz.'), between, ending, (board, separator, end) => {
        const text = board.map((row) => row.split('').join(separator)).join(end);
        expect(read(text)).toEqual(board.map((row) => row.toUpperCase()));
      }),
    );
  });

  it('any bytes give a playable board or a refusal', () => {
    const scraps = fc.constantFrom(...'A b . 0 1 2 / , ; " ``` é'.split(' '), ' ', '\n', '\t');
    const results = fc.oneof(
      fc.uint8Array({ maxLength: 300 }).map(parseBoardFile),
      fc.uint8Array().map((bytes) => parseBoardFile(Uint8Array.of(0xff, 0xfe, ...bytes))),
      fc.string({ unit: 'binary' }).map(parseBoard),
      fc.string({ unit: scraps, maxLength: 30 }).map(parseBoard),
    );
    fc.assert(
      fc.property(results, (result) => {
        const summary = result.ok ? `${result.value.rows.join('/')}/` : result.fault.code;
        expect(summary).toMatch(result.ok ? /^([A-Z.]{2,16}\/){2,16}$/ : /^[a-z]\w+$/);
      }),
      { numRuns: 5000 },
    );
  });
});
