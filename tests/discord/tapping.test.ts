import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { expectRefusal, openClub } from '../support/club.js';
import { isOver, pickAny, pickTimes, tapMove } from '../support/play.js';

async function openSolo(options = {}) {
  const club = await openClub();
  const { admin } = club;
  const board = await admin.type('/start stars', { sith: admin, jedi: admin, ...options });
  return { ...club, board };
}

const labelsOf = (message, prompt) => message.control(prompt).options.map(({ label }) => label);

describe('menus', () => {
  it("offer the rows with stars, then that row's picks in board order", async () => {
    const { admin, board } = await openSolo({ board: '.AAB/..../.A.B', sith_lineup: 'Y P' });
    expect(board.control('choose a row').options.map(({ value }) => value)).toEqual(['0', '2']);
    const youngling = await admin.choose('choose a row', 0);
    expect(youngling.isPrivate).toBe(true);
    expect(youngling.control('Pick down')).toBeUndefined();
    expect(labelsOf(youngling, 'Pick across')).toEqual([
      '(0, 1) A: 2 stars',
      '(0, 2) A: 1 star',
      '(0, 3) B: 1 star',
    ]);
    expect(await admin.choose('another row', 2)).toBe(youngling);
    await admin.choose('Pick across', 1);
    expect(youngling.deleted).toBe(true);
    expect(labelsOf(await admin.choose('choose a row', 2), 'Pick down')).toEqual([
      '(2, 3) B: 1 star',
    ]);
  });

  it('reach the far corner of the largest board in two choices', async () => {
    const { admin } = await openSolo({ board: `${'AB'.repeat(8)}/`.repeat(16), sith_lineup: 'M' });
    const board = await tapMove(admin, { y: 15, x: 15, dir: 'v' });
    expect(board.rows!.at(-1)).toBe(`${'AB'.repeat(7)}A.`);
  });

  it('preview a swap privately, and play it only with its pick', async () => {
    const game = await openSolo({ board: 'AA/BB/CC', sith_lineup: 'M' });
    const preview = await expectRefusal(
      game,
      () => game.admin.choose('two rows', [2, 0]),
      'Preview',
    );
    expect(preview.rows).toEqual(['CC', 'BB', 'AA']);
    const board = await game.admin.choose('Choose a pick', '0,0,h');
    expect(board.rows).toEqual(['..', 'BB', 'AA']);
  });

  it('move only the Youngling when two picks are chosen from one menu', async () => {
    const { admin, channel } = await openSolo();
    const menu = await admin.choose('choose a row', 0);
    const answers = await Promise.all([1, 2].map((x) => admin.choose('Pick across', x, menu)));
    expect(answers.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);
    expect(channel.latest.text).toMatch(/Stars left: 61[^]*Next: Sith Padawan/);
  });

  it("explain a click on an emptied row, after the end, and on the last game's board", async () => {
    const game = await openSolo({ board: 'AA/BC' });
    const { admin, board } = game;
    await game.restart(); // So that the first board is never tidied away.
    await admin.type('/pick 0 0');
    await expectRefusal(game, () => admin.choose('choose a row', 0, board), 'no stars any more');
    await pickTimes(admin, 2);
    await expectRefusal(game, () => admin.choose('choose a row', 1, board), 'game is over');
    await admin.type('/start stars');
    await expectRefusal(game, () => admin.choose('choose a row', 0, board), 'earlier game');
  });

  it('roll once for a Roll button pressed twice, and answer a control that is unknown', async () => {
    const club = await openClub();
    const { admin } = club;
    const board = await admin.type('/start ring', { a: admin, b: admin });
    const answers = await Promise.all([admin.press('Roll', board), admin.press('Roll', board)]);
    expect(answers.filter(({ isPrivate }) => isPrivate).map(({ text }) => text)).toEqual([
      expect.stringContaining('Too late'),
    ]);
    club.channel.latest.controls[0].custom_id = 'constructor:1';
    await expectRefusal(club, () => admin.press('Roll'), 'out of date');
  });
});

it('autocompletes legal values only', async () => {
  const { admin, guild } = await openSolo({ board: '.AAB/..../.A.B', sith_lineup: 'Y M' });
  const values = async (...args: [string, string, string?, object?]) =>
    (await admin.suggestions(...args)).map(({ value }) => value);
  expect(await values('/pick', 'y')).toEqual([0, 2]);
  expect(await values('/pick', 'y', '2')).toEqual([2]);
  expect(await values('/pick', 'y', '', { x: 2 })).toEqual([0]);
  expect(await values('/pick', 'x', 'junk')).toEqual([]);
  expect(await values('/swap', 'r1')).toEqual([]);
  await admin.type('/pick 0 3');
  expect(await admin.suggestions('/pick 0', 'x')).toMatchObject([
    { value: 1, name: 'Column 1: A, 2 across, 1 down' },
    { value: 2 },
  ]);
  expect(await values('/swap 1', 'r2')).toEqual([0, 2]);
  expect(await admin.in(guild.channel()).suggestions('/pick', 'y')).toEqual([]);
});

