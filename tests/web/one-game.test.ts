import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { openClub } from '../support/club.js';
import { latestExercise, winningPlays } from '../support/exercises.js';
import { linkFor, openClubWithPages, PageClient, textOf } from '../support/pages.js';
import { pickTimes } from '../support/play.js';

async function duel(options = {}) {
  const club = await openClubWithPages();
  await club.admin.type('/start stars', { sith: club.ann, jedi: club.bob, ...options });
  const [annsPage, bobsPage] = [
    await PageClient.open(await linkFor(club.ann)),
    await PageClient.open(await linkFor(club.bob)),
  ];
  return { ...club, annsPage, bobsPage };
}

async function playRound(page: PageClient, y = 0) {
  for (const x of [0, 1, 7]) expect(await page.move(y, x, 'h')).toBeUndefined();
}

const pingsOf = (channel, person, from = 0) =>
  channel.messages.slice(from).filter(({ pings }) => pings.includes(person.id));

describe('Open board', () => {
  it('is on no board without PUBLIC_URL', async () => {
    const { admin } = await openClub();
    await admin.type('/settings', { style: 'picture' });
    expect((await admin.type('/start stars')).control('Open board')).toBeUndefined();
    expect((await admin.type('/learn')).control('Open board')).toBeUndefined();
  });

  it('is on no monospaced board, in no lobby, and nowhere that the bot cannot post', async () => {
    const club = await openClubWithPages();
    const [lobby, shut, plain] = [club.guild.channel(), club.guild.channel(), club.guild.channel()];
    expect((await club.admin.type('/start stars')).control('Open board')).toBeDefined();
    expect(
      (await club.admin.in(lobby).type('/start stars', { lobby: true })).control('Open board'),
    ).toBeUndefined();
    shut.botPermissions &= ~PermissionFlagsBits.SendMessages;
    expect((await club.admin.in(shut).type('/start stars')).control('Open board')).toBeUndefined();
    await club.admin.type('/settings', { style: 'plain' });
    expect((await club.admin.in(plain).type('/start stars')).control('Open board')).toBeUndefined();
  });
});

