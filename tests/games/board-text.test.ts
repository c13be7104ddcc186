import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawGrid } from '../../src/games/grid.js';
import { parseBoard, parseBoardFile } from '../../src/games/stars/rules/board-text/parse.js';
import { anyRows } from '../support/arbitraries.js';
import { boardFileRows as rows, fixture } from '../support/fixtures.js';

const file = fixture('board.txt');
const packed = rows.join('\n');
const drawing = drawGrid(rows);
const fenced = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``;
const flat = (text) => text.replaceAll('\n', ' ');
const ansi = (text) => Buffer.from(text.replaceAll('…', '\x85'), 'latin1');
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (c: string) => c.charCodeAt(0)).buffer);
const written = (board, separator) => board.map((row) => row.split('').join(separator));
const utf16 = Buffer.from(`\ufeff${file}`, 'utf16le');

function read(input) {
  const result = parseBoardFile(Buffer.from(input));
  return result.ok ? result.value.board.rows : result.fault;
}

function readAll(input) {
  const result = parseBoardFile(Buffer.from(input));
  return result.ok
    ? { rows: result.value.board.rows, skipped: result.value.skipped }
    : result.fault;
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
      'doubled and trailing ones, as ANSI': ansi(file.replace(/ |$/gm, '\u00a0\u00a0')),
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
      drawing,
      'fenced drawing': fenced(drawing),
      'coloured drawing': fenced(drawing.replaceAll('A', '\x1b[1;31mA\x1b[0m'), 'ansi'),
      'whole message': `${fenced(drawing)}\n**Score: Jedi 0 vs. Sith 0**`,
      'whole message as it is shown': `${drawing}\nScore: Jedi 0 vs. Sith 0\nRound 1`,
      'whole message, flattened': flat(
        `${drawing}\n@ann took A at (0, 0)\nScore: Jedi 0 vs. Sith 1`,
      ),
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
    expect(readAll(input)).toEqual({ rows, skipped: [] });
  });

  it.each(['Abb acc add', 'Abb/acc/add', 'ABB/acc/Add', 'Abb\nAcc\nAdd', 'a b b\nA C C\nA d D'])(
    'reads %j in spite of its mixed case',
    (input) => {
      expect(readAll(input)).toEqual({ rows: ['ABB', 'ACC', 'ADD'], skipped: [] });
    },
  );

  it('keeps the shape of a flattened spreadsheet whose cells would make a square', () => {
    expect(read('A,A,A,A,B,B,B,B C,C,C,C,D,D,D,D')).toEqual(['AAAABBBB', 'CCCCDDDD']);
  });

  it('reads the ellipsis that a phone makes of three dots', () => {
    expect(read('A… BBBB')).toEqual(['A...', 'BBBB']);
  });
});

describe('what is skipped is named', () => {
  const commas = file.replaceAll(' ', ',');

  it.each([
    [`My board\n${file}`, ['My board']],
    [`MY BOARD\n${file}`, ['MY BOARD']],
    [`Big board\n${file}`, ['Big board']],
    [`Galaxies\n${file}`, ['Galaxies']],
    [`A board\n8 x 8 cells\n${file}by me`, ['A board', '8 x 8 cells', 'by me']],
    [`Friday,,,,,,,\n${commas}`, ['Friday']],
    [`Level 2\n${packed}`, ['Level 2']],
    [`Board\n${packed}`, ['Board']],
    [`Board\n${packed.toLowerCase()}`, ['Board']],
    [`星图\n${packed}`, ['星图']],
    [`Practice\n${packed}\nby myself`, ['Practice', 'by myself']],
    [`Practice ${flat(packed)}`, ['Practice']],
    [`Friday\n${drawing}\nScore`, ['Friday']],
    [flat(`Friday\n${drawing}\nScore`), ['Friday']],
    [`Try this\n${fenced(file)}\nby me`, ['Try this', 'by me']],
    [commas.replace('\n', ',top\n'), ['top']],
    [`${file.trimEnd()} <- last row`, ['<- last row']],
    [commas.replaceAll('\n', ',note\n'), rows.map(() => 'note')],
    [ansi(`Été\n${packed}`), ['\ufffdt\ufffd']],
    [ansi(`déjà vu\n${file}`), ['d\ufffdj\ufffd vu']],
    [ansi(`Café\n${file.replaceAll(' ', '\u00a0')}`), ['Caf\ufffd']],
  ])('case %#', (input, skipped) => {
    expect(readAll(input)).toEqual({ rows, skipped });
  });
});

describe('another encoding', () => {
  it.each([
    ansi('AB…CD\nEF…GH'),
    ansi('AB…CD/EF…GH'),
    ansi('AB…CD\nEFGHIJK\nEFGHIJK'),
    ansi('A…B\nCDEFG\nCDEFG'),
    ansi('A…B\nC…D\nEFGHI'),
    ansi('A…B…\nC……D'),
    ansi('ABC\nDEF\n…'),
    ansi('A … B\nC … D'),
    ansi('A É\nC D'),
    Buffer.from(file, 'utf16le'),
    Buffer.from(file, 'utf16le').swap16(),
    utf32(`\ufeff${file}`),
  ])('is refused: case %#', (bytes) => {
    expect(read(bytes)).toEqual({ code: 'notUtf8' });
  });
});

