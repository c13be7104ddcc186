import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter } from '../support/club.js';
import { saying } from '../support/loopback/discord.js';
import { openOutside, tapOn } from '../support/outside.js';
import {
  begin,
  newestBoard,
  openScene,
  OUTAGE,
  RECOVERY,
  type Scene,
  showing,
  tryTyping,
} from './mishaps.js';

const LOOKS = /^GET \/channels\/\d+\/messages$/;

/** The computer's move is on its way, and the next try of it has arrived. Gives what makes it land. */
async function overtaken(scene: Scene, how: string) {
  const { admin, discord, wait, crash } = scene;
  await admin.type('/start ring', { a: admin, computer: 'b', seed: 1 });
  await admin.type('/roll');
  const move = saying(/B \*\*rolled 2/);
  const land = discord.straggle(move, { breaks: how === 'has given up' });
  const { done } = await begin(scene, move, () => scene.clock.advance(SECOND));
  if (how === 'was killed') await crash();
  await done;
  await wait(2 * SECOND);
  discord.forgetNonces();
  return land;
}

describe.each(['was killed', 'has given up'])('a board that lands after its sender %s', (how) => {
  it('becomes the newest position', async () => {
    const scene = await openScene();
    const { admin, channel, wait } = scene;
    const land = await overtaken(scene, how);
    await admin.type('/roll');
    await wait(SECOND);
    const { rows } = newestBoard(channel);
    land();
    const late = newestBoard(channel);
    expect(late.rows).not.toEqual(rows);
    await wait(RECOVERY);
    expect([newestBoard(channel), late.rows]).toEqual([late, rows]);
    expect((await admin.press('Roll')).isPrivate).toBe(false);
  });

  it('becomes the result', async () => {
    const scene = await openScene();
    const { admin, channel, wait, open } = scene;
    const land = await overtaken(scene, how);
    await admin.type('/resign');
    land();
    expect(newestBoard(channel).text).toContain('Next:');
    await wait(RECOVERY);
    expect(newestBoard(channel).text).toContain('Game Over!');
    expect(open()).toEqual([]);
  });

  it("does not stand below the next game's board", async () => {
    const scene = await openScene();
    const { admin, ann, bob, channel, wait } = scene;
    const land = await overtaken(scene, how);
    await admin.type('/resign');
    await admin.type('/start stars', { sith: ann, jedi: bob });
    land();
    await wait(RECOVERY);
    expect(newestBoard(channel).text).toContain('Stars left: 64');
  });
});

it('an edit that lands late is put right', async () => {
  const scene = await openScene();
  const { admin, ann, bob, channel, discord, wait, crash } = scene;
  await admin.type('/start stars', { lobby: true });
  const joining = saying(new RegExp(ann.tag));
  const land = discord.straggle(joining);
  await begin(scene, joining, async () => ann.click('Join', [], ann.find('Join')));
  await crash();
  await bob.press('Join');
  land();
  await wait(RECOVERY);
  expect(channel.messages.findLast(({ controls }) => controls.length)!.text).toContain(bob.tag);
});

it('a late result does not stand below that of a later game', async () => {
  const { admin, ann, bob, cat, channel, discord, wait, open } = await openScene();
  await admin.type('/start stars', { sith: ann, jedi: bob });
  const mend = discord.fail(saying(/Game Over!/), OUTAGE);
  await tryTyping(ann, '/resign');
  mend();
  const mendPosts = discord.fail(/^POST \/channels/, OUTAGE);
  await tryTyping(admin, '/start ring', { a: cat, b: bob });
  await cat.type('/resign');
  mendPosts();
  await wait(MINUTE);
  expect(showing(channel, /Game Over!/).some(({ text }) => text.includes(ann.tag))).toBe(true);
  expect([newestBoard(channel).text, open()]).toEqual([expect.stringContaining(cat.tag), []]);
});

