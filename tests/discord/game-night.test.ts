import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { splitEvenly } from '../../src/tables/seats/lobby.js';
import { expectRefusal, openClub } from '../support/club.js';
import { nextAmong, pickAny, pickTimes, ratedWin } from '../support/play.js';

const SMALL = { board: 'ABABABAB/BABABABA/ABABABAB/BABABABA/ABABABAB/BABABABA' };

async function openNight(count, options = {}, roles: string[] = []) {
  const club = await openClub({ roles });
  const people = range(count).map((index) => club.channel.person(`p${index}`));
  const lobby = await club.admin.type('/start stars', { lobby: true, ...options });
  const teams = () =>
    JSON.parse(club.stored()).value.sides.map(({ joined }) =>
      joined.map((id) => people.find((one) => one.id === id)),
    );
  return { ...club, people, lobby, teams };
}

/** Two teams of that size, already playing. */
async function openTeams(size, options = {}) {
  const club = await openNight(2 * size, { ...SMALL, ...options });
  for (const person of club.people) await person.press('Join');
  await club.admin.press('Start');
  const [sith, jedi] = club.teams();
  const board = () => club.channel.messages.findLast(({ text }) => text.includes('```'))!;
  const up = () => nextAmong(club.people, board())!;
  const playOn = async (picks) => {
    for (const _ of range(picks)) await pickAny(up());
  };
  return { ...club, sith, jedi, board, up, playOn };
}

async function openPair(options = {}) {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const board = await club.admin.type('/start stars', { sith: ann, jedi: bob, ...options });
  return { ...club, ann, bob, board };
}

