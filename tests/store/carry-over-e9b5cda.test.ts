import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { openBy } from '../support/exercises.js';
import type { LoopbackMessage } from '../support/loopback/messages.js';
import type { Person } from '../support/loopback/person.js';
import { narrowingsOf } from '../support/narrowings.js';
import { isOver, pickAny } from '../support/play.js';
import { run } from '../support/program.js';
import { type OldClub, rawRows, Release, verdictsIn, WAYS_IN } from '../support/release.js';
import type { TestStore } from '../support/stores.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const OUTAGE = 30 * SECOND;

const release = new Release('e9b5cda');
const shown = release.json('shown.json');
const { savedAt, dayClockEnds, games, arenaGames } = release.json('club.json');
const bootedAt = savedAt + OUTAGE;

/** Where something was still to be posted. */
const OWED = ['thinking', 'unpostedBoard', 'unpostedResult'];
const CLOCKED = ['dayClock', 'minuteClock', 'strict', 'table1', 'table2'];

const said = async (answer: Promise<{ text: string }>) => (await answer).text;
const withoutTimes = (text: string) => text.replace(/<t:\d+:R>/g, '<time>');
const deadlineOn = ({ text }: LoopbackMessage) => Number(/⏱.*<t:(\d+)/.exec(text)![1]) * SECOND;

// Times are now written as people say them.
shown.settings.strict = shown.settings.strict.replace('7200 seconds', '2 hours');
for (const where in shown.standings)
  shown.standings[where] = shown.standings[where].replace('300 seconds', '5 minutes');

/** The words of a picture board are new, so there the score and the ending are compared. */
function expectSameGame(text: string, was: string) {
  const [, second, first] = /Score: Jedi (\d+) vs. Sith (\d+)/.exec(was) ?? [];
  const marked = /🔴.*\*\*(\d+)\*\* · 🔵.*\*\*(\d+)\*\*/u.exec(text)?.slice(1);
  const isPicture = first && !was.includes('```');
  expect(isPicture ? marked : text.replace(/Thanks for playing.*\n/, '')).toEqual(
    isPicture ? [first, second] : was,
  );
  expect(text.includes('Game Over!')).toBe(was.includes('Game Over!'));
}

function chooseFirst(person: Person, prompt: string, message: LoopbackMessage) {
  return person.choose(prompt, message.control(prompt).options[0].value, message);
}

