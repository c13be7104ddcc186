import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { DAY, HOUR, MINUTE } from '../../src/tasks/clock.js';
import { revised } from '../../src/tables/news.js';
import { TABLE_RECORD, tableKey } from '../../src/tables/stored/record.js';
import { openClub } from '../support/club.js';
import { openOutside } from '../support/outside.js';
import { pickAny } from '../support/play.js';

async function openPair() {
  const club = await openClub();
  return { ...club, ann: club.channel.person('ann'), bob: club.channel.person('bob') };
}

describe('/games', () => {
  it('lists games and challenges in every server, with those that wait first', async () => {
    const { ann, bob, admin, channel, discord } = await openPair();
    expect((await ann.type('/games')).text).toContain('no live game');
    await ann.type('/play', { clock: 30 });
    await admin.type('/start stars', { sith: bob, jedi: ann });
    await bob.type('/pick 1 5');
    const far = discord.guild().channel();
    await far.admin().type('/start ring', { a: ann, b: bob, clock: 3600 });
    await bob.type('/play', { opponent: ann });

    const list = await ann.type('/games');
    expect([
      list.isPrivate,
      ...list.text
        .replace(/<t:\d+:R>/g, 'T')
        .split('\n')
        .slice(1),
    ]).toEqual([
      true,
      `1. **Your move** · Ring Race vs. ${bob.tag} · 0–0 · ⏱ T · <#${far.id}>`,
      `2. **${bob.tag} challenges you** · Star Pickers · lapses T · <#${channel.id}>`,
      `3. Your challenge: open to anyone · Star Pickers · lapses T · <#${channel.id}>`,
      `4. Star Pickers vs. ${bob.tag} · 0–3 · closes T · <#${channel.id}>`,
    ]);
    expect(list.labels).toEqual(['Cancel 3']);
    expect((await ann.in(channel.guild.channel()).type('/board')).text).toContain(list.text);
  });

  it('comes with the refusal of a sixth, and cancels a challenge from anywhere', async () => {
    const { ann, channel, discord } = await openPair();
    for (const _ of range(5)) await ann.type('/play');
    expect((await ann.type('/play')).labels).toHaveLength(5);
    const elsewhere = ann.in(discord.guild().channel());
    const list = await elsewhere.type('/games');
    await elsewhere.press('Cancel 1');
    expect(list.labels).toHaveLength(4);
    expect(
      channel.messages.filter(({ controls }) => controls.length === 0).map(({ text }) => text),
    ).toEqual([`${ann.tag} withdrew their challenge.`]);
    expect((await ann.type('/play')).isPrivate).toBe(false);
  });

  it('has pages, and no link outside servers', async () => {
    const { ann, channel, discord } = await openOutside('dm');
    for (const place of [channel, discord.guild().channel()])
      for (const _ of range(4)) await ann.in(place).type('/play', { clock: 30 });
    await ann.type('/play');
    await ann.type('/games');
    expect((await ann.press('Next')).text).toMatch(/^.*\n9\. Your challenge.* lapses <t:\d+:R>$/);
  });
});

describe('a challenge', () => {
  it.each([
    [0, DAY, 'No clock'],
    [86_400, DAY, '1 day a move'],
    [3599, HOUR, '59 minutes 59 seconds a move'],
  ])('with a clock of %i lapses after %i ms, and says so', async (clock, span, terms) => {
    const club = await openPair();
    const offer = await club.ann.type('/play', { clock });
    await club.wait(span - MINUTE);
    expect([offer.text.includes(terms), offer.labels[0]]).toEqual([true, 'Accept']);
    await club.wait(2 * MINUTE);
    expect([offer.text, offer.labels, club.open()]).toEqual([
      expect.stringContaining('has lapsed'),
      [],
      [],
    ]);
  });

  it('that lapsed in a DM changes at its next tap', async () => {
    const club = await openOutside('dm');
    const offer = await club.ann.type('/play');
    await club.restart({ after: 5 * DAY });
    expect(offer.labels).toContain('Accept');
    await club.bob.press('Accept');
    expect([offer.text, offer.labels]).toEqual([expect.stringContaining('has lapsed'), []]);
  });

  it('gets a thread whose name is its own', async () => {
    const { ann, channel } = await openPair();
    for (const _ of range(2)) await ann.type('/play', { level: 'easy' });
    expect(new Set(channel.threads.map(({ name }) => name)).size).toBe(2);
  });

  it('has presets for its clock', async () => {
    const { ann } = await openPair();
    const names = async (typed) =>
      (await ann.suggestions('/play', 'clock', typed)).map(({ name }) => name);
    expect(await names('')).toEqual(expect.arrayContaining(['30 seconds a move', '1 day a move']));
    expect([await names('45'), await names('1 d')]).toEqual([
      ['45 seconds a move'],
      ['1 day a move'],
    ]);
  });
});

describe('a reminder', () => {
  const reminders = ({ history }) =>
    history.filter(({ text }) => text.includes('it is your move')).map(({ pings }) => pings);

  it.each([
    [4 * 3600, 3 * HOUR],
    [0, 2 * DAY],
  ])('with a clock of %i comes once, after %i ms, through a crash', async (clock, span) => {
    const club = await openPair();
    const { ann, bob, channel } = club;
    await club.admin.type('/start stars', { sith: ann, jedi: bob, mode: 'fair', clock });
    await club.wait(span - MINUTE);
    expect(reminders(channel)).toEqual([]);
    await club.wait(2 * MINUTE);
    expect(reminders(channel)).toEqual([[ann.id]]);
    await club.crash({ after: 10 * MINUTE });
    await club.wait(30 * MINUTE);
    await pickAny(ann);
    await club.wait(span + MINUTE);
    expect(reminders(channel)).toEqual([[ann.id], [bob.id]]);
  });

  it('is not sent on a short clock, or in a DM', async () => {
    const club = await openOutside('dm');
    await club.ann.type('/play', { level: 'easy' });
    await club.admin.type('/start ring', { a: club.admin, b: club.ann, clock: 3599 });
    await club.wait(2.5 * DAY);
    await club.ann.type('/board');
    expect([reminders(club.here), reminders(club.channel)]).toEqual([[], []]);
  });
});

it('climbs the computer’s levels', async () => {
  const club = await openPair();
  const { ann, channel } = club;
  const playComputer = async () => {
    await ann.type('/help');
    await ann.press('Play the computer');
    return ann.in(channel.threads.at(-1)!);
  };
  const player = await playComputer();
  expect(player.channel.latest.text).toContain('Computer (easy)');
  expect((await player.type('/resign')).control('Next level')).toBeUndefined();

  await player.press('Rematch');
  const { tables } = club.services();
  await club.wait(2000);
  await pickAny(player);
  // The computer never resigns, so its loss is written for it.
  const table = (await tables.in({ scopeId: club.guild.id, channelId: player.channel.id }))!;
  await club
    .services()
    .records.of(TABLE_RECORD)
    .update(tableKey(table), () =>
      revised(table, { ...table, ending: { how: 'resigned', side: 1 } }, club.clock.now()),
    );
  await club.wait(2000);
  expect(player.channel.latest.labels.slice(0, 2)).toEqual(['Rematch', 'Next level: medium']);
  expect((await ann.type('/stats')).text).toContain('Highest level beaten: **easy**');
  await player.press('Next level');
  expect(player.channel.latest.text).toContain('Computer (medium)');
  expect((await playComputer()).channel.latest.text).toContain('Computer (medium)');
});
