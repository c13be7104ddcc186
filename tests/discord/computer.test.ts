import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { LEVELS } from '../../src/games/levels.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub, openDiscord } from '../support/club.js';
import { BOT_USER } from '../support/loopback/ids.js';
import { Person } from '../support/loopback/person.js';
import { isOver, pickAny, pickTimes, playOut } from '../support/play.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';

describe('the computer', () => {
  it.each(LEVELS)('plays a whole game at %s, and it counts against that level', async (level) => {
    const club = await openClub();
    const { admin } = club;
    const board = await admin.type('/start stars', {
      computer: 'jedi',
      level,
      mode: 'match',
      board: 'AABBC/ACCBC/ADDBA/BBDAA',
    });
    expect(board.text).toMatch(new RegExp(`Jedi: the computer \\(${level}\\) · Unrated`));
    expect((await playOut(club, [admin])).text).toMatch(/Jedi haul: the computer \d+/);
    expect((await admin.type('/stats')).text).toMatch(new RegExp(`computer on ${level}: .*1 `));
  });

  it('shows its round as one message, which pings the player', async () => {
    const club = await openClub();
    const { admin, channel, wait, discord } = club;
    await admin.type('/start stars', { computer: 'jedi', clock: 10 });
    expect((await pickTimes(admin, 3)).text).toContain('The computer is thinking');
    const refusal = await expectRefusal(club, () => pickAny(admin), 'you play for Sith');
    expect(refusal.labels).toEqual([]);
    await wait(SECOND);
    expect(discord.count(channel.posts)).toBe(1);
    expect(channel.latest.text).toMatch(
      /🤖 Jedi Youngling took.*\n🤖 Jedi Padawan took.*\n🤖 Jedi Master took/,
    );
    expect(channel.latest.pings).toEqual([admin.id]);
  });

  it('takes a side when named, when a level is given, and by button', async () => {
    const club = await openClub();
    const { admin, channel } = club;
    const [self, ann] = [new Person(channel, BOT_USER), channel.person('ann')];
    const roster = async (options) => {
      const { text } = await admin.type('/start stars', options);
      await admin.type('/reset');
      return text.split('\n').at(-1);
    };
    expect(await roster({ sith: self })).toContain('Sith: the computer (easy) · Jedi: open');
    expect(await roster({ level: 'hard' })).toContain('Jedi: the computer (hard)');
    expect(await roster({ level: 'hard', jedi: ann })).toContain('Sith: the computer (hard)');
    await expectRefusal(
      club,
      () => admin.type('/start stars', { computer: 'jedi', jedi: ann }),
      'side of its own',
    );

    await admin.type('/start stars', { mode: 'fair' });
    await pickAny(ann);
    await expectRefusal(
      club,
      () => channel.person('cat').press('Computer plays Jedi'),
      'not playing',
    );
    expect((await ann.press('Computer plays Jedi')).text).toContain('Unrated');
    await club.wait(SECOND);
    expect(channel.latest.text).toContain('Next: Sith Youngling');
  });

  it("lets a host who lacks the other side's role play it anyway", async () => {
    const { admin } = await openClub({ roles: ['Sith'] });
    await admin.type('/start stars', { computer: 'jedi' });
    expect((await pickAny(admin)).labels).toEqual(['Play this side']);
    expect((await admin.press('Play this side')).text).toContain('now plays the computer');
    expect((await pickAny(admin)).isPrivate).toBe(false);
  });

  it('rolls in Ring Race', async () => {
    const { admin, channel, wait } = await openClub();
    await admin.type('/start ring', { computer: 'b', seed: 5 });
    while (!isOver(channel.latest)) {
      await admin.press('Roll');
      await wait(SECOND);
    }
    expect(channel.latest.text).toMatch(/🤖 B \*\*rolled[^]*Player B wins!/);
  });

  it('posts its round though the last interaction is too old to answer', async () => {
    const { admin, channel, discord, wait } = await openClub();
    await admin.type('/start stars', { computer: 'jedi' });
    await pickTimes(admin, 3);
    for (const exchange of discord.rest.exchanges.values()) exchange.sentAt -= 16 * MINUTE;
    await wait(16 * MINUTE);
    expect(channel.latest.text).toContain('🤖 Jedi Master took');
  });

  it('answers in the reply where it may not post', async () => {
    const { admin, channel, discord } = await openClub();
    channel.botPermissions = 0n;
    await admin.type('/start stars', { computer: 'jedi', mode: 'match', rounds: 2 });
    expect((await pickTimes(admin, 3)).text).toMatch(
      /Sith Master\) took[^]*🤖 Jedi Master[^]*leg 2 of 2[^]*Next: Sith/,
    );
    expect(discord.count(channel.posts)).toBe(0);
  });

  it("never lets a reset game's search touch the next game", async () => {
    const { admin, clock, stored, discord, channel } = await openClub();
    await admin.type('/start stars', { computer: 'sith', level: 'expert' });
    discord.settle = async () => {};
    const searching = clock.advance(SECOND);
    await admin.type('/reset');
    await admin.type('/start stars');
    await searching;
    expect([JSON.parse(stored()).value.log, discord.count(channel.posts)]).toEqual([[], 0]);
  });

  it('shows a round that it had saved but not posted when it crashed', async () => {
    const discord = await openDiscord();
    const [channel, folder] = [discord.guild().channel(), scratchFolder()];
    const bot = await launchBot(discord, folder);
    const mend = discord.fail(channel.posts, { status: 503, times: Infinity });
    await channel.admin().type('/start stars', { computer: 'sith' });
    await until('its first try', () => discord.count(channel.posts));
    await bot.kill('SIGKILL');
    mend();
    await launchBot(discord, folder);
    expect(
      await until('the board', () => channel.latest.text.includes('Next: Jedi Youngling')),
    ).toBe(true);
  });

  it('keeps 50 games going at once, through a crash, while people are answered', async () => {
    const discord = await openDiscord();
    const [guild, folder] = [discord.guild(), scratchFolder()];
    const bot = await launchBot(discord, folder);
    const hosts = range(50).map(() => guild.channel().admin());
    const rounds = (host) =>
      host.channel.history.filter(({ firstText }) => firstText.includes('🤖')).length;
    await Promise.all(
      hosts.map((host) => host.type('/start stars', { computer: 'sith', level: 'hard' })),
    );
    await until('every first round', () => hosts.every((host) => rounds(host) === 1));
    await Promise.all(hosts.map((host) => pickTimes(host, 2)));
    await Promise.all(hosts.map(pickAny));
    await bot.kill('SIGKILL');

    await launchBot(discord, folder);
    for (const host of hosts) {
      while (!(await host.type('/board')).text.includes('Round 4'));
    }
    expect(hosts.map((host) => host.channel.latest.text)).toEqual(
      hosts.map(() => expect.stringContaining('Next: Jedi Youngling')),
    );
  });
});

