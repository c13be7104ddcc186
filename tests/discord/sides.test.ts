import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { isOver, nextAmong, pickAny, pickTimes } from '../support/play.js';

async function openRoleGame(options = {}) {
  const club = await openClub({ roles: ['Sith', 'Jedi'] });
  await club.admin.type('/start stars', options);
  const team = (role) => range(5).map((index) => club.channel.person(`${role}${index}`, role));
  return { ...club, sith: team('Sith') as any, jedi: team('Jedi') as any };
}

describe('who owns a side', () => {
  it('is whoever is named, else the role in settings, else the role of that name', async () => {
    const { admin, channel, guild } = await openClub({ roles: ['sith', 'JEDI', 'Red'] });
    const { sith, JEDI, Red } = guild.roles as any;
    const ann = channel.person('ann');
    const roster = async (line, options = {}) => {
      const { text } = await admin.type(line, options);
      await admin.type('/reset');
      return text.split('\n').at(-1);
    };
    expect(await roster('/start stars')).toContain(`Sith: <@&${sith.id}> · Jedi: <@&${JEDI.id}>`);
    expect(await roster('/start stars', { sith: JEDI })).toContain('Jedi: open to anyone');
    await admin.type('/settings', { sith_role: Red });
    expect(await roster('/start ring')).toContain(`A: <@&${Red.id}> · Player B: <@&${JEDI.id}>`);
    expect(await roster('/start stars', { sith: ann })).toContain(`Sith: ${ann.tag} ·`);
    guild.deleteRole('Red');
    expect(await roster('/start stars')).toContain(`Sith: <@&${sith.id}>`);
  });

  it('is the first to move for it, when it is open', async () => {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    await club.admin.type('/start stars');
    await pickAny(ann);
    await expectRefusal(club, () => pickAny(bob), `${ann.tag} took that side`);
    await pickTimes(ann, 2);
    const refusal = await expectRefusal(club, () => pickAny(ann), 'you play for Sith');
    expect(refusal.labels).toEqual([]);
    expect((await pickAny(bob)).text).toContain(`Jedi: ${bob.tag}`);
  });

  it('is one person alone, when it is named for them', async () => {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    const board = await club.admin.type('/start stars', { jedi: ann });
    expect(board.labels).not.toContain('Join Jedi');
    await expectRefusal(club, () => bob.type('/join jedi'), `only for ${ann.tag}`);
    await expectRefusal(club, () => pickAny(ann), 'you play for Jedi');
    await expectRefusal(club, () => ann.type('/leave'), '/resign');
  });

  it('may be everyone, without pinging them', async () => {
    const { admin, channel, guild } = await openClub();
    const board = await admin.type('/start stars', { sith: guild.roles.everyone });
    expect(board.pings).toEqual([]);
    await pickAny(channel.person('ann'));
    expect((await pickAny(channel.person('bob'))).isPrivate).toBe(false);
  });
});

describe('roles', () => {
  it('are read from the interaction, even when the gateway never announced them', async () => {
    const { admin, channel, guild } = await openClub();
    guild.roles.Fresh = { id: '555', name: 'Fresh', permissions: '0' };
    await admin.type('/start stars', { sith: guild.roles.Fresh });
    await pickAny(channel.person('ann', 'Fresh'));
    guild.dispatch('GUILD_ROLE_DELETE', { guild_id: guild.id, role_id: '555' });
    expect((await pickAny(channel.person('bob', 'Fresh'))).isPrivate).toBe(false);
  });

  it('bind someone who holds both to the first side that they move for', async () => {
    const game = await openRoleGame();
    const both = game.channel.person('both', 'Sith', 'Jedi');
    await pickTimes(both, 3);
    await expectRefusal(game, () => pickAny(both), 'you play for Sith');
    await expectRefusal(game, () => both.type('/join jedi'), 'you play for Sith');
  });

  it('take the right to move with them, unless the role itself is deleted', async () => {
    const game = await openRoleGame();
    const [ann, bob] = game.sith;
    await pickAny(ann);
    ann.roleNames = [];
    await expectRefusal(game, () => pickAny(ann), 'needs the');
    game.guild.renameRole('Sith', 'Darth');
    await pickAny(bob);
    game.guild.deleteRole('Sith');
    await expectRefusal(game, () => pickAny(game.channel.person('cat')), 'took that side');
    expect((await pickAny(bob)).text).toContain('Next: Jedi');
    expect((await game.admin.type('/reset')).text).toContain('reset the game');
  });
});

