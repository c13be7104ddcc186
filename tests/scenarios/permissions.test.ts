import { PermissionFlagsBits as Flags } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { inviteLink } from '../../src/discord/connect/registration.js';
import { range } from '../../src/games/grid.js';
import { expectRefusal } from '../support/club.js';
import { openOutside, tapOn } from '../support/outside.js';
import { playOut, ratedWin } from '../support/play.js';
import { openScene } from './mishaps.js';

it('gives the invite link where the app was added without its bot', async () => {
  const { discord } = await openScene();
  const channel = discord.guild([], undefined, { hasBot: false }).channel();
  const admin = channel.admin();
  for (const answer of [
    await channel.person('ann').type('/play'),
    await admin.type('/arena start'),
    await admin.type('/settings'),
  ])
    expect(answer.text).toMatch(/not my bot user.*<https:\S+scope=bot/);
});

it('names in /settings each permission that the invite link asks for', async () => {
  const { admin, channel } = await openScene();
  const asked = BigInt(new URL(inviteLink('1')).searchParams.get('permissions')!);
  channel.botPermissions = asked;
  expect((await admin.type('/settings')).text).toContain('every permission');
  const needed = Object.entries(Flags).filter(([, flag]) => asked & flag);
  expect(needed).toHaveLength(6);
  for (const [name, flag] of needed) {
    channel.botPermissions = asked & ~flag;
    const { text } = await admin.type('/settings');
    expect(text.replaceAll(' ', '').toLowerCase()).toContain(`ilack**${name.toLowerCase()}**`);
  }
});

it('gives no game in a thread to someone who may not write in threads', async () => {
  const club = await openScene();
  const { admin, ann, bob } = club;
  bob.denied = Flags.SendMessagesInThreads;
  await ann.type('/play');
  await admin.type('/arena start');
  for (const act of [() => bob.type('/play'), () => bob.press('Accept'), () => bob.press('Join')])
    await expectRefusal(club, act, 'Ask an admin for **Send Messages in Threads**');
});

it('makes the right type of thread in an announcement channel, also after a restart', async () => {
  const { guild, ann, restart } = await openScene();
  const channel = guild.announcements();
  await restart();
  await ann.in(channel).type('/play', { level: 'easy' });
  expect(channel.threads.map((one) => one.toJSON().type)).toEqual([10]);
  guild.threadsLeft = 0;
  expect((await ann.in(channel).type('/play', { level: 'easy' })).text).toContain('as many active');
});

describe('in a server without the app', () => {
  it('someone who may not attach files has public boards, in text', async () => {
    const club = await openOutside('server');
    const { ann, bob, here } = club;
    ann.denied = Flags.AttachFiles;
    await ann.type('/play');
    await bob.press('Accept');
    for (const _ of range(5)) {
      const before = here.latest.rows;
      expect((await tapOn(club, [ann, bob])).rows).not.toEqual(before);
    }
    expect(here.history.filter(({ isPrivate, rows }) => isPrivate && rows)).toEqual([]);
  });

  it('someone who may not speak is refused', async () => {
    const { ann, bob } = await openOutside('server');
    bob.denied = Flags.SendMessages | Flags.SendMessagesInThreads;
    await ann.type('/play');
    expect((await bob.press('Accept')).text).toContain('**Send Messages**');
  });
});

it("answers without its file where a server's uploads are barred", async () => {
  const { admin, ann, bob, guild, channel, wait } = await openScene();
  await admin.type('/start stars', { board: 'AB/AC', sith: ann, jedi: bob });
  await playOut({ wait }, [ann, bob]);
  guild.areUploadsBarred = true;
  expect((await ann.type('/review')).text).toContain('one is left out');
  await ratedWin(admin, ann, bob);
  expect((await ann.type('/stats')).text).toMatch(/Rating[^]*one is left out/);
  expect((await ann.press('Share')).isPrivate).toBe(false);
  await ann.type('/replay');
  expect((await ann.press('Text file')).text).toContain('one is left out');
  await ann.type('/play', { level: 'easy' });
  expect(channel.threads[0]!.latest.text).toContain('```');
});
