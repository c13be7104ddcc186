import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { plainText } from '../../src/terminal/plain-text.js';
import { fixturePath, sampleStars } from '../support/fixtures.js';
import { run, scratchFolder } from '../support/program.js';

async function play(lines, cwd = scratchFolder()) {
  const { code, stdout, stderr } = await run(['play'], `${lines.join('\n')}\n`, { cwd });
  expect([code, stderr]).toEqual([0, '']);
  return stdout;
}

it('opens when there is no token, after saying how to connect', async () => {
  const { code, stdout } = await run([], '/start stars\n');
  expect(stdout).toMatch(/DISCORD_TOKEN[^]*developers\/applications[^]*Next: Sith Youngling/);
  expect(code).toBe(0);
});

it('plays the sample game by slash commands, with options in order or by name', async () => {
  const lines = sampleStars.picks.flatMap(({ move: { swap, y, x, dir } }, index) => [
    ...(swap ? [`/swap ${swap.join(' ')}`] : []),
    index % 2 === 0 ? `/pick ${y} ${x} ${dir}` : `/pick dir:${dir} y:${y} x: ${x}`,
  ]);
  const screen = await play(['/start stars', ...lines]);
  expect(screen).toMatch(/Score: Jedi 29 vs. Sith 35[^]*Game Over!\nSith wins!/);
  expect(screen).not.toMatch(/\*\*|```|<@/);
});

it('takes a bare row and column for a pick, shows no numbers, and never says tap', async () => {
  const screen = await play([
    '/settings style:picture',
    '/help',
    '/start stars',
    '1,5',
    '(0, 0), v',
    '0,1,h',
  ]);
  expect(screen).toMatch(/took DDD across[^]*took AAAAAA down[^]*took BBBBBBB across/);
  expect(screen).not.toMatch(/\btap|Other picks/i);
});

it('takes the lessons, where a bare pick is for the lesson and not the game', async () => {
  const screen = await play([
    '/start stars',
    '/learn',
    '0,0',
    '1,1',
    'next lesson',
    '/puzzle',
    '/board',
    '1,5',
  ]);
  expect(screen).toMatch(
    /Lesson 1 of 5[^]*starts again[^]*Solved![^]*Lesson 2 of 5[^]*try 1 of 3[^]*took DDD across/,
  );
  expect(screen).not.toMatch(/picture|Other picks/);
});

it('plays the sample game by controls alone, through a restart', async () => {
  const cwd = scratchFolder();
  const taps = sampleStars.picks.map(({ seat, move: { swap, y, x, dir } }, index) => {
    // The board has two pick menus, How to play and More, and may have the swap menu, the finish button and Learn.
    const onBoard =
      4 + Number(seat % 3 === 2) + Number(index > 18) + Number(index === 0 || index === 3);
    const inRow = onBoard + (dir === 'h' ? 1 : 2);
    return swap
      ? [`3 ${swap.join(' ')}`, `${onBoard + 2} ${y}`, `${inRow} ${y},${x},${dir}`]
      : [`2 ${y}`, `${inRow} ${x}`];
  });
  await play(['/start stars', ...taps.slice(0, 10).flat()], cwd);
  const screen = await play(taps.slice(10).flat(), cwd);
  expect(screen).toMatch(/still on[^]*Stars left: 22[^]*Score: Jedi 29 vs. Sith 35[^]*Rematch/);
});

it('plays Ring Race by its button, through a restart', async () => {
  const cwd = scratchFolder();
  await play(['/start ring seed:2', ...Array(9).fill('1')], cwd);
  expect(await play(Array(10).fill('roll'), cwd)).toContain('Player A wins!');
});

it('takes a board from a file or from the line, and warns of a miss', async () => {
  const screen = await play([
    `/start stars file:${fixturePath('board.txt')}`,
    '/reset',
    '/start stars board:A B / C D rounds:3 sith_name:*Red* team',
    '/pick 5 5',
    'Pick anyway',
  ]);
  expect(screen).toContain('0 A A A B B E C B');
  expect(screen).toMatch(
    /0 A B\n1 C D[^]*Round 1 of 3[^]*off the board[^]*\*Red\* team Youngling\) missed/,
  );
});

it.each([
  ['/dance', 'There is no command /dance'],
  ['/start', 'Type /start stars or /start ring'],
  ['/start stars colour:red', 'There is no option colour'],
  ['/start stars file:nowhere.txt', 'could not be opened'],
  ['/start stars sith:@ann', 'only you at this table'],
  ['/pick 1', 'x is missing'],
  ['/pick one 1', 'y must be a whole number'],
  ['/pick 1 1 d', 'dir must be one of h, v'],
  ['/roll 6', 'no options'],
  ['7', 'There is no control [7]'],
])('explains %j and carries on', async (line, reason) => {
  const screen = await play([line, '/help']);
  expect(screen).toContain(reason);
  expect(screen).toContain('Youngling');
});

it('waits for the computer in a script, and saves the chart of a review', async () => {
  const cwd = scratchFolder();
  const screen = await play(
    ['/start stars board:AA/BC computer:sith sith_lineup:Y', '/pick 1 0', '/pick 1 1', 'Review'],
    cwd,
  );
  expect(screen).toMatch(/🤖 Sith Youngling took AA[^]*Draw game![^]*Lost against best play/);
  expect(readdirSync(cwd)).toContain(/Saved (\S+):/.exec(screen)![1]);
});

it('plays the computer with /play, by typed picks or by the pick menu', async () => {
  expect(await play(['/play', '/pick 0 0'])).toMatch(
    /Touching pairs[^]*\[1\] Choose a pick[^]*Sith Master\) took[^]*🤖 Jedi Youngling took/,
  );
  expect(await play(['/start stars', '1 0,1,h'])).toContain('took BBB across from (0, 1)');
});

it('wraps lines at words, and leaves boards whole', () => {
  const markdown =
    '```\n0 A B C D E F\n```\n**Next:** one two three\nten letter\nunbreakable-word ends\nunbreakable-word';
  expect(plainText(markdown, 10)).toBe(
    '0 A B C D E F\nNext: one\ntwo three\nten letter\nunbreakable-word\nends\nunbreakable-word',
  );
});
