import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { BOT_USER } from '../support/loopback/ids.js';
import { Person } from '../support/loopback/person.js';
import { until } from '../support/until.js';

async function openLounge() {
  const club = await openClub();
  const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((name) => club.channel.person(name)) as [
    Person,
    Person,
    Person,
  ];
  const record = (where) => JSON.parse(club.stored(where)).value;
  /** Ann against Bob, each in the game's thread and in the order of play. */
  const pairUp = async (options = {}) => {
    const challenge = await ann.type('/play', { opponent: bob, ...options });
    await bob.press('Accept', challenge);
    const thread = club.channel.threads.at(-1)!;
    const order = record(thread).sides.map(({ owner }) =>
      [ann, bob].find(({ id }) => id === owner.id)!.in(thread),
    );
    return { thread, challenge, first: order[0], second: order[1] };
  };
  const pick = (person) => {
    const { setup, log } = record(person.channel);
    return person.type(`/pick ${7 - log.length} ${setup.rows[0].length - 1}`);
  };
  return { ...club, ann, bob, cat, record, pairUp, pick };
}

describe('a challenge', () => {
  it('pings only its opponent, and becomes a link to a rated duel in a thread', async () => {
    const club = await openLounge();
    await club.admin.type('/start ring');
    const { thread, challenge, first, second } = await club.pairUp({ clock: 60 });
    expect([challenge.firstText, challenge.pings]).toEqual([
      expect.stringMatching(/challenges you[^]*1 minute a move/),
      [club.bob.id],
    ]);
    expect([challenge.text, challenge.labels]).toEqual([
      expect.stringContaining(`<#${thread.id}>`),
      [],
    ]);
    expect(thread.name).toMatch(/^ann vs. bob · Star Pickers · \w{4}$/);
    expect(thread.latest.text).toMatch(/no equal letters touch[^]*Rated/);
    expect(new Set(thread.latest.pings)).toEqual(new Set([first.id, second.id]));
    expect(thread.latest.labels.join()).not.toContain('Join');
    expect((await club.pick(first)).isPrivate).toBe(false);
    expect(club.record(club.channel).game).toBe('ring');
  });

  it('draws lots for the first move, and pays no heed to team roles', async () => {
    const club = await openLounge();
    await club.admin.type('/settings', { sith_role: club.guild.roles.everyone });
    const firsts: string[] = [];
    for (const draw of [0.1, 0.9]) {
      vi.spyOn(club.services(), 'random').mockReturnValue(draw);
      firsts.push((await club.pairUp({ game: 'ring' })).first.id);
    }
    expect(firsts).toEqual([club.ann.id, club.bob.id]);
  });

  it('that is open goes to exactly one of two who accept at once', async () => {
    const { ann, bob, cat, channel } = await openLounge();
    const challenge = await ann.type('/play');
    expect([challenge.labels, challenge.pings]).toEqual([
      ['Accept', 'Play the computer', 'Cancel'],
      [],
    ]);
    const answers = await Promise.all([bob, cat].map((one) => one.press('Accept', challenge)));
    expect(answers.filter(({ isPrivate }) => isPrivate)).toMatchObject([
      { text: expect.stringContaining('just been taken') },
    ]);
    expect(channel.threads).toHaveLength(1);
  });

  it('can be turned into a game against the computer, declined or cancelled, each by the right person', async () => {
    const club = await openLounge();
    const { ann, bob, cat, channel, record } = club;
    await ann.type('/play', { opponent: bob });
    await expectRefusal(club, () => cat.press('Accept'), `is for ${bob.tag}`);
    await expectRefusal(club, () => ann.press('Accept'), 'your own');
    await expectRefusal(club, () => bob.press('Cancel'), `is for ${ann.tag}`);
    expect((await bob.press('Decline')).text).toContain('declined');
    await ann.type('/play');
    expect((await ann.press('Cancel')).text).toContain('withdrew');
    await ann.type('/play');
    await ann.press('Play the computer');
    expect(record(channel.threads[0]).sides).toMatchObject([
      { owner: { id: ann.id } },
      { owner: { level: 'easy' } },
    ]);
  });

  it('outlives a restart, but not a cancel or the day', async () => {
    const club = await openLounge();
    const { ann, bob, restart, wait, channel } = club;
    const [kept, cancelled, late] = [
      await ann.type('/play'),
      await ann.type('/play'),
      await ann.type('/play'),
    ];
    await ann.press('Cancel', cancelled);
    await restart();
    await expectRefusal(club, () => bob.press('Accept', cancelled.stale), 'is over');
    await bob.press('Accept', kept);
    await wait(DAY);
    expect(late.labels).toEqual([]);
    await expectRefusal(club, () => bob.press('Accept', late.stale), 'is over');
    expect(channel.threads).toHaveLength(1);
  });

  it('is refused to oneself, another bot, or a person with a level', async () => {
    const club = await openLounge();
    const { ann, bob, channel } = club;
    await expectRefusal(club, () => ann.type('/play', { opponent: ann }), 'yourself');
    await expectRefusal(
      club,
      () =>
        ann.type('/play', {
          opponent: new Person(channel, { id: '42', username: 'other', bot: true }),
        }),
      'That bot',
    );
    await expectRefusal(club, () => ann.type('/play', { opponent: bob, level: 'hard' }), 'either');
    expect((await ann.type('/play', { opponent: new Person(channel, BOT_USER) })).text).toContain(
      'the computer (easy)',
    );
  });

  it('keeps names in its thread title as text', async () => {
    const { channel, bob } = await openLounge();
    await channel.person('@everyone\n`x`\u202e'.padEnd(120, '!')).type('/play');
    await bob.press('Accept');
    expect(channel.threads[0]!.name.slice(0, -4)).toBe(
      `${'@everyone `x` '.padEnd(31, '!')}… vs. bob · Star Pickers · `,
    );
  });
});

