import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { CLASSIC_ROWS } from '../../src/games/stars/rules/board.js';
import { expectRefusal, openClub } from '../support/club.js';
import { pickAny, pickTimes } from '../support/play.js';

async function openDuel(options = {}, line = '/start stars') {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const board = await club.admin.type(line, options);
  return { ...club, ann, bob, board };
}

describe('modes', () => {
  it('fair opens with the Master alone, on a random board', async () => {
    const { board, ann } = await openDuel({ mode: 'fair' });
    expect(board.rows).not.toEqual(CLASSIC_ROWS);
    expect(board.text).toContain('Next: Sith Master');
    expect((await pickAny(ann)).text).toMatch(/Round 2[^]*Next: Jedi Youngling/);
  });

  it('match plays the board twice, Jedi first the second time, and sums the stars', async () => {
    const { ann, bob } = await openDuel({ mode: 'match', board: 'AAA/B..' });
    const secondLeg = await pickTimes(ann, 2);
    expect(secondLeg.rows).toEqual(['AAA', 'B..']);
    expect(secondLeg.text).toMatch(
      /Leg 1 is over[^]*Jedi 0 vs. Sith 4[^]*leg 2 of 2[^]*Next: Jedi Young/,
    );
    await bob.type('/pick 0 1');
    expect((await pickTimes(bob, 2)).text).toMatch(/Jedi 4 vs. Sith 4[^]*Draw game!/);
  });

  it('a round limit ends the game with stars left', async () => {
    const { ann, board } = await openDuel({ rounds: 1 });
    expect(board.text).toContain('Round 1 of 1');
    expect((await pickTimes(ann, 3)).text).toMatch(/Stars left: 56[^]*Sith wins!/);
  });
});

describe('the next game', () => {
  it('is a rematch with the same people and the other team first', async () => {
    const game = await openDuel({ board: 'AABB/CCDD', sith_name: 'Reds' });
    const { ann, bob, admin } = game;
    await pickTimes(ann, 3);
    const result = await pickAny(bob);
    await expectRefusal(game, () => ann.press('Rematch'), 'Only admins');
    const board = await admin.press('Rematch');
    expect(board.rows).toEqual(['AABB', 'CCDD']);
    expect(board.text).toContain(`**Next: Jedi Youngling**, ${bob.tag}`);
    expect(board.text).toContain(`Reds: ${ann.tag} · Jedi: ${bob.tag}`);
    await expectRefusal(game, () => admin.press('Rematch', result), 'already being played');
  });

  it('trades pawns in Ring Race, with fresh dice', async () => {
    const { ann, bob, admin } = await openDuel({}, '/start ring');
    const hash = async () => /\w{64}/.exec((await ann.press('Check the dice')).text)![0];
    const first = await hash();
    await ann.type('/roll');
    await bob.type('/roll');
    await bob.type('/resign');
    const { text } = await admin.press('Rematch');
    expect(text).toContain(`Player A: ${bob.tag} · Player B: ${ann.tag}`);
    expect(await hash()).not.toBe(first);
  });

  it('has the same set-up after a reset, for whoever turns up', async () => {
    const { ann, bob, admin, board } = await openDuel({ board: 'random', rounds: 7 });
    await pickAny(ann);
    expect((await admin.type('/reset')).text).not.toContain('wins');
    expect((await admin.press('Start again')).rows).toEqual(board.rows);
    expect((await pickAny(bob)).text).toContain('Round 1 of 7');
  });
});

it('offers to finish once no pick of two stars can arise, even by a swap', async () => {
  const game = await openDuel({ board: 'ABC/DEF/AGH' });
  const { ann, board, channel } = game;
  expect(board.control('finish')).toBeUndefined();
  await ann.type('/pick 0 0');
  await expectRefusal(game, () => channel.person('cat').press('finish the game'), 'not playing');
  const result = await ann.press('finish the game');
  expect(result.text).toMatch(/Jedi 3 vs. Sith 6[^]*Stars left: 0[^]*Sith wins!/);
  expect(result.text).toContain(`${ann.tag} 1`);
});

