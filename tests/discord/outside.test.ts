import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../src/config/config.js';
import { checkApplication } from '../../src/discord/connect/checkup.js';
import { DAY, MINUTE } from '../../src/tasks/clock.js';
import { openClub } from '../support/club.js';
import { TOKEN } from '../support/loopback/ids.js';
import { openOutside, tapOn, tapOut } from '../support/outside.js';
import { nextAmong } from '../support/play.js';
import { botEnv } from '../support/program.js';

const PLACES = ['dm', 'groupDm', 'server'] as const;

describe('a friend who has installed nothing', () => {
  it.each([...PLACES.map((place) => [place, 'ring'] as const), ['dm', 'stars'] as const])(
    'plays by taps in a %s: %s, and its rematch',
    async (place, game) => {
      const club = await openOutside(place);
      const { ann, bob, here } = club;
      expect(() => bob.type('/board')).toThrow('not offered');
      await ann.type('/play', { opponent: bob, game });
      await bob.press('Accept');
      expect(here.latest.text).toContain('Unrated');
      expect(here.latest.labels).not.toContain('Roll for me');
      const first = nextAmong([ann, bob], here.latest);
      await tapOut(club, [ann, bob]);

      await bob.press('Rematch');
      await ann.press('Accept');
      expect(nextAmong([ann, bob], here.latest)).toBe(first === ann ? bob : ann);
      await bob.press('Resign');
      await bob.press('Yes, resign');
      expect(here.latest.text).toContain('resigned');
      expect(club.discord.count(/\/channels\//)).toBe(0);
    },
    30_000,
  );

  it('is sent to no command, and can bring the board back', async () => {
    const club = await openOutside('groupDm');
    const { ann, bob, here, table } = club;
    await ann.type('/play', { opponent: bob, game: 'ring' });
    const cat = here.person('cat');
    const said = [await cat.press('Accept')];
    await bob.press('Accept');
    const old = here.latest;
    const { components } = old;
    await tapOn(club, [ann, bob]);
    const waiting = [ann, bob].find(({ id }) => id === table().log[0].by)!;
    said.push(await cat.press('Roll'), await cat.press('Resign'), await waiting.press('Roll'));
    said.push(await bob.press('How to play'), await bob.press('Commands'));
    old.components = components; // As on a phone that has not caught up.
    old.deleted = false;
    said.push(await bob.press('Roll', old));
    for (const { text, isPrivate } of said) {
      expect(isPrivate).toBe(true);
      expect(text).not.toMatch(/\/(play|board|join|reset|start)|this server/i);
    }
    const before = here.latest;
    await bob.press('Show the board');
    expect(here.latest).not.toBe(before);
    expect(here.latest.labels).toContain('Roll');
  });
});

describe('outside servers', () => {
  it.each(['stars', 'ring'])('the computer answers in the reply, in %s', async (game) => {
    const club = await openOutside('botDm');
    await club.ann.type('/play', { level: 'easy', game });
    while (!club.table().log.some(({ auto }) => auto === 'computer'))
      expect((await tapOn(club, [club.ann])).text).not.toContain('The computer is');
    expect(club.here.history.map(({ text }) => text).join()).not.toMatch(/permission|admin/i);
    await club.wait(MINUTE);
    expect(club.discord.count(/\/channels\//)).toBe(0);
  });

  it('refuses a clock, a second game, and anyone whose answers would be private', async () => {
    const { ann, bob, here, table } = await openOutside('server');
    expect((await ann.type('/play', { clock: 60 })).text).toContain('Clocks run only');
    await ann.type('/play');
    const cat = Object.assign(here.person('cat'), { hasApp: true });
    for (const answer of [await cat.type('/play'), await cat.press('Accept')])
      expect(answer.text).toContain('Use External Apps');
    expect(table()).toBeUndefined();
    await bob.press('Accept');
    expect((await ann.type('/play')).text).toContain('already being played');
  });

  it('lets only a player end a game, and gives an admin no say', async () => {
    const { ann, bob, here, table } = await openOutside('server');
    await ann.type('/play');
    await bob.press('Accept');
    const boss = Object.assign(here.admin(), { hasApp: true });
    boss.permissions |= PermissionFlagsBits.UseExternalApps;
    expect((await boss.type('/reset')).text).toContain('Only the players');
    await ann.type('/reset');
    expect(table().ending).toMatchObject({ how: 'reset', by: ann.id });
  });

  it('keeps a game through a restart with shards, and closes it quietly when idle', async () => {
    const club = await openOutside('dm');
    const { ann, bob, table } = club;
    await ann.type('/play', { game: 'ring' });
    await bob.press('Accept');
    await club.restart({ settings: { SHARD_COUNT: '2', SHARD_IDS: '0' } });
    await tapOn(club, [ann, bob]);
    expect(table().log).toHaveLength(1);
    await club.wait(3 * DAY + MINUTE);
    expect(table().ending).toEqual({ how: 'expired' });
    expect(club.discord.count(/\/channels\//)).toBe(0);
  });
});

describe('registration', () => {
  const namesFor = (commands, context) =>
    commands.filter(({ contexts }) => contexts.includes(context)).map(({ name }) => name);
  const doctor = ({ discord }, env = {}) =>
    checkApplication(parseConfig(botEnv(discord), env), TOKEN).then((findings) =>
      findings.map(({ text }) => text).join('\n'),
    );

  it('offers accounts all but the commands that need a server', async () => {
    const club = await openClub({ hasUserInstall: true });
    const commands = club.discord.rest.commands.get('global');
    const inDms = namesFor(commands, 2);
    expect(
      namesFor(commands, 0)
        .filter((name) => !inDms.includes(name))
        .toSorted(),
    ).toEqual(['arena', 'join', 'leaderboard', 'leave', 'mod', 'remove', 'settings', 'start']);
    expect(await doctor(club)).toMatch(/add the app to your account: \S+integration_type=1/);
  });

  it('is as before with User Install off, or in one server, and says what to change', async () => {
    const club = await openClub();
    const { commands } = club.discord.rest;
    expect(namesFor(commands.get('global'), 2)).toEqual([]);
    expect(await doctor(club)).toMatch(/tick User Install at .*integration_type=1/);

    club.discord.rest.hasUserInstall = true;
    const settings = { DISCORD_GUILD_ID: club.guild.id };
    await club.restart({ settings });
    expect(namesFor(commands.get(club.guild.id), 2)).toEqual([]);
    expect(await doctor(club, settings)).toContain('To turn it on, unset DISCORD_GUILD_ID');
  });
});
