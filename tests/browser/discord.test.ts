import { describe, expect, it } from 'vitest';
import { CLASSIC_ROWS } from '../../src/games/stars/rules/board.js';
import { SECOND } from '../../src/tasks/clock.js';
import { eventually, useBrowser } from '../support/browser.js';
import { DESKTOP, PHONE } from '../support/chromium.js';
import { latestExercise, winningPlays } from '../support/exercises.js';
import { linkFor, openClubWithPages } from '../support/pages.js';
import { isOver, pickAny } from '../support/play.js';
import { openRelay } from '../support/relay.js';

const open = useBrowser();

/** On the classic board unless another is given, with Ann first and at the page. */
async function game(size = PHONE, options = {}, what = 'stars') {
  const relay = await openRelay();
  const club = await openClubWithPages([], relay);
  const sides =
    what === 'stars' ? { sith: club.ann, jedi: club.bob } : { a: club.ann, b: club.bob };
  await club.admin.type(`/start ${what}`, { ...sides, ...options });
  const link = await linkFor(club.ann);
  const window = await open(link, size);
  await window.says('Next: ann');
  const log = () =>
    JSON.parse(club.stored()).value.log.map(
      ({ swap, y, x, dir, die }) => die ?? swap?.join('/') ?? `${y},${x},${dir}`,
    );
  return { ...club, relay, link, window, log };
}

describe.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('on %s', (_, size) => {
  it('lights runs, and plays by a second tap or a stroke but by no slip', async () => {
    const { window, log } = await game(size);
    await window.tap(0, 1);
    expect(await window.lit()).toBe('0,1 0,2 0,3');
    await window.tap(0, 2);
    expect(await window.lit()).toBe('0,2 0,3 0,4');
    await window.drag(0, 2, 0, 0.4);
    await window.drag(1, 1, 0, 1);
    await window.drag(1, 5, 2, 2);
    expect(await window.rows()).toEqual(CLASSIC_ROWS);
    await window.tap(1, 5);

    // The Padawan has two ways from here.
    await window.tap(2, 4);
    await window.tap(6, 3);
    expect(await window.lit()).toBe('6,3 6,4 7,3');
    expect(await window.faults()).toEqual([]);
    await window.tap(6, 3);
    await window.tap(7, 3);
    await window.drag(0, 0, 7, 0);
    await eventually(log).toEqual(['1,5,h', '6,3,v', '0,0,v']);
  });

  it('slides rows at once, puts them back, and sends nothing before the pick', async () => {
    const { window, log, ann } = await game(size, { mode: 'fair', board: 'classic' });
    const swapped = (r1, r2) =>
      CLASSIC_ROWS.with(r1, CLASSIC_ROWS[r2]!).with(r2, CLASSIC_ROWS[r1]!);
    await window.drag(1, -1, 2, 0, () => eventually(() => window.rows()).toEqual(swapped(1, 3)));
    await window.drag(3, -1, 2, 0);
    expect(await window.rows()).toEqual(swapped(1, 5));
    await window.press('Put the rows back');
    expect(await window.rows()).toEqual(CLASSIC_ROWS);
    await window.tap(6, -1);
    await window.tap(0, -1);
    expect([await window.rows(), log()]).toEqual([swapped(0, 6), []]);
    await window.pick({ y: 6, x: 1 });
    await eventually(log).toEqual(['0/6', '6,1,h']);
    expect((await ann.type('/board')).rows).toEqual(await window.rows());
  });

  it('plays Ring Race to its end, against someone in chat', async () => {
    const { window, log, bob, channel, wait } = await game(
      { ...size, reducedMotion: 'reduce' },
      { seed: 7 },
      'ring',
    );
    for (let rolls = 1; !isOver(channel.latest); rolls += 2) {
      await window.page.locator('.side0.up').waitFor();
      await (size === PHONE
        ? window.press('Roll')
        : window.keys(...(rolls === 1 ? ['ArrowDown'] : []), 'Enter'));
      await eventually(() => log().length).toBe(rolls);
      await window.page.locator('.side1.up, .status.over').waitFor();
      await bob.type('/roll');
      await wait(0);
    }
    await window.says('Game Over!');
    expect(await window.page.getByRole('img').getAttribute('aria-label')).toMatch(
      channel.latest.rows!.join('/'),
    );
    expect(await window.faults()).toEqual([]);
  });
});

