import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { drawTrack } from '../../src/games/ring/view/draw.js';
import { engineJob } from '../../src/games/stars/game.js';
import { drawBoard } from '../../src/games/stars/view/draw.js';
import { numberedBoard, TABLE_KEYPAD } from '../../src/games/stars/view/numbers.js';
import { SECOND } from '../../src/tasks/clock.js';
import { QuickWorker } from '../../src/tasks/workers.js';
import { openClub } from '../support/club.js';
import type { LoopbackMessage } from '../support/loopback/messages.js';
import { pickAny } from '../support/play.js';

const BOARD = 'AABC/BBAC/CBAA/CCBB';
const POSTS = /^POST \/channels\/\d+\/messages$/;

async function openGallery(options = {}) {
  const club = await openClub();
  const { admin } = club;
  await admin.type('/settings', { style: 'picture' });
  const board = await admin.type('/start stars', {
    sith: admin,
    jedi: admin,
    board: BOARD,
    ...options,
  });
  return { ...club, board };
}

function expectPicture(message: LoopbackMessage, rows?: string) {
  expect(message.text).not.toContain('```');
  expect(message.files.map(({ bytes }) => bytes.subarray(1, 4).toString())).toEqual(['PNG']);
  expect(message.picture!.description).toContain(rows ?? '/');
}

function expectMonospaced(message: LoopbackMessage) {
  expect([message.text.includes('```'), message.files]).toEqual([true, []]);
}

const shows = (message: LoopbackMessage, bytes: Uint8Array) => message.picture!.bytes.equals(bytes);

describe('a picture game', () => {
  it('is what /play gives, with five lines of text, while /start stays monospaced', async () => {
    const club = await openClub();
    expectMonospaced(await club.admin.type('/start stars'));
    await club.admin.type('/play', { level: 'easy', clock: 60 });
    const thread = club.channel.threads[0]!;
    expectPicture(thread.latest);
    expectPicture(await pickAny(club.admin.in(thread)));
    await club.wait(2 * SECOND);
    expect([thread.latest.interaction, thread.latest.text]).toEqual([
      undefined,
      expect.stringContaining('Next:'),
    ]);
    expectPicture(thread.latest);
    expect(thread.latest.text.split('\n').length).toBeLessThanOrEqual(5);
  });

  it('swaps the picture of a board updated in place, and drops that of one that shrinks', async () => {
    const { admin, board, services, guild, channel } = await openGallery();
    expectPicture(board, BOARD);
    expect(await admin.press('1')).toBe(board);
    expectPicture(board, '..BC/BBAC/CBAA/CCBB');
    const table = (await services().tables.in({ scopeId: guild.id, channelId: channel.id })) as any;
    expect(
      shows(board, drawBoard(numberedBoard(table, TABLE_KEYPAD).grid.picture!.scene as any)),
    ).toBe(true);

    await admin.press('Other picks');
    await admin.choose('choose a row', 1);
    await admin.choose('Pick across', 0);
    expectPicture(board, '..BC/..AC/CBAA/CCBB');
    expectPicture(await admin.type('/pick 3 0 h'), '..BC/..AC/CBAA/..BB');
    expect([board.deleted, board.files]).toEqual([false, []]);
  });

  it('draws previews, hints, the result, replays and reviews', async () => {
    const { admin } = await openGallery({ sith_lineup: 'M', jedi_lineup: 'Y', rounds: 2 });
    await admin.press('Other picks');
    const preview = await admin.choose('two rows', [0, 3]);
    expectPicture(preview, 'CCBB/BBAC/CBAA/AABC');
    expectPicture(await admin.type('/hint'));
    await admin.type('/pick 0 2 h');
    const result = await admin.type('/pick 0 3 h');
    expect(result.text).toContain('Game Over!');
    expectPicture(result, 'AA../');

    const replay = await admin.press('Replay');
    expectPicture(replay, BOARD);
    await admin.press('Next', replay);
    expectPicture(replay, 'AA.C/');
    const taken = [{ y: 0, x: 2, side: 0 as const, isFresh: true }];
    expect(
      shows(
        replay,
        drawBoard({ rows: replay.rows!, letters: ['A', 'B', 'C'], taken, outlined: taken }),
      ),
    ).toBe(true);

    const review = await admin.type('/review');
    expect(review.text).not.toContain('```');
    expect(review.files.map(({ name }) => name)).toEqual([
      'board.png',
      'board-2.png',
      expect.stringMatching(/^review-/),
    ]);
  });

  it('shows Ring Race with its pawns and its die', async () => {
    const { admin } = await openClub();
    await admin.type('/settings', { style: 'picture' });
    expectPicture(await admin.type('/start ring'), '------/------');
    const board = await admin.type('/roll');
    expect(board.text.split('\n').length).toBeLessThanOrEqual(5);
    const die = Number(/rolled\D*(\d)/.exec(board.text)![1]);
    const cell = die < 6 ? { y: 0, x: die } : { y: 1, x: 5 };
    expectPicture(board, `Pawn A is on (${cell.y}, ${cell.x})`);
    const pawns = [
      { id: 'A', cell, direction: 'clockwise' },
      { id: 'B', cell: { y: 0, x: 0 }, direction: 'counter-clockwise' },
    ] as const;
    expect(shows(board, drawTrack({ rows: board.rows!, pawns, roll: { by: 'A', die } }))).toBe(
      true,
    );
  });

  it('covers the puzzle unless the server has chosen text', async () => {
    const club = await openGallery();
    const here = await club.admin.type('/puzzle');
    const other = club.discord.guild().channel().admin();
    await other.type('/settings', { style: 'plain' });
    const elsewhere = await other.type('/puzzle');
    expectPicture(here);
    expectMonospaced(elsewhere);
    expect(here.rows).toEqual(elsewhere.rows);
  });

  it('does not wait for the engine', async () => {
    const club = await openGallery();
    const { workers } = club.services();
    const { setup } = JSON.parse(club.stored() as string).value;
    const long = {
      setup: {
        ...setup,
        rows: range(16).map((y) => 'AABBBCAACCBBABCCAB'.slice(y % 3).slice(0, 16)),
      },
      moves: [],
      work: 30_000,
    };
    for (const _ of range(5)) void workers.run(engineJob('bestPlay'), long).catch(() => {});
    expectPicture(await pickAny(club.admin));
    expect(workers.waiting).toBeGreaterThan(0);
  });
});

