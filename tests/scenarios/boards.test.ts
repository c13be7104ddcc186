import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { saying } from '../support/loopback/discord.js';
import { openOutside, tapOn } from '../support/outside.js';
import { firstStar, nextAmong, pickAny, tapMove } from '../support/play.js';
import { until } from '../support/until.js';
import {
  begin,
  expectNoRepeatOf400,
  isShownOnce,
  LOST_RESPONSES,
  newestBoard,
  openScene,
  OUTAGE,
  RECOVERY,
  type Scene,
  showing,
  tryChoosing,
  tryPressing,
  tryTyping,
} from './mishaps.js';

const { ReadMessageHistory, SendMessages } = PermissionFlagsBits;
const AFTER_ONE_PICK = /Stars left: 61/;

const start = ({ admin, ann, bob }: Scene, options = {}) =>
  admin.type('/start stars', { sith: ann, jedi: bob, ...options });

async function expectLiveMenus({ ann, channel }: Scene) {
  const board = newestBoard(channel);
  const left = /Stars left: \d+/.exec(board.text)![0];
  await tapMove(ann, firstStar(board));
  expect(newestBoard(channel).text).not.toContain(left);
}

async function computersMove({ admin, wait }: Scene) {
  await admin.type('/start ring', { a: admin, computer: 'b', seed: 1 });
  await admin.type('/roll');
  return { gist: /B \*\*rolled 2/, act: () => wait(SECOND) };
}

async function lastMove(scene: Scene) {
  await start(scene, { board: 'AA/BB' });
  await scene.ann.type('/pick 0 0 h');
  return { gist: /Game Over!/, act: () => tryTyping(scene.ann, '/pick 1 0 h') };
}

it("puts the next game's board below a late result, though the bot is killed between the two", async () => {
  const scene = await openScene();
  const { discord, channel, wait, crash } = scene;
  const { gist, act } = await lastMove(scene);
  const mendResult = discord.fail(saying(gist), OUTAGE);
  await act();
  await start(scene);
  const mendBoard = discord.fail(saying(/Next:/), OUTAGE);
  mendResult();
  await wait(RECOVERY);
  expect(newestBoard(channel).text).toMatch(gist);
  await crash({ meanwhile: mendBoard });
  await wait(RECOVERY);
  expect(newestBoard(channel).text).toContain('Next:');
  scene.takeErrors();
});

describe('a first board', () => {
  isShownOnce(async (scene) => ({
    gist: /Stars left: 64/,
    act: () => tryTyping(scene.admin, '/start stars', { sith: scene.ann, jedi: scene.bob }),
    use: () => expectLiveMenus(scene),
  }));
});

describe('the board after a typed move', () => {
  isShownOnce(async (scene) => {
    await start(scene);
    return {
      gist: AFTER_ONE_PICK,
      act: () => tryTyping(scene.ann, '/pick 1 5'),
      use: () => expectLiveMenus(scene),
    };
  });
});

describe('the board after a tapped move', () => {
  isShownOnce(async (scene) => {
    await start(scene);
    await scene.ann.choose('choose a row', 1);
    return {
      gist: AFTER_ONE_PICK,
      act: () => tryChoosing(scene.ann, 'Pick across', 5),
      use: () => expectLiveMenus(scene),
    };
  });
});

describe("the board after the computer's move", () => {
  isShownOnce(computersMove);
});

describe('the result of a last move', () => {
  isShownOnce(lastMove);
});

describe('the result of a resignation', () => {
  isShownOnce(async (scene) => {
    await start(scene);
    return { gist: /Game Over!/, act: () => tryTyping(scene.bob, '/resign') };
  });
});

describe('a lobby', () => {
  isShownOnce(async ({ admin, ann }) => ({
    gist: /about to begin/,
    act: () => tryTyping(admin, '/start stars', { lobby: true }),
    use: async (lobby) => {
      await ann.press('Join', lobby);
      expect(lobby.text).toContain(ann.tag);
    },
  }));
});

describe("a lobby's newcomer", () => {
  isShownOnce(async ({ admin, ann }) => {
    await admin.type('/start stars', { lobby: true });
    return { gist: /1 person/, act: () => tryPressing(ann, 'Join') };
  });
});