describe('/hint', () => {
  it('gives the player to move the best move in private, and the result says so', async () => {
    const club = await openClub();
    const { admin, channel } = club;
    const [ann, bob] = [channel.person('ann'), channel.person('bob')];
    await admin.type('/start stars', {
      sith: ann,
      jedi: bob,
      board: 'AB/CD/AE',
      sith_lineup: 'M',
      rounds: 1,
    });
    await expectRefusal(club, () => bob.type('/hint'), 'Sith to move');
    const hint = await ann.type('/hint');
    expect(hint.isPrivate).toBe(true);
    expect(hint.text).toMatch(/swap rows.*take \*\*AA\*\* down[^]*Proven.*2 stars more/);
    for (const [, line] of hint.text.matchAll(/`(.*?)`/g))
      await ann.type(line!.replace(/\w+:/g, ''));
    expect(channel.latest.text).toMatch(/Jedi 0 vs. Sith 2[^]*Hints were used: Sith 1/);
  });

  it('is refused in a rated game', async () => {
    const club = await openClub();
    expect((await club.admin.type('/start stars', { mode: 'fair' })).text).toMatch(/· Rated$/);
    await expectRefusal(club, () => club.admin.type('/hint'), 'rated game');
  });

  it("is rationed for each person, while their moves and others' hints are not", async () => {
    const club = await openClub();
    const { admin, guild } = club;
    const other = guild.channel().admin();
    for (const person of [admin, other]) await person.type('/start stars', { board: 'AB/CD' });
    await Promise.all(range(10).map(() => admin.type('/hint')));
    await expectRefusal(club, () => admin.type('/hint'), 'Ask again <t:');
    expect((await other.type('/hint')).text).toContain('Hint');
    expect((await pickAny(admin)).isPrivate).toBe(false);
    await club.wait(MINUTE);
    expect((await admin.type('/hint')).text).toContain('Hint');
  });
});
