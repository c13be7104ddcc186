import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, SECOND } from '../../src/tasks/clock.js';
import { cutText } from '../../src/text/cut.js';
import { firstStar, tapMove } from '../support/play.js';
import { until } from '../support/until.js';
import { openScene, OUTAGE, RECOVERY } from './mishaps.js';

const [AN_HOUR, A_WEEK] = [60, 10080];

async function openDuel() {
  const club = await openScene();
  await club.ann.type('/play', { level: 'easy' });
  const thread = club.channel.threads[0]!;
  return { ...club, thread, player: club.ann.in(thread) };
}

describe("a /play game's thread", () => {
  it('archives itself an hour after the result, which any next game there undoes', async () => {
    const { thread, player, admin } = await openDuel();
    const next = [() => player.press('Rematch'), () => admin.in(thread).type('/start ring')];
    for (const begin of next) {
      expect(thread.archivesAfter).toBe(A_WEEK);
      await player.type('/resign');
      expect(thread.archivesAfter).toBe(AN_HOUR);
      thread.archive();
      await begin();
      expect([thread.isArchived, thread.latest.text]).toEqual([
        false,
        expect.stringContaining('Next: '),
      ]);
    }
    expect(thread.archivesAfter).toBe(A_WEEK);
  });

  it('stays open for a rematch that begins while the change is on its way', async () => {
    const { thread, player, discord } = await openDuel();
    const isBrief = { test: (_, body) => body?.auto_archive_duration === AN_HOUR };
    const release = discord.hold(isBrief);
    const resigning = player.type('/resign');
    await until('the change', () => discord.count(isBrief));
    const rematch = player.press('Rematch');
    await until('the next board', () => thread.latest.text.includes('Next: '));
    release();
    await Promise.all([resigning, rematch]);
    expect(thread.archivesAfter).toBe(A_WEEK);
  });

  it('gets its hour after an outage and a restart', async () => {
    const { thread, player, discord, restart, wait } = await openDuel();
    const mend = discord.fail(/^PATCH \/channels\/\d+$/, OUTAGE);
    await player.type('/resign');
    mend();
    await restart();
    await wait(RECOVERY);
    expect(thread.archivesAfter).toBe(AN_HOUR);
  });

  it('takes a tap though it has been archived', async () => {
    const { thread, player } = await openDuel();
    const { rows } = thread.latest;
    thread.archive();
    await tapMove(player, firstStar(thread.latest));
    expect(thread.latest.rows).not.toEqual(rows);
  });

  it("is left alone if it is somebody else's", async () => {
    const { ann, channel, discord } = await openScene();
    const player = ann.in(channel.thread());
    await player.type('/play', { level: 'easy' });
    await player.type('/resign');
    expect(discord.count(/^PATCH \/channels\/\d+$/)).toBe(0);
  });
});

describe('a stored id that has outlived what it names', () => {
  it("of games' threads, which went with their channel, holds nobody's five places", async () => {
    const { ann, guild } = await openScene();
    const doomed = guild.channel();
    for (const _ of range(5)) await ann.in(doomed).type('/play', { level: 'easy' });
    doomed.delete();
    expect((await ann.type('/play')).labels).toContain('Accept');
  });

  it.each([false, true])('of the daily channel is cleared (unannounced: %s)', async (silently) => {
    const { admin, guild, restart, wait } = await openScene();
    const doomed = guild.channel();
    await admin.type('/settings', { daily_channel: doomed });
    doomed.delete({ silently });
    if (silently) await restart({ after: DAY });
    await admin.type('/help');
    await wait(SECOND);
    expect((await admin.type('/settings')).text).toContain('no daily puzzle post');
  });

  it('of the host role is recommended to nobody', async () => {
    const { admin, ann, guild } = await openScene({ roles: ['Hosts'] });
    await admin.type('/settings', { host_role: guild.roles.Hosts });
    guild.deleteRole('Hosts');
    expect((await ann.type('/start ring')).text).not.toContain('<@&');
  });
});

describe('text that is cut to fit', () => {
  const pieces = fc.constantFrom('a', 'e\u0301', '😀', '👨‍👩‍👧‍👦', '🇩🇪', ' ');

  it('loses only whole characters, and shows that it has', () => {
    const check = (parts: string[], length: number) => {
      const [text, cut] = [parts.join(''), cutText(parts.join(''), length)];
      const starts = range(parts.length).map((count) => `${parts.slice(0, count).join('')}…`);
      expect(cut.length).toBeLessThanOrEqual(length);
      expect(text.length <= length ? [text] : starts).toContain(cut);
    };
    fc.assert(fc.property(fc.array(pieces), fc.integer({ min: 1, max: 30 }), check));
  });

  it("leaves both people and the game in a thread's name", async () => {
    const { channel } = await openScene();
    await channel.person('😀'.repeat(32)).type('/play');
    await channel.person(`x${'🦊'.repeat(31)}`).press('Accept');
    expect(channel.threads[0]!.name).toMatch(/^(😀)+… vs. x(🦊)+… · Star Pickers · \w{4}$/);
  });
});
