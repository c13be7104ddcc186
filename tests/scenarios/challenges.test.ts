import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter } from '../support/club.js';
import { saying } from '../support/loopback/discord.js';
import {
  emptyThreads,
  isShownOnce,
  MISHAPS,
  openScene,
  OUTAGE,
  RECOVERY,
  type Scene,
  showing,
  suffer,
  tryPressing,
  tryTyping,
} from './mishaps.js';

const CHALLENGE = /wants to play/;
const THREAD_MAKING = /^POST .*\/threads$/;

async function placesLeft(person) {
  let places = 0;
  while (places <= 5 && !(await person.type('/play')).isPrivate) places++;
  return places;
}

describe('a challenge', () => {
  it('is played in the thread that was made unheard, though no other may be made now', async () => {
    const { ann, bob, discord, guild, channel, wait } = await openScene();
    const offer = await ann.type('/play');
    discord.fail(THREAD_MAKING, { status: 502, lands: true });
    await tryPressing(bob, 'Accept', offer);
    const mend = guild.timeOutBot();
    await wait(RECOVERY);
    mend();
    await bob.in(channel.threads[0]!).type('/help');
    expect(emptyThreads(channel)).toEqual([]);
    expect(showing(channel, /Next:/)).toHaveLength(1);
  });

  it('that nobody saw holds no place', async () => {
    const { ann, discord, channel, wait, takeErrors } = await openScene();
    const mend = discord.fail(saying(CHALLENGE), OUTAGE);
    for (const _ of range(5)) await tryTyping(ann, '/play');
    mend();
    await wait(61 * SECOND);
    expect(channel.messages).toEqual([]);
    expect(await placesLeft(ann)).toBe(5);
    takeErrors();
  });

  it.each(Object.keys(MISHAPS))(
    'holds a place only if it can be accepted, after %s',
    async (name) => {
      const scene = await openScene();
      const { ann, bob, channel } = scene;
      await suffer(scene, name, saying(CHALLENGE), () => tryTyping(ann, '/play'));
      const open = channel.messages.filter((one) => one.control('Accept'));
      expect(open.length).toBeLessThanOrEqual(1);
      expect(await placesLeft(ann)).toBe(5 - open.length);
      for (const challenge of open) await bob.press('Accept', challenge);
      expect(showing(channel, /Next:/)).toHaveLength(open.length);
    },
  );

  it.each([
    ['lapses', ({ wait }) => wait(DAY)],
    ['lapses in an outage', ({ restart }) => restart({ after: DAY })],
    ['is forgotten', async ({ ann }) => ann.press('Forget me', await ann.type('/forget'))],
  ])('loses its buttons when it %s', async (_, close) => {
    const scene = await openScene();
    const challenge = await scene.ann.type('/play');
    await close(scene);
    await scene.wait(RECOVERY);
    expect(challenge.deleted ? [] : challenge.labels).toEqual([]);
  });

  it.each(['Accept', 'Cancel'])(
    'takes %s after the store has failed during an Accept, at whichever write',
    async (label) => {
      for (let [allowed, wasCut] = [0, true]; wasCut; allowed++) {
        const scene = await openScene();
        const { ann, bob, channel } = scene;
        const challenge = await ann.type('/play');
        const store = cutStoreAfter(scene, allowed);
        await tryPressing(bob, 'Accept');
        store.mend();
        wasCut = store.writes > allowed;
        await scene.wait(RECOVERY);
        const isOpen = challenge.labels.length > 0;
        if (isOpen) await (label === 'Accept' ? bob : ann).press(label, challenge);
        const isCancelled = isOpen && label === 'Cancel';
        expect(challenge.text).toContain(isCancelled ? 'withdrew' : 'Play or watch');
        expect(showing(channel, /Next:/)).toHaveLength(isCancelled ? 0 : 1);
        expect(emptyThreads(channel)).toEqual([]);
        scene.takeErrors();
      }
    },
  );
});

describe.each([
  ["an accepted challenge's link", /Play or watch/],
  ["an accepted challenge's board", /Next:/],
])('%s', (_, gist) => {
  isShownOnce(async ({ ann, bob, channel }) => {
    const challenge = await ann.type('/play');
    const use = async () => {
      expect([challenge.labels, channel.threads.length]).toEqual([[], 1]);
      expect(emptyThreads(channel)).toEqual([]);
    };
    return { gist, act: () => tryPressing(bob, 'Accept'), use };
  });
});

describe('a withdrawal', () => {
  isShownOnce(async ({ ann }) => {
    const challenge = await ann.type('/play');
    const use = async () => expect(challenge.labels).toEqual([]);
    return { gist: /withdrew/, act: () => tryPressing(ann, 'Cancel'), use };
  });
});

describe.each(
  Object.entries({
    'an accepted challenge': async ({ ann, bob }: Scene) => {
      await ann.type('/play');
      return () => tryPressing(bob, 'Accept');
    },
    'a game against the computer': async ({ ann }: Scene) => {
      return () => tryTyping(ann, '/play', { level: 'easy' });
    },
    'a game begun from /help': async ({ ann }: Scene) => {
      await ann.type('/help');
      return () => tryPressing(ann, 'Play the computer');
    },
  }),
)('the thread of %s', (_, prepare) => {
  it.each(Object.keys(MISHAPS))('is made once and holds the game, after %s', async (name) => {
    const scene = await openScene();
    const { channel } = scene;
    const act = await prepare(scene);
    await suffer(scene, name, THREAD_MAKING, act);
    // Where Discord made none, the bot may leave it to the person to ask again.
    if (channel.threads.length === 0) await act();
    expect([channel.threads.length, emptyThreads(channel)]).toEqual([1, []]);
    expect(showing(channel.threads[0]!, /Next:/)).not.toEqual([]);
  });
});