describe('the limits', () => {
  it('let a person have five open, counting games until they end', async () => {
    const club = await openLounge();
    const { ann, bob, wait } = club;
    const { first } = await club.pairUp();
    await wait(2 * HOUR);
    for (const _ of range(4)) await ann.type('/play');
    await expectRefusal(club, () => ann.type('/play'), 'already has 5');
    const others = await bob.type('/play');
    await expectRefusal(club, () => ann.press('Accept', others), 'already has 5');
    await first.type('/resign');
    expect((await ann.press('Accept', others)).isPrivate).toBe(false);
  });

  it('let a server have 200', async () => {
    const club = await openLounge();
    for (const batch of range(10))
      await Promise.all(
        range(20).map((index) => club.channel.person(`p${batch}${index}`).type('/play')),
      );
    await expectRefusal(club, () => club.ann.type('/play'), 'already has 200');
  });

  it('keep /play to hosts where an admin says so', async () => {
    const club = await openLounge();
    await club.admin.type('/settings', { challenges: false });
    await expectRefusal(club, () => club.ann.type('/play'), 'to hosts');
    expect((await club.admin.type('/play')).isPrivate).toBe(false);
  });
});

describe('where no thread can be made', () => {
  it("a member is told what to ask for, and a host's game is played in the channel if it is free", async () => {
    const club = await openLounge();
    const { admin, ann, channel } = club;
    channel.botPermissions &= ~PermissionFlagsBits.CreatePublicThreads;
    await expectRefusal(club, () => ann.type('/play'), /Ask an admin.*Create Public Threads/);
    await admin.type('/play');
    await ann.press('Accept');
    expect([channel.threads, channel.latest.text]).toEqual([
      [],
      expect.stringContaining('pick 1 of 1'),
    ]);
    await expectRefusal(club, () => admin.type('/play'), 'already being played');
  });

  it('a thread with no game serves', async () => {
    const club = await openLounge();
    const ann = club.ann.in(club.channel.thread());
    expect((await ann.type('/play', { level: 'hard' })).text).toContain('Computer (hard)');
    await expectRefusal(club, () => ann.type('/play'), 'already being played');
  });

  it("Discord's cap, or a permission lost meanwhile, leaves the challenge standing", async () => {
    const club = await openLounge();
    const { ann, bob, guild, channel } = club;
    await ann.type('/play');
    guild.threadsLeft = 0;
    await expectRefusal(club, () => bob.press('Accept'), 'as many active threads');
    for (const _ of range(5))
      await expectRefusal(
        club,
        () => ann.type('/play', { level: 'easy' }),
        'as many active threads',
      );
    guild.threadsLeft = 9;
    channel.botPermissions ^= PermissionFlagsBits.CreatePublicThreads;
    await expectRefusal(club, () => bob.press('Accept'), 'Create Public Threads');
    channel.botPermissions ^= PermissionFlagsBits.CreatePublicThreads;
    expect((await bob.press('Accept')).text).toContain('<#');
  });
});

it('finds its thread again after a crash between making it and saving the game', async () => {
  const club = await openLounge();
  const { ann, bob, channel, discord, database, restart, wait, takeErrors } = club;
  const challenge = await ann.type('/play');
  const release = discord.hold(/threads$/);
  const accepting = bob.press('Accept');
  await until('the request', () =>
    database.prepare("SELECT 1 FROM keyv WHERE value LIKE '%accepted%'").get(),
  );
  for (const how of ['INSERT', 'UPDATE'])
    database.exec(
      `CREATE TRIGGER no_${how} BEFORE ${how} ON keyv BEGIN SELECT RAISE(ABORT, 'dead'); END`,
    );
  release();
  expect((await accepting).isPrivate).toBe(true);
  database.exec('DROP TRIGGER no_INSERT; DROP TRIGGER no_UPDATE');
  await restart({ after: MINUTE });
  await wait(5 * SECOND);
  takeErrors();
  expect(channel.threads.map(({ id, latest }) => [id, latest.text])).toEqual([
    [challenge.id, expect.stringContaining('Next:')],
  ]);
});