describe('the newest state stands', () => {
  it("when a Join's reply is slower than the pick that follows it", async () => {
    const scene = await openScene();
    const { admin, ann, bob, channel, discord } = scene;
    await admin.type('/start stars', { sith: ann, clock: 60 });
    await ann.choose('choose a row', 1);
    const joined = saying(new RegExp(bob.tag));
    discord.slow(joined, 400);
    const { done } = await begin(scene, joined, () => tryPressing(bob, 'Join Jedi'));
    await Promise.all([done, tryChoosing(ann, 'Pick across', 5)]);
    expect(newestBoard(channel).text).toMatch(AFTER_ONE_PICK);
    expect(newestBoard(channel).text).toContain(bob.tag);
    await expectLiveMenus(scene);
  });

  it("when a move's reply is slower than the resignation that follows it", async () => {
    const scene = await openScene();
    await start(scene);
    const moved = saying(AFTER_ONE_PICK);
    scene.discord.slow(moved, 400);
    const { done } = await begin(scene, moved, () => tryTyping(scene.ann, '/pick 1 5'));
    await Promise.all([done, tryTyping(scene.bob, '/resign')]);
    expect(newestBoard(scene.channel).text).toContain('Game Over!');
  });

  it('when taps come while a send is in flight: each is acknowledged, and the next edit shows it', async () => {
    const scene = await openScene();
    const { admin, ann, bob, cat, channel, discord } = scene;
    const lobby = await admin.type('/start stars', { lobby: true });
    const first = saying(/1 person/);
    const release = discord.hold(first);
    const { done } = await begin(scene, first, () => tryPressing(ann, 'Join'));
    const taps = [bob, cat].map((one) => one.click('Join', [], lobby));
    await until('the acknowledgements', () => taps.every(({ callback }) => callback));
    release();
    await done;
    expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining('3 people')]);
  });
});

describe('a result whose reply fails', () => {
  it('is posted by channel, after waits that double up to 15 s', async () => {
    const scene = await openScene();
    const { discord, channel, wait } = scene;
    const { gist, act } = await lastMove(scene);
    const mend = discord.fail(saying(gist), OUTAGE);
    await act();
    const triedAt: number[] = [];
    for (let second = 1; second <= 60; second++) {
      const before = discord.count(channel.posts);
      await wait(SECOND);
      if (discord.count(channel.posts) > before) triedAt.push(second);
    }
    expect(triedAt).toEqual([1, 3, 7, 15, 30, 45, 60]);
    mend();
    await wait(RECOVERY);
    expect(showing(channel, gist)).toHaveLength(1);
    scene.takeErrors();
  });

  it.each([
    ['command', ({ cat }) => tryTyping(cat, '/help')],
    ['tap', ({ cat }) => tryPressing(cat, 'How to play')],
  ])('comes with the next %s, where the bot may not post', async (_, visit) => {
    const scene = await openScene();
    const { discord, channel, wait } = scene;
    const { gist, act } = await lastMove(scene);
    channel.botPermissions &= ~SendMessages;
    const mend = discord.fail(saying(gist), OUTAGE);
    await act();
    mend();
    await wait(MINUTE);
    expect(showing(channel, gist)).toEqual([]);
    await visit(scene);
    await tryTyping(scene.cat, '/help');
    expect(showing(channel, gist)).toHaveLength(1);
    scene.takeErrors();
  });
});

describe('a post that may have landed', () => {
  async function loseResponse(scene: Scene) {
    const { gist, act } = await computersMove(scene);
    const mend = scene.discord.fail(saying(gist), LOST_RESPONSES);
    await act();
    mend();
    scene.discord.forgetNonces();
    return gist;
  }

  it('is found under what people have said since', async () => {
    const scene = await openScene();
    scene.channel.chatter(150);
    const gist = await loseResponse(scene);
    scene.channel.chatter(30);
    await scene.wait(RECOVERY);
    expect(showing(scene.channel, gist)).toHaveLength(1);
  });

  it('is posted again where the bot may not read history', async () => {
    const scene = await openScene();
    scene.channel.botPermissions &= ~ReadMessageHistory;
    const gist = await loseResponse(scene);
    await scene.wait(5 * MINUTE);
    expect(showing(scene.channel, gist)).toHaveLength(2);
  });
});

it('does not show a board again after a clean stop, or after a kill a minute later', async () => {
  const scene = await openScene();
  const { ann, channel } = scene;
  // So that only the store can tell what was shown.
  channel.botPermissions &= ~ReadMessageHistory;
  await start(scene);
  for (const stop of [scene.restart, () => scene.wait(61 * SECOND).then(() => scene.crash())]) {
    await pickAny(ann);
    const shown = channel.messages;
    scene.discord.forgetNonces();
    await stop();
    await scene.wait(RECOVERY);
    expect(channel.messages).toEqual(shown);
  }
});

it('never sends a board again unchanged after a 400', async () => {
  const scene = await openScene();
  await expectNoRepeatOf400(scene, await computersMove(scene));
});

it.each([true, false])(
  'plays on a game begun by user install once the server adds the app (with the bot: %s)',
  async (hasBot) => {
    const club = await openOutside('server');
    const { ann, bob, here } = club;
    await ann.type('/play', { opponent: bob, game: 'ring' });
    await bob.press('Accept');
    await tapOn(club, [ann, bob]);
    here.guild.addApp({ hasBot });
    for (const roll of [(one) => one.press('Roll'), (one) => one.type('/roll')]) {
      const mover = nextAmong([ann, bob], newestBoard(here));
      expect(await roll(mover)).toMatchObject({ text: expect.stringContaining('rolled') });
      expect(nextAmong([ann, bob], newestBoard(here))).not.toBe(mover);
    }
  },
);