describe('one game', () => {
  it('shows a move in chat on the pages, and a move on a page in chat', async () => {
    const { ann, channel, annsPage, bobsPage, wait } = await duel();
    await ann.type('/pick 1 5');
    await bobsPage.until('the pick', ({ moves }) => moves.length === 1);
    await annsPage.until('the pick', ({ moves }) => moves.length === 1);
    await annsPage.move(0, 1);
    await annsPage.move(0, 0, 'v', { swap: [2, 3] });
    await wait(SECOND);
    expect(channel.latest.rows).toEqual([
      '.......B',
      '.CCCC...',
      '.BEBBECB',
      '.EEEBECB',
      '.BEDDECB',
      '.CEFFEFB',
      '.DABBECB',
      '.CABBDCB',
    ]);
    await bobsPage.until('the round', ({ moves }) => moves.length === 4);
    expect(bobsPage.view.moves.slice(2)).toEqual([{ swap: [2, 3] }, { y: 0, x: 0, dir: 'v' }]);
    expect(bobsPage.view.spoken).toMatch(
      /ann \(Sith Master\) took AAAAAAAA down[^]*row 0: seven gaps, B/,
    );
  });

  it('applies a resent move once, and refuses an illegal one with its reason', async () => {
    const { annsPage, bobsPage } = await duel();
    expect(await annsPage.move(0, 0, 'v')).toMatch('only picks across');
    expect(await bobsPage.move(0, 0)).toBe('It is ann to move. Wait for your turn.');
    await annsPage.move(0, 0);
    expect(await annsPage.move(0, 1, 'h', { position: 0 })).toBe(
      'The game had moved on, so that was not played.',
    );
    expect(annsPage.view.moves).toHaveLength(1);
  });

  it('lets only those who hold a side by name play', async () => {
    const club = await openClubWithPages(['Sith']);
    const [member, cat] = [club.channel.person('dan', 'Sith'), club.channel.person('cat')];
    await club.admin.type('/start stars');
    await member.type('/pick 0 0');
    const [ofRole, ofNobody] = [
      await PageClient.open(await linkFor(member)),
      await PageClient.open(await linkFor(cat)),
    ];
    expect(await ofRole.move(0, 1)).toMatch('You are watching');
    await pickTimes(member, 2);
    await ofNobody.until('the round', ({ moves }) => moves.length === 3);
    // The other side is open to anyone, in chat.
    expect(await ofNobody.move(1, 1)).toMatch('You are watching');
    expect([ofRole.labels, ofNobody.labels, ofNobody.view.plays]).toEqual([[], [], []]);
    await cat.press('Join Jedi');
    await ofNobody.until('a place', ({ plays }) => plays.length > 0);
    expect(await ofNobody.move(1, 1)).toBeUndefined();
  });

  it('asks for a take-back and a pause on one page, and answers on the other or in chat', async () => {
    const { bob, annsPage, bobsPage, wait } = await duel();
    await annsPage.move(0, 0);
    await annsPage.press('Take back');
    await bobsPage.until('the request', () => bobsPage.labels.includes('Accept'));
    expect(annsPage.labels).not.toContain('Accept');
    await bobsPage.press('Accept');
    await annsPage.until('the take-back', ({ moves }) => moves.length === 0);
    await annsPage.press('Pause');
    await wait(SECOND);
    await bob.press('Accept');
    await annsPage.until('the pause', ({ plays }) => plays.length === 0);
    await annsPage.press('Resume');
    expect(await annsPage.press('Hint')).toMatch(/^Hint: take [^/]*$/);
    await annsPage.press('Play it');
    expect(annsPage.view.moves).toHaveLength(1);
  });

  it('follows a rematch, and sends nobody an id', async () => {
    const club = await openClubWithPages();
    await club.ann.type('/play', { opponent: club.bob });
    await club.bob.press('Accept');
    await club.wait(SECOND);
    const [thread] = club.channel.threads;
    const pages: PageClient[] = [];
    for (const person of [club.ann, club.bob, club.admin])
      pages.push(await PageClient.open(await linkFor(person.in(thread!))));
    const [anns, bobs, watcher] = pages as [PageClient, PageClient, PageClient];
    const { id } = anns.view;
    expect(await anns.press('Resign')).toMatch('Give up');
    await anns.press('Yes, resign');
    await anns.press('Rematch');
    await bobs.until('the offer', () => bobs.labels.includes('Accept'));
    await watcher.until('the offer', ({ status }) => textOf(status).includes('rematch'));
    expect([anns.labels, watcher.labels]).toEqual([['Cancel'], []]);
    await bobs.press('Accept');
    for (const page of pages)
      await page.until('the next game', (view) => view.id !== id && !view.isOver);
    expect((await PageClient.connect(club.url, anns.token)).view.id).toBe(bobs.view.id);
    await club.wait(SECOND);
    expect(JSON.parse(club.stored(thread)).value).toMatchObject({ id: bobs.view.id, rated: true });
    expect(pages.flatMap(({ heard }) => heard).join()).not.toMatch(/\d{17}/);
  });

  it('does not follow into the next game of other people', async () => {
    const { admin, bob, annsPage } = await duel();
    const { id } = annsPage.view;
    await admin.type('/reset');
    await admin.type('/start stars', { sith: admin, jedi: bob });
    await annsPage.ask({ kind: 'here', isInView: true });
    expect(annsPage.view).toMatchObject({ id, isOver: true });
  });

  it('does not follow into the next game of the same open sides', async () => {
    const { admin, ann, bob } = await openClubWithPages();
    await admin.type('/start stars');
    const page = await PageClient.open(await linkFor(ann));
    const { id } = page.view;
    await ann.type('/pick 1 5');
    await admin.type('/reset');
    await admin.type('/start stars');
    await bob.type('/pick 1 5');
    await page.ask({ kind: 'here', isInView: true });
    expect(page.view).toMatchObject({ id, isOver: true });
  });

  it('catches up with the rematches that it has slept through', async () => {
    const { admin, ann, annsPage, stored, url } = await duel();
    annsPage.socket.close();
    await annsPage.closed;
    for (const _ of [1, 2]) await admin.press('Rematch', await ann.type('/resign'));
    const { view } = await PageClient.connect(url, annsPage.token);
    expect(view).toMatchObject({ id: JSON.parse(stored()).value.id, isOver: false });
  });

  it('offers no rematch that only a host could begin', async () => {
    const club = await openClubWithPages();
    club.channel.botPermissions &= ~PermissionFlagsBits.CreatePublicThreads;
    await club.admin.type('/play', { level: 'easy' });
    await club.wait(SECOND);
    const page = await PageClient.open(await linkFor(club.admin));
    await page.press('Resign');
    await page.press('Yes, resign');
    expect(page.view.isOver).toBe(true);
    expect(page.labels).not.toContain('Rematch');
  });

  it('keeps a live seed from the page', async () => {
    const club = await openClubWithPages();
    await club.admin.type('/start ring', { a: club.ann, b: club.bob });
    const page = await PageClient.open(await linkFor(club.ann));
    await page.press('Roll');
    expect(await page.press('Check the dice')).toMatch('secret seed');
    expect(textOf(page.view.status)).toMatch('Odds');
    expect(page.heard.join()).not.toContain(JSON.parse(club.stored()).value.setup.seed);
  });

  it('gives names as text, whatever they hold, and does without one that Discord does not have', async () => {
    const club = await openClubWithPages();
    const name = `<b>**x**</b><@${club.admin.id.slice(0, 3)}>`;
    club.guild.members.get(club.ann.id)!.nick = name;
    club.guild.members.delete(club.bob.id);
    await club.admin.type('/start stars', { sith: club.ann, jedi: club.bob });
    const page = await PageClient.open(await linkFor(club.ann));
    expect(page.view.sides).toEqual([{ name }, { name: 'Player' }]);
    expect(textOf(page.view.status)).toBe(`Next: ${name}`);
    expect(JSON.stringify(club.database.prepare('SELECT value FROM keyv').all())).not.toContain(
      '**x**',
    );
  });
});