it.each([
  ['crash', 1],
  ['restart', 0],
] as const)(
  'after a %s, reads %i of two channels, and changes nothing that is right',
  async (how, reads) => {
    const scene = await openScene();
    const { admin, ann, bob, guild, channel, discord, wait } = scene;
    for (const place of [channel, guild.channel()])
      await admin.in(place).type('/start stars', { sith: ann, jedi: bob });
    await wait(2 * MINUTE);
    await scene[how]();
    await ann.type('/pick 1 5');
    discord.requests.length = 0;
    await wait(MINUTE);
    expect([discord.count(LOOKS), discord.requests.length]).toEqual([reads, reads]);
  },
);

it('does not take a rematch offer for an old board', async () => {
  const { ann, bob, channel, wait, crash } = await openScene();
  await ann.type('/play', { opponent: bob });
  await bob.press('Accept');
  await wait(SECOND);
  await crash();
  const [annThere, bobThere] = [ann, bob].map((one) => one.in(channel.threads[0]!));
  await annThere!.type('/resign');
  const offer = await annThere!.press('Rematch');
  await wait(RECOVERY);
  expect(offer.labels).toContain('Accept');
  await bobThere!.press('Accept', offer);
  await wait(SECOND);
  expect(newestBoard(channel.threads[0]!).text).toContain('Next:');
});

it.each([
  ['crash', 1],
  ['restart', 0],
] as const)(
  'after a %s, a tap that changes its board in place costs %i reads',
  async (how, reads) => {
    const scene = await openScene();
    const { admin, ann, bob, channel, discord, wait } = scene;
    await admin.type('/settings', { style: 'picture' });
    const board = await admin.type('/start stars', { sith: ann, jedi: bob });
    await wait(2 * MINUTE);
    await scene[how]();
    discord.requests.length = 0;
    await ann.press('1', board);
    expect([discord.count(LOOKS), newestBoard(channel)]).toEqual([reads, board]);
    expect(board.rows!.join()).toContain('.');
  },
);

it("a late result does not stand below the next game's board, though that began while the channel was shut", async () => {
  const { admin, ann, bob, channel, discord, wait, takeErrors } = await openScene();
  await admin.type('/start stars', { sith: ann, jedi: bob });
  const mend = discord.fail(saying(/Game Over!/), OUTAGE);
  await tryTyping(ann, '/resign');
  const { botPermissions } = channel;
  channel.botPermissions &= ~PermissionFlagsBits.SendMessages;
  await admin.type('/start ring', { a: ann, b: bob });
  channel.botPermissions = botPermissions;
  mend();
  await wait(MINUTE);
  expect(showing(channel, /Game Over!/)).toHaveLength(1);
  expect(newestBoard(channel).text).toContain('Cells:');
  takeErrors();
});

it('leaves a table alone that another process may be opening, and drops it unshown later', async () => {
  const scene = await openScene();
  const { admin, channel, wait, crash, open, takeErrors } = scene;
  const tables = () => open().filter((address) => String(address).startsWith('table:'));
  cutStoreAfter(scene, 0, 'game:');
  await tryTyping(admin, '/start stars');
  await crash();
  expect(tables()).toHaveLength(1);
  await wait(RECOVERY);
  expect([tables(), showing(channel, /Next:/)]).toEqual([[], []]);
  takeErrors();
});

it('posts anew when its nonce gives a message that has been deleted', async () => {
  const { guild, channel, services } = await openScene();
  const [{ poster }, place] = [services(), { scopeId: guild.id, channelId: channel.id }];
  await poster.post(place, { blocks: ['first'] }, 'same');
  await poster.shrink(channel.latest.id, undefined);
  expect(await poster.post(place, { blocks: ['second'] }, 'same')).toMatchObject({ kind: 'done' });
  expect(channel.latest.text).toBe('second');
});

