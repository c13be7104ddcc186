import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter, expectRefusal } from '../support/club.js';
import { pickAny } from '../support/play.js';
import { openArenaWith, openLeague } from './league.js';

const BARRED = 'have barred you';

it('keeps /mod to moderators, also between a question and its Confirm', async () => {
  const club = await openLeague();
  const { ann, bob, mod } = club;
  for (const line of ['/mod log', '/mod games', '/mod season'])
    await expectRefusal(club, () => ann.type(line), 'Moderate Members');
  await expectRefusal(club, () => ann.type('/mod bar', { user: bob }), 'Moderate Members');
  await mod.type('/mod season');
  mod.permissions = 0n;
  await expectRefusal(club, () => mod.press('Confirm'), 'Moderate Members');
});

describe('a barred person', () => {
  it('can look, and is refused all else, in that server only', async () => {
    const club = await openLeague();
    const { admin, ann, bob, mod, discord } = club;
    await club.win(ann, bob);
    await bob.type('/play');
    await admin.type('/start stars');
    await mod.type('/mod bar', { user: ann });
    for (const line of ['/pick 1 5', '/join', '/play', '/puzzle', '/hint', '/start ring'])
      await expectRefusal(club, () => ann.type(line), BARRED);
    for (const label of ['Accept', 'Join Sith'])
      await expectRefusal(club, () => ann.press(label), BARRED);
    for (const line of [
      '/board',
      '/help',
      '/stats',
      '/leaderboard',
      '/replay',
      '/describe',
      '/forget',
    ])
      await expectRefusal(club, () => ann.type(line), /^(?![^]*barred you from)/);
    await expectRefusal(club, () => ann.press('Share'), BARRED);
    await expectRefusal(club, () => bob.type('/play', { opponent: ann }), 'is barred');
    expect((await ann.in(discord.guild().channel()).type('/play')).labels).toContain('Accept');
  });

  it('is stopped at the door, whatever an adapter says of them', async () => {
    const { admin, ann, mod, services, guild, channel } = await openLeague();
    await admin.type('/start stars');
    await mod.type('/mod bar', { user: ann });
    const { tables } = services();
    const table = await tables.in({ scopeId: guild.id, channelId: channel.id });
    const actor = { person: { id: ann.id }, scopeId: guild.id, isBarred: false };
    await expect(tables.act(table, actor, { kind: 'join' })).rejects.toThrow('mod.barred');
  });

  it('is never a moderator', async () => {
    const club = await openLeague();
    for (const user of [club.admin, club.mod])
      await expectRefusal(club, () => club.mod.type('/mod bar', { user }), 'cannot be barred');
  });

  it.each([false, true])('leaves all that they were in (killed at once: %s)', async (isKilled) => {
    const club = await openLeague();
    const { admin, ann, bob, cat, dan, mod, guild, said } = club;
    await club.rankAnn();
    const [lobby, teams, duel] = range(3).map(() => guild.channel()) as any;
    await admin.in(lobby).type('/start stars', { lobby: true });
    await ann.in(lobby).press('Join');
    await admin.in(teams).type('/start stars', { sith: guild.roles.everyone });
    for (const one of [ann, cat]) await one.in(teams).type('/join sith');
    await admin.in(duel).type('/start stars', { mode: 'fair', sith: ann, jedi: bob });
    for (const one of [ann, bob]) await pickAny(one.in(duel));
    const challenge = await ann.type('/play');
    const { standings } = await openArenaWith(club, [ann, dan]);
    const before = await said(bob, '/stats');

    if (isKilled) cutStoreAfter(club, 1);
    await mod.type('/mod bar', { user: ann, days: 2 });
    if (isKilled) await club.crash();
    await club.wait(30 * SECOND);
    if (isKilled) club.takeErrors();

    expect(challenge.text).toContain('withdrew');
    for (const { latest } of [duel, club.channel.threads[0]])
      expect(latest.text).toMatch(/Game Over!.*does not count/);
    expect(teams.latest.text).toContain(`Sith: ${cat.tag} ·`);
    for (const text of [lobby.latest.text, standings.text, await said(bob, '/leaderboard')])
      expect(text).not.toContain(ann.tag);
    expect((await said(bob, '/stats')).split('Recent')[0]).toBe(before.split('Recent')[0]);
    await expectRefusal(club, () => admin.in(duel).press('Start again'), 'is barred');

    await club.restart({ after: 2 * DAY });
    expect(await said(ann, '/leaderboard')).toContain(`1\\. ${ann.tag}`);
    expect((await ann.type('/play')).isPrivate).toBe(false);
  });

  it('comes back with their record at /mod unbar', async () => {
    const club = await openLeague();
    const { ann, bob, mod, said } = club;
    await club.rankAnn();
    const before = await said(bob, '/leaderboard');
    for (const _ of range(2)) await mod.type('/mod bar', { user: ann });
    await mod.type('/mod unbar', { user: ann });
    expect(await said(bob, '/leaderboard')).toBe(before);
    await expectRefusal(club, () => mod.type('/mod unbar', { user: ann }), 'not barred');
  });

  it('stays barred after /forget, and is named by nothing else', async () => {
    const club = await openLeague();
    const { ann, bob, mod } = club;
    await club.win(ann, bob);
    await club.confirm('/mod refund', { user: ann });
    await mod.type('/mod bar', { user: ann });
    await club.forget(ann);
    await expectRefusal(club, () => ann.type('/play'), BARRED);
    expect(club.dump().split(ann.id)).toEqual([
      expect.stringMatching(/bar:\d+:$/),
      expect.any(String),
    ]);
    expect(await club.said(mod, '/mod log')).toContain('barred a former player');
  });
});

it('lists what is under way, and one person’s games and commonest opponents', async () => {
  const club = await openLeague();
  const { admin, ann, bob, cat, dan, mod, said, channel } = club;
  const ids = await club.rankAnn();
  await admin.type('/start ring', { a: cat, b: dan });
  await ann.type('/play', { opponent: bob });
  await admin.type('/arena start');
  const all = await said(mod, '/mod games');
  for (const part of [
    'Arena',
    `Challenge · ${ann.tag} vs. ${bob.tag}`,
    `Ring Race · ${cat.tag} vs. ${dan.tag}`,
  ])
    expect(all).toContain(`<#${channel.id}> · ${part}`);
  const hers = await said(mod, '/mod games', { user: ann });
  expect(hers).toMatch(
    new RegExp(`Challenge[^]*${ids[4]}[^]*: won 2 of 2\n${dan.tag}: won 1 of 1`),
  );
  expect(hers).not.toContain('Ring Race');
});

it('logs the last 100 acts, with who and when', async () => {
  const club = await openLeague();
  const { admin, ann, mod, said } = club;
  for (const clock of range(98)) await admin.type('/settings', { clock: 10 + clock });
  await admin.type('/start stars');
  await ann.type('/join sith');
  await admin.type('/remove', { user: ann });
  await admin.type('/reset');
  await mod.type('/mod bar', { user: ann, days: 3 });
  expect((await said(mod, '/mod log')).split('\n').slice(1, 5)).toEqual(
    [
      `${mod.tag} barred ${ann.tag} \\(days: 3\\)`,
      `${admin.tag} reset game`,
      `${admin.tag} removed ${ann.tag}`,
      'changed `clock`',
    ].map((line) => expect.stringMatching(new RegExp(`^<t:\\d+:R> .*${line}`))),
  );
  for (const _ of range(8)) await mod.press('Next');
  expect((await mod.press('Next')).labels).toEqual(['Back']);
});
