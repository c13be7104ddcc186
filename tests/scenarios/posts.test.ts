import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { ratedWin } from '../support/play.js';
import {
  expectNoRepeatOf400,
  isShownOnce,
  LOST_RESPONSES,
  openScene,
  OUTAGE,
  RECOVERY,
  type Scene,
  showing,
  tryPressing,
} from './mishaps.js';

/** A second before the second day's post. */
async function midnight({ admin, channel, clock, restart, wait }: Scene) {
  await admin.type('/settings', { daily_channel: channel });
  await restart({ after: DAY - (clock.now() % DAY) - SECOND });
  return { gist: /Puzzle of/, act: () => wait(SECOND) };
}

describe('the daily post', () => {
  isShownOnce(midnight);

  it.each([5 * MINUTE, 3 * HOUR])('comes late after %i ms of 503s from midnight', async (span) => {
    const scene = await openScene();
    const { gist } = await midnight(scene);
    const mend = scene.discord.fail(/ \/channels\//, OUTAGE);
    await scene.wait(span);
    mend();
    await scene.wait(RECOVERY);
    expect(showing(scene.channel, gist)).toHaveLength(2);
    scene.takeErrors();
  });

  it('that landed with a 502 is not doubled by a start long after', async () => {
    const scene = await openScene();
    const { discord, channel } = scene;
    const { gist, act } = await midnight(scene);
    const mend = discord.fail(channel.posts, LOST_RESPONSES);
    await act();
    mend();
    discord.forgetNonces();
    channel.chatter(30);
    await scene.crash({ after: HOUR });
    await scene.wait(RECOVERY);
    expect(showing(channel, gist)).toHaveLength(2);
  });

  it('is not sent again unchanged after a 400', async () => {
    const scene = await openScene();
    await expectNoRepeatOf400(scene, await midnight(scene));
  });
});

describe.each(['/stats', '/leaderboard'])('a share of %s', (line) => {
  isShownOnce(async ({ admin, ann, bob }) => {
    await ratedWin(admin, ann, bob);
    const own = await ann.type(line);
    return { gist: /Shared by/, act: () => tryPressing(ann, 'Share', own) };
  });
});
