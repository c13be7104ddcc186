import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { shardOfScope } from '../../src/discord/connect/gateway-watch.js';
import { DAY, HOUR, MINUTE } from '../../src/tasks/clock.js';
import { cutStoreAfter, expectRefusal, openClub } from '../support/club.js';
import {
  failExercise,
  latestExercise,
  openBy,
  solveExercise,
  tapPlay,
  tapPlays,
  winningPlays,
} from '../support/exercises.js';
import { ratedWin } from '../support/play.js';
import { until } from '../support/until.js';

describe('Share', () => {
  it('posts a puzzle with nothing of its solution, and a button to try it', async () => {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    const shared = await ann.press('Share', await solveExercise(club, ann));
    expect([shared.isPrivate, shared.pings, shared.rows]).toEqual([false, [], undefined]);
    expect(shared.text).toMatch(
      new RegExp(`⭐\nSolved at the first try! Streak: 1 day.\n-# Shared by ${ann.tag}$`),
    );
    expect(shared.text).not.toMatch(/\(\d, \d\)|swap/);
    const kept = club.channel.history.findLast(({ isPrivate, deleted }) => isPrivate && !deleted)!;
    expect([kept.text, kept.labels]).toEqual([expect.stringContaining('Solved!'), ['Another']]);
    const tried = await openBy(bob, 'Try today', shared);
    expect([tried.isPrivate, tried.text]).toEqual([true, expect.stringContaining('try 1 of 3')]);
    const result = await ann.type('/puzzle');
    await club.restart({ after: DAY });
    await expectRefusal(club, () => ann.press('Share', result), 'try is over');
  });

  it.each([
    ['/stats', '1662?', 1],
    ['/leaderboard', '1338?', 0],
    ['/review', 'Review', 1],
  ])('posts %s once', async (line, gist, files) => {
    const club = await openClub();
    const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
    await ratedWin(club.admin, ann, bob);
    const own = await ann.type(line);
    await until('a Share button', () => own.control('Share'));
    const before = club.channel.messages.length;
    await Promise.all([ann.press('Share', own), ann.press('Share', own)]);
    const [shared, ...more] = club.channel.messages.slice(before);
    expect([shared!.pings, shared!.files.length, more]).toEqual([[], files, []]);
    expect(shared!.text).toContain(gist);
    expect(shared!.text).toContain(`Shared by ${ann.tag}`);
    expect(shared!.text + shared!.labels.join()).not.toMatch(/You\b|Share$/);
  });
});