describe('the monospaced board stands in', () => {
  it('when drawing fails, with one warning', async () => {
    const club = await openGallery();
    const run = vi.spyOn(QuickWorker.prototype, 'run').mockRejectedValue(new Error('No memory'));
    onTestFinished(() => run.mockRestore());
    expectMonospaced(await club.admin.press('1'));
    expectMonospaced(await pickAny(club.admin));
    expect(club.warnings).toEqual([expect.stringContaining('Could not draw')]);
    run.mockRestore();
    expectPicture(await pickAny(club.admin));
  });

  it.each([
    { status: 413, code: 40005 },
    { status: 400, code: 20009 },
    { status: 500, times: 4 },
  ])('when an upload gets $status', async (fault) => {
    const club = await openGallery();
    club.discord.fail(/callback$/, fault);
    expectMonospaced(await club.admin.press('1'));
    expect(club.channel.latest.labels).toContain('Choose a pick');
    club.discord.fail(/callback$/, fault);
    const typed = await club.admin.type('/pick 1 0');
    expectMonospaced(typed);
    expect(typed.rows).toEqual(['..BC', '..AC', 'CBAA', 'CCBB']);
  });

  it('in the bot’s own posts while it may not attach files, at the cost of one refusal', async () => {
    const club = await openGallery({ clock: 30 });
    const { channel, discord } = club;
    const lapse = async () => {
      const before = discord.count(POSTS);
      await club.wait(35 * SECOND);
      return discord.count(POSTS) - before;
    };
    channel.botPermissions &= ~PermissionFlagsBits.AttachFiles;
    for (const requests of [2, 1]) {
      expect(await lapse()).toBe(requests);
      expectMonospaced(channel.latest);
    }
    expectPicture(await pickAny(club.admin));
    expect(await lapse()).toBe(1);
    expectMonospaced(channel.latest);

    channel.botPermissions |= PermissionFlagsBits.AttachFiles;
    await pickAny(club.admin);
    expect(await lapse()).toBe(1);
    expectPicture(channel.latest);
    expect(discord.invalidRequests).toBe(1);
  });
});