describe('one person', () => {
  it('plays both sides when named for both', async () => {
    const { admin } = await openClub();
    await admin.type('/start stars', { sith: admin, jedi: admin });
    const board = await pickTimes(admin, 7);
    expect(board.text).toMatch(/Round 3[^]*Practice/);
  });

  it.each([[[]], [['Sith', 'Jedi']]])('is never stuck in a server with roles %j', async (roles) => {
    const { admin, channel } = await openClub({ roles });
    let board = await admin.type('/start stars');
    let offers = 0;
    while (!isOver(board)) {
      board = await pickAny(admin);
      if (board.isPrivate) [board] = [await admin.press('Play both sides'), offers++];
    }
    expect(offers).toBe(1);
    const turns = channel.history.filter((message) => message !== board);
    expect(turns.flatMap(({ pings }) => pings)).not.toContain(admin.id);
    await admin.press('Rematch');
    expect((await pickTimes(admin, 4)).text).toContain('Round 2');
  });

  it('cannot take both sides once someone else has come, or without being a host', async () => {
    const club = await openClub();
    const { admin, channel } = club;
    await admin.type('/start stars');
    await pickTimes(admin, 3);
    await pickAny(admin);
    await pickAny(channel.person('bob'));
    await expectRefusal(club, () => admin.press('Play both sides'), 'Someone plays for Jedi');
    admin.permissions = 0n;
    await expectRefusal(club, () => admin.press('Play both sides'), 'Only admins');
  });
});

it('"Play both sides" gives no right to a side that someone else plays, nor to the rematch', async () => {
  const club = await openClub();
  const { admin, channel } = club;
  const [ann, bob] = [channel.person('ann'), channel.person('bob')];
  await admin.type('/start stars', { sith: ann, jedi: bob });
  await pickTimes(ann, 3);
  await pickAny(admin);
  await admin.press('Play both sides');
  await pickTimes(admin, 3);
  await expectRefusal(club, () => pickAny(admin), `only for ${ann.tag}`);
  await ann.type('/resign');
  expect((await admin.press('Rematch')).pings).toEqual([bob.id]);
});

describe('leaving', () => {
  it('undoes a join, but not a move', async () => {
    const club = await openClub();
    const ann = club.channel.person('ann');
    await club.admin.type('/start stars');
    await ann.press('Join Jedi');
    await ann.type('/leave');
    await pickAny(ann);
    await ann.type('/leave');
    await expectRefusal(club, () => ann.press('Join Jedi'), 'you play for Sith');
  });

  it('hands an open side over whole', async () => {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    await club.admin.type('/start stars');
    await pickAny(ann);
    const request = await bob.press('Join Sith');
    await ann.type('/leave');
    await pickAny(bob);
    expect(request.labels).toEqual([]);
    await expectRefusal(club, () => ann.type('/resign'), 'still on Sith');
  });
});

