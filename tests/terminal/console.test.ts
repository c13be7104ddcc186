import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fixturePath, sampleRing, sampleStars } from '../support/fixtures.js';
import { run, scratchFolder } from '../support/program.js';

const spaced = (row) => row.split('').join(' ');
const drawn = (rows) =>
  `  0 1 2 3 4 5 6 7\n${rows.map((row, y) => `${y} ${spaced(row)}\n`).join('')}`;
const stars = (...lines) => run(['console', 'stars'], `${lines.join('\n')}\n`);

function boardFile(text) {
  const path = join(scratchFolder(), 'board.txt');
  writeFileSync(path, text);
  return path;
}

describe('console stars', () => {
  it('holds the sample dialogue to the letter', async () => {
    const typed = ['', '100'];
    let expected = `Enter board file name: How many rounds to play? Initial board:\n${drawn(sampleStars.board)}`;
    let rows = sampleStars.board;
    for (const { round, seat, move, starsLeft, score, rowsAfter } of sampleStars.picks) {
      const [slot, team] = [seat % 3, seat < 3 ? 'Sith' : 'Jedi'];
      if (slot === 0) expected += `Round ${round}:\n`;
      expected += `${team}: ${['Youngling, maxStars: 3', 'Padawan, maxStars: 6', 'Master'][slot]}\n`;
      if (slot === 2) {
        const [r1, r2] = move.swap ?? [0, 0];
        typed.push(move.swap ? `y ${r1} ${r2}` : 'n');
        expected += `Swap rows? ${drawn(rows.with(r1, rows[r2]).with(r2, rows[r1]))}`;
      }
      typed.push(`${move.y} ${move.x}${slot === 0 ? '' : ` ${move.dir}`}`);
      expected += `Enter (y, x${slot === 0 ? '' : ', h/v'}): ${drawn(rowsAfter)}Stars left: ${starsLeft}\n`;
      if (slot === 2) expected += `Score: Jedi ${score.jedi} vs. Sith ${score.sith}\n`;
      rows = rowsAfter;
    }
    expect(await stars(...typed)).toEqual({
      code: 0,
      stderr: '',
      stdout: `${expected}Game Over!\nSith wins!\n`,
    });
  });

  it('asks again after bad input, and scores a miss in silence', async () => {
    const { code, stdout } = await stars(
      fixturePath('board.txt'),
      'many',
      '1',
      'a b',
      '1.5 2',
      '0 0 v',
      '9 9',
      '0 0 x',
      '0 0',
      '-1 0 h',
      'maybe',
      'y 0 8',
      'y 0 z',
      'n',
      '8 8 v',
    );
    const [number, direction] = ['Invalid input:', 'Invalid input for direction!'];
    expect(stdout.match(/Invalid input(:| for direction!)|Stars left: \d+/g)).toEqual([
      number,
      number,
      number,
      direction,
      'Stars left: 64',
      direction,
      direction,
      'Stars left: 64',
      number,
      number,
      number,
      'Stars left: 64',
    ]);
    expect(stdout).toMatch(/Score: Jedi 0 vs. Sith 0\nGame Over!\nDraw game!\n$/);
    expect(code).toBe(0);
  });

  it('ends in mid-round', async () => {
    const { stdout } = await stars(
      boardFile('A A\n. .\n'),
      '',
      '9 9',
      '9 9 h',
      'n',
      '9 9 h',
      '0 0',
    );
    expect(stdout).toMatch(/Stars left: 0\nScore: Jedi 2 vs. Sith 0\nGame Over!\nJedi wins!\n$/);
  });

  it('exits 1 for a file that is missing or faulty, and for input that ends early', async () => {
    for (const path of ['nowhere.txt', '.']) {
      expect(await stars(path)).toMatchObject({
        code: 1,
        stdout: 'Enter board file name: File could not be opened\n',
      });
    }
    expect(await stars(boardFile('A B\nA *'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Row 1, column 1 .* holds “\*”/),
    });
    expect(await stars('', '3', '1 5')).toMatchObject({
      code: 1,
      stderr: 'The input ended before the game did.\n',
    });
  });
});

describe('console ring', () => {
  it('replays the sample', async () => {
    const { code, stdout } = await run([
      'console',
      'ring',
      '--dice',
      sampleRing.map(({ die }) => die).join(),
    ]);
    const turns = sampleRing.map(
      ({ player, die, board }) =>
        `Player ${player} rolled ${die}\n${board.map(spaced).join('\n')}\n`,
    );
    expect([code, stdout]).toEqual([0, `${turns.join('')}Player A wins!\n`]);
  });

  it('asks again for a seed that is no integer', async () => {
    const { stdout } = await run(['console', 'ring'], 'lucky\n2\n');
    expect(stdout).toMatch(/^Enter seed: Invalid input:[^]*Player A wins!\n$/);
  });

  it.each([
    ['5,7', '"7" is not one'],
    ['5,2', 'ran out'],
  ])('exits 1 for the dice %s', async (dice, reason) => {
    expect(await run(['console', 'ring', '--dice', dice])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});