describe('a lobby', () => {
  it('seats fourteen as seven and seven from one message, with no clock before Start', async () => {
    const club = await openNight(14, { clock: 30, mode: 'duel' });
    const { people, channel, lobby, admin } = club;
    for (const person of people.slice(0, 7)) await person.press('Join');
    for (const person of people.slice(7)) await person.type('/join');
    await club.wait(HOUR);
    await club.restart();
    await club.wait(HOUR);
    expect(channel.messages).toEqual([lobby]);
    expect([lobby.text, lobby.rows]).toEqual([expect.stringContaining('14 people'), undefined]);
    await expectRefusal(club, () => people[0]!.type('/pick 0 0'), 'has not begun');
    expect(await people[0]!.suggestions('/pick', 'y')).toEqual([]);

    const board = await admin.press('Start');
    const [sith, jedi] = club.teams();
    expect([sith.length, jedi.length, board.pings]).toEqual([7, 7, [sith[0].id]]);
    for (const { tag } of people) expect(board.text).toContain(tag);
    expect(board.text).toContain('· Rated');
    await club.wait(30 * SECOND);
    expect(channel.latest.text).toContain('Time ran out');
  });

  it('puts role holders on their side, and lets the others play without the role', async () => {
    const club = await openNight(4, {}, ['Sith', 'Jedi']);
    const { people, admin } = club;
    for (const person of people.slice(2)) person.roleNames = ['Jedi'];
    for (const person of people) await person.press('Join');
    await admin.press('Start');
    expect(club.teams()).toEqual([people.slice(0, 2), people.slice(2)]);
    expect((await pickAny(people[0]!)).isPrivate).toBe(false);
  });

  it('keeps the strong apart', async () => {
    const club = await openNight(4);
    const { admin, people, guild } = club;
    const [ann, bob, cat, dan] = people;
    const elsewhere = guild.channel();
    await ratedWin(admin.in(elsewhere), ann!.in(elsewhere), bob!.in(elsewhere));
    await ratedWin(admin.in(elsewhere), cat!.in(elsewhere), dan!.in(elsewhere));
    for (const person of people) await person.press('Join');
    await admin.press('Start');
    for (const team of club.teams())
      expect(team.filter((one) => one === ann || one === cat)).toHaveLength(1);
  });

  it('splits any crowd with everyone placed once, role holders at home and sizes as even as they allow', () => {
    const anyEntrant = fc.record({
      side: fc.constantFrom(0, 1, undefined, undefined),
      rating: fc.integer({ min: 900, max: 2200 }),
    });
    fc.assert(
      fc.property(fc.array(anyEntrant, { maxLength: 30 }), (crowd) => {
        const entrants: any[] = crowd.map(({ side }, index) => ({ id: String(index), side }));
        const teams = splitEvenly(entrants, [0, 1], (id) => crowd[Number(id)]!.rating);
        expect(
          teams
            .flat()
            .map(Number)
            .toSorted((a, b) => a - b),
        ).toEqual(range(crowd.length));
        expect(
          entrants.filter(({ id, side }) => side !== undefined && !teams[side]!.includes(id)),
        ).toEqual([]);
        const larger = teams[0].length > teams[1].length ? 0 : 1;
        const couldEven = teams[larger].some((id) => crowd[Number(id)]!.side === undefined);
        expect(Math.abs(teams[0].length - teams[1].length) <= 1 || !couldEven).toBe(true);
      }),
    );
  });

  it('refuses what cannot be done', async () => {
    const club = await openNight(2, {}, ['Sith', 'Jedi']);
    const { admin, lobby } = club;
    const [ann, bob] = club.people as any[];
    ann.roleNames = bob.roleNames = ['Sith'];
    await expectRefusal(club, () => ann.press('Leave'), 'nothing to leave');
    await ann.press('Join');
    await expectRefusal(club, () => ann.press('Join'), 'already in');
    await expectRefusal(club, () => admin.press('Start'), 'needs 2 people');
    await expectRefusal(club, () => ann.press('Start'), 'Only admins');
    for (const line of ['/resign', '/undo', '/hint'])
      await expectRefusal(club, () => ann.type(line), 'has not begun');
    await expectRefusal(club, () => admin.type('/pause'), 'has not begun');
    await bob.press('Join');
    await expectRefusal(club, () => admin.press('Start'), 'nobody would play for Jedi');
    await bob.press('Leave');
    await admin.type('/remove', { user: ann });
    expect([club.channel.messages, lobby.text]).toEqual([
      [lobby],
      expect.stringContaining('Nobody'),
    ]);
  });

  it('comes back with Start again, and keeps its teams for a Rematch', async () => {
    const club = await openTeams(1);
    await club.playOn(4);
    await club.sith[0].type('/resign');
    expect((await club.admin.press('Rematch')).text).toContain(`Sith: ${club.sith[0].tag}`);
    await club.admin.type('/reset');
    expect((await club.admin.press('Start again')).text).toContain('Nobody has joined');
  });
});

describe('joining', () => {
  it('edits the board, and counts those who wait for an Accept', async () => {
    const club = await openClub();
    const board = await club.admin.type('/start stars');
    const people = range(6).map((index) => club.channel.person(`p${index}`));
    await people[0]!.press('Join Sith');
    expect((await people[1]!.type('/join')).text).toContain('You have joined Jedi');
    expect(club.channel.messages).toEqual([board]);
    const asks = [];
    for (const person of people.slice(2)) asks.push(await person.type('/join'));
    for (const [index, ask] of asks.entries()) await people[index % 2]!.press('Accept', ask);
    expect(club.channel.messages).toEqual([board, ...asks]);
    expect(board.text).toContain(
      `Jedi: ${[1, 3, 5].map((index) => people[index]!.tag).join(', ')}`,
    );
    expect(asks.flatMap(({ labels }) => labels)).toEqual([]);
  });

  it("shows a role's own name, as text", async () => {
    const { admin, guild, channel } = await openClub({ roles: ['*Reds*', 'jedi'] });
    const board = await admin.type('/start stars', { sith: guild.roles['*Reds*'] });
    expect(board.labels).toEqual(expect.arrayContaining(['Join *Reds*', 'Join Jedi']));
    const ann = channel.person('ann', '*Reds*');
    expect((await ann.press('Join *Reds*')).text).toContain(`\\*Reds\\*: ${ann.tag} (Sith)`);
  });
});

