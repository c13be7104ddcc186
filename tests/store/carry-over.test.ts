import { createHash } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { en } from '../../src/text/en.js';
import { dateWords, render } from '../../src/text/words.js';
import { openClub } from '../support/club.js';
import { narrowingsOf } from '../support/narrowings.js';
import { pickAny, pickTimes, playOut } from '../support/play.js';
import { run } from '../support/program.js';
import { type OldClub, Release, verdictsIn, WAYS_IN } from '../support/release.js';
import type { TestStore } from '../support/stores.js';

const release = new Release('ce2fcfd');
const shown = release.json('shown.json');
// A board in a channel where the bot cannot post has since gained the remedy.
shown.boards.paused = shown.boards.paused.replace(
  'post here.\n',
  `$&-# ${en['table.cannotPost']}\n`,
);
// The note on a provisional rating has been reworded.
const reworded = (text) => text.replace(/\? marks a provisional.*/, en['ratings.provisional']);
// Dates are now written out.
const dated = (text) =>
  text
    .replace(/(?<=Puzzle of )[\d-]+/, (day) => render(dateWords(Date.parse(day), 'day'), 'en'))
    .replace(/[\d-]+ [\d:]+(?= UTC)/, (time) =>
      render(dateWords(Date.parse(`${time}Z`), 'minute'), 'en'),
    );
// A game that was played out has since gained its reason for ending.
for (const [game, reason] of Object.entries({
  rated: 'That was the last round.',
  againstComputer: 'The last star has been taken.',
  ringWon: 'Player A was the first to own 7 cells.',
}))
  shown.replays[game] = shown.replays[game].replace('**Game Over!', `${reason}\n$&`);
// A result now thanks its winners too, the settings have grown, and a review says "you".
shown.boards.finished = shown.boards.finished
  .replace('**Game Over!', 'That was the last round.\n$&')
  .replace(/Jedi wins!..\n(?=[^]*Jedi haul: (<@\d+>))/, '$&Well played, $1.\n');
shown.settings = shown.settings.replace(
  '-# Give',
  '`challenges`: anyone may `/play`\n`daily_channel`: no daily puzzle post\n' +
    `\`language\`: ${en['settings.languageUnset']}\n$&`,
);
// Times are written as people say them, and stats name the highest level beaten.
shown.settings = shown.settings.replace('300 seconds', '5 minutes');
for (const who in shown.stats)
  shown.stats[who] = shown.stats[who].replace(
    /on (\w+): [1-9][^]*(?=Puzzle streak)/,
    '$&Highest level beaten: **$1**\n',
  );
/** The kept review's totals, and its last lesson. Which estimates go with that has changed. */
function expectKeptReview({ firstText }: { firstText: string }) {
  const [now, then] = [firstText, shown.review].map((text) => verdictsIn(text).split('\n'));
  expect([now!.slice(0, 3), now!.slice(-4)]).toEqual([then!.slice(0, 3), then!.slice(-4)]);
}
/** The line of instruction has been reworded, and is now shown only in a person's first game. */
const factsOf = (board: string) =>
  board.replace(/\nChoose a (row|pick) below.*|\sPress Roll or type `\/roll`\./, '');
const { games } = release.json('club.json');

const MOVING_BY_THEMSELVES = ['thinking', 'autoRoll', 'clock'];

const said = async (answer: Promise<{ text: string }>) => (await answer).text;

