import { expect, it } from 'vitest';
import { openClub } from '../support/club.js';
import { pickAny, ratedWin } from '../support/play.js';

async function openLeague() {
  const club = await openClub();
  const { channel, database } = club;
  const [ann, bob] = [channel.person('ann'), channel.person('bob')];
  const rows = (like) =>
    database.prepare('SELECT * FROM keyv WHERE key LIKE ?').all(`bot:${like}`) as any[];
  const damage = (like, how = 'replace(value, \'"format":\', \'"formt":\')') =>
    expect(
      database.prepare(`UPDATE keyv SET value = ${how} WHERE key LIKE ?`).run(`bot:${like}`)
        .changes,
    ).toBeGreaterThan(0);
  const isStored = ({ id }) =>
    JSON.stringify([rows('%'), database.prepare('SELECT * FROM keyv_rankings').all()]).includes(id);
  async function forget(person) {
    expect(isStored(person)).toBe(true);
    await person.type('/forget');
    expect((await person.press('Forget me')).text).toContain('You are forgotten');
  }
  return { ...club, ann, bob, rows, damage, isStored, forget };
}

const CUT_SHORT = 'substr(value, 1, length(value) - 3)';

it.each([
  ['player', undefined],
  ['player', CUT_SHORT],
  ['table', undefined],
  ['table', CUT_SHORT],
  ['game', undefined],
  ['game', CUT_SHORT],
])('leaves the id in no row when each %s record is damaged (%s)', async (kind, how) => {
  const { admin, ann, bob, damage, forget, isStored, rows } = await openLeague();
  await ratedWin(admin, ann, bob);
  damage(`${kind}:%`, how);
  await forget(ann);
  expect([isStored(ann), isStored(bob), rows('aside:%')]).toEqual([false, true, []]);
});

it("takes only the id from an opponent's damaged record, so that it can still be mended", async () => {
  const { admin, ann, bob, damage, forget } = await openLeague();
  await ratedWin(admin, ann, bob);
  const stats = (await bob.type('/stats')).text;
  damage(`player:%:${bob.id}`);
  await forget(ann);
  damage(`player:%:${bob.id}`, 'replace(value, \'"formt":\', \'"format":\')');
  expect((await bob.type('/stats')).text).toBe(stats.replace('against 1 of', 'against 0 of'));
});

it("deletes the copies of a person's own record, and takes them out of other copies", async () => {
  const { admin, ann, bob, damage, forget, isStored, rows } = await openLeague();
  await ratedWin(admin, ann, bob);
  damage('player:%');
  await ratedWin(admin, ann, bob);
  expect(rows('aside:%')).toHaveLength(2);
  await forget(ann);
  expect(isStored(ann)).toBe(false);
  expect(rows('aside:%')).toMatchObject([{ key: expect.stringContaining(bob.id) }]);
});

it.each([false, true])('finds a damaged game that never ended (set aside: %s)', async (isAside) => {
  const { admin, ann, damage, forget, isStored, rows, takeErrors } = await openLeague();
  await admin.type('/start stars');
  await pickAny(ann);
  damage('table:%');
  if (isAside) await admin.type('/reset');
  expect(rows('aside:%')).toHaveLength(Number(isAside));
  await forget(ann);
  expect(isStored(ann)).toBe(false);
  takeErrors();
});

it('forgets someone who only asked to join, or only started or reset a game', async () => {
  const { admin, ann, bob, forget, isStored } = await openLeague();
  await admin.type('/start stars');
  await ann.type('/join sith');
  expect((await bob.type('/join sith')).labels).toEqual(['Accept']);
  await admin.type('/reset');
  for (const person of [bob, admin, ann]) {
    await forget(person);
    expect(isStored(person)).toBe(false);
  }
});