describe('a pause', () => {
  it('by a host stops the clock and the moves at once, through a restart', async () => {
    const club = await openPair({ clock: 60 });
    const { admin, ann, bob, channel } = club;
    await club.wait(59 * SECOND);
    const paused = await admin.type('/pause');
    await club.restart();
    await club.wait(HOUR);
    expect([channel.latest, paused.text]).toEqual([paused, expect.stringContaining('Paused')]);
    await expectRefusal(club, () => pickAny(ann), 'is paused by a host');
    await expectRefusal(club, () => admin.type('/pause'), 'already paused');
    await expectRefusal(club, () => bob.press('Resume'), 'Only a host');

    const resumed = await admin.press('Resume');
    expect(resumed.pings).toEqual([ann.id]);
    await expectRefusal(club, () => ann.type('/resume'), 'not paused');
    await club.wait(59 * SECOND);
    expect(channel.latest).toBe(resumed);
    await club.wait(SECOND);
    expect(channel.latest.text).toContain('Time ran out');
  });

  it("by a player needs the other side's Accept, once and in time", async () => {
    const club = await openPair();
    const { ann, bob, channel } = club;
    await ann.press('More');
    const first = await ann.press('Pause');
    expect(first.pings).toEqual([bob.id]);
    await expectRefusal(club, () => ann.type('/pause'), 'already asked');
    for (const person of [ann, club.admin, channel.person('cat')])
      await expectRefusal(club, () => person.press('Accept', first), 'plays for Jedi');
    await club.wait(5 * MINUTE);
    expect(first.labels).toEqual([]);
    await expectRefusal(club, () => bob.press('Accept', first.stale), 'request is over');

    await bob.press('Decline', await ann.type('/pause'));
    await pickAny(ann);
    const third = await ann.type('/pause');
    await expectRefusal(club, () => bob.press('Accept', first.stale), 'request is over');
    await pickAny(ann);
    const answers = await Promise.all([bob.press('Accept', third), bob.press('Accept', third)]);
    expect(answers.filter(({ isPrivate }) => isPrivate)).toHaveLength(1);
    expect(channel.latest.text).toContain('Paused');
    await expectRefusal(club, () => channel.person('cat').press('Resume'), 'players and hosts');
  });

  it('takes someone who only holds a role for a spectator, once the teams are made', async () => {
    const club = await openNight(2, {}, ['Sith', 'Jedi']);
    const { people, admin, channel } = club;
    for (const person of people) await person.press('Join');
    await admin.press('Start');
    await people[0]!.type('/pause');
    await expectRefusal(
      club,
      () => channel.person('cat', 'Jedi').press('Accept'),
      'plays for Jedi',
    );
    admin.roleNames = ['Sith'];
    expect((await admin.type('/pause')).text).toContain('Paused');
  });

  it('holds the computer, and leaves no loser if the game closes', async () => {
    const alone = await openClub();
    await alone.admin.type('/start stars', { sith: alone.admin, computer: 'jedi' });
    await pickTimes(alone.admin, 3);
    const paused = await alone.admin.type('/pause');
    await alone.wait(MINUTE);
    expect(alone.channel.latest).toBe(paused);
    await alone.admin.type('/resume');
    await alone.wait(SECOND);
    expect(alone.channel.latest.text).toContain('Jedi Master took');

    const { ann, bob, admin, channel, wait } = await openPair({ mode: 'fair' });
    await pickAny(ann);
    await pickAny(bob);
    await admin.type('/pause');
    await wait(3 * DAY);
    expect(channel.latest.text).toMatch(/was closed[^]*No rating changed/);
  });

  it('is not for a bystander where everyone is a host, who cannot reset it either', async () => {
    const club = await openPair();
    const cat = club.channel.person('cat');
    await club.admin.type('/settings', { host_role: club.guild.roles.everyone });
    await expectRefusal(club, () => cat.type('/pause'), 'players and hosts');
    await expectRefusal(club, () => cat.type('/remove', { user: club.ann }), 'other people');
    await club.admin.type('/pause');
    await club.wait(HOUR);
    await expectRefusal(club, () => cat.type('/reset'), 'other people');
  });
});

