import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { until } from '../support/until.js';
import { openScene, OUTAGE, type Scene, showing, tryPressing, tryTyping } from './mishaps.js';

const THREAD_MAKING = /^POST .*\/threads$/;
const UNHEARD = { status: 502, lands: true };

/** For each thread: whether it holds a game, says that it has none and is archived, or neither. */
function threadsOf({ channel }: Scene) {
  return channel.threads
    .map(({ messages, isActiveThread }) => {
      const texts = messages.map(({ text }) => text);
      if (isActiveThread && texts.some((text) => text.includes('Next:'))) return 'game';
      const isClosed = !isActiveThread && texts.length === 1 && texts[0]!.includes('no game');
      return isClosed ? 'closed' : texts.join() || 'empty';
    })
    .sort();
}

const hasDoubts = ({ open }: Scene) => open().some((address) => address.startsWith('threads:'));

it.each(['wait', 'crash'])(
  'closes a thread that appears after its game has been given another, after a %s',
  async (then) => {
    const scene = await openScene();
    const { ann, discord, wait } = scene;
    const land = discord.straggle(THREAD_MAKING, { breaks: true });
    await tryTyping(ann, '/play', { level: 'easy' });
    await wait(6 * SECOND);
    land();
    expect(threadsOf(scene)).toEqual(['empty', 'game']);
    if (then === 'crash') await scene.crash();
    await wait(MINUTE);
    expect([threadsOf(scene), hasDoubts(scene)]).toEqual([['closed', 'game'], false]);
  },
);

it("closes an arena's thread that appears after it was looked for", async () => {
  const scene = await openScene();
  const { admin, ann, bob, discord, wait } = scene;
  await admin.type('/arena start', { clock: 300 });
  await wait(0);
  const land = discord.straggle(THREAD_MAKING, { breaks: true });
  for (const person of [ann, bob]) await person.press('Join');
  await wait(15 * SECOND);
  expect(threadsOf(scene)).toEqual(['game']);
  land();
  await wait(MINUTE);
  expect(threadsOf(scene)).toEqual(['closed', 'game']);
});

it('closes a thread that was made unheard in a channel that was then hidden from the bot', async () => {
  const scene = await openScene();
  const { ann, discord, channel, wait } = scene;
  discord.fail(THREAD_MAKING, UNHEARD);
  await tryTyping(ann, '/play', { level: 'easy' });
  const flip = () => {
    for (const one of [channel, ...channel.threads])
      one.botPermissions ^= PermissionFlagsBits.ViewChannel;
  };
  flip();
  await wait(10 * MINUTE);
  flip();
  await wait(10 * MINUTE);
  expect([threadsOf(scene), hasDoubts(scene)]).toEqual([['closed'], false]);
});

it('closes a spare thread once the bot may post again', async () => {
  const scene = await openScene();
  const { ann, discord, guild, wait } = scene;
  const land = discord.straggle(THREAD_MAKING, { breaks: true });
  await tryTyping(ann, '/play', { level: 'easy' });
  await wait(6 * SECOND);
  land();
  const mend = guild.timeOutBot();
  await wait(5 * MINUTE);
  expect(threadsOf(scene)).toEqual(['empty', 'game']);
  mend();
  await wait(10 * MINUTE);
  expect([threadsOf(scene), hasDoubts(scene)]).toEqual([['closed', 'game'], false]);
});

it('looks ever more rarely in a channel that stays hidden, and gives up after a day', async () => {
  const scene = await openScene();
  const { ann, discord, channel, wait } = scene;
  discord.fail(THREAD_MAKING, UNHEARD);
  await tryTyping(ann, '/play', { level: 'easy' });
  channel.botPermissions ^= PermissionFlagsBits.ViewChannel;
  await wait(2 * DAY);
  expect(hasDoubts(scene)).toBe(false);
  expect(discord.count(/^GET \/channels\/\d+$/)).toBeLessThan(30);
});

it("leaves no thread empty when the challenge's message has been deleted", async () => {
  const scene = await openScene();
  const { ann, bob, discord, wait } = scene;
  const offer = await ann.type('/play');
  discord.fail(THREAD_MAKING, { status: 503 });
  await tryPressing(bob, 'Accept', offer);
  offer.delete();
  discord.fail(/^POST \/channels\/\d+\/threads$/, UNHEARD);
  await wait(MINUTE);
  expect(threadsOf(scene)).toEqual(['closed', 'game']);
});

it('keeps an Accept while it cannot tell whether its thread was made', async () => {
  const scene = await openScene();
  const { ann, bob, discord, channel, wait } = scene;
  const offer = await ann.type('/play');
  discord.fail(THREAD_MAKING, UNHEARD);
  await tryPressing(bob, 'Accept', offer);
  channel.botPermissions ^= PermissionFlagsBits.CreatePublicThreads;
  const mend = discord.fail(/^GET \/channels\/\d+$/, OUTAGE);
  await wait(6 * SECOND);
  mend();
  await wait(MINUTE);
  expect(threadsOf(scene)).toEqual(['game']);
});

it('plays in one thread, when each of two processes has made one', async () => {
  const scene = await openScene();
  const { ann, discord, channel, clock, twin, wait } = scene;
  const release = discord.holdResponse(THREAD_MAKING);
  // The newer process is not told of the older one's thread.
  discord.fail(/threads\/active$/, { status: 403, code: 50001 });
  ann.send(ann.command('/play', { level: 'easy' }));
  await until('the first thread', () => channel.threads.length === 1);
  await twin();
  void clock.advance(6 * SECOND);
  await until('the second thread', () => channel.threads.length === 2);
  release();
  await discord.settle();
  await wait(MINUTE);
  expect(threadsOf(scene)).toEqual(['closed', 'game']);
  expect(showing(channel, /Next:/)).toHaveLength(1);
});
