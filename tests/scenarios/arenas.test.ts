import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/tasks/clock.js';
import { nextAmong, pickAny } from '../support/play.js';
import {
  emptyThreads,
  expectNoRepeatOf400,
  isShownOnce,
  MISHAPS,
  newestBoard,
  openScene,
  RECOVERY,
  type Scene,
  showing,
  suffer,
  tryPressing,
  tryTyping,
} from './mishaps.js';

/** Long enough for a round of pairing, and for the edit that follows it. */
const ROUND = 10 * SECOND;
const FINAL_TABLE = /wins the arena/;

async function enter({ admin, ann, bob, wait }: Scene) {
  await admin.type('/arena start', { clock: 300 });
  await wait(0);
  for (const person of [ann, bob]) await person.press('Join');
}

/** Ann and Bob at their table, each having moved. */
async function play(scene: Scene) {
  await enter(scene);
  await scene.wait(ROUND);
  const table = scene.channel.threads[0]!;
  const people = [scene.ann.in(table), scene.bob.in(table)] as const;
  for (const _ of people) await pickAny(nextAmong([...people], newestBoard(table))!);
  return people;
}

/** An arena that has been stopped, and ends when Bob resigns. */
async function ending(scene: Scene) {
  const [, bob] = await play(scene);
  await scene.admin.type('/arena stop');
  const act = async () => {
    await tryTyping(bob, '/resign');
    await scene.wait(ROUND);
  };
  return { gist: FINAL_TABLE, act };
}

async function expectRoomForAnother({ admin }: Scene) {
  expect((await admin.type('/arena start')).text).toContain('is open');
}

describe("an arena's first standings", () => {
  isShownOnce(async ({ admin, ann, wait }) => ({
    gist: /Nobody has joined yet/,
    act: async () => {
      await tryTyping(admin, '/arena start');
      await wait(0);
    },
    use: async (standings) => {
      await tryPressing(ann, 'Join', standings);
      await wait(ROUND);
      expect(standings.text).toContain(ann.tag);
    },
  }));
});

describe('a point in the standings', () => {
  isShownOnce(async (scene) => {
    const [ann, bob] = await play(scene);
    const act = async () => {
      await tryTyping(bob, '/resign');
      await scene.wait(ROUND);
    };
    const use = async () => expect(scene.channel.messages).toHaveLength(1);
    return { gist: new RegExp(`🥇 ${ann.tag} \\*\\*1`), act, use };
  });
});

describe('a final table', () => {
  isShownOnce(async (scene) => ({
    ...(await ending(scene)),
    use: async () => {
      expect((await scene.ann.type('/stats')).text).toContain('Arenas won: **1**');
      await expectRoomForAnother(scene);
    },
  }));

  it('is posted though its winner has used /forget', async () => {
    const scene = await openScene();
    const { ann, channel } = scene;
    const [, bob] = await play(scene);
    await bob.type('/resign');
    await scene.wait(ROUND);
    await ann.press('Forget me', await ann.type('/forget'));
    await scene.admin.type('/arena stop');
    await scene.wait(RECOVERY);
    expect(showing(channel, FINAL_TABLE)).toMatchObject([
      { text: expect.stringContaining('a former player wins'), pings: [] },
    ]);
    await expectRoomForAnother(scene);
  });

  it('is not sent again unchanged after a 400, and the arena still ends', async () => {
    const scene = await openScene();
    await expectNoRepeatOf400(scene, await ending(scene));
    await expectRoomForAnother(scene);
  });
});

it.each(Object.keys(MISHAPS))(
  "makes an arena's table once, with its game, after %s",
  async (name) => {
    const scene = await openScene();
    const { channel } = scene;
    await enter(scene);
    await suffer(scene, name, /^POST .*\/threads$/, () => scene.wait(ROUND));
    await scene.wait(60 * SECOND);
    expect([channel.threads.length, emptyThreads(channel)]).toEqual([1, []]);
    expect(newestBoard(channel.threads[0]!).text).toContain('Next:');
  },
);