describe('a take-back', () => {
  it('removes the pick, its swap and all that followed, and outdates every control', async () => {
    const club = await openPair({ clock: 60 });
    const { ann, bob, channel } = club;
    await pickAny(ann);
    const before = await pickAny(ann);
    const menu = ann.click.bind(ann, 'Choose a pick', [
      before.control('Choose a pick').options[0].value,
    ]);
    const old = Object.assign(Object.create(before), { components: before.components });
    await ann.type('/swap 0 1');
    await pickAny(ann);
    await pickAny(bob);
    await club.wait(50 * SECOND);
    await bob.press('Accept', await ann.type('/undo'));
    const board = channel.latest;
    expect([board.rows, board.pings]).toEqual([before.rows, [ann.id]]);
    expect(board.text).toMatch(/took back[^]*Next: Sith Master[^]*swap/);
    await expectRefusal(club, () => ann.hear(menu(old)), 'Too late');
    await club.wait(59 * SECOND);
    expect(channel.latest).toBe(board);

    await ann.type('/resign');
    expect((await ann.type('/replay')).text).toContain('move 0 of 2');
  });

  it('is refused with nothing to undo, after a move, in Ring Race and after the end', async () => {
    const club = await openPair();
    const { ann, bob, admin } = club;
    await expectRefusal(club, () => ann.type('/undo'), 'nothing to take back');
    await pickAny(ann);
    await expectRefusal(club, () => bob.type('/undo'), 'Jedi has not moved');
    await expectRefusal(club, () => admin.type('/undo'), 'not playing');
    const request = await ann.type('/undo');
    await pickAny(ann);
    await expectRefusal(club, () => bob.press('Accept', request.stale), 'a move came first');
    await ann.type('/resign');
    await expectRefusal(club, () => ann.type('/undo'), 'game is over');
    await admin.type('/start ring', { a: ann, b: bob });
    await ann.type('/roll');
    await expectRefusal(club, () => ann.type('/undo'), 'dice decide');
  });

  it('is granted by the computer, whose answer to the old position is dropped', async () => {
    const { admin, channel, wait } = await openClub();
    await admin.type('/start stars', { computer: 'jedi' });
    const before = await pickTimes(admin, 2);
    for (const lapse of [0, SECOND]) {
      await pickAny(admin);
      await wait(lapse);
      await admin.press('More');
      await admin.press('Take back');
      await wait(MINUTE);
      expect(channel.latest.rows).toEqual(before.rows);
    }
  });

  it('draws the picture as it was, when it is accepted after a restart', async () => {
    const club = await openPair({ mode: 'duel' });
    const { ann, bob, admin, channel } = club;
    await admin.type('/settings', { style: 'picture' });
    const before = (await pickAny(ann)).picture!.bytes;
    await pickAny(bob);
    const request = await bob.type('/undo');
    await club.restart();
    await ann.press('Accept', request);
    expect(channel.latest.picture!.bytes.equals(before)).toBe(true);
    expect([channel.latest.text, channel.latest.pings]).toEqual([
      expect.stringContaining('took back'),
      [bob.id],
    ]);
  });

  it('spares nobody a rated loss', async () => {
    const { ann, bob } = await openPair({ mode: 'duel' });
    await pickAny(ann);
    await pickAny(bob);
    await bob.press('Accept', await ann.type('/undo'));
    expect((await bob.type('/resign')).text).toContain(`${bob.tag} 1338? (−162)`);
  });

  it('restores the rotation, with anyone whom the undone moves dropped', async () => {
    const club = await openTeams(2);
    const { sith, jedi, up, playOn, wait } = club;
    await playOn(3);
    for (const _ of range(2)) {
      await wait(2 * MINUTE);
      await pickAny(jedi[1]);
      if (club.teams()[1].length === 2) await pickAny(jedi[1]);
    }
    expect(club.teams()[1]).toEqual([jedi[1]]);
    await pickAny(sith[1]);
    await sith[0].press('Accept', await jedi[1].type('/undo'));
    expect([club.teams(), up()]).toEqual([[sith, jedi], jedi[0]]);
    await playOn(1);
    expect(up()).toBe(sith[1]);
  });
});

