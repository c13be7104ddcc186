import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, HOUR } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { sampleStars } from '../support/fixtures.js';
import { gameIdOf, pickAny, pickTimes, playOut, ratedWin, typeMove } from '../support/play.js';
import { run, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';

async function openLeague() {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const dump = () =>
    JSON.stringify(
      ['keyv', 'keyv_rankings'].map((table) =>
        club.database.prepare(`SELECT * FROM ${table}`).all(),
      ),
    );
  return { ...club, ann, bob, dump };
}

const changeOf = (person, { text }) =>
  Number(new RegExp(`${person.tag} \\d+\\?? \\(([+−]\\d+)\\)`).exec(text)![1]!.replace('−', '-'));

async function replayInTerminal(text) {
  const path = join(scratchFolder(), 'game.txt');
  writeFileSync(path, text);
  return run(['replay', path]);
}

describe('/replay', () => {
  it('steps through a game, and gives a file that the terminal replays', async () => {
    const { admin, ann, bob, guild, channel } = await openLeague();
    await admin.type('/start stars', { jedi_name: 'Rebels: *1*' });
    for (const { seat, move } of sampleStars.picks) await typeMove(seat < 3 ? ann : bob, move);
    const id = gameIdOf(channel.latest);

    const reader = guild.channel().person('cat');
    expect(await reader.suggestions('/replay', 'game', id.slice(0, 2))).toMatchObject([
      { value: id, name: expect.stringContaining('Sith won') },
    ]);
    const frame = await reader.type('/replay', { game: id });
    expect([frame.isPrivate, frame.rows]).toEqual([true, sampleStars.board]);
    const seen: string[] = [];
    for (const label of ['Next', 'Next', 'Back', 'Last', 'Back', 'First']) {
      seen.push(/Stars left: (\d+)/.exec((await reader.press(label)).text)![1]!);
    }
    expect(seen).toEqual(['61', '55', '61', '0', '1', '64']);

    const text = (await reader.press('Text file')).files[0]!.bytes.toString();
    expect(text).not.toContain(ann.id);
    const { stdout } = await replayInTerminal(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    expect(stdout.match(/Stars left/g)).toHaveLength(26);
    expect(stdout).toMatch(/Score: Rebels: \*1\* 29 vs. Sith 35[^]*Sith wins!/);
    expect(await replayInTerminal(text.replace('1 5 h', '1 5 v'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('"moves"'),
    });
    expect(await replayInTerminal('hello')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('not a game file'),
    });
  });

  it('does the same for a resigned Ring Race', async () => {
    const { admin, ann } = await openLeague();
    await admin.type('/start ring', { seed: 2 });
    await ann.type('/roll');
    await ann.type('/resign');
    await ann.press('Replay');
    expect((await ann.press('Last')).text).toMatch(/rolled 1[^]*Player B wins!/);
    const { stdout } = await replayInTerminal((await ann.press('Text file')).files[0]!.bytes);
    expect(stdout).toMatch(/A rolled 1[^]*Player A resigned[^]*Player B wins!/);
  });

  it("never shows another server's game, whatever is typed or clicked", async () => {
    const { admin, ann, bob, guild, discord } = await openLeague();
    const result = await ratedWin(admin, ann, bob);
    const id = gameIdOf(result);
    const outsider = ann.in(discord.guild().channel());
    for (const game of [id, `${guild.id}:${id}`, `../${guild.id}:${id}`, ':', '*']) {
      for (const line of ['/replay', '/review']) {
        expect((await outsider.type(line, { game })).text).toContain(
          'no finished game with that id',
        );
      }
    }
    expect((await outsider.press('Replay', result)).text).toContain(
      'no finished game with that id',
    );
    expect(await outsider.suggestions('/replay', 'game')).toEqual([]);
    expect((await outsider.type('/stats')).text).toContain('has not finished');
  });
});

describe('ratings', () => {
  it('change with a rated game, as its result, /stats and /leaderboard show', async () => {
    const club = await openLeague();
    const { admin, ann, bob } = club;
    const result = await ratedWin(admin, ann, bob);
    // Glicko-2's figure for a first game between two newcomers.
    expect(result.text).toContain(`Ratings: ${ann.tag} 1662? (+162), ${bob.tag} 1338? (−162)`);
    const stats = await bob.type('/stats', { user: ann });
    expect(stats.text).toMatch(
      /1662\?[^]*Star Pickers: 1 won, 0 drawn, 0 lost\nBest pick: \d[^]*Ring Race: 0 won/,
    );
    expect(stats.text).toContain(`\`${gameIdOf(result)}\` Star Pickers, won`);
    const ladder = await bob.type('/leaderboard');
    expect(ladder.text).toContain(
      `different people\n${ann.tag} 1662?\n${bob.tag} 1338?\nYou have 1338?, and no place yet`,
    );
    expect([stats.pings, ladder.pings, result.pings.toSorted()]).toEqual([
      [],
      [],
      [ann.id, bob.id],
    ]);
    await admin.press('Rematch');
    expect((await playOut(club, [ann, bob])).text).toContain('Ratings:');
  });

  it.each([
    [{ mode: 'fair' }, 'Rated'],
    [{ mode: 'match' }, 'Rated'],
    [{ mode: 'duel' }, 'Rated'],
    [{ mode: 'fair', rounds: 1000 }, 'Rated'],
    [{ mode: 'fair', rounds: 99 }, 'Unrated'],
    [{ mode: 'fair', rounds: 2 }, 'Unrated'],
    [{ board: 'random' }, 'Unrated'],
    [{ mode: 'fair', board: 'classic' }, 'Unrated'],
    [{ mode: 'fair', board: 'AB/BA' }, 'Unrated'],
    [{ mode: 'fair', jedi_lineup: 'M M' }, 'Unrated'],
    [{ mode: 'fair', computer: 'jedi' }, 'Unrated'],
  ])('are announced from the start: %j is %s', async (options, word) => {
    const { admin } = await openClub();
    expect((await admin.type('/start stars', options)).text.split(' · ').at(-1)).toBe(word);
  });

  it.each([
    [
      'resetting their own game',
      ({ bob }) => bob.type('/reset').then(() => bob.press('Confirm')),
      true,
    ],
    ['letting it expire on their turn', ({ wait }) => wait(3 * DAY), true],
    ["another host's reset", ({ admin }) => admin.type('/reset'), false],
  ])('treat %s as a loss or as nothing', async (_, end, isLoss) => {
    const club = await openLeague();
    const { admin, ann, bob, channel } = club;
    bob.permissions = admin.permissions;
    await admin.type('/start stars', { mode: 'fair' });
    await pickAny(ann);
    await pickAny(bob);
    await end(club);
    expect(channel.latest.text).toContain(isLoss ? `${bob.tag} 1338? (−162)` : 'No rating changed');
    expect((await bob.type('/stats')).text).toContain(`0 drawn, ${Number(isLoss)} lost`);
  });

  it('cannot be dodged by handing over to the computer, or forced by joining only to reset', async () => {
    const club = await openLeague();
    const { admin, ann, bob, guild } = club;
    await admin.type('/start stars', { mode: 'fair', jedi: guild.roles.everyone });
    const first = club.channel.latest.controls.find(({ label }) => label === 'Computer plays Sith');
    await pickAny(ann);
    await pickAny(bob);
    (await ann.type('/leave')).components[1].components.push(first);
    await expectRefusal(club, () => admin.press('Computer plays Sith'), 'no longer free');
    await admin.type('/join jedi');
    expect((await admin.type('/reset')).text).toContain('No rating changed');
  });

  it('do not change when a game expires that the bot could not reach', async () => {
    const { admin, ann, bob, channel, discord, wait } = await openLeague();
    await admin.type('/start stars', { mode: 'fair', clock: 60 });
    await pickAny(ann);
    await pickAny(bob);
    discord.fail(channel.posts, { status: 403, code: 50013 });
    await wait(3 * DAY);
    expect(channel.latest.text).toMatch(/game was closed[^]*No rating changed/);
  });

  it('count a forfeit, but nothing before both sides have moved', async () => {
    const { admin, ann, bob, channel, wait } = await openLeague();
    await admin.type('/start stars', { mode: 'fair', clock: 60 });
    await pickAny(ann);
    expect((await ann.type('/resign')).text).toContain('No rating changed');
    await admin.press('Rematch');
    await pickAny(bob);
    await pickAny(ann);
    await wait(2 * 60_000);
    await pickTimes(bob, 3);
    await wait(3 * 60_000);
    await pickTimes(bob, 3);
    await wait(60_000);
    expect(channel.latest.text).toMatch(new RegExp(`forfeited[^]*${ann.tag} 1338`));
  });

  it('are shared by teams of unequal size, by the picks that each made', async () => {
    const { admin, channel, ann } = await openLeague();
    const [bob, cat] = [channel.person('bob'), channel.person('cat')];
    await admin.type('/start stars', {
      mode: 'fair',
      sith: ann,
      jedi: channel.guild.roles.everyone,
    });
    await pickAny(ann);
    await pickTimes(bob, 2);
    await pickAny(cat);
    const result = await ann.type('/resign');
    expect([ann, bob, cat].map((person) => changeOf(person, result))).toEqual([-162, 108, 54]);
  });

  it('count less for the same opponent many times in a day, and become firm in time', async () => {
    const { admin, ann, bob, restart } = await openLeague();
    const round = async () => [
      changeOf(ann, await ratedWin(admin, ann, bob)),
      changeOf(bob, await ratedWin(admin, bob, ann)),
    ];
    const firstDay = [
      ...(await round()),
      ...(await round()),
      ...(await round()),
      ...(await round()),
    ];
    expect(firstDay.at(-1)).toBeLessThan(5);
    await restart({ after: DAY });
    expect((await round())[0]).toBeGreaterThan(50);
    for (const _ of range(4)) {
      await restart({ after: DAY });
      await round();
    }
    expect((await ann.type('/stats')).text).toMatch(/Rating: \*\*\d+\*\*/);
  });

  it('fill pages of a leaderboard, with shared places', async () => {
    const { admin, channel, database } = await openLeague();
    const people = range(12).map((index) => channel.person(`p${index}`));
    for (const pair of range(6)) await ratedWin(admin, people[2 * pair]!, people[2 * pair + 1]!);
    // As the last release kept them, when one game was enough for a place.
    database.exec(`
      UPDATE keyv SET value = json_set(value, '$.value.format', 1, '$.value.rating', value -> '$.value.seasons."1".rating') WHERE key LIKE 'bot:player:%';
      UPDATE keyv_rankings SET ranking = replace(ranking, 'unranked', 'ratings')`);
    for (const pair of range(5))
      await ratedWin(admin, channel.person(`w${pair}`), channel.person(`l${pair}`));
    const reader = people[1]!;
    const places = ({ text }) => text.match(/^\d+/gm).join();
    expect(places(await reader.type('/leaderboard'))).toBe('1,1,1,1,1,1,7,7,7,7');
    const second = await reader.press('Next');
    expect([places(second), second.labels]).toEqual([
      '7,7',
      ['Back', 'Next', 'Puzzle streaks', 'Share'],
    ]);
    expect(second.text).toContain('Your place: **7**');
    const unranked = ({ text }) => text.match(/(?<=^<@\d+> )\d+/gm).join();
    expect(unranked(second)).toBe('1662,1662,1662,1662,1662,1338,1338,1338');
    expect(unranked(await reader.press('Next'))).toBe('1338,1338');
  });
});

describe('privacy', () => {
  it('stores ids and no names', async () => {
    const { admin, channel, bob, dump } = await openLeague();
    const named = channel.person('Distinctive Name');
    await ratedWin(admin, named, bob);
    expect(dump()).toContain(named.id);
    expect(dump()).not.toMatch(/Distinctive|Club/);
  });

  it("/forget asks, then removes the person everywhere and leaves others' games whole", async () => {
    const club = await openLeague();
    const { admin, ann, bob, discord, dump } = club;
    const elsewhere = discord.guild().channel();
    const id = gameIdOf(await ratedWin(admin, ann, bob));
    await ratedWin(admin.in(elsewhere), ann.in(elsewhere), bob.in(elsewhere));
    await ann.press('1', await ann.type('/puzzle'));
    const stats = (await bob.type('/stats')).text;

    await expectRefusal(club, () => ann.type('/forget'), 'cannot be undone');
    expect(dump()).toContain(ann.id);
    expect((await ann.press('Forget me')).text).toContain('forgotten');
    expect(dump()).not.toContain(ann.id);

    expect((await bob.type('/stats')).text).toBe(stats.replace('against 1 of', 'against 0 of'));
    expect((await bob.type('/leaderboard')).text).toContain(`people\n${bob.tag} 1338?\nYou`);
    await bob.type('/replay', { game: id });
    expect((await bob.press('Next')).text).toContain('a former player (Sith Master) took');
    expect((await admin.press('Rematch')).text).toContain(
      `Sith: open to anyone · Jedi: ${bob.tag}`,
    );
  });

  it("deletes a server's data 30 days after the bot is removed, and no other's", async () => {
    const { admin, ann, bob, guild, discord, dump, restart, wait, database } = await openLeague();
    const other = discord.guild().channel();
    await admin.type('/settings', { mode: 'fair' });
    await ratedWin(admin, ann, bob);
    await ann.press('1', await ann.type('/puzzle'));
    await ratedWin(admin.in(other), ann.in(other), bob.in(other));
    guild.removeBot();
    await until('the removal', () =>
      database
        .prepare("SELECT 1 FROM keyv_rankings WHERE ranking = 'bot:servers' AND score > 0")
        .get(),
    );
    await restart({ after: 30 * DAY - HOUR });
    expect(dump()).toContain(`table:${guild.id}`);
    await wait(HOUR);
    expect(dump()).not.toContain(guild.id);
    expect((await ann.in(other).type('/stats')).text).toContain('1 won');
  });

  it('notices a removal that happened while it was down, and forgives a return', async () => {
    const { admin, ann, bob, guild, discord, dump, restart } = await openLeague();
    await ratedWin(admin, ann, bob);
    discord.gateway.guilds.delete(guild.id);
    await restart();
    guild.addBot();
    await restart({ after: 40 * DAY });
    discord.gateway.guilds.delete(guild.id);
    await restart({ after: 40 * DAY });
    expect(dump()).toContain(`table:${guild.id}`);
    await restart({ after: 30 * DAY });
    expect(dump()).not.toContain(guild.id);
  });

  it('takes no outage for a removal', async () => {
    const { admin, ann, bob, guild, discord, dump, wait, clock } = await openLeague();
    await ratedWin(admin, ann, bob);
    guild.dispatch('GUILD_DELETE', { id: guild.id, unavailable: true });
    await discord.guild().channel().admin().type('/help');
    for (const _ of range(2)) {
      clock.jump(31 * DAY);
      await wait(HOUR);
    }
    expect(dump()).toContain(`table:${guild.id}`);
  });
});
