import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { saying } from '../support/loopback/discord.js';
import { MISHAPS, newestBoard, openScene, showing, suffer } from './mishaps.js';

const LAPSE = /stand-in for/;

async function openTimed(clock, { mayPost = true } = {}) {
  const scene = await openScene();
  const { admin, ann, bob, channel } = scene;
  const { botPermissions } = channel;
  if (!mayPost) channel.botPermissions = 0n;
  const board = await admin.type('/start stars', { sith: ann, jedi: bob, clock });
  const timeLeft = () =>
    Number(/<t:(\d+):R>/.exec(newestBoard(channel).text)![1]) * SECOND - scene.clock.now();
  /** The next stand-in moves after this long, and no sooner. */
  async function expectLapseIn(span) {
    const { text } = newestBoard(channel);
    await scene.wait(span - SECOND);
    expect(newestBoard(channel).text).toBe(text);
    await scene.wait(SECOND);
    expect(newestBoard(channel).text).not.toBe(text);
    expect(newestBoard(channel).text).toMatch(LAPSE);
  }
  const allowPosts = () => (channel.botPermissions = botPermissions);
  return { ...scene, board, timeLeft, expectLapseIn, allowPosts };
}

it('gives a turn whose clock was shown as paused its time, from the next command', async () => {
  const game = await openTimed(60, { mayPost: false });
  expect(game.board.text).toContain('clock is paused');
  await game.wait(58 * SECOND);
  game.allowPosts();
  await game.cat.type('/help');
  await game.wait(59 * SECOND);
  expect(showing(game.channel, LAPSE)).toEqual([]);
  expect(game.timeLeft()).toBe(SECOND);
  await game.expectLapseIn(SECOND);
});

describe('an outage gives back what it took', () => {
  it('so that a 24 h clock runs out though the bot restarts every day', async () => {
    const game = await openTimed(DAY / SECOND);
    await game.wait(20 * HOUR);
    await game.restart({ after: 10 * MINUTE });
    expect(game.timeLeft()).toBe(4 * HOUR);
    await game.expectLapseIn(4 * HOUR);
  });

  it.each([
    [300, 100, 200],
    [300, 280, 60],
    [30, 20, 30],
  ])('a clock of %i s with %i s used has %i s left', async (clock, used, left) => {
    const game = await openTimed(clock);
    await game.wait(used * SECOND);
    await game.restart({ after: HOUR });
    expect(game.timeLeft()).toBe(left * SECOND);
    await game.expectLapseIn(left * SECOND);
  });

  it('to within a minute, after a kill', async () => {
    const game = await openTimed(600);
    await game.wait(200 * SECOND);
    await game.crash({ after: HOUR });
    expect(game.timeLeft()).toBeGreaterThanOrEqual(400 * SECOND);
    expect(game.timeLeft()).toBeLessThanOrEqual(460 * SECOND);
    await game.expectLapseIn(game.timeLeft());
  });
});

it.each(Object.keys(MISHAPS))(
  'shows a lapse, and keeps to the deadline shown, after %s',
  async (name) => {
    const game = await openTimed(60);
    await suffer(game, name, saying(LAPSE), () => game.wait(MINUTE));
    expect(newestBoard(game.channel).text).toContain('Next: Sith Padawan');
    await game.expectLapseIn(game.timeLeft());
  },
);
