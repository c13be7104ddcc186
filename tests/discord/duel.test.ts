import { expect, it } from 'vitest';
import { SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { fixture } from '../support/fixtures.js';
import { isOver, playOut, typeMove } from '../support/play.js';
import { run, scratchFolder } from '../support/program.js';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { games } = JSON.parse(fixture('sample-duels.json'));

async function openDuel(options) {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const first = await club.admin.type('/start stars', {
    mode: 'duel',
    sith: ann,
    jedi: bob,
    ...options,
  });
  return { ...club, ann, bob, first };
}

it('plays a level sample duel to its tie-break, and replays it from its file', async () => {
  const game = games.find(({ sith, jedi }) => sith === jedi);
  const { ann, bob, channel, first } = await openDuel({ board: game.rows.join('/') });
  expect(first.text).toMatch(/A duel: Sith open[^]*Touching pairs: \d+[^]*Next: Sith Master/);
  for (const move of game.moves)
    await typeMove(/Next: Sith/.test(channel.latest.text) ? ann : bob, move);
  const winner = game.winner === 'sith' ? 'Sith' : 'Jedi';
  const verdict = `No equal letters touch any more, so the duel is over. The score is level, and the tie-break goes to ${winner} for picking last.`;
  expect(channel.latest.text).toContain(`${verdict}\n**Game Over!**\n**${winner} wins!**`);

  await ann.press('Replay');
  const path = join(scratchFolder(), 'duel.txt');
  writeFileSync(path, (await ann.press('Text file')).files[0].bytes);
  expect((await run(['replay', path])).stdout).toContain(`${verdict}\nGame Over!\n${winner} wins!`);
});

it('refuses a miss, with no way to pass, and a board with no pair', async () => {
  const club = await openDuel({ board: 'AA./BCC' });
  for (const line of ['/pick 0 2', '/pick 9 9'])
    expect(
      (await expectRefusal(club, () => club.ann.type(line), 'must take a star')).labels,
    ).toEqual([]);
  await club.admin.type('/reset');
  await expectRefusal(
    club,
    () => club.admin.type('/start stars', { mode: 'duel', board: 'AB/BA' }),
    'none do',
  );
});

it('offers no finish, since a single star can decide it', async () => {
  const { first, ann } = await openDuel({
    board: 'AA/BC',
    sith_lineup: 'Y1',
    jedi_lineup: 'Y1',
    rounds: 1,
  });
  expect(first.labels.join()).not.toContain('finish');
  expect((await ann.type('/pick 1 0')).text).toMatch(
    /That was the last round\.\n.*\n\*\*Sith wins/,
  );
});

it("is the server's mode if /settings says so, and is played out by stand-ins", async () => {
  const { admin, channel, wait } = await openClub();
  await admin.type('/settings', { mode: 'duel' });
  expect((await admin.type('/start stars', { clock: 10 })).text).toMatch(/Touching pairs[^]*Rated/);
  await admin.type('/reset');
  await admin.type('/start stars', { clock: 10, board: 'AA/BC' });
  await wait(30 * SECOND);
  expect([isOver(channel.latest), channel.latest.text]).toEqual([
    true,
    expect.stringContaining('duel is over'),
  ]);
});

it.each(['easy', 'expert'])('is played by the computer on %s', async (level) => {
  const club = await openClub();
  await club.admin.type('/start stars', { mode: 'duel', level, board: 'AABC/DABC/DEEC/FFGG' });
  expect((await playOut(club, [club.admin])).text).toMatch(/duel is over[^]*wins!/);
});

it('is taught by /help, pointed to by a classic game, and played in the terminal', async () => {
  const { admin } = await openClub();
  await admin.type('/help');
  expect((await admin.press('Duels')).text).toContain('no two equal letters touching');
  expect((await admin.type('/start stars')).text).toContain('`mode:duel`');
  const { stdout } = await run(['play'], '/start stars mode:duel board:AA/BC\n/pick 0 0\n');
  expect(stdout).toMatch(/Touching pairs: 1[^]*duel is over[^]*Sith wins!/);
});

it('hints at the win, and its review finds the pick that lost it, and tells of that first', async () => {
  // Sith win by taking AAA. They take BB; Jedi could then win with AAA, but take the C.
  const { ann, bob } = await openDuel({ board: 'AAA./BB.C', sith_lineup: 'Y', jedi_lineup: 'Y' });
  expect((await ann.type('/hint')).text).toMatch(/take \*\*AAA\*\*[^]*Proven: this wins/);
  await ann.type('/pick 1 0');
  await bob.type('/pick 1 3');
  expect((await ann.type('/pick 0 0')).text).toContain('Sith wins!');

  const review = await bob.type('/review');
  expect(review.text).toMatch(
    /Jedi had a proven win, and lost it with pick 2[^]*Pick 2: round 2, Jedi[^]*You took \*\*C\*\*[^]*The win: take \*\*AAA[^]*Pick 1: round 1, Sith[^]*They took/,
  );
  expect(review.files[0].description).toContain('winning chances of Sith');
  expect((await bob.press('Replay from 2')).text).toContain('move 1 of 3');
  expect(review.text).toContain('Review');
  expect((await ann.type('/review')).text).toMatch(
    /with pick 2[^]*Pick 1: round 1, Sith[^]*You took \*\*BB/,
  );
});
