import { expect, it, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { LIMITS } from '../../src/web/connections.js';
import { MAX_MESSAGE_BYTES } from '../../src/web/protocol.js';
import { linkFor, openClubWithPages, PageClient } from '../support/pages.js';

/** A page that is about to misbehave, and a check that a game in another channel goes on. */
async function twoGames() {
  const club = await openClubWithPages();
  const elsewhere = club.guild.channel();
  await club.admin.type('/start stars', { sith: club.ann, jedi: club.admin });
  await club.admin.in(elsewhere).type('/start stars', { sith: club.bob, jedi: club.admin });
  const page = await PageClient.open(await linkFor(club.ann));
  const other = await PageClient.open(await linkFor(club.bob.in(elsewhere)));
  const before = club.stored();
  const harm = async () => ({
    changed: club.stored() !== before,
    refused: await other.move(0, 1),
    moves: other.view.moves.length,
  });
  return { club, page, other, harm };
}
const NONE = { changed: false, refused: undefined, moves: 1 };

it('closes a page that sends too long a message', async () => {
  const { page, harm } = await twoGames();
  await page.move(0, 0, 'h', { padding: 'x'.repeat(MAX_MESSAGE_BYTES) });
  expect((await page.closed).code).toBe(1009);
  expect(await harm()).toEqual(NONE);
});

it('closes a page that sends what no page sends', async () => {
  const { club, page, harm } = await twoGames();
  const move = {
    kind: 'move',
    number: 1,
    id: page.view.id,
    position: 0,
    pick: { y: 0, x: 0, dir: 'h' },
  };
  const objects = [
    null,
    [],
    { kind: 'reset', number: 1 },
    { ...move, pick: { y: 0.5, x: 0, dir: 'h' } },
    { ...move, id: 'a:0' },
    { ...move, swap: [1] },
  ];
  for (const text of [
    '',
    '{',
    Buffer.from([255, 0]),
    ...objects.map((one) => JSON.stringify(one)),
  ]) {
    const fresh = await PageClient.connect(club.url, page.token);
    fresh.socket.send(text);
    expect(await fresh.closed).toEqual({ code: 4000, reason: 'web.refused.message' });
  }
  expect(await harm()).toEqual(NONE);
});

it('closes a page that floods, and a new connection does not start the count again', async () => {
  const { club, page, harm } = await twoGames();
  for (const number of range(10 * LIMITS.messages))
    page.socket.send(JSON.stringify({ kind: 'here', isInView: true, number }));
  const tooFast = { code: 4001, reason: 'web.wait.tooFast' };
  expect(await page.closed).toEqual(tooFast);
  expect(await new PageClient(club.url, page.token).closed).toEqual(tooFast);
  expect(await harm()).toEqual(NONE);
});

it("closes a person's oldest page for one too many", async () => {
  const { club, page, harm } = await twoGames();
  const newer: PageClient[] = [];
  for (const _ of range(LIMITS.pagesAPerson))
    newer.push(await PageClient.connect(club.url, page.token));
  expect(await page.closed).toEqual({ code: 4000, reason: 'web.refused.windows' });
  expect(newer.filter(({ socket }) => socket.readyState !== socket.OPEN)).toEqual([]);
  expect(await harm()).toEqual(NONE);
});

it('turns a newcomer away when it is full, and keeps those who are there', async () => {
  const { club, page, harm } = await twoGames();
  vi.spyOn(LIMITS as any, 'pages', 'get').mockReturnValue(2);
  expect(await new PageClient(club.url, page.token).closed).toEqual({
    code: 4001,
    reason: 'web.wait.full',
  });
  expect(await harm()).toEqual(NONE);
});