describe('teams', () => {
  it.each([
    [1, 1, '000 000 000 000'],
    [2, 1, '010 000 101 000'],
    [3, 3, '012 012 012 012'],
    [5, 5, '012 012 340 340'],
  ])('of %i and %i rotate in joining order to the end', async (sithCount, jediCount, order) => {
    const { sith, jedi, channel } = await openRoleGame();
    const everyone = [...sith.slice(0, sithCount), ...jedi.slice(0, jediCount)];
    for (const person of everyone) await person.type('/join');

    const movers: any[] = [];
    while (!isOver(channel.latest)) {
      const mover = nextAmong(everyone, channel.latest)!;
      movers.push(mover);
      const board = await pickAny(mover);
      const next = nextAmong(everyone, board);
      const pinged = isOver(board) ? everyone : next === mover ? [] : [next!];
      expect(new Set(board.pings)).toEqual(new Set(pinged.map(({ id }) => id)));
    }
    const places = movers.slice(0, 12).map(({ user }) => user.username.at(-1));
    expect(places.join('')).toBe(order.replaceAll(' ', ''));
    const hauls = [...channel.latest.text.split('Sith haul')[1]!.matchAll(/> (\d+)/g)];
    expect(hauls).toHaveLength(everyone.length);
    expect(hauls.reduce((sum, [, stars]) => sum + Number(stars), 0)).toBe(64);
  });

  it('list ten people once each when they all press Join at once, some twice', async () => {
    const { channel, admin, guild } = await openClub({ roles: ['Sith'] });
    const board = await admin.type('/start stars', { sith: guild.roles.Sith });
    const people = range(10).map((index) => channel.person(`p${index}`, 'Sith'));
    const presses = [...people, ...people.slice(0, 4)].map((one) => one.press('Join Sith', board));
    const answers = await Promise.all(presses);
    expect(answers.filter(({ isPrivate }) => isPrivate)).toHaveLength(4);
    const roster = (await admin.type('/board')).text.split('\n').at(-1)!;
    expect(roster.match(/<@\d+>/g)).toEqual(people.map(({ tag }) => tag));
  });

  it.each([
    [0, 2 * MINUTE],
    [60, 30 * SECOND],
  ])('step in for an absent player, with a clock of %i s', async (clock, patience) => {
    const game = await openRoleGame({ clock });
    const [ann, bob] = game.sith;
    await ann.type('/join');
    await game.wait(patience - 1);
    await expectRefusal(game, () => pickAny(bob), new RegExp(`${ann.tag}'s.*step in <t:`));
    await game.wait(1);
    await expectRefusal(game, () => pickAny(game.jedi[0]), 'Wait for your turn');
    expect(nextAmong([ann, bob], await pickAny(bob))).toBe(ann);
  });

  it('go on when the person who is up leaves, and take late joiners', async () => {
    const game = await openRoleGame();
    const [ann, bob, cat, dan] = game.sith;
    for (const person of [ann, bob, cat]) await person.type('/join');
    await pickAny(ann);
    expect(nextAmong(game.sith, await ann.type('/leave'))).toBe(bob);
    expect((await bob.type('/leave')).pings).toEqual([cat.id]);
    await expectRefusal(game, () => bob.type('/leave'), 'not joined');
    await dan.press('Join Sith');
    expect(nextAmong(game.sith, await pickAny(cat))).toBe(dan);
  });

  it('on an open side need the Accept of whoever took it', async () => {
    const club = await openClub();
    const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((name) => club.channel.person(name)) as any;
    await club.admin.type('/start stars');
    await pickAny(ann);
    const request = await bob.press('Join Sith');
    expect(request.pings).toEqual([ann.id]);
    await expectRefusal(club, () => bob.press('Join Sith'), 'already asked');
    await expectRefusal(club, () => bob.press('Accept'), 'Only someone playing for Sith');
    await club.restart();
    expect((await ann.press('Accept')).labels).toEqual([]);
    const board = cat.find('How to play');
    expect(board.text).toContain(`Sith: ${ann.tag}, ${bob.tag}`);
    await cat.type('/join');
    expect(board.text).toContain(`${cat.tag} joined Jedi`);
  });

  it('apply simultaneous taps one at a time, and tell the slower teammate', async () => {
    const { sith, channel } = await openRoleGame();
    const pair = sith.slice(0, 2);
    for (const [row, person] of pair.entries()) await person.choose('choose a row', row);
    const answers: any[] = await Promise.all(pair.map((person) => person.choose('Pick across', 1)));
    expect(answers.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);
    expect(answers[1].text).toContain('Too late');
    expect(channel.latest.text).toContain('Next: Sith Padawan');
  });
});

describe('resigning', () => {
  it('takes more than half of those who have moved', async () => {
    const game = await openRoleGame();
    const [ann, bob, cat] = game.sith;
    await pickAny(ann);
    await pickAny(bob);
    await expectRefusal(game, () => cat.type('/resign'), 'Only those who have joined or moved');
    expect((await ann.type('/resign')).text).toContain('1 of 2');
    await expectRefusal(game, () => ann.type('/resign'), 'already counted');
    expect((await bob.type('/resign')).text).toMatch(/Sith resigned[^]*Game Over![^]*Jedi wins!/);
  });

  it('works out of turn, before a first move', async () => {
    const { jedi } = await openRoleGame();
    expect((await jedi[0].type('/resign')).text).toContain('Sith wins!');
  });
});