it('plays custom line-ups, clamped', async () => {
  const { ann, board } = await openDuel({ sith_lineup: 'y2 p9', jedi_lineup: 'M' });
  expect(board.text).toContain('Sith Y2 P6 · Jedi M');
  await ann.type('/pick 0 1');
  expect((await ann.type('/pick 0 0 v')).text).toMatch(/Sith 8[^]*Next: Jedi Master/);
});

it.each([
  ['```@everyone', '\\`\\`\\`\\@everyone'],
  ['[x](https://a.bc)', '\\[x\\](https\\:\\/\\/a\\.bc)'],
  ['# <@123>\n*hi*', '\\# \\<\\@123\\> \\*hi\\*'],
])('keeps the team name %j as text', async (sith_name, shown) => {
  const { board } = await openDuel({ sith_name });
  expect(board.text).toContain(`Score: Jedi 0 vs. ${shown} 0`);
  expect([board.rows, board.pings, board.text.match(/```/g)!.length]).toEqual([
    CLASSIC_ROWS,
    [],
    2,
  ]);
});

describe('/settings', () => {
  it('lets the host role start and reset, but not change settings', async () => {
    const club = await openClub({ roles: ['Hosts'] });
    const { admin, channel, guild } = club;
    const [host, ann] = [channel.person('host', 'Hosts'), channel.person('ann')];
    await admin.type('/settings', { host_role: guild.roles.Hosts });
    await expectRefusal(club, () => host.type('/settings', { mode: 'fair' }), 'Only admins');
    await expectRefusal(club, () => ann.type('/start stars'), `<@&${guild.roles.Hosts!.id}>`);
    expect((await host.type('/start stars')).isPrivate).toBe(false);

    await admin.type('/settings', { host_role: guild.roles.everyone });
    await club.wait(10 * 60_000);
    expect((await ann.type('/reset')).isPrivate).toBe(false);
    await admin.type('/settings', { clear: 'host_role' });
    await expectRefusal(club, () => ann.press('Start again'), 'Only admins (');
  });

  it('gives defaults that last, and that /start can override', async () => {
    const club = await openClub();
    const { admin } = club;
    await admin.type('/settings', { mode: 'fair' });
    await admin.type('/settings', { clock: 30 });
    await expectRefusal(club, () => admin.type('/settings', { clock: 5 }), '10 to');
    await club.restart();
    expect((await admin.type('/settings')).text).toMatch(/fair[^]*30 seconds[^]*every permission/);
    expect((await admin.type('/start stars')).text).toMatch(/Fair mode[^]*<t:/);
    await admin.type('/reset');
    const { text } = await admin.type('/start stars', { mode: 'classic', clock: 0 });
    expect(text).not.toMatch(/Fair mode|<t:/);
  });

  it('and /start tell the host what the bot may not do, while play goes on', async () => {
    const club = await openClub();
    const { admin, channel, guild } = club;
    channel.botPermissions &= ~PermissionFlagsBits.SendMessages;
    expect((await admin.type('/settings')).text).toMatch(/lack \*\*Send Messages\*\*.*clocks/);
    await admin.type('/start ring');
    expect(channel.history.at(-1)).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('Send Messages'),
    });
    const board = await admin.type('/roll');
    expect([board.isPrivate, board.control('Roll for me')]).toEqual([false, undefined]);
    const [roll] = board.controls;
    roll.custom_id = roll.custom_id.replace(/^roll:(\w+).*/, 'auto:$1');
    await expectRefusal(club, () => admin.press('Roll'), 'which I may not');

    const thread = guild.channel(channel);
    thread.botPermissions &= ~PermissionFlagsBits.SendMessagesInThreads;
    expect((await admin.in(thread).type('/settings')).text).toContain('Send Messages in Threads');
  });
});
