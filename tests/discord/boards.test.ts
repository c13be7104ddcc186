import { expect, it } from 'vitest';
import { expectRefusal, openClub, openDiscord } from '../support/club.js';
import { boardFileRows, fixture } from '../support/fixtures.js';

it('starts from an attached file, a pasted one, and its own board pasted back', async () => {
  const { discord, admin } = await openClub();
  const text = fixture('board.txt');
  const file = discord.attachment(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const first = await admin.type('/start stars', { file });
  expect(first.rows).toEqual(boardFileRows);

  for (const pasted of [text, first.text]) {
    await admin.type('/reset');
    const board = await admin.type('/start stars', { board: pasted.replaceAll('\n', ' ') });
    expect(board.rows).toEqual(boardFileRows);
  }
});

it.each([
  ['ABC/AB/ABC', /row 1 .*2 cells instead of 3, so column 2 is missing/],
  ['AB/A`', /Row 1, column 1 .*“\\`”/],
  ['AB/AВ', /Row 1, column 1 .*U\+0412/],
  ['../..', 'no stars'],
  ['AB/'.repeat(17), /17 rows and 2 columns.*2 to 16/],
  ['A B C D E', "5 letters don't make a square"],
])('refuses the board %j by row, column and cause', async (board, reason) => {
  const club = await openClub();
  await expectRefusal(club, () => club.admin.type('/start stars', { board }), reason);
});

it('refuses a file that is not text, is gone, or comes with a pasted board', async () => {
  const club = await openClub();
  const { discord, admin } = club;
  const file = discord.attachment(Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'));
  await expectRefusal(club, () => admin.type('/start stars', { file }), 'not text');
  await expectRefusal(
    club,
    () => admin.type('/start stars', { file, board: 'random' }),
    'only one',
  );
  discord.fail(/attachments/, { status: 404 });
  await expectRefusal(club, () => admin.type('/start stars', { file }), 'could not download');
});

it('refuses a large file without downloading it, and one that lies about its size', async () => {
  const club = await openClub();
  const { discord, admin } = club;
  const large = 'A'.repeat(64 * 1024 + 1);
  await expectRefusal(
    club,
    () => admin.type('/start stars', { file: discord.attachment(large) }),
    '64 KB',
  );
  expect(discord.count(/attachments/)).toBe(0);
  const file = discord.attachment(large, { size: 10 });
  await expectRefusal(club, () => admin.type('/start stars', { file }), '64 KB');
});

it('downloads from no other origin', async () => {
  const club = await openClub();
  const elsewhere = await openDiscord();
  const file = elsewhere.attachment('AB\nAB');
  await expectRefusal(club, () => club.admin.type('/start stars', { file }), 'could not download');
  expect(elsewhere.requests).toEqual([]);
});
