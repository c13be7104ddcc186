import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { expectRefusal, openClub } from '../support/club.js';
import { pickTimes } from '../support/play.js';

async function openGame(start = '/start stars') {
  const club = await openClub({ roles: ['Sith', 'Jedi'] });
  const { channel } = club;
  await club.admin.type(start);
  return {
    ...club,
    sith: channel.person('ann', 'Sith'),
    jedi: channel.person('bob', 'Jedi'),
    spectator: channel.person('cat'),
  };
}

it('refuses a spectator, the wrong team, and an admin without the role', async () => {
  const game = await openGame();
  const { sith, jedi, spectator, admin } = game;
  await expectRefusal(game, () => jedi.type('/pick 1 5'), 'Wait for your turn');
  for (const person of [spectator, admin]) {
    await expectRefusal(
      game,
      () => person.type('/pick 1 5'),
      /Sith to move.*needs the <@&\d+> role/,
    );
    await expectRefusal(game, () => person.choose('choose a row', 1), 'Sith to move');
  }
  await pickTimes(sith, 3);
  await expectRefusal(game, () => sith.type('/pick 2 1'), /Jedi to move.*you play for Sith/);
  await expectRefusal(game, () => spectator.type('/resign'), 'not playing');
});

it('lets only admins start and reset, and only one game at a time', async () => {
  const game = await openGame();
  const { sith, admin } = game;
  await expectRefusal(game, () => sith.type('/reset'), 'Only admins');
  await expectRefusal(game, () => admin.type('/start ring'), /already being played.*\/reset/);

  sith.permissions = PermissionFlagsBits.Administrator;
  expect((await sith.type('/reset')).text).toContain(`${sith.tag} reset the game`);
  sith.permissions = 0n;
  await expectRefusal(game, () => sith.type('/start stars'), 'Only admins');
  await expectRefusal(game, () => sith.press('Start again'), 'Only admins');
});

it('starts one game when two admins start at once', async () => {
  const { channel, admin } = await openClub();
  const answers = await Promise.all([
    admin.type('/start stars'),
    channel.admin().type('/start stars'),
  ]);
  expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
});

it("refuses the other game's commands", async () => {
  const stars = await openGame();
  await expectRefusal(stars, () => stars.sith.type('/roll'), /playing Star Pickers.*\/pick/);
  const ring = await openGame('/start ring');
  await expectRefusal(ring, () => ring.sith.type('/pick 0 0'), /playing Ring Race.*\/roll/);
  await expectRefusal(ring, () => ring.sith.type('/swap 0 1'), 'playing Ring Race');
  await expectRefusal(ring, () => ring.jedi.type('/roll'), 'Player A to move');
});

it('refuses each illegal move at no cost', async () => {
  const game = await openGame();
  const { sith } = game;
  await expectRefusal(game, () => sith.type('/pick 0 0 v'), 'Youngling only picks across');
  await expectRefusal(game, () => sith.type('/swap 0 1'), /Only a Master.*Youngling/);
  await sith.type('/pick 1 5');
  await expectRefusal(game, () => sith.type('/swap 0 1'), /Only a Master.*Padawan/);
  await expectRefusal(game, () => sith.type('/pick 0 0 diagonal'), '`dir`');
  await sith.type('/pick 0 1');
  await expectRefusal(game, () => sith.type('/swap 0 8'), /no row 8.*0 to 7/);
  await expectRefusal(game, () => sith.type('/swap 3 3'), 'you still have your swap');
  expect((await sith.type('/swap 0 1')).text).toContain('swapped rows **0** and **1**');
  await expectRefusal(game, () => sith.type('/swap 2 3'), 'already swapped');
});

it('warns of a typed miss, and scores it 0 once if asked to', async () => {
  const game = await openGame();
  const { sith } = game;
  await sith.type('/pick 1 5');
  const stale = await expectRefusal(game, () => sith.type('/pick 1 5'), '(1, 5) is empty');
  await expectRefusal(game, () => sith.type('/pick -1 9007199254740991'), 'off the board');

  const board = await sith.press('Pick anyway');
  expect(board.isPrivate).toBe(false);
  expect(board.text).toMatch(/missed at \(-1, 9007199254740991\)[^]*Sith 3[^]*Next: Sith Master/);
  await expectRefusal(game, () => sith.press('Pick anyway', stale), 'Too late');
});

it('says when there is no game, or it is over', async () => {
  const club = await openClub();
  const { admin } = club;
  for (const line of [
    '/pick 0 0',
    '/swap 0 1',
    '/roll',
    '/board',
    '/resign',
    '/reset',
    '/join',
    '/leave',
  ]) {
    await expectRefusal(club, () => admin.type(line), /no game.*\/start/);
  }
  await admin.type('/start stars', { board: 'AA/..' });
  await admin.type('/pick 0 0');
  await expectRefusal(club, () => admin.type('/pick 0 0'), /game is over.*\/start/);
  expect((await admin.type('/board')).text).toContain('Sith wins!');
  expect((await admin.type('/start ring')).isPrivate).toBe(false);
});

it.each([
  [{ rounds: 0 }, '1 to 1000'],
  [{ rounds: 1001 }, '1 to 1000'],
  [{ clock: 9 }, '10 to 86400'],
  [{ sith_lineup: 'Y2 Wookiee' }, /sith_lineup.*“Wookiee” is not a picker/],
  [{ jedi_lineup: 'M3' }, /jedi_lineup.*Master always/],
  [{ sith_name: 'x'.repeat(21) }, '1 to 20'],
  [{ sith_name: 'jedi' }, 'same name'],
])('refuses to start with %j', async (options, reason) => {
  const club = await openClub();
  await expectRefusal(club, () => club.admin.type('/start stars', options), reason);
});

it('refuses another bot as a side', async () => {
  const club = await openClub();
  const robot = club.channel.person('robot');
  robot.user.bot = true;
  await expectRefusal(club, () => club.admin.type('/start ring', { b: robot }), '`b` names a bot');
});

it('starts a channel’s own game in servers only', async () => {
  const club = await openClub();
  const { admin, channel } = club;
  const inDirectMessage = {
    ...admin.command('/start stars'),
    guild_id: undefined,
    member: undefined,
    user: admin.user,
    channel: { id: channel.id, type: 1, recipients: [admin.user] },
  };
  await expectRefusal(club, () => admin.hear(admin.send(inDirectMessage)), 'only in servers');
});
