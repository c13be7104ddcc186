import { expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { openOutside } from '../support/outside.js';
import { pickAny, ratedWin } from '../support/play.js';
import { run } from '../support/program.js';
import { openLeague } from './league.js';

it('lists live games, resigns or leaves them, and lasts when they end', async () => {
  const club = await openLeague();
  const { admin, ann, bob, cat, guild, channel, dump } = club;
  const teams = guild.channel();
  await admin.type('/start stars', { mode: 'fair', sith: ann, jedi: bob });
  for (const person of [ann, bob]) await pickAny(person);
  await admin
    .in(teams)
    .type('/start stars', { mode: 'fair', sith: guild.roles.everyone, jedi: bob });
  for (const person of [ann, cat]) await person.in(teams).type('/join sith');
  for (const person of [ann, bob]) await pickAny(person.in(teams));
  const { text } = await ann.type('/forget');
  for (const { id } of [channel, teams]) expect(text).toContain(`Star Pickers <#${id}>`);
  await ann.press('Forget me');
  expect(channel.latest.text).toMatch(new RegExp(`Sith resigned[^]*${bob.tag} 1662`));
  expect(dump()).not.toContain(ann.id);
  expect(await club.said(bob.in(teams), '/resign')).toContain('Sith wins');
  expect(dump()).not.toContain(ann.id);
});

it('gives a farmer whose friend keeps forgetting no place, and half as much each time', async () => {
  const club = await openLeague();
  const { admin, ann, bob } = club;
  const gains: number[] = [];
  for (const _ of range(5)) {
    const { text } = await ratedWin(admin, ann, bob);
    gains.push(Number(/\(\+(\d+)\)/.exec(text)![1]));
    await club.forget(bob);
  }
  expect(gains[0]).toBe(162);
  expect(gains[4]).toBeLessThan(gains[1]! / 8);
  expect(await club.said(ann, '/stats')).toContain('5 of 5 rated games, against 0 of 3');
});

it("does the same from the operator's command line", async () => {
  const club = await openLeague();
  const { admin, ann, bob, file } = club;
  await club.win(ann, bob);
  await admin.type('/start ring', { a: ann, b: bob });
  const env = { STORE_URL: `sqlite://${file}` };
  expect(await run(['forget', 'ann'], '', { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Copy User ID'),
  });
  await club.crash({
    meanwhile: async () => expect((await run(['forget', ann.id], '', { env })).code).toBe(0),
  });
  expect(club.dump()).not.toContain(ann.id);
  expect(await club.said(bob, '/board')).toContain('resigned');
});

it("shows only one's own record outside servers", async () => {
  const { ann, bob } = await openOutside('dm');
  expect((await ann.type('/stats', { user: bob })).text).toContain('only your own');
});
