import { expect, it } from 'vitest';
import { LANDS_WITHIN } from '../../src/delivery/stragglers.js';
import { range } from '../../src/games/grid.js';
import { SECOND } from '../../src/tasks/clock.js';
import { cutStoreAfter, openClub, openDiscord } from '../support/club.js';
import { pickAny } from '../support/play.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';

async function startRated(host, ann, bob) {
  await host.type('/start stars', { mode: 'fair', sith: ann, jedi: bob });
  await pickAny(ann.in(host.channel));
  await pickAny(bob.in(host.channel));
}

it("records a game exactly once, whichever of its ending's writes is the last", async () => {
  let wasCut = true;
  for (let allowed = 1; wasCut; allowed++) {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    await startRated(club.admin, ann, bob);
    const store = cutStoreAfter(club, allowed);
    await bob.type('/resign');
    wasCut = store.writes > allowed;
    await club.restart();
    await club.wait(LANDS_WITHIN);
    club.takeErrors();

    expect(club.open()).toEqual([]);
    expect((await ann.type('/leaderboard')).text).toContain(`${ann.tag} 1662?\n${bob.tag} 1338?`);
    expect((await bob.type('/stats')).text).toContain('0 won, 0 drawn, 1 lost');
    expect(await ann.suggestions('/replay', 'game')).toHaveLength(1);
    expect(wasCut || allowed > 5).toBe(true);
  }
});

it('shows a result that cannot be recorded yet, and catches up by itself', async () => {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  await startRated(club.admin, ann, bob);
  const store = cutStoreAfter(club, 1);
  const result = await bob.type('/resign');
  expect(result.text).toContain('Ratings will follow');
  expect((await club.admin.type('/start ring')).text).toContain('nothing changed');
  store.mend();
  await club.wait(15 * SECOND);
  expect(result.text).toContain('1662?');
  expect((await ann.type('/stats')).text).toContain('1662?');
  club.takeErrors();
});

it('records each game once when many end together and the process is killed', async () => {
  const discord = await openDiscord();
  const [guild, folder] = [discord.guild(), scratchFolder()];
  const bot = await launchBot(discord, folder);
  const hosts = range(24).map(() => guild.channel().admin());
  const [ann, bob] = [hosts[0]!.channel.person('ann'), hosts[0]!.channel.person('bob')];
  await Promise.all(hosts.map((host) => startRated(host, ann, bob)));
  const endings = hosts.map(({ channel }) =>
    bob.in(channel).send(bob.in(channel).command('/resign')),
  );
  await until('a few results', () => endings.filter(({ callback }) => callback).length >= 3);
  await bot.kill('SIGKILL');

  await launchBot(discord, folder);
  await Promise.all(hosts.map(({ channel }) => bob.in(channel).type('/resign')));
  const results = await Promise.all(hosts.map((host) => host.type('/board')));
  const gains = results.map(({ text }) => Number(/\(\+(\d+)\)/.exec(text)![1]));
  const { text } = await ann.type('/stats');
  expect(text).toContain('24 won, 0 drawn, 0 lost');
  // The game that the kill cut short may be paid out of turn, and then rounds differently.
  const rating = Number(/Rating: \*\*(\d+)/.exec(text)![1]);
  expect(Math.abs(gains.reduce((sum, gain) => sum + gain, 1500) - rating)).toBeLessThanOrEqual(1);
  expect(await ann.suggestions('/replay', 'game')).toHaveLength(24);
});
