import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/tasks/clock.js';
import { pickAny } from '../support/play.js';
import {
  isShownOnce,
  newestBoard,
  openScene,
  RECOVERY,
  type Scene,
  showing,
  tryPressing,
  tryTyping,
} from './mishaps.js';

/** Each with who may accept it, and what the board then says. */
const REQUESTS = {
  'a request to join': async ({ admin, ann, bob }: Scene) => {
    await admin.type('/start stars');
    await pickAny(ann);
    const act = () => tryPressing(bob, 'Join Sith');
    return { gist: /may .* join/, act, asked: ann, effect: `${ann.tag}, ${bob.tag}` };
  },
  'a request to pause': async ({ admin, ann, bob }: Scene) => {
    await admin.type('/start stars', { sith: ann, jedi: bob });
    const act = () => tryTyping(ann, '/pause');
    return { gist: /asks to pause/, act, asked: bob, effect: 'Paused' };
  },
  'a request to take back': async ({ admin, ann, bob }: Scene) => {
    await admin.type('/start stars', { sith: ann, jedi: bob });
    await pickAny(ann);
    const act = () => tryTyping(ann, '/undo');
    return { gist: /asks to take/, act, asked: bob, effect: 'Stars left: 64' };
  },
  'an offer of a rematch': async ({ ann, bob, channel }: Scene) => {
    await bob.press('Accept', await ann.type('/play'));
    const [loser, winner] = [ann.in(channel.threads[0]!), bob.in(channel.threads[0]!)];
    await loser.type('/resign');
    const act = () => tryPressing(loser, 'Rematch');
    return { gist: /asks for a rematch/, act, asked: winner, effect: 'Next:' };
  },
};

describe.each(Object.entries(REQUESTS))('%s', (_, prepare) => {
  isShownOnce(async (scene) => {
    const { gist, act, asked, effect } = await prepare(scene);
    const use = async (request) => {
      await asked.press('Accept', request);
      expect([newestBoard(asked.channel).text, request.labels]).toEqual([
        expect.stringContaining(effect),
        [],
      ]);
    };
    return { gist, act, use };
  });
});

describe('a request loses its buttons', () => {
  it.each([
    ['a request to join', 'the game ends', ({ ann }) => ann.type('/resign')],
    ['a request to pause', 'the game ends', ({ ann }) => ann.type('/resign')],
    ['a request to pause', 'it lapses', ({ wait }) => wait(HOUR)],
    ['a request to pause', 'it lapses in an outage', ({ crash }) => crash({ after: HOUR })],
    ['a request to take back', 'a move comes first', ({ ann }) => pickAny(ann)],
    ['an offer of a rematch', 'it lapses', ({ wait }) => wait(DAY)],
  ])('%s, when %s', async (kind, _, close) => {
    const scene = await openScene();
    const { gist, act } = await REQUESTS[kind](scene);
    await act();
    const [request] = showing(scene.channel, gist);
    expect(request!.labels).toContain('Accept');
    await close(scene);
    await scene.wait(RECOVERY);
    expect(request!.labels).toEqual([]);
  });
});
