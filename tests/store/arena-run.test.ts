import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runArena } from '../support/arena-run.js';
import { LoopbackDiscord } from '../support/loopback/discord.js';
import { launchBot, scratchFolder } from '../support/program.js';

it(
  'ends an arena of 200 through kills and rate limits, with nobody in two games and each point counted once',
  { timeout: 300_000 },
  async () => {
    const [discord, folder] = [await LoopbackDiscord.start(), scratchFolder()];
    onTestFinished(() => discord.close());
    const storeUrl = `sqlite://${join(folder, 'store.sqlite')}`;
    const boot = () => launchBot(discord, folder, { STORE_URL: storeUrl });
    const { totals, failures } = await runArena({
      discord,
      storeUrl,
      boot,
      people: 200,
      seconds: 45,
      seed: 1,
      thoughtMs: 2000,
      isRough: true,
    });
    expect(failures).toEqual({ inTwoGames: 0, miscounted: 0, finalsBeyondOne: 0 });
    expect(totals.entrants).toBe(200);
    // How many depends on the machine's speed, so this only shows that there was play.
    expect(totals.games).toBeGreaterThan(10);
    expect(totals.kills).toBeGreaterThan(2);
  },
);