describe('the daily post', () => {
  async function openDaily() {
    const club = await openClub();
    const news = club.guild.channel();
    const saved = await club.admin.type('/settings', { daily_channel: news });
    const toMidnight = () => club.wait(DAY - (club.clock.now() % DAY));
    const records = () =>
      club.database.prepare("SELECT value FROM keyv WHERE key LIKE 'bot:daily:%'").all();
    return {
      ...club,
      news,
      saved,
      toMidnight,
      records,
      ann: news.person('ann'),
      bob: news.person('bob'),
    };
  }

  it("names yesterday's solvers without a ping, and keeps the server's streak", async () => {
    const club = await openDaily();
    const { news, ann, bob } = club;
    expect([club.saved.text, news.messages.length]).toEqual([
      expect.stringContaining(`<#${news.id}>`),
      1,
    ]);
    expect((await openBy(ann, 'Try today')).text).toContain('try 1 of 3');
    await solveExercise(club, ann);
    await bob.press('Try again', await failExercise(bob, await bob.type('/puzzle')));
    await solveExercise(club, bob);
    await ann.type('/puzzle');
    await club.toMidnight();
    expect(news.latest.text).toMatch(
      new RegExp(`2 people.\nFirst try: ${ann.tag}\nSecond try: ${bob.tag}\n.*1 day`),
    );
    expect(news.latest.pings).toEqual([]);
    await solveExercise(club, bob);
    await club.toMidnight();
    expect(news.latest.text).toMatch(new RegExp(`First try: ${bob.tag}\n.*2 days`));
    await club.toMidnight();
    expect(news.latest.text).toContain('begins a streak');
    expect(news.messages).toHaveLength(4);
    expect(JSON.stringify(club.records())).not.toContain(bob.id);
  });

  it('names those who solved before its channel was set', async () => {
    const club = await openClub();
    const [ann, bob, news] = [
      club.channel.person('ann'),
      club.channel.person('bob'),
      club.guild.channel(),
    ];
    await ann.press('Try again', await failExercise(ann, await ann.type('/puzzle')));
    await solveExercise(club, ann);
    await club.wait(DAY);
    for (const person of [ann, bob]) await solveExercise(club, person);
    await club.admin.type('/settings', { daily_channel: news });
    expect(news.latest.text).toMatch(`1 person.\nSecond try: ${ann.tag}`);
    await club.wait(DAY);
    expect(news.latest.text).toMatch(/2 people.\nFirst try: <@\d+>, <@\d+>\n.*2 days/);
  });

  it('is edited to name a solve in the hour after midnight, which joins up the streak', async () => {
    const club = await openDaily();
    const { news, ann, bob } = club;
    await solveExercise(club, bob);
    await club.toMidnight();
    const board = await ann.type('/puzzle');
    const [first, ...rest] = winningPlays((await latestExercise(club, ann)).ending);
    await tapPlay(ann, board, first);
    await club.toMidnight();
    const post = news.latest;
    expect(post.text).toContain('begins a streak');

    await solveExercise(club, bob);
    await club.restart({ after: 30 * MINUTE });
    await tapPlays(ann, await ann.type('/puzzle'), rest);
    await club.wait(MINUTE);
    expect(post.text).toMatch(new RegExp(`1 person.\nFirst try: ${ann.tag}\n.*2 days`));
    expect([news.messages.length, post.labels]).toEqual([3, ['Try today’s puzzle']]);
    await club.wait(2 * HOUR);
    expect(JSON.stringify(club.records())).not.toContain(ann.id);
    await club.toMidnight();
    expect(news.latest.text).toContain('3 days');
  });

  it('comes once, as soon as it can, through restarts and faults', async () => {
    const club = await openDaily();
    await club.restart({ after: 15 * HOUR });
    await club.restart();
    expect(club.news.messages).toHaveLength(2);
    club.discord.fail(club.news.posts, { status: 502, times: 6, lands: true });
    await club.toMidnight();
    await club.wait(2 * HOUR);
    expect(club.news.messages).toHaveLength(3);
    for (const allowed of [0, 1]) {
      await club.restart({ after: 0 });
      await club.wait(DAY - (club.clock.now() % DAY) - 1);
      cutStoreAfter(club, allowed, 'daily');
      await club.wait(1);
      await club.restart({ after: MINUTE });
      expect(club.news.messages).toHaveLength(4 + allowed);
    }
    club.takeErrors();
  });

  it("is posted by its server's shard alone", async () => {
    const club = await openDaily();
    const own = shardOfScope(club.guild.id, 2);
    await club.restart({ after: DAY, settings: { SHARD_COUNT: '2', SHARD_IDS: String(1 - own) } });
    expect(club.news.messages).toHaveLength(1);
    await club.restart({ settings: { SHARD_COUNT: '2', SHARD_IDS: String(own) } });
    expect(club.news.messages).toHaveLength(2);
  });

  it('is not sent again once Discord would no longer drop a repeat', async () => {
    const club = await openDaily();
    const mend = club.discord.fail(club.news.posts, { status: 502, times: Infinity, lands: true });
    await club.toMidnight();
    mend();
    const posts = club.discord.count(club.news.posts);
    await club.restart({ after: 20 * MINUTE });
    expect([club.discord.count(club.news.posts), club.news.messages.length]).toEqual([posts, 2]);
  });

  it('rests after seven days with no try, until someone plays', async () => {
    const club = await openDaily();
    for (let day = 0; day < 9; day++) await club.restart({ after: DAY });
    expect(club.news.messages).toHaveLength(8);
    await solveExercise(club, club.ann);
    await club.restart({ after: DAY });
    expect(club.news.latest.text).toContain(club.ann.tag);
  });

  it('is refused a channel that it cannot post in, and ends when cleared', async () => {
    const club = await openDaily();
    const shut = club.guild.channel();
    shut.botPermissions &= ~PermissionFlagsBits.SendMessages;
    await expectRefusal(
      club,
      () => club.admin.type('/settings', { daily_channel: shut, clock: 20 }),
      'cannot post in',
    );
    expect((await club.admin.type('/settings')).text).toBe(club.saved.text.replace(' saved', ''));
    await club.admin.type('/settings', { clear: 'daily_channel' });
    await club.restart({ after: DAY });
    expect([club.news.messages.length, club.records()]).toEqual([1, []]);
  });

  it('forgets a solver', async () => {
    const club = await openDaily();
    await solveExercise(club, club.ann);
    await club.ann.press('Forget me', await club.ann.type('/forget'));
    expect(JSON.stringify(club.records())).not.toContain(club.ann.id);
    await club.restart({ after: DAY });
    expect(club.news.latest.text).toMatch(/1 person.\n.*1 day/);
  });
});
