import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Board } from '../../src/games/stars/rules/board.js';
import { launchChromium } from './chromium.js';

/** A window on the page, used as a person would: by what is named and shown. */
export class Window {
  constructor(
    readonly page: Page,
    private readonly hasTouch: boolean,
  ) {}

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Column -1 is the row's handle. */
  cell(y: number, x: number) {
    return this.button(x < 0 ? `Swap row ${y}` : new RegExp(`row ${y}, column ${x}\\b`));
  }

  async press(name: string | RegExp) {
    await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
  }

  async tap(y: number, x: number) {
    await (this.hasTouch ? this.cell(y, x).tap() : this.cell(y, x).click());
  }

  /** A finger, or the mouse, from one cell's middle to so many cells away. `meanwhile` runs before it lifts. */
  async drag(y: number, x: number, down: number, across: number, meanwhile = async () => {}) {
    await this.cell(y, x).click({ trial: true });
    const box = (await this.cell(y, x).boundingBox())!;
    const points = [0, 0.25, 0.5, 0.75, 1].map((share) => ({
      x: box.x + box.width / 2 + share * across * box.height,
      y: box.y + box.height * (0.5 + share * down),
    }));
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      if (this.hasTouch)
        await session.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints: [point],
        });
      else await this.page.mouse.move(point.x, point.y).then(() => index || this.page.mouse.down());
    }
    await meanwhile();
    await (this.hasTouch
      ? session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      : this.page.mouse.up());
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  rows() {
    return this.page.$$eval('.table .row', (rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('.cell')].map((cell) => cell.textContent || '.').join(''),
      ),
    );
  }

  lit() {
    return this.page.$$eval('.table .lit', (cells) =>
      cells.map((cell) => `${cell.dataset.y},${cell.dataset.x}`).join(' '),
    );
  }

  /** The words that can be seen, leaving out those for screen readers. */
  says(text: string | RegExp) {
    return this.page.locator('main > :not(.unseen)').filter({ hasText: text }).first().waitFor();
  }

  /** Waits until the reader may pick, and says whether the game has ended instead. */
  async isOverOrUp() {
    const state = this.page.locator('.prompt, .status.over').first();
    return (await state.getAttribute('class'))!.includes('over');
  }

  /** Where the longest run across begins. */
  async longest() {
    const board = new Board(await this.rows());
    const length = ({ y, x }) => board.runLength(y, x, Infinity, false);
    return board.stars().toSorted((a, b) => length(b) - length(a))[0]!;
  }

  /** Plays a pick by taps, whatever ways its star has. */
  async pick({ y, x, dir = 'h', swap }: any) {
    await this.isOverOrUp();
    for (const row of swap ?? []) await this.tap(row, -1);
    await this.tap(y, x);
    const way = this.button(dir === 'h' ? /→/ : /↓/);
    await this.press((await way.count()) ? (dir === 'h' ? /→/ : /↓/) : /^\+1 /);
    if (await this.button('Pick anyway').count()) await this.press('Pick anyway');
  }

  /** Nothing for axe to find, and no scrolling unless there is much to read. */
  async faults({ mayScroll = false } = {}) {
    await this.page.evaluate(
      'Promise.all(document.getAnimations().map((one) => one.finished.catch(() => {})))',
    );
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run()');
    const [wide, tall] = await this.page.evaluate<boolean[]>(
      '[document.documentElement.scrollWidth > document.documentElement.clientWidth, document.documentElement.scrollHeight > innerHeight]',
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
      ...(wide || (tall && !mayScroll) ? ['it scrolls'] : []),
    ];
  }
}

/** Gives a test file its browser. A page that throws, or breaks its Content-Security-Policy, fails its test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  return async (link: string, options: BrowserContextOptions) => {
    const context = await browser.newContext({ locale: 'en-GB', ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on(
      'console',
      (entry) => /Content.Security/.test(entry.text()) && errors.push(entry.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(link);
    return new Window(page, options.hasTouch ?? false);
  };
}

/** As `expect`, for what a page comes to show. */
export function eventually<Value>(look: () => Promise<Value> | Value) {
  return expect.poll(look, { timeout: 30_000 });
}