it('lights a run under the mouse', async () => {
  const { window } = await game(DESKTOP);
  await window.cell(1, 5).hover();
  expect(await window.lit()).toBe('1,5 1,6 1,7');
});

it('plays a game half in chat and half on the page, while a spectator sees each pick', async () => {
  const club = await game(PHONE, { board: 'AABBC/ADDBC/EEDFC/GGHFF', clock: 300 });
  const { window, ann, bob, channel } = club;
  const watcher = await open(await linkFor(channel.person('cat')), DESKTOP);
  await watcher.says('You are watching');
  await watcher.tap(0, 0);
  await watcher.tap(0, 0);
  expect([await watcher.lit(), club.log()]).toEqual(['', []]);
  expect(await watcher.page.getByRole('timer').textContent()).toMatch(/^[45]:\d\d$/);
  expect(await watcher.faults()).toEqual([]);
  await watcher.page.evaluate(`
    window.counts = new Set();
    new MutationObserver(() => counts.add(document.querySelectorAll('.table .tile').length))
      .observe(document.body, { childList: true, subtree: true });
  `);

  const left: number[] = [];
  for (let picks = 0; !isOver(channel.latest); picks++) {
    const isAnns = Math.floor(picks / 3) % 2 === 0;
    if (isAnns && picks % 2 === 0)
      await window.isOverOrUp().then(async () => window.pick(await window.longest()));
    else await pickAny(isAnns ? ann : bob);
    await eventually(() => club.log().length).toBe(picks + 1);
    await club.wait(SECOND);
    await eventually(() => window.rows()).toEqual(channel.latest.rows);
    left.push(channel.latest.rows!.join('').replaceAll('.', '').length);
  }
  for (const one of [window, watcher]) await one.says('Game Over!');
  expect(await watcher.page.evaluate('[...counts]')).toEqual(expect.arrayContaining(left));
});

it('flags the picks that end a duel, and asks before one that loses', async () => {
  const { window, ann, bob, log } = await game(PHONE, {
    mode: 'duel',
    board: 'AAAB/CDEF/GGHI/JJKL',
  });
  await ann.type('/pick 0 3');
  for (const pick of ['0 0', '2 0', '1 0']) await bob.type(`/pick ${pick}`);
  await window.isOverOrUp();
  expect(await window.button(/ends the game/).count()).toBe(2);
  await window.drag(3, 0, 0, 1);
  await window.says('you would lose');
  expect([await window.faults(), log().length]).toEqual([[], 4]);
  await window.press('Pick anyway');
  await window.says('bob wins!');
});

it('asks before taking nothing, and plays nothing by a key that is held down', async () => {
  const { window, log } = await game(DESKTOP);
  await window.cell(1, 5).focus();
  for (const _ of [1, 2, 3]) await window.page.keyboard.down('Enter');
  await window.page.keyboard.up('Enter');
  expect(await window.lit()).toBe('1,5 1,6 1,7');
  await window.press('Take nothing');
  await window.says('Take nothing with this pick?');
  expect(log()).toEqual([]);
  await window.press('Take nothing');
  await eventually(() => log().length).toBe(1);
  expect(await window.rows()).toEqual(CLASSIC_ROWS);
});

it('puts a hint or the help away when the game moves on', async () => {
  const { window, ann, bob, channel } = await game();
  await window.press('Hint');
  await window.page.locator('.note').waitFor();
  await ann.type('/pick 1 5');
  await eventually(() => window.rows()).toEqual(channel.latest.rows);
  await window.press('How to play');
  await bob.type('/pause');
  await window.press('Accept');
  await window.says('Paused');
  expect(await window.page.locator('.note').count()).toBe(0);
});