describe('pings', () => {
  it.each([
    [0, MINUTE],
    [40, 20 * SECOND],
  ])(
    'with a clock of %i s, come to someone at the page only after %i ms, even if they close it',
    async (clock, late) => {
      const { bob, channel, annsPage, bobsPage, wait } = await duel({ clock });
      const from = channel.messages.length;
      await playRound(annsPage);
      await wait(late - 1);
      bobsPage.socket.close();
      await bobsPage.closed;
      expect(pingsOf(channel, bob, from)).toEqual([]);
      await wait(SECOND);
      expect(pingsOf(channel, bob, from)).toHaveLength(1);
    },
  );

  it('come once in a slow round, and not in a pause', async () => {
    const { admin, bob, channel, annsPage, bobsPage, wait } = await duel();
    await playRound(annsPage);
    await wait(SECOND);
    await admin.type('/pause');
    const from = channel.messages.length;
    await wait(2 * MINUTE);
    expect(pingsOf(channel, bob, from)).toEqual([]);
    await admin.press('Resume');
    for (const y of [2, 3]) {
      await wait(2 * MINUTE);
      await bobsPage.move(y, 1);
    }
    await wait(2 * MINUTE);
    expect(pingsOf(channel, bob, from)).toHaveLength(1);
  });

  it('come at once for a request to join, which no page shows', async () => {
    const { admin, ann, bob, channel, wait } = await openClubWithPages();
    await admin.type('/start stars');
    await ann.type('/pick 1 5');
    await PageClient.open(await linkFor(ann));
    const from = channel.messages.length;
    await bob.press('Join Sith');
    await wait(SECOND);
    expect(pingsOf(channel, ann, from)).toHaveLength(1);
  });

  it('come at once, and once, to someone whose page is hidden', async () => {
    const { bob, channel, annsPage, bobsPage, wait } = await duel();
    await bobsPage.ask({ kind: 'here', isInView: false });
    const from = channel.messages.length;
    await playRound(annsPage);
    await wait(SECOND);
    expect(pingsOf(channel, bob, from)).toHaveLength(1);
    await bobsPage.ask({ kind: 'here', isInView: true });
    await wait(2 * MINUTE);
    expect(pingsOf(channel, bob, from)).toHaveLength(1);
  });
});

