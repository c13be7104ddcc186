import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { LESSONS } from '../../src/games/stars/exercises/lessons.js';
import { CATALOGUES, LANGUAGES } from '../../src/text/languages.js';
import { eventually, useBrowser, type Window } from '../support/browser.js';
import { DESKTOP, PHONE } from '../support/chromium.js';
import { winningPlays } from '../support/exercises.js';
import { launchWeb } from '../support/pages.js';

const open = useBrowser();

/** From wherever the focus is, by arrows and Enter alone. */
async function pickByKeys(window: Window, { y, x }) {
  const focused = () =>
    window.page.evaluate<{ y?: string; x?: string }>('({ ...document.activeElement.dataset })');
  for (let at = await focused(); at.y !== String(y) || at.x !== String(x); at = await focused()) {
    const [down, across] = [y - Number(at.y ?? 99), x - Number(at.x)];
    await window.keys(
      down ? (down > 0 ? 'ArrowDown' : 'ArrowUp') : across > 0 ? 'ArrowRight' : 'ArrowLeft',
    );
  }
  await window.keys('Enter');
  if ((await window.button(/^\+\d/).count()) > 1) await window.keys('ArrowRight');
  await window.keys('Enter');
  if (await window.button('Pick anyway').count()) await window.keys('ArrowLeft', 'Enter');
}

describe('with no Discord', () => {
  it('plays a duel against the computer by touch, and steps through its review', async () => {
    const window = await open((await launchWeb()).link, PHONE);
    await window.button('Play the computer').waitFor();
    expect(window.page.url()).toMatch(/\/#\/home$/);
    expect(await window.faults()).toEqual([]);
    await window.press('Play the computer');
    await window.isOverOrUp();
    const opening = await window.rows();
    expect(await window.faults()).toEqual([]);
    await window.press('Hint');
    await window.says('Hint:');
    expect(await window.lit()).not.toBe('');
    expect(await window.faults()).toEqual([]);
    await window.press('Play it');
    await window.says('Computer took');
    while (!(await window.isOverOrUp())) await window.pick(await window.longest());
    await window.says('Game Over!');
    expect(await window.faults()).toEqual([]);

    await window.press('Review');
    await window.page.locator('.note img').waitFor();
    await window.press('First');
    expect(await window.rows()).toEqual(opening);
    await window.says('Review of game');
    expect(await window.faults({ mayScroll: true })).toEqual([]);
    await window.press('Close');
    await window.press('Rematch');
    await window.button('Resign').waitFor();
  });

  it('plays a duel for two by arrows, Enter and Escape, and speaks it', async () => {
    const window = await open((await launchWeb()).link, { ...DESKTOP, reducedMotion: 'reduce' });
    await window.button('Two players').waitFor();
    await window.keys('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await window.isOverOrUp();
    const opening = await window.rows();
    const swap = ['ArrowLeft', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter'];
    await window.keys('ArrowDown', ...swap);
    expect(await window.rows()).toEqual(opening.with(0, opening[2]!).with(2, opening[0]!));
    expect(await window.page.evaluate('document.getAnimations().length')).toBe(0);
    expect(await window.faults()).toEqual([]);
    await window.keys('Escape');
    expect(await window.rows()).toEqual(opening);
    await window.keys(...swap);
    await pickByKeys(window, await window.longest());
    await eventually(() => window.page.locator('[aria-live]').textContent()).toMatch(
      /swapped rows 2 and 4[^]*took[^]*row 7: /,
    );
    while (!(await window.isOverOrUp())) await pickByKeys(window, await window.longest());
    await window.says('Game Over!');
    expect(await window.faults()).toEqual([]);
    await window.keys('Enter');
    await window.button('Resign').waitFor();
  });

  it.each([
    ['touch', PHONE],
    ['Enter', DESKTOP],
  ])('plays Ring Race by %s', async (how, size) => {
    const window = await open((await launchWeb()).link, size);
    await window.press('Ring Race');
    await window.says('Odds: A');
    expect(await window.faults()).toEqual([]);
    await window.button('Roll').focus();
    for (const _ of range(2)) {
      await window.page.locator('.primary:not([aria-disabled=true])').waitFor();
      await (how === 'touch' ? window.press('Roll') : window.keys('Enter'));
      await window.page.locator('.side1.up').waitFor();
      await window.page.locator('.side0.up').waitFor();
    }
    // The rest would take minutes at the pace of the computer's dice.
    await window.press('Resign');
    expect(await window.faults()).toEqual([]);
    await window.press('Yes, resign');
    await window.says('Game Over!');
    await window.press('First');
    expect(await window.page.getByRole('img').getAttribute('aria-label')).toMatch('------/------');
  });

  it('takes the five lessons, with a wrong pick, and ends at the computer', async () => {
    const window = await open((await launchWeb()).link, PHONE);
    await window.press('Learn');
    await window.pick({ y: 0, x: 0 });
    await window.says('so the lesson starts again');
    await eventually(() => window.rows()).toEqual(LESSONS[0]!.ending.rows);
    expect(await window.faults()).toEqual([]);
    await window.press('Close');
    for (const [index, { ending }] of LESSONS.entries()) {
      await window.says(`Lesson ${index + 1} of 5`);
      expect(await window.faults()).toEqual([]);
      for (const play of winningPlays(ending)) await window.pick(play);
      await window.says('Solved!');
      await window.press(index < 4 ? 'Next lesson' : 'Play the computer');
    }
    await window.says('Computer (easy)');
  });

  it('outlives a reload and a killed server, and sends the pick that was made meanwhile', async () => {
    const web = await launchWeb();
    const window = await open(web.link, DESKTOP);
    await window.press('Two players');
    await window.isOverOrUp();
    await window.pick(await window.longest());
    await window.says('took');
    const rows = await window.rows();
    await window.page.reload();
    await eventually(() => window.rows()).toEqual(rows);

    await web.kill('SIGKILL');
    await window.says('No connection');
    expect(await window.faults()).toEqual([]);
    await window.pick(await window.longest());
    const later = await window.rows();
    expect(later).not.toEqual(rows);
    await launchWeb(web);
    await window.says('Jedi Youngling) took');
    await window.press('Leave this board');
    await window.press(/^Star Pickers Sith \d/);
    await eventually(() => window.rows()).toEqual(later);
    await window.page.goBack();
    await window.says('Games to go on with');
  });

  it('speaks the language of the browser, and fits the narrowest phone in each', async () => {
    const { link } = await launchWeb();
    for (const locale of LANGUAGES) {
      const [window, words] = [await open(link, { ...PHONE, locale }), CATALOGUES[locale]];
      await window.press(words['web.home.twoPlayers']);
      await window.says(words['web.tapStar']);
      expect(await window.page.locator('html').getAttribute('lang')).toBe(locale);
      expect(await window.faults()).toEqual([]);
      await window.press(words['button.resign']);
      await window.press(words['resign.confirm']);
      await window.page.locator('.status.over').waitFor();
    }
  });

  it('says what is wrong with a link that has no key', async () => {
    const window = await open((await launchWeb()).link.replace(/#.*/, ''), PHONE);
    await window.says('needs the whole link');
    expect(await window.faults()).toEqual([]);
  });
});
