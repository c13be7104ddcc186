import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { SECOND } from '../../src/tasks/clock.js';
import { openDiscord } from '../support/club.js';
import { saying } from '../support/loopback/discord.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';
import { emptyThreads, newestBoard, openScene, RECOVERY, showing, tryTyping } from './mishaps.js';

describe('two processes are as one', () => {
  it('for ten games against the computer, and their results', async () => {
    const { channel, twin, wait } = await openScene();
    await twin();
    const people = range(10).map((index) => channel.person(`p${index}`));
    await Promise.all(people.map((one) => tryTyping(one, '/play', { level: 'easy' })));
    await wait(RECOVERY);
    expect([channel.threads.length, emptyThreads(channel)]).toEqual([10, []]);
    for (const thread of channel.threads) {
      const player = people.find(({ tag }) => newestBoard(thread).text.includes(tag))!;
      await player.in(thread).type('/resign');
    }
    expect(showing(channel, /Game Over!/)).toHaveLength(10);
  });

  it('for someone who accepts a challenge', async () => {
    const { ann, bob, channel, twin } = await openScene();
    const challenge = await ann.type('/play');
    await twin();
    await bob.press('Accept');
    expect(challenge.text).toContain('Play or watch');
    expect(channel.history.filter(({ text }) => text.includes('taken'))).toEqual([]);
  });

  it.each(['stopOlder', 'stopNewer', undefined] as const)(
    'for a clock, which keeps to the deadline shown (then: %s)',
    async (stop) => {
      const { admin, ann, bob, channel, clock, twin, wait } = await openScene();
      await admin.type('/start stars', { sith: ann, jedi: bob, clock: 60 });
      await wait(12 * SECOND);
      const pair = await twin();
      await wait(12 * SECOND);
      if (stop) await pair[stop]();
      await admin.type('/help');
      const deadline = Number(/<t:(\d+):R>/.exec(newestBoard(channel).text)![1]) * SECOND;
      await wait(deadline - clock.now() - SECOND);
      expect(showing(channel, /stand-in for/)).toEqual([]);
      await wait(SECOND);
      expect(showing(channel, /stand-in for/)).toHaveLength(1);
    },
  );

  it('when the newer stops, and the older goes on from its last move', async () => {
    const { admin, ann, bob, channel, twin, wait } = await openScene();
    await admin.type('/start stars', { sith: ann, jedi: bob });
    const { stopNewer } = await twin();
    await ann.type('/pick 1 5');
    await stopNewer();
    await bob.type('/resign');
    await wait(RECOVERY);
    expect(showing(channel, /Game Over!/)).toHaveLength(1);
    expect(newestBoard(channel).rows!.join().match(/[A-Z]/g)).toHaveLength(61);
  });
});

describe('as real processes', () => {
  async function openServer() {
    const discord = await openDiscord();
    const [channel, folder] = [discord.guild().channel(), scratchFolder()];
    const [admin, ann, bob] = [channel.admin(), channel.person('ann'), channel.person('bob')];
    const launch = () => launchBot(discord, folder);
    const start = () => admin.type('/start stars', { sith: ann, jedi: bob, board: 'AA/BB' });
    return { discord, channel, ann, launch, start };
  }

  it('the older stands by, and takes over when the newer is killed', async () => {
    const { discord, channel, ann, launch, start } = await openServer();
    await launch();
    const newer = await launch();
    await start();
    await ann.type('/pick 0 0 h');
    await newer.kill('SIGKILL');
    // Nobody answers until the older has noticed, so ask again as a person would.
    const asks: any[] = [];
    while (asks.length < 120 && !asks.some(({ callback }) => callback)) {
      asks.push(Object.assign(ann.send(ann.command('/help')), { isExcused: true }));
      await sleep(250);
    }
    await tryTyping(ann, '/pick 1 0 h');
    await until('the result', () => showing(channel, /Game Over!/).length);
    expect([showing(channel, /Game Over!/).length, discord.rest.violations]).toEqual([1, []]);
  });

  it('a result is posted after a kill between saving the last move and its reply', async () => {
    const { discord, channel, ann, launch, start } = await openServer();
    const bot = await launch();
    await start();
    await ann.type('/pick 0 0 h');
    const result = saying(/Game Over!/);
    const release = discord.hold(result);
    ann.send(ann.command('/pick 1 0 h'));
    await until('the reply', () => discord.count(result));
    await bot.kill('SIGKILL');
    release();
    await launch();
    await until('the result', () => showing(channel, /Game Over!/).length);
    expect(showing(channel, /Game Over!/)).toMatchObject([{ interaction: undefined }]);
  });
});