describe('the channel', () => {
  it('holds one board, under a line for each move', async () => {
    const { admin, channel } = await openSolo();
    await admin.type('/pick 1 5');
    await admin.type('/board');
    await tapMove(admin, { y: 0, x: 1, dir: 'h' });
    await admin.type('/board');
    expect(channel.messages.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^<@\d+> started/),
      `${admin.tag} (Sith Youngling) took **DDD** across from (1, 5): +3`,
      `${admin.tag} (Sith Padawan) took **BBBBBB** across from (0, 1): +6`,
      expect.stringMatching(/^```[^]*took \*\*BBBBBB/),
    ]);
    expect(channel.messages.filter(({ controls }) => controls.length > 0)).toEqual([
      channel.latest,
    ]);
  });

  it('keeps a result whole when the next game starts', async () => {
    const { admin } = await openSolo({ board: 'AA/..' });
    const result = await pickAny(admin);
    await admin.type('/start ring');
    expect(result.text).toContain('Sith wins!');
  });

  it('gets its board back after someone deletes it', async () => {
    const { admin, board, channel } = await openSolo();
    board.deleted = true;
    expect((await admin.type('/board')).rows).toEqual(board.rows);
    channel.latest.deleted = true;
    expect((await admin.type('/pick 1 5')).text).toContain('Stars left: 61');
  });

  it('pings a role once, when the turn passes to it', async () => {
    const { admin, channel, guild } = await openClub({ roles: ['Sith', 'Jedi'] });
    await admin.type('/start stars');
    await pickTimes(channel.person('ann', 'Sith'), 3);
    await admin.type('/board');
    await pickAny(channel.person('bob', 'Jedi'));
    const [sith, jedi] = [guild.roles.Sith!.id, guild.roles.Jedi!.id];
    expect(channel.history.map(({ pings }) => pings)).toEqual([[sith], [], [], [jedi], [], []]);
  });
});

it.each([8, 12])(
  'draws a board %i wide within the 28 columns of a phone, with its text below',
  async (side) => {
    const { board } = await openSolo({ board: `${'A'.repeat(side)}/`.repeat(side) });
    const [before, drawing, caption] = board.text.split(/^```$/m);
    expect(Math.max(...drawing!.split('\n').map((line) => line.length))).toBeLessThanOrEqual(28);
    expect([before, caption]).toEqual(['', expect.stringContaining('Score:')]);
  },
);

describe('colour', () => {
  it('gives each letter its own, and means nothing more', async () => {
    const { admin, board } = await openSolo();
    await admin.type('/settings', { style: 'colour' });
    const coloured = await admin.type('/board');
    expect([coloured.text.slice(0, 8), coloured.rows]).toEqual(['```ansi\n', board.rows]);
    const pairs = [...new Set(coloured.text.match(/\[[\d;]+m[A-Z]/g))];
    expect(pairs).toHaveLength(6);
    expect(new Set(pairs.map((pair) => pair.slice(0, -1))).size).toBe(6);
  });

  it('gives way to plain when the message would not fit', async () => {
    const { admin } = await openSolo({ board: 'ABCDEFGHIJKLMNOP/'.repeat(16) });
    await admin.type('/settings', { style: 'colour' });
    expect((await admin.type('/board')).text).toMatch(/^```\n/);
  });
});

it('fits the largest board, the longest names and forty people in a message', async () => {
  const { admin, channel } = await openClub({ roles: ['Sith', 'Jedi'] });
  const names = { sith_name: '*'.repeat(20), jedi_name: '_'.repeat(20) };
  await admin.type('/start stars', {
    board: `${'AB'.repeat(8)}/`.repeat(16),
    rounds: 14,
    sith_lineup: 'Y1 P1 P1',
    clock: 60,
    ...names,
  });
  const teams = ['Sith', 'Jedi'].map((role) =>
    range(20).map((index) => channel.person(`p${index}`, role)),
  );
  for (const person of teams.flat()) await person.type('/join');
  for (let pick = 0; !isOver(channel.latest); pick++) {
    const round = Math.floor(pick / 3);
    await pickAny(teams[round % 2]![(Math.floor(round / 2) * 3 + (pick % 3)) % 20]!);
  }
  expect(channel.latest.text).toMatch(/and \d+ more/);
  expect((await admin.press('Rematch')).text).toContain('Next:');
});