for (const { name, isInstalled, start, isImported } of WAYS_IN) {
  // One boot serves all of these, for speed. They run in order: looks first, then changes.
  describe.skipIf(!isInstalled)(`what ce2fcfd left, on ${name}`, () => {
    let store: TestStore;
    let club: OldClub;

    beforeAll(async () => {
      store = await start();
      const url = store.directUrl ?? store.url;
      await (isImported ? release.importExport(url) : release.writeRows(url));
      club = await release.boot(url, { after: 30 * SECOND, unreachable: 'paused' });
    });
    afterEach(() => club.expectNoFaults());
    afterAll(async () => {
      await club?.close();
      await store?.close();
    });

    it('moves for the computer and for "Roll for me", unasked', async () => {
      await club.wait(2 * SECOND);
      const { ann, bob, channel } = club.in('autoRoll');
      expect(channel.latest.text).toContain(`${bob.tag} (B) **rolled`);
      expect(channel.latest.pings).toEqual([ann.id]);
      expect(club.in('thinking').channel.latest.text).toMatch(
        /🤖 Jedi Master took[^]*Next: Sith Youngling/,
      );
    });

    it('runs the clock unasked, with the whole move given back', async () => {
      const { channel } = club.in('clock');
      await club.wait(58 * SECOND - 1);
      expect(channel.latest.text).toContain('Next: Sith Padawan');
      await club.wait(1);
      expect(channel.latest.text).toMatch(/stand-in for Sith Padawan took[^]*Next: Sith Master/);
    });

    it('rates a game that ended just as the store failed', async () => {
      const { cat, dan } = club.in('unsettled');
      const { text } = await cat.type('/leaderboard');
      expect(text).toContain(`different people\n${cat.tag} 1662?\n${dan.tag} 1338?`);
      expect(await said(cat.type('/stats'))).toMatch('Star Pickers: 1 won, 0 drawn, 0 lost');
    });

    it('shows each board as it was', async () => {
      for (const [where, text] of Object.entries(shown.boards)) {
        if (MOVING_BY_THEMSELVES.includes(where)) continue;
        expect(factsOf(await said(club.in(where).fay.type('/board')))).toBe(
          factsOf(text as string),
        );
      }
    });

    it('keeps stats, ratings, streaks and settings', async () => {
      const lobby = club.in('lobby');
      const { admin, ann, dan } = lobby;
      for (const [who, text] of Object.entries(shown.stats))
        expect((await dan.type('/stats', { user: lobby[who] })).text).toBe(reworded(text));

      expect((await ann.type('/leaderboard')).text).toBe(reworded(shown.ratings));
      expect((await ann.press('Puzzle streaks', club.old('leaderboard'))).text).toBe(shown.streaks);
      expect((await admin.type('/settings')).text).toBe(shown.settings);
    });

    it('replays each finished game, and shows the review that was kept', async () => {
      const { ann } = club.in('lobby');
      const offered = await ann.suggestions('/replay', 'game');
      expect(offered.map((choice) => choice.name)).toEqual(shown.gameList.map(dated));
      for (const [game, text] of Object.entries(shown.replays)) {
        await ann.type('/replay', { game: games[game] });
        expect((await ann.press('Last')).text).toBe(text);
      }
      // A review made afresh would begin with its progress bar.
      expectKeptReview(await club.in('lobby').fay.type('/review', { game: games.rated }));
    });

    it('answers the buttons of an old result, replay and help page', async () => {
      const { ann } = club.in('finished');
      expectKeptReview(await ann.press('Review', club.old('result')));
      expect(await said(ann.press('Replay', club.old('result')))).toMatch(
        `\`${games.rated}\`, move 0 of 4`,
      );
      expect(await said(ann.press('Next', club.old('replay')))).toMatch('move 1 of 4');
      const { files } = await ann.press('Text file', club.old('replay'));
      expect(String(files[0]!.bytes)).toBe(release.text('games/finished-rated.txt'));
      expect(await said(club.in('lobby').ann.press('Commands', club.old('help')))).toMatch(
        '**Playing**',
      );
    });

    it('refuses controls that were stale already', async () => {
      const { ann } = club.in('classic');
      const ring = club.in('ring');
      expect(await said(ann.choose('Pick across', 2, club.old('usedPicks')))).toMatch('Too late');
      expect(await said(ann.press('Confirm swap', club.old('usedSwap')))).toMatch('Too late');
      expect(await said(ring.ann.press('Roll', club.old('ringStart')))).toMatch('Too late');
      expect(
        await said(club.in('finished').fay.choose('choose a row', 1, club.old('earlierGame'))),
      ).toMatch('earlier game');
      expect(factsOf(await said(ann.type('/board')))).toBe(factsOf(shown.boards.classic));
      expect(factsOf(await said(ring.ann.type('/board')))).toBe(factsOf(shown.boards.ring));
    });

    it('lets a half-made swap stand', async () => {
      const { ann, bob } = club.in('classic');
      expect(await said(ann.type('/swap 1 2'))).toMatch('already swapped');
      expect(await said(bob.type('/pick 0 0'))).toMatch('Wait for your turn');
      await ann.choose('choose a row', 0, club.old('classic'));
      expect(await said(ann.choose('Pick across', 0))).toMatch('took **GG** across from (0, 0)');
    });

    it('previews, swaps and picks from old menus, once', async () => {
      const { ann } = club.in('custom');
      const preview = await ann.choose('choose two rows', [1, 3], club.old('custom'));
      expect(preview.rows).toEqual(['.ABB', 'GGHH', 'EEFF', 'CCDD']);
      const swapped = await ann.press('Confirm swap', club.old('swapPreview'));
      expect(swapped.rows).toEqual(['EEFF', 'CCDD', '.ABB', 'GGHH']);
      expect(await said(pickAny(ann))).toMatch(/Next: Élan\\_\\\* Padawan[^]*up to 2 matching/);

      const pick = () => club.in('computer').ann.choose('Pick across', 2, club.old('picks'));
      expect(await said(pick())).toMatch('took **HH** across from (3, 2)');
      expect(await said(pick())).toMatch('Too late');
    });

    it('keeps a rotation, and takes an old Accept, Join and "Pick anyway"', async () => {
      const { ann, bob, cat, dan } = club.in('rotation');
      expect(await said(ann.type('/pick 1 0'))).toMatch(`This move is ${cat.tag}'s`);
      expect(await said(ann.press('Accept', club.old('accept')))).toMatch(`${dan.tag} joined Sith`);
      await bob.press('Join Jedi', club.old('rotation'));
      expect(bob.channel.latest.text).toMatch(`${bob.tag} joined Jedi`);
      const missed = await cat.press('Pick anyway', club.old('miss'));
      expect(missed.text).toContain('missed at (0, 0)');
      expect(missed.pings).toEqual([dan.id]);
    });

    it('fills an empty side from old buttons', async () => {
      const { admin } = club.in('alone');
      expect(await said(admin.press('Play both sides', club.old('bothSides')))).toMatch(
        'plays both sides',
      );
      expect(await said(pickAny(admin))).toMatch(`${admin.tag} (Jedi Youngling) took`);
      const { dan, channel } = club.in('waiting');
      await dan.press('Computer plays Jedi', club.old('waiting'));
      await club.wait(SECOND);
      expect(channel.latest.text).toContain('🤖 Jedi Youngling took');
    });

    it('counts the vote to resign and the hints', async () => {
      const { ann, cat } = club.in('vote');
      expect(await said(ann.type('/resign'))).toMatch('already counted');
      expect(await said(cat.type('/resign'))).toMatch(/Sith resigned[^]*Jedi wins!/);
      expect(
        await said(club.in('singles').bob.press('Only singles left', club.old('singles'))),
      ).toMatch(/Jedi 2 vs. Sith 4[^]*Hints were used: Sith 2/);
    });

    it('rolls the dice that were promised', async () => {
      const { ann, bob } = club.in('ring');
      expect(await said(ann.press('Roll', club.old('ring')))).toMatch(`${ann.tag} (A) **rolled`);
      expect(await said(bob.press('Roll for me', club.old('ring')))).toMatch(
        'Rolling automatically',
      );
      await ann.type('/resign');
      const [, seed] = /Seed: `(\d+)`/.exec(await said(ann.press('Check the dice')))!;
      expect(club.old('ringStart').text).toContain(
        createHash('sha256').update(seed!).digest('hex'),
      );
    });

    it('finishes a match, and rates a fair game from the old ratings', async () => {
      expect(await said(pickTimes(club.in('match').bob, 2))).toMatch(
        /Jedi 5 vs. Sith 5[^]*Draw game!/,
      );
      const { ann, bob } = club.in('fair');
      await ann.type('/board');
      const { text } = await playOut(club, [ann, bob]);
      expect(text).toContain(`Ratings: ${ann.tag} 1567? (+229), ${bob.tag} 1433? (−229)`);
      expect(await said(ann.type('/leaderboard'))).toMatch('Your place: **2**, with 1567?');
    });

    it('starts a rematch, and a game that was reset, from old buttons', async () => {
      const { host, bob } = club.in('finished');
      const rematch = await host.press('Rematch', club.old('result'));
      // The old game was rated, but a new one of two rounds is not.
      expect(rematch.text).toMatch(/Round 1 of 2[^]*Next: Jedi Master[^]*Unrated/);
      expect(rematch.pings).toEqual([bob.id]);
      const again = await club.in('reset').host.press('Start again', club.old('reset'));
      expect(again.rows).toEqual(['AABB', 'CCDD', 'EEFF', 'GGHH']);
      expect(again.text).toContain('leg 1 of 2');
    });

    it('begins afresh a try at the puzzle, and answers its old menus in private', async () => {
      const { cat } = club.in('lobby');
      const answer = await cat.choose('choose a row', 0, club.old('puzzle'));
      expect([answer.isPrivate, answer.text]).toEqual([
        true,
        expect.stringContaining('out of date'),
      ]);
      expect(await said(cat.type('/puzzle'))).toMatch('try 1 of 3');
    });

    it('holds a paused clock until the bot may post', async () => {
      const { channel, ann } = club.in('paused');
      await club.wait(MINUTE);
      expect(factsOf(await said(ann.type('/board')))).toBe(factsOf(shown.boards.paused));
      club.allowPosts();
      await ann.type('/board');
      expect(channel.latest.text).toMatch('A stand-in moves');
      await club.wait(30 * SECOND);
      expect(channel.latest.text).toContain('stand-in for Sith Padawan took');
    });

    it('still finds its games after another restart', async () => {
      const { channel, cat } = club.in('clock');
      await club.restart();
      const before = channel.latest;
      await club.wait(MINUTE);
      expect(channel.latest).not.toBe(before);
      expect(channel.latest.text).toContain('Time ran out');
      expect(await said(cat.type('/stats'))).toMatch('Star Pickers: 1 won, 0 drawn, 0 lost');
    });

    it('forgets people in the old records', async () => {
      const { ann, bob, dan, fay } = club.in('lobby');
      expect(await said(fay.press('Forget me', club.old('forget')))).toMatch('You are forgotten');
      await bob.type('/forget');
      await bob.press('Forget me');
      for (const [person, game] of [
        [fay, games.forgotten],
        [bob, games.rated],
      ]) {
        expect(await said(person.type('/stats'))).toMatch('has not finished a game');
        expect((await ann.type('/leaderboard')).text).not.toContain(person.id);
        await dan.type('/replay', { game });
        expect((await dan.press('Last')).text).not.toContain(person.id);
      }
    });
  });
}

it.each(['finished-ringWon', 'finished-reset', 'live-custom'])(
  'plays back the game file %s in a terminal',
  async (name) => {
    const { code, stdout } = await run(['replay', release.path(`games/${name}.txt`)]);
    const moves = /^moves: (.*)/m.exec(release.text(`games/${name}.txt`))![1]!.split(',').length;
    expect([code, stdout]).toEqual([0, expect.stringContaining(`move ${moves} of ${moves}`)]);
  },
);

it('still offers every command, option and choice that ce2fcfd registered', async () => {
  const { discord } = await openClub();
  const registered = discord.rest.commands.get('global');
  expect(narrowingsOf(release.json('commands.json'), registered)).toEqual([]);
});