describe('while Discord takes no posts', () => {
  it('starts the clock of someone who has seen the page, and of nobody else', async () => {
    for (const isInView of [true, false]) {
      const { discord, clock, annsPage, bobsPage, wait, takeErrors } = await duel({ clock: 30 });
      await bobsPage.ask({ kind: 'here', isInView });
      const mend = discord.fail(/\/messages/, { status: 502, times: Infinity });
      await playRound(annsPage);
      await bobsPage.until('the round', ({ moves }) => moves.length === 3);
      const shownAt = clock.now();
      await wait(10 * SECOND);
      mend();
      await wait(15 * SECOND);
      await bobsPage.ask({ kind: 'here', isInView });
      expect(bobsPage.view.deadline - shownAt > 40 * SECOND).toBe(!isInView);
      expect(bobsPage.view.deadline - shownAt === 30 * SECOND).toBe(isInView);
      takeErrors();
    }
  });

  it('lets no clock run out in a channel that is shut, though the opponent is watching', async () => {
    const { channel, annsPage, bobsPage, wait, takeErrors } = await duel({ clock: 30 });
    await bobsPage.ask({ kind: 'here', isInView: false });
    await playRound(annsPage);
    await wait(SECOND);
    channel.botPermissions = 0n;
    await annsPage.press('Pause');
    await wait(2 * MINUTE);
    await annsPage.ask({ kind: 'here', isInView: true });
    expect(annsPage.view.moves).toHaveLength(3);
    takeErrors();
  });

  it('has the computer answer all the same', async () => {
    const club = await openClubWithPages();
    await club.admin.type('/start stars', { sith: club.ann, level: 'easy' });
    const page = await PageClient.open(await linkFor(club.ann));
    const mend = club.discord.fail(/\/messages/, { status: 502, times: Infinity });
    await playRound(page);
    await club.wait(SECOND);
    await page.until('its round', ({ moves }) => moves.length >= 6);
    mend();
    await club.wait(15 * SECOND);
    expect(club.channel.latest.text).toMatch('Computer took');
    club.takeErrors();
  });
});

describe('an exercise', () => {
  it('is the same try on both', async () => {
    const club = await openClubWithPages();
    const message = await club.ann.type('/learn');
    const page = await PageClient.open(await linkFor(club.ann, message));
    expect(await page.move(0, 0)).toMatch('so the lesson starts again');
    await page.move(1, 1);
    await page.press('Next lesson');
    await page.move(2, 0);
    const stale = await club.ann.type('/describe', { exercise: true });
    expect(stale.text).toMatch(/Lesson 2 of 5[^]*You 3/);
  });

  it('catches its message up, plays nothing by it, and tells the page no solution', async () => {
    const club = await openClubWithPages();
    const message = await club.ann.type('/puzzle');
    const page = await PageClient.open(await linkFor(club.ann, message));
    expect(page.labels).toEqual([]);
    expect(page.heard.join()).not.toMatch(/"(dir|swap)"/);
    const [first, ...rest] = winningPlays((await latestExercise(club, club.ann)).ending);
    const play = ({ y, x, dir, swap }: any) => page.move(y, x, dir, swap ? { swap } : {});
    await play(first);
    const caughtUp = await club.ann.press('1', message);
    expect(caughtUp.text).toMatch(/nothing was played[^]*pick 2 of 3/);
    for (const one of rest) await play(one);
    expect(textOf(page.view.status)).toMatch(/Solved![^]*Streak: 1 day/);
    expect(page.labels).toEqual(['Another']);
  });
});