it('a board goes below each of two late results, though the bot is killed between them', async () => {
  const { admin, ann, bob, channel, discord, wait, crash, takeErrors } = await openScene();
  const endUnshown = async (board, gist) => {
    await admin.type('/start stars', { sith: ann, jedi: bob, board });
    const mend = discord.fail(saying(gist), OUTAGE);
    await tryTyping(ann, '/resign');
    return mend;
  };
  const mendFirst = await endUnshown('AA/BB', /A A[^]*Game Over!/);
  const mendSecond = await endUnshown('CC/DD', /C C[^]*Game Over!/);
  await admin.type('/start ring', { a: ann, b: bob });
  mendFirst();
  await wait(16 * SECOND);
  expect(showing(channel, /Game Over!/)).toHaveLength(1);
  const mendBoard = discord.fail(saying(/Cells:/), OUTAGE);
  await crash({ meanwhile: mendSecond });
  mendBoard();
  await wait(MINUTE);
  expect(showing(channel, /Game Over!/)).toHaveLength(2);
  expect(newestBoard(channel).text).toContain('Cells:');
  takeErrors();
});

it('a result is not posted again by one crash after another, in a busy channel', async () => {
  const { admin, ann, bob, channel, wait, crash, open } = await openScene();
  await admin.type('/start stars', { sith: ann, jedi: bob });
  await crash();
  await ann.type('/resign');
  for (let crashes = 0; crashes < 4; crashes++) {
    channel.chatter(100);
    await wait(10 * SECOND);
    await crash();
  }
  await wait(MINUTE);
  expect([showing(channel, /Game Over!/).length, open()]).toEqual([1, []]);
});

it("in a DM, the request that brings a late result puts the next game's board below it", async () => {
  const club = await openOutside('dm');
  const { ann, here, discord, database, crash, wait, takeErrors } = club;
  await ann.type('/play', { level: 'easy' });
  const mend = discord.fail(saying(/Game Over!/), OUTAGE);
  await tapOn(club, [ann]);
  // With its ending yet to be recorded, the next process is ready with the new game first.
  database.exec(`CREATE TRIGGER unpaid BEFORE INSERT ON keyv WHEN new.key LIKE 'bot:player:%'
    BEGIN SELECT RAISE(ABORT, 'cut'); END`);
  await tryTyping(ann, '/resign');
  await tryTyping(ann, '/play', { level: 'easy', game: 'ring' });
  mend();
  await crash({ meanwhile: () => database.exec('DROP TRIGGER unpaid') });
  await wait(MINUTE);
  await tryTyping(ann, '/help');
  expect(showing(here, /Game Over!/)).toHaveLength(1);
  expect(newestBoard(here).text).toContain('Next:');
  takeErrors();
});

it("the next game's board goes below a late result, though the store fails as that arrives", async () => {
  const scene = await openScene();
  const { admin, ann, bob, channel, discord, clock, backend, wait, takeErrors } = scene;
  await admin.type('/start stars', { sith: ann, jedi: bob });
  const mend = discord.fail(saying(/Game Over!/), OUTAGE);
  await tryTyping(ann, '/resign');
  await admin.type('/start ring', { a: ann, b: bob });
  mend();
  const release = discord.holdResponse(saying(/Game Over!/));
  const { done } = await begin(scene, saying(/Game Over!/), () => clock.advance(15 * SECOND));
  const reads = vi.spyOn(backend().adapter, 'get').mockRejectedValue(new Error('down'));
  release();
  await done;
  await discord.settle();
  reads.mockRestore();
  await wait(MINUTE);
  expect(showing(channel, /Game Over!/)).toHaveLength(1);
  expect(newestBoard(channel).text).toContain('Cells:');
  takeErrors();
});

it('an edit that lands late is put right, though one crash after another puts off the look for it', async () => {
  const { admin, ann, bob, channel, wait, crash, restart } = await openScene();
  await admin.type('/start stars', { sith: ann, jedi: bob });
  const old = structuredClone(
    channel.guild.discord.requests.findLast(({ body }) => body?.data?.components)!.body.data,
  );
  await ann.type('/pick 0 1');
  await restart();
  channel.guild.discord.rest['change']('PATCH', newestBoard(channel), old);
  expect(newestBoard(channel).text).toContain('Stars left: 64');
  for (let crashes = 0; crashes < 4; crashes++) await crash({ after: 15 * SECOND });
  await wait(MINUTE);
  expect(newestBoard(channel).text).toContain('Stars left: 61');
});
