import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import type { Club } from '../support/club.js';
import { firstStar, pickAny, ratedWin, tapMove } from '../support/play.js';
import { newestBoard, openScene, RECOVERY, showing } from './mishaps.js';

/** Leaves out what a process keeps about itself, which it reads and writes as time passes. */
const isAboutPlay = (key) => /\d{17}/.test(key);

async function writesDuring(club: Club, action) {
  const backend: any = club.backend();
  const spies = [vi.spyOn(backend, 'replace'), vi.spyOn(backend, 'rank')];
  await action();
  const keys = spies.flatMap(({ mock }) => mock.calls.map(([key]) => key));
  for (const spy of spies) spy.mockRestore();
  return keys.filter(isAboutPlay);
}

async function rowsReadDuring(club: Club, action) {
  const backend: any = club.backend();
  const [gets, tops] = [vi.spyOn(backend.adapter, 'get'), vi.spyOn(backend, 'top')];
  let rows = 0;
  for (const name of ['scan', 'members', 'rankings']) {
    const walk = backend[name].bind(backend);
    vi.spyOn(backend, name).mockImplementation(async function* (...args) {
      for await (const row of walk(...args)) {
        rows++;
        yield row;
      }
    });
  }
  await action();
  const ranked = tops.mock.settledResults.flatMap(({ value }) => value);
  return rows + ranked.length + gets.mock.calls.filter(([key]) => isAboutPlay(key)).length;
}

it("reads no more rows for /forget when there are more of strangers' games", async () => {
  const costs: number[] = [];
  for (const games of [2, 20]) {
    const scene = await openScene();
    const { admin, ann, bob, guild, discord } = scene;
    await ratedWin(admin, ann, bob);
    for (const index of range(games)) {
      const channel = (index % 2 ? guild : discord.guild()).channel();
      await ratedWin(channel.admin(), channel.person('one'), channel.person('other'));
    }
    await scene.restart();
    await ann.type('/forget');
    const forget = async () =>
      expect((await ann.press('Forget me')).text).toContain('You are forgotten');
    costs.push(await rowsReadDuring(scene, forget));
  }
  expect(costs[0]).toBeGreaterThan(0);
  expect(costs[1]).toBe(costs[0]);
});

describe.each([
  ['typed', pickAny],
  ['tapped', (person) => tapMove(person, firstStar(newestBoard(person.channel)))],
])('a %s move costs one durable write', (_, move) => {
  it.each([
    ['named players', 0, false],
    ['named players on a clock', 60, false],
    ['role holders, from their first', 0, true],
  ])('for %s', async (_, clock, byRole) => {
    const scene = await openScene({ roles: ['Sith', 'Jedi'] });
    const [sith, jedi] = ['Sith', 'Jedi'].map((role) => scene.channel.person(role, role));
    await scene.admin.type('/start stars', { clock, ...(!byRole && { sith, jedi }) });
    for (const person of [sith, sith, sith, jedi, jedi])
      expect(await writesDuring(scene, () => move(person))).toHaveLength(1);
  });
});

describe("when one player's record is from a newer release", () => {
  async function endHerGame() {
    const scene = await openScene();
    const { admin, ann, bob, guild, database } = scene;
    const rewrite = (from, to) => {
      const sql = 'UPDATE keyv SET value = replace(value, ?, ?) WHERE key = ?';
      expect(database.prepare(sql).run(from, to, `bot:player:${guild.id}:${ann.id}`).changes).toBe(
        1,
      );
    };
    const [known, newer] = ['{"value":{"format":', '{"value":{"format":9'];
    await ratedWin(admin, ann, bob);
    const stats = (await ann.type('/stats')).text;
    await admin.type('/start stars', { mode: 'fair', sith: ann, jedi: bob });
    for (const person of [ann, bob]) await pickAny(person);
    rewrite(known, newer);
    await bob.type('/resign');
    return { ...scene, stats, upgrade: () => rewrite(newer, known) };
  }

  it('the result is shown, and two others can play in that channel', async () => {
    const { admin, cat, channel, takeErrors } = await endHerGame();
    expect(showing(channel, /Game Over!/)).toHaveLength(2);
    const board = await admin.type('/start stars', { sith: cat, jedi: channel.person('dan') });
    expect(board.text).toContain('Next:');
    expect((await pickAny(cat)).isPrivate).toBe(false);
    takeErrors();
  });

  it('her opponent can be forgotten', async () => {
    const { bob, takeErrors } = await endHerGame();
    const answer = await bob.press('Forget me', await bob.type('/forget'));
    expect(answer.text).toContain('You are forgotten');
    takeErrors();
  });

  it('she waits, and has her win once her record can be read', async () => {
    const scene = await endHerGame();
    expect((await scene.ann.type('/stats')).text).toContain('newer version');
    scene.upgrade();
    await scene.restart();
    await scene.wait(RECOVERY);
    const { text } = await scene.ann.type('/stats');
    expect(text).not.toContain('newer version');
    expect(text).not.toBe(scene.stats);
    scene.takeErrors();
  });
});