describe('the rotation', () => {
  it('is not given back by a take-back to someone who has changed sides', async () => {
    const club = await openTeams(2, { clock: 10 });
    const { sith, jedi, wait } = club;
    await wait(10 * SECOND);
    await club.playOn(1);
    await wait(10 * SECOND);
    await sith[1].press('Accept', await sith[0].type('/join sith'));
    await sith[0].type('/leave');
    await club.admin.type('/pause');
    await wait(5 * MINUTE);
    await jedi[0].press('Accept', await sith[0].type('/join jedi'));
    await jedi[0].press('Accept', await sith[1].type('/undo'));
    expect(club.teams()).toEqual([[sith[1]], [...jedi, sith[0]]]);
  });

  it('drops someone after two moves running by the clock, until they join again', async () => {
    const club = await openTeams(2, { clock: 10 });
    const { sith, playOn, wait, channel } = club;
    await wait(10 * SECOND);
    await playOn(1);
    await wait(10 * SECOND);
    expect(channel.latest.text).toContain(`${sith[0].tag} missed two moves`);
    expect(club.teams()[0]).toEqual([sith[1]]);
    await sith[1].press('Accept', await sith[0].type('/join'));
    await playOn(4);
    await wait(10 * SECOND);
    expect(club.teams()[0]).toEqual([sith[1], sith[0]]);
  });

  it('keeps someone who is stepped in for now and then', async () => {
    const club = await openTeams(2, { clock: 10, sith_lineup: 'Y Y Y Y Y Y' });
    for (const isAway of [true, false, true]) {
      await (isAway ? club.wait(10 * SECOND) : club.playOn(1));
      await club.playOn(1);
    }
    expect(club.teams()[0]).toEqual(club.sith);
  });

  it('loses whom a host removes', async () => {
    const club = await openTeams(3);
    const { admin, sith } = club;
    await expectRefusal(club, () => sith[1].type('/remove', { user: sith[0] }), 'Only admins');
    await expectRefusal(club, () => admin.type('/remove', { user: admin }), 'no rotation');
    const board = await admin.type('/remove', { user: sith[0] });
    expect([board.pings, club.teams()[0]]).toEqual([[sith[1].id], sith.slice(1)]);
    await expectRefusal(club, () => pickAny(sith[0]), 'stay out');
  });

  it("keeps a rated side's last player from being removed", async () => {
    const club = await openNight(2, { mode: 'duel' });
    const [ann, bob] = club.people as any[];
    for (const person of [ann, bob]) await person.press('Join');
    await club.admin.press('Start');
    for (const person of [ann, bob]) await pickAny(person);
    await expectRefusal(
      club,
      () => club.admin.type('/remove', { user: bob }),
      'last player for Jedi',
    );
  });

  it('resigns by a vote of all who are still on the side', async () => {
    const club = await openTeams(7);
    const { sith, admin } = club;
    await club.playOn(1);
    expect((await sith[0].type('/resign')).text).toContain('1 of 4');
    expect((await sith[6].type('/resign')).text).toContain('2 of 4');
    await expectRefusal(club, () => sith[6].type('/resign'), '2 of 4');
    await sith[0].press('More');
    await sith[0].press('Leave');
    await admin.type('/remove', { user: sith[1] });
    await expectRefusal(club, () => sith[0].type('/resign'), 'still on Sith');
    expect((await sith[5].type('/resign')).text).toContain('2 of 3');
    await sith[4].press('More');
    await sith[4].press('Resign');
    expect((await sith[4].press('Yes, resign')).text).toContain('Sith resigned');
  });
});

it('offers behind More only what its reader may do', async () => {
  const club = await openTeams(1);
  await club.playOn(1);
  const offered = async (person) => (await person.press('More')).labels.join(', ');
  expect(await offered(club.sith[0])).toBe(
    'Hint, Pause, Take back, Leave, Resign, Describe in words',
  );
  expect(await offered(club.admin)).toBe('Pause, Describe in words');
  expect(await offered(club.channel.person('cat'))).toBe('Describe in words');
});
