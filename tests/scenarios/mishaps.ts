import { expect, it } from 'vitest';
import { SECOND } from '../../src/tasks/clock.js';
import { type Club, openClub } from '../support/club.js';
import { type Pattern, saying } from '../support/loopback/discord.js';
import type { Channel } from '../support/loopback/guild.js';
import type { Person } from '../support/loopback/person.js';
import type { Exchange } from '../support/loopback/rest.js';
import { until } from '../support/until.js';

/** Longer than the longest wait between two tries of a post. */
export const RECOVERY = 20 * SECOND;
export const OUTAGE = { status: 503, times: Infinity };
export const LOST_RESPONSES = { status: 502, lands: true, times: Infinity };

export async function openScene(options = {}) {
  const club = await openClub(options);
  const person = (name) => club.channel.person(name);
  return { ...club, ann: person('ann'), bob: person('bob'), cat: person('cat') };
}

export type Scene = Awaited<ReturnType<typeof openScene>>;

/** Waits until the bot has done what it can about an interaction, though nobody may hear of it. */
async function attempt({ channel }: Person, exchange: Exchange) {
  const { discord } = channel.guild;
  const isKilled = () => discord.gateway.sessions.length === 0;
  await until('a try', () => discord.count(new RegExp(exchange.payload.token)) || isKilled());
  await discord.settle();
  return exchange;
}

export const tryTyping = (person: Person, line, options = {}) =>
  attempt(person, person.send(person.command(line, options)));

export const tryPressing = (person: Person, label, message = person.find(label)) =>
  attempt(person, person.click(label, [], message));

export const tryChoosing = (person: Person, prompt, value) =>
  attempt(person, person.click(prompt, [String(value)], person.find(prompt)));

/** The public messages that say this, in a channel and its threads. */
export function showing(channel: Channel, gist: RegExp) {
  return [channel, ...channel.threads]
    .flatMap(({ messages }) => messages)
    .filter(({ text }) => gist.test(text));
}

export const newestBoard = ({ messages }: Channel) =>
  messages.findLast(({ text }) => /Next:|Paused|Game Over!/.test(text))!;

export const emptyThreads = ({ threads }: Channel) =>
  threads.filter(({ messages }) => messages.length === 0).map(({ name }) => name);

type Mishap = (club: Club, pattern: Pattern, act: () => Promise<unknown>) => Promise<void>;

/** Begins `act`, and waits only for its first matching request. */
export async function begin({ discord }: Club, pattern: Pattern, act: () => Promise<unknown>) {
  const before = discord.count(pattern);
  const done = act();
  await until('the request', () => discord.count(pattern) > before);
  return { done };
}

const failing =
  (fault): Mishap =>
  async ({ discord }, pattern, act) => {
    const before = discord.count(pattern);
    const mend = discord.fail(pattern, fault);
    await act();
    expect(discord.count(pattern)).toBeGreaterThan(before);
    mend();
    discord.forgetNonces();
  };

const killing =
  (how: 'hold' | 'holdResponse'): Mishap =>
  async (club, pattern, act) => {
    const release = club.discord[how](pattern);
    const { done } = await begin(club, pattern, act);
    await club.crash({
      meanwhile: () => {
        release();
        club.discord.forgetNonces();
        return done;
      },
    });
  };

/** What can befall the requests that match a pattern, while something is done. */
export const MISHAPS = {
  'a slow request': async (club, pattern, act) => {
    club.discord.slow(pattern, 400);
    const { done } = await begin(club, pattern, act);
    // A command brings what is owed, which this is not: it is on its way.
    await Promise.all([done, tryTyping(club.channel.person('passer-by'), '/help')]);
  },
  'a 503': failing(OUTAGE),
  'a 502 after the effect': failing(LOST_RESPONSES),
  'a kill before the effect': killing('hold'),
  'a kill after the effect': killing('holdResponse'),
  'a second process': async (club, _, act) => {
    await club.twin();
    await act();
  },
} satisfies Record<string, Mishap>;

export async function suffer(club: Club, name: string, pattern: Pattern, act) {
  await MISHAPS[name](club, pattern, act);
  await club.wait(RECOVERY);
  club.takeErrors();
}

interface Subject {
  /** What the message says, and no other that `act` brings. */
  gist: RegExp;
  act: () => Promise<unknown>;
  /** Shows that the message is of use. */
  use?: (message) => Promise<void>;
}

/** One test for each mishap: the message ends up in the channel, once. */
export function isShownOnce(prepare: (scene: Scene) => Promise<Subject>) {
  it.each(Object.keys(MISHAPS))('is shown once after %s', async (name) => {
    const scene = await openScene();
    const { gist, act, use } = await prepare(scene);
    const earlier = showing(scene.channel, gist);
    await suffer(scene, name, saying(gist), act);
    const shown = showing(scene.channel, gist).filter((one) => !earlier.includes(one));
    expect(shown.map(({ text }) => text)).toHaveLength(1);
    await use?.(shown[0]);
  });
}

/** Refuses the message as a bad request for ten minutes. */
export async function expectNoRepeatOf400(club: Club, { gist, act }: Subject) {
  const [pattern, before] = [saying(gist), club.discord.requests.length];
  club.discord.fail(pattern, { status: 400, code: 50035, times: Infinity });
  await act();
  await club.wait(600 * SECOND);
  const sent = club.discord.requests
    .slice(before)
    .filter(({ line, body }) => pattern.test(line, body))
    .map(({ line, body }) => JSON.stringify([line, { ...body, nonce: undefined }]));
  expect(sent.length).toBeGreaterThan(0);
  expect(sent.length).toBe(new Set(sent).size);
  club.takeErrors();
}