for (const { name, isInstalled, start, isImported } of WAYS_IN) {
  // One boot serves all of these, for speed. They run in order, on one line of time.
  describe.skipIf(!isInstalled)(`what e9b5cda left, on ${name}`, () => {
    let store: TestStore;
    let url: string;
    let club: OldClub;

    const boardIn = (where: string) =>
      club.in(where).channel.messages.findLast(({ rows }) => rows)!;
    const newsIn = (where: string) => club.news()[where]!.map(({ text }) => text);
    const waitUntil = (time: number) => club.wait(time - club.clock.now());
    /** Presses a button of an old message, in the channel of the same name unless another is given. */
    const press = (who: string, label: string, message: string, where = message) =>
      club.in(where)[who].press(label, club.old(message)) as Promise<LoopbackMessage>;

    beforeAll(async () => {
      store = await start();
      url = store.directUrl ?? store.url;
      await (isImported ? release.importExport(url) : release.writeRows(url));
      club = await release.boot(url, { after: OUTAGE, unreachable: 'blocked' });
      await club.wait(10 * SECOND);
    });
    afterEach(() => club.expectNoFaults());
    afterAll(async () => {
      await club?.close();
      await store?.close();
    });

    it('posts what was unposted, once, and moves for the computer', () => {
      expect(newsIn('unpostedResult')).toEqual([expect.stringMatching(/Game Over![^]*Sith wins/)]);
      for (const where of ['unpostedBoard', 'thinking'])
        expect(newsIn(where)).toEqual([
          expect.stringMatching(/(🤖 Jedi|Computer).*took[^]*Next: (Sith|<@)/),
        ]);
    });

    it('posts nothing again that had been shown, but for a board on a clock', () => {
      const repeats = Object.entries(club.news())
        .filter(([where]) => !OWED.includes(where))
        .filter(([where, news]) => news.length > (CLOCKED.includes(where) ? 1 : 0))
        .map(([where, news]) => [where, news.map(({ text }) => text)]);
      expect(repeats).toEqual([]);
    });

    it('leaves the controls on what still stands', () => {
      const named = release
        .lines('messages.jsonl')
        .filter(({ name, channel }) => name && !CLOCKED.includes(channel));
      expect(named.filter(({ name }) => club.current(name) !== club.old(name))).toEqual([]);
    });

    it('shows each board as it was', async () => {
      for (const [where, was] of Object.entries<any>(shown.boards)) {
        const { text, rows } = await club.in(where).joe.type('/board');
        expect(rows?.join('/')).toBe(was.rows);
        expectSameGame(withoutTimes(text), withoutTimes(was.text));
      }
    });

    it('keeps stats, ratings, streaks, titles, settings, standings and puzzles', async () => {
      const general = club.in('general');
      const { ann, lea } = general;
      // Cat's and Fay's count the game that ended just as the store failed.
      for (const [who, text] of Object.entries(shown.stats))
        expect(await said(general[who].type('/stats'))).toBe(text);
      expect(await said(ann.type('/stats', { opponent: lea }))).toBe(shown.versus);
      expect(await said(club.in('finishedOutside').lea.type('/stats'))).toBe(shown.outsideStats);
      expect(await said(ann.type('/leaderboard'))).toBe(shown.ratings);
      expect(await said(ann.press('Puzzle streaks'))).toBe(shown.streaks);
      // Ann had solved the day's puzzle, which holds wherever she looks. Bob was in mid-try.
      expect(await said(club.in('finishedOutside').ann.type('/puzzle'))).toMatch('Solved!');
      expect(await said(ann.type('/puzzle'))).toMatch(/Solved![^]*Streak: 2 days/);
      expect(await said(general.bob.type('/puzzle'))).toMatch(/try 1 of 3[^]*pick 1 of 3/);
      for (const [where, text] of Object.entries(shown.settings))
        expect(await said(club.in(where).admin.type('/settings'))).toBe(text);
      for (const [where, text] of Object.entries(shown.standings))
        expect(await said(club.in(where).gus.type('/arena standings'))).toBe(text);
    });

    it('replays each finished game, and shows the review that was kept', async () => {
      const { ann, joe } = club.in('general');
      const offered = await ann.suggestions('/replay', 'game');
      expect(offered.map(({ value }) => value)).toEqual(shown.gameList);
      for (const [game, text] of Object.entries(shown.replays)) {
        const { cat } = club.in(game === 'outside' ? 'finishedOutside' : 'general');
        await cat.type('/replay', { game: games[game] });
        expectSameGame(await said(cat.press('Last')), text as string);
      }
      await ann.type('/replay', { game: games.inThread });
      const { files } = await ann.press('Text file');
      expect(String(files[0]!.bytes)).toBe(release.text('games/inThread.txt'));
      // A review made afresh would begin with its progress bar.
      const review = await joe.type('/review', { game: games.reviewed });
      expect(verdictsIn(review.firstText)).toBe(verdictsIn(shown.review));
    });

    it('answers old private controls in private, and shares nothing twice', async () => {
      const before = club.news();
      for (const answer of [
        await press('ann', 'Share', 'sharedStats', 'general'),
        await press('ann', 'Puzzle streaks', 'leaderboard', 'general'),
        await press('ann', 'Commands', 'help', 'general'),
        await press('ann', 'Describe in words', 'more', 'classic'),
        await chooseFirst(club.in('classic').ann, 'choose a row', club.old('swapPreview')),
        await chooseFirst(club.in('general').bob, 'choose a row', club.old('puzzle')),
      ])
        expect(answer.isPrivate).toBe(true);
      expect(club.news()).toEqual(before);
    });

    it('plays on from the menus of old boards, once', async () => {
      for (const [where, who] of Object.entries({
        fair: 'dan',
        duel: 'kim',
        computer: 'kim',
        dm: 'bob',
        undone: 'ann',
      })) {
        const [first, second] = club.old(where).control('Choose a pick').options;
        const pick = ({ value }) =>
          club.in(where)[who].choose('Choose a pick', value, club.old(where));
        await pick(first);
        const { rows } = boardIn(where);

        expect(rows!.join('/')).not.toBe(shown.boards[where].rows);
        expect(await said(pick(second))).toMatch('Too late');
        expect(boardIn(where).rows).toEqual(rows);
      }
      const { ann } = club.in('classic');
      expect(await said(ann.choose('choose a row', 1, club.old('classic')))).toMatch('row 1');
      const preview = await ann.choose('choose two rows', [0, 1], club.old('classic'));
      await chooseFirst(ann, 'Choose a pick', preview);
      expect(boardIn('classic').text).toMatch(/swapped[^]*Next: Jedi Youngling/);
    });

    it('answers the buttons of old boards', async () => {
      const { ann, bob } = club.in('ring');
      expect(await said(press('ann', 'Check the dice', 'ring'))).toMatch(/[\da-f]{64}/);
      expect(await said(press('ann', 'How to play', 'ring'))).toMatch('Twelve cells');
      expect((await press('ann', 'More', 'ring')).labels).toContain('Resign');
      expect(await said(press('ann', 'Roll', 'ring'))).toMatch(`${ann.tag} (A) **rolled`);
      expect(await said(press('bob', 'Roll for me', 'ring'))).toMatch('Rolling automatically');
      await press('bob', 'Join Blues', 'classic');
      expect(boardIn('classic').text).toContain(bob.tag);
      await press('dan', 'Computer plays Jedi', 'open');
      expect(boardIn('open').text).toMatch('Jedi: the computer');
      expect(await said(press('ann', 'Only singles left', 'singles'))).toMatch('Game Over!');
      await press('bob', 'Resume', 'paused');
      expect(deadlineOn(boardIn('paused'))).toBe(club.clock.now() + 30 * SECOND);
      await club.in('paused').bob.type('/resign');
      await press('ann', 'Resign', 'dm');
      await club.in('dm').ann.press('Yes, resign');
      expect(boardIn('dm').text).toMatch('resigned');
    });

    it('begins a lobby with those who had entered', async () => {
      const { ann, bob, cat, dan } = club.in('lobby');
      await press('dan', 'Join', 'lobby');
      await press('cat', 'Leave', 'lobby');
      await press('host', 'Start', 'lobby');
      const { text } = boardIn('lobby');
      expect([ann, bob, cat, dan].filter(({ tag }) => text.includes(tag))).toEqual([ann, bob, dan]);
    });

    it('takes answers to old requests', async () => {
      await press('ann', 'Accept', 'joinRequest', 'joining');
      expect(boardIn('joining').text).toContain(club.in('joining').cat.tag);
      await press('bob', 'Accept', 'undoRequest', 'undoing');
      expect(boardIn('undoing').rows).toEqual(['AABB', 'CCDD', 'EEFF', 'GGHH']);
      await press('bob', 'Decline', 'pauseRequest', 'pausing');
      expect(club.current('pauseRequest').text).toMatch('declined');
      for (const request of ['joinRequest', 'undoRequest', 'pauseRequest'])
        expect(club.current(request).labels).toEqual([]);
    });

    it('answers the buttons of old results', async () => {
      const review = await press('joe', 'Review', 'result', 'finished');
      expect(verdictsIn(review.firstText)).toBe(verdictsIn(shown.review));
      expect(await said(press('joe', 'Replay', 'result', 'finished'))).toMatch(games.reviewed);
      expect(await said(press('joe', 'Check the dice', 'ringResult', 'reset'))).toMatch('Seed: `');
      for (const [message, where, label] of [
        ['result', 'finished', 'Rematch'],
        ['reset', 'reset', 'Start again'],
        ['unsettled', 'unsettled', 'Rematch'],
      ] as const) {
        await press('host', label, message, where);
        expect(boardIn(where).text).toMatch(/Jedi 0 vs. Sith 0[^]*Next: /);
      }
      await press('bob', 'Rematch', 'duelResult', 'played');
      expect(newsIn('played')).toEqual([expect.stringContaining('asks for a rematch')]);
    });

    it("counts old challenges and games towards a person's five", async () => {
      const { kim } = club.in('general');
      expect(await said(kim.type('/play'))).toMatch('already has 5');
      await press('kim', 'Cancel', 'kimToBob', 'general');
      expect(club.current('kimToBob').text).toMatch('withdrew');
      expect(await said(kim.type('/play'))).toMatch('wants to play');
      expect(await said(kim.type('/play'))).toMatch('already has 5');
      await club.in('computer').kim.type('/resign');
      expect(await said(kim.type('/play'))).toMatch('wants to play');
    });

    it('takes answers to old challenges, each game in a thread of its message', async () => {
      const general = club.in('general');
      await press('ann', 'Decline', 'kimToAnn', 'general');
      expect(club.current('kimToAnn').text).toMatch('declined');
      expect(await said(press('joe', 'Accept', 'namedChallenge', 'general'))).toMatch('is for');
      for (const [who, label, challenge, terms] of [
        ['cat', 'Accept', 'openChallenge', general.fay.tag],
        ['fay', 'Accept', 'namedChallenge', '⏱'],
        ['kim', 'Play the computer', 'kimOpen', 'Computer (easy)'],
      ] as const) {
        await press(who, label, challenge, 'general');
        const { id, text } = club.current(challenge);
        const thread = general.channel.threads.find((one) => one.id === id)!;
        expect(text).toContain(`<#${id}>`);
        expect(thread.latest.text).toContain(general[who].tag);
        expect(thread.latest.text).toContain(terms);
      }
      await press('dan', 'Accept', 'dmChallenge');
      expect(boardIn('dmChallenge').text).toMatch('Next: ');
    });

    it('takes an old offer of a rematch, and goes on counting the series', async () => {
      const { cat, dan } = club.in('rematch');
      await press('cat', 'Accept', 'rematchOffer', 'rematch');
      expect(club.current('rematchOffer').text).toMatch('accepted the rematch');
      expect(await said(dan.type('/resign'))).toMatch(new RegExp(`Games won: .*${cat.tag} 2`));
    });

    it('opens the puzzle from an old daily post and an old share', async () => {
      const [{ bob }, { cat }] = [club.in('daily'), club.in('general')];
      expect(await said(openBy(bob, 'Try today', club.old('daily')))).toMatch('try 1 of 3');
      expect(await said(openBy(cat, 'Try today', club.old('sharedPuzzle')))).toMatch('try 1 of 3');
      expect(await said(chooseFirst(bob, 'choose a row', club.old('puzzle')))).toMatch(
        'out of date',
      );
    });

    it('leaves a short clock its whole minute', async () => {
      await waitUntil(bootedAt + MINUTE - 1);
      expect(boardIn('minuteClock').text).toMatch('Next: Sith Padawan');
      await waitUntil(bootedAt + MINUTE + 2 * SECOND);
      expect(boardIn('minuteClock').text).toMatch('stand-in for Sith Padawan took');
      await club.in('minuteClock').bob.type('/resign');
    });

    it('holds a clock until the bot may post, and then gives the turn its time', async () => {
      const { ann, bob } = club.in('blocked');
      expect(await said(ann.type('/board'))).toBe(shown.boards.blocked.text);
      club.allowPosts();
      await ann.type('/board');
      expect(deadlineOn(boardIn('blocked'))).toBe(club.clock.now() + 30 * SECOND);
      await bob.type('/resign');
    });

    it('plays the arena on to its final table, with the old points', async () => {
      const { channel, kim, gus, hal, ivy, joe } = club.in('arena');
      expect(await said(press('kim', 'Join', 'standings', 'arena'))).toMatch('You are in');
      await club.wait(10 * SECOND);
      expect(club.current('standings').text).toContain(kim.tag);
      expect(await said(press('kim', 'Leave', 'standings', 'arena'))).toMatch('You have left');
      expect(await said(press('gus', 'Standings', 'standings', 'arena'))).toMatch('with 1 point');
      expect(await said(press('gus', 'Standings', 'table1Result', 'table1'))).toMatch('1 point');
      expect(await said(press('lea', 'Standings', 'oldStandings', 'oldArena'))).toMatch('1 point');
      expect(await said(press('gus', 'Leave the arena', 'table1Result', 'table1'))).toMatch(
        'no new game after this one',
      );

      // Pairing has stopped by then, with the second round still in hand.
      await waitUntil(savedAt + 2 * MINUTE + 5 * SECOND);
      for (const { table, players } of arenaGames) {
        const here = club.in(table);
        await chooseFirst(here[players[1]], 'Choose a pick', club.old(table));
        expect(isOver(await here[players.toSorted()[1]].type('/resign'))).toBe(true);
      }
      await club.wait(20 * SECOND);
      expect(newsIn('arena')).toEqual([expect.stringContaining(`${gus.tag} wins the arena!`)]);
      for (const row of [
        `${gus.tag} **2** ★★`,
        `${ivy.tag} **1** ★☆`,
        `${hal.tag} **1** ☆★`,
        `${joe.tag} **0** ☆☆`,
      ])
        expect(channel.latest.text).toContain(row);
      expect(club.current('standings').text).toMatch('This arena is over');
      expect(await said(gus.type('/stats'))).toMatch('Arenas won: **1**');
    });

    it('leaves nothing in the store of someone who asks to be forgotten', async () => {
      const { ann, lea } = club.in('general');
      const naming = async () => (await rawRows(url)).filter((row) => row.includes(lea.id));
      expect(await naming()).not.toEqual([]);
      await lea.type('/forget');
      expect(await said(lea.press('Forget me'))).toMatch('You are forgotten');
      expect(await naming()).toEqual([]);
      expect(await said(ann.type('/leaderboard'))).not.toContain(lea.id);
      expect(await said(press('joe', 'Accept', 'leaOpen', 'general'))).toMatch('challenge is over');
      await ann.type('/replay', { game: games.inThread });
      expect(await said(ann.press('Last'))).not.toContain(lea.id);
    });

    // The release did not store a turn's deadline, so no less than the whole clock is safe.
    it('gives a long clock its whole time once, which a restart does not give again', async () => {
      await waitUntil(dayClockEnds + HOUR);
      await club.restart();
      await club.wait(10 * SECOND);
      expect(deadlineOn(boardIn('dayClock')) - bootedAt).toBeGreaterThanOrEqual(24 * HOUR);
      expect(deadlineOn(boardIn('dayClock')) - bootedAt).toBeLessThan(24 * HOUR + MINUTE);
    });

    it('still has it all after another restart, on the next day', async () => {
      const { ann, lea } = club.in('general');
      const [before, ratings] = [club.news(), await said(ann.type('/leaderboard'))];
      await club.restart({ away: 13 * HOUR });
      await club.wait(10 * SECOND);
      const repeated = Object.entries(club.news()).filter(
        ([where, news]) => !CLOCKED.includes(where) && news.length > before[where]!.length,
      );
      expect(repeated.map(([where]) => where)).toEqual(['daily', 'strictDaily']);
      expect(newsIn('daily')).toEqual([expect.stringMatching(`June 3[^]*${ann.tag}[^]*2 days`)]);
      expect(newsIn('daily')[0]).not.toContain(lea.id);
      expect(newsIn('strictDaily')).toEqual([expect.stringContaining('3. Juni')]);
      expect(await said(ann.type('/leaderboard'))).toBe(ratings);
      expect(await said(club.in('strict').admin.type('/settings'))).toBe(shown.settings.strict);
      expect(await said(pickAny(club.in('pausing').ann))).toMatch('Jedi 0 vs. Sith 4');
    });

    it('still offers every command, option and choice that it registered', () => {
      const registered = club.discord.rest.commands.get('global');
      expect(narrowingsOf(release.json('commands.json'), registered)).toEqual([]);
    });
  });
}

it.each(['reviewed', 'ring'])('plays back its game file %s in a terminal', async (name) => {
  const { code, stdout } = await run(['replay', release.path(`games/${name}.txt`)]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('resigned')]);
});