describe("a challenge's game", () => {
  it('goes on in an archived thread, and frees its players when the thread is deleted', async () => {
    const club = await openLounge();
    const { thread } = await club.pairUp({ clock: 10 });
    thread.archive();
    await club.wait(10 * SECOND);
    expect(thread.latest.text).toContain('stand-in for');
    thread.delete();
    await until('it to close', () => club.open().length === 0);
    expect(club.record(thread).ending).toEqual({ how: 'channelDeleted' });
  });

  it('is reset by an admin, and by no other host', async () => {
    const club = await openLounge();
    await club.admin.type('/settings', { host_role: club.guild.roles.everyone });
    const { thread, first } = await club.pairUp();
    await expectRefusal(club, () => first.type('/reset'), 'Only an admin');
    expect((await club.admin.in(thread).type('/reset')).text).toContain('reset the game');
  });

  it.each(['stars', 'ring'])(
    'of %s has a rematch for its players, with the other first, and keeps their score',
    async (game) => {
      const club = await openLounge();
      const { thread, first, second } = await club.pairUp({ game });
      await second.press('More');
      await second.press('Resign');
      await second.press('Yes, resign');
      await expectRefusal(club, () => club.admin.in(thread).press('Rematch'), 'those who played');
      expect((await second.press('Rematch')).pings).toEqual([first.id]);
      await expectRefusal(club, () => second.press('Accept'), 'your opponent must');
      await first.press('Accept');
      expect(thread.latest.text).toMatch(new RegExp(`Next: .*${second.tag}`));
      const { text } = await second.type('/resign');
      expect(text).toContain(`${first.tag} 2`);
      expect(text).toContain(`${second.tag} 0`);
    },
  );

  it('has one offer of a rematch at a time, which lapses, and which a second Rematch accepts', async () => {
    const club = await openLounge();
    const { thread, first, second } = await club.pairUp();
    await expectRefusal(club, () => first.type('/reset'), '`/resign`');
    await second.type('/resign');
    const offer = await second.press('Rematch');
    await expectRefusal(club, () => second.press('Rematch'), 'your opponent must');
    await club.wait(DAY);
    await expectRefusal(club, () => first.press('Accept', offer.stale), 'is over');
    expect((await first.press('Decline', await second.press('Rematch'))).text).toContain(
      'declined',
    );
    await first.press('Rematch');
    await second.press('Rematch');
    expect(thread.latest.text).toContain('Next: ');
  });

  it('against the computer has a fresh board for its rematch, and teaches duels', async () => {
    const { ann, channel, wait } = await openLounge();
    await ann.type('/play', { level: 'easy' });
    await wait(0);
    const player = ann.in(channel.threads[0]!);
    expect((await player.press('How to play')).text).toMatch(
      /no equal letters touch[^]*picked last/,
    );
    const { rows } = await player.type('/resign');
    expect((await player.press('Rematch')).rows).not.toEqual(rows);
  });

  it('is forgotten with its people', async () => {
    const { ann, bob, database } = await openLounge();
    await ann.type('/play', { opponent: bob });
    await bob.type('/forget');
    await bob.press('Forget me');
    expect(
      JSON.stringify(
        ['keyv', 'keyv_rankings'].map((name) => database.prepare(`SELECT * FROM ${name}`).all()),
      ),
    ).not.toContain(bob.id);
  });
});

it("keeps a bystander from resetting other people's game where everyone is a host", async () => {
  const club = await openLounge();
  const { admin, ann, bob, cat, guild, wait } = club;
  await admin.type('/settings', { host_role: guild.roles.everyone });
  for (const resets of [ann, bob]) {
    await ann.type('/start stars', { sith: bob });
    await expectRefusal(club, () => cat.type('/reset'), 'other people’s game');
    expect((await resets.type('/reset')).isPrivate).toBe(false);
  }
  await ann.type('/start stars');
  await wait(10 * MINUTE);
  expect((await cat.type('/reset')).isPrivate).toBe(false);
  await ann.type('/start stars', { mode: 'duel' });
  await wait(10 * MINUTE);
  await expectRefusal(club, () => cat.type('/reset'), 'rated or paused');
});

describe('/help', () => {
  const allPages = async (person) => {
    const texts = [(await person.type('/help')).text];
    for (const label of ['Ring Race', 'Commands', 'On your own'])
      texts.push((await person.press(label)).text);
    return texts.join();
  };

  it('takes a member to a game against the computer', async () => {
    const { ann, channel } = await openLounge();
    await ann.type('/help');
    expect((await ann.press('Play the computer')).text).toContain(`<#${channel.threads[0]!.id}>`);
    expect([channel.messages, channel.threads[0]!.latest.pings]).toEqual([[], [ann.id]]);
  });

  it('recommends only what its reader may use', async () => {
    const { admin, ann } = await openLounge();
    expect(await allPages(admin)).toMatch(/\/play[^]*\/start[^]*\/settings/);
    expect(await allPages(ann)).not.toMatch(/\/(start|reset|settings)/);
    await admin.type('/settings', { challenges: false });
    expect(await allPages(ann)).not.toContain('/play');
    expect((await ann.type('/help')).labels).not.toContain('Play the computer');
  });
});