it('takes a round without waiting for the network, and sends it once when that is back', async () => {
  const { window, relay, log } = await game();
  relay.loses = 'answers';
  for (const pick of [
    { y: 1, x: 5 },
    { y: 0, x: 1 },
    { y: 0, x: 0, dir: 'v', swap: [2, 3] },
  ])
    await window.pick(pick);
  const rows = await window.rows();
  expect(rows[0]).toBe('.......B');
  await window.says('No connection');
  expect(log()).toEqual(['1,5,h']);
  relay.loses = 'nothing';
  relay.cut();
  await window.says('Next: bob');
  expect([log(), await window.rows()]).toEqual([['1,5,h', '0,1,h', '2/3', '0,0,v'], rows]);
});

it('goes back, and says why, when its picks are refused', async () => {
  const { window, relay, log, admin } = await game();
  relay.loses = 'all';
  await window.pick({ y: 1, x: 5 });
  await window.pick({ y: 0, x: 1 });
  await admin.type('/pause');
  relay.loses = 'nothing';
  relay.cut();
  await window.says('paused by a host');
  await eventually(() => window.rows()).toEqual(CLASSIC_ROWS);
  expect(log()).toEqual([]);
});

it('outlives a reload and a crash of the bot, and tells whoever has the used link', async () => {
  const { window, link, crash, log, ann } = await game();
  expect(window.page.url()).not.toContain(link.slice(-32));
  await window.page.reload();
  await window.says('Next: ann');
  await crash({ meanwhile: () => window.says('No connection') });
  await window.pick({ y: 1, x: 5 });
  await eventually(log).toEqual(['1,5,h']);
  await window.page.goto(link);
  await window.says('ann took DDD');
  const stranger = await open(link, DESKTOP);
  await stranger.says('This link has been used');
  expect(await stranger.faults()).toEqual([]);
  await ann.type('/forget');
  await ann.press('Forget me');
  await window.says('no longer open to you');
});

it('shows a name that holds markup as text, and fits the largest board on a phone', async () => {
  const club = await openClubWithPages();
  const name = '<img src=x onerror=alert(1)>**';
  club.guild.members.get(club.ann.id)!.nick = name;
  const board = Array.from({ length: 16 }, (_, y) =>
    'AABBCDEFGGHIJKLM'
      .repeat(2)
      .slice(y % 3)
      .slice(0, 16),
  ).join('/');
  await club.admin.type('/start stars', {
    sith: club.ann,
    board,
    jedi_name: '<i>x</i>',
    sith_lineup: 'Y1 Y2 Y3 P4 P6 M',
  });
  const window = await open(await linkFor(club.ann), PHONE);
  await window.says(name);
  await window.says('<i>x</i>');
  expect(await window.page.locator('img, i').count()).toBe(0);
  expect(await window.faults()).toEqual([]);
});

it('marks nothing in a puzzle, and takes a solution after a failed try', async () => {
  const club = await openClubWithPages();
  const window = await open(await linkFor(club.ann, await club.ann.type('/puzzle')), PHONE);
  await window.says('You to move and win');
  expect(await window.faults()).toEqual([]);
  while (!(await window.isOverOrUp())) {
    expect(await window.button(/ends the game|Hint/).count()).toBe(0);
    await window.pick(await window.longest());
  }
  await window.says('lost the win');
  expect(await window.faults()).toEqual([]);
  await window.press('Try again');
  await window.says('try 2 of 3');
  for (const play of winningPlays((await latestExercise(club, club.ann)).ending))
    await window.pick(play);
  await window.says('Streak: 1 day');
  expect((await club.ann.type('/puzzle')).text).toMatch(/try 2 of 3[^]*Solved!/);
});