describe('refusals', () => {
  it.each([
    ['AAAB BECB\nABCDDECE\nBBDDDEEC', 0, 'AAAB BECB'],
    ['AA B\nA B C\nA B C', 0, 'AA B'],
    ['Abb\nACCC\nADDB', 0, 'Abb'],
    ['B Y M E\nB Y M E\nBY ME', 2, 'BY ME'],
    ['abcd\nabcd\nby me', 2, 'by me'],
    ['A B C D\nby me\nA B C D', 1, 'by me'],
    ['top,A,B\nA,B\nA,B', 0, 'top,A,B'],
    ['A,B,top\nA,B,C\nA,B,C', 0, 'A,B,top'],
    ['A,B,a note\nC,D,a word', 0, 'A,B,a note'],
    ['A B AB\nA B AA', 0, 'A B AB'],
    ['ABBB top\nACCD\nACCD', 0, 'ABBB top'],
    ['ABBB top\nACCD low', 0, 'ABBB top'],
    ['abcd/abcd/by me', 2, 'by me'],
    ['0 1\n0 A B\n1 A B\nlast 2 A B', 2, 'last 2 A B'],
  ])('%j may or may not have another row', (input, row, text) => {
    expect(read(input)).toEqual({ code: 'unclearRow', row, text });
  });

  it.each([
    ['0 1 2\n0 A B C\n1 A B\n2 A B C\nScore', 'unevenRow'],
    ['0 1 2\n0 A B C\n1 A B C\n2 A B\nScore', 'unevenRow'],
    ['0 1 2\n0 A B C\n1 A B C\n2 A B C D', 'unevenRow'],
    ['0 1 2\n0 A B C\n1 A B C\n2 A 7 C\n3 A B C', 'badCharacter'],
    ['0 1 2\n0 A B C\n1 A B C\n2 ? B C', 'badCharacter'],
    ['0 1 2\n0 A B C\n1 A B C\n3 A B C', 'badCharacter'],
  ])('the damaged drawing %j is not cut short', (input, code) => {
    expect(read(input)).toMatchObject({ code });
    expect(read(flat(input))).toHaveProperty('code');
  });

  it.each([
    ['A B C\nA B\nA B C', { code: 'unevenRow', row: 1, length: 2, expected: 3 }],
    ['A B\nA B C\nA B C', { code: 'unevenRow', row: 0, length: 2, expected: 3 }],
    ['A\nA B C\nA B C', { code: 'unevenRow', row: 0, length: 1, expected: 3 }],
    ['AB\nABC\nABC', { code: 'unevenRow', row: 0, length: 2, expected: 3 }],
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
  it('a drawing reads back under any caption, also fenced and flattened', () => {
    const anyCaption = fc.constantFrom(
      '',
      '**Score: Jedi 0 vs. Sith 0**\nStars left: 4',
      'A vous de jouer',
      'À vous : 2 étoiles',
      'Y ahora, 2 a 1',
      '2 a 1 para los Sith',
      '2 Sterne\n3 Sterne',
      '@ann took 2 A at (0, 1)\nType /pick 0 1 h',
      'I took 3 B and 4 C',
      '轮 到 你',
      '🎉',
    );
    fc.assert(
      fc.property(anyRows('ABCZ.', 3), anyRows(), anyCaption, (small, large, caption) => {
        for (const board of [small, large]) {
          for (const drawn of [drawGrid(board), fenced(drawGrid(board))]) {
            const message = `${drawn}\n${caption}`;
            expect(readAll(message)).toEqual({ rows: board, skipped: [] });
            expect(readAll(flat(message))).toEqual({ rows: board, skipped: [] });
          }
        }
      }),
    );
  });

  const between = fc.constantFrom('', ' ', '\t', ',', ';', ' , ', '\u00a0');
  const anyBoard = fc
    .tuple(fc.oneof(anyRows(), anyRows('ABCZ.', 5), anyRows('BYMETOP', 5)), fc.boolean())
    .map(([board, isLower]) => board.map((row) => (isLower ? row.toLowerCase() : row)));
  const upper = (board) => board.map((row) => row.toUpperCase());

  it('any separator, line end, letter case and encoding give the same board', () => {
    const ending = fc.constantFrom('\n', '\r\n', '\r', '/');
    fc.assert(
      fc.property(anyBoard, between, ending, (board, separator, end) => {
        const text = written(board, separator).join(end);
        for (const input of [text, ansi(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
          expect(readAll(input)).toEqual({ rows: upper(board), skipped: [] });
        }
      }),
    );
  });

  it('words above, below or beside the rows are named or refused, and change no board', () => {
    const anyWords = fc.constantFrom('by me', 'BY ME', 'Top', 'a note', 'my top row', 'No 1');
    const anyPlace = fc.constantFrom('above', 'below', 'left', 'right');
    fc.assert(
      fc.property(
        anyBoard,
        between,
        anyWords,
        anyPlace,
        fc.nat(),
        (board, gap, words, place, n) => {
          const lines = written(board, gap);
          const y = n % lines.length;
          if (place === 'above') lines.unshift(words);
          if (place === 'below') lines.push(words);
          if (place === 'left') lines[y] = words + (gap || ' ') + lines[y];
          if (place === 'right') lines[y] += (gap || ' ') + words;
          const result = readAll(lines.join('\n'));
          expect(result).toBeOneOf([
            { rows: upper(board), skipped: [words] },
            expect.objectContaining({ code: expect.any(String) }),
          ]);
        },
      ),
      { numRuns: 1000 },
    );
  });

  it('an ANSI ellipsis among letters is never read as another board', () => {
    const anyRow = fc.array(fc.constantFrom('ABC', 'CBA', '…'), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(anyRow, { minLength: 2, maxLength: 5 }), (board) => {
        const text = board.map((row) => row.join('')).join('\n');
        expect(read(ansi(text))).toEqual(text.includes('…') ? { code: 'notUtf8' } : read(text));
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
        const summary = result.ok ? `${result.value.board.rows.join('/')}/` : result.fault.code;
        expect(summary).toMatch(result.ok ? /^([A-Z.]{2,16}\/){2,16}$/ : /^[a-z]\w+$/);
      }),
      { numRuns: 5000 },
    );
  });
});
