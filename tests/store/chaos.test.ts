import { expect, it, onTestFinished } from 'vitest';
import { runChaos } from '../support/chaos/run.js';
import { LoopbackDiscord } from '../support/loopback/discord.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { STORES } from '../support/stores.js';

for (const { name, isInstalled, start } of STORES) {
  it.skipIf(!isInstalled)(
    `a short chaos run on ${name} loses no shown move, repeats none, runs no clock on an unseen board and leaves no channel stuck`,
    { timeout: 240_000 },
    async () => {
      const [discord, store] = [await LoopbackDiscord.start(), await start()];
      onTestFinished(() => discord.close().then(() => store.close()));
      const boot = () => launchBot(discord, scratchFolder(), { STORE_URL: store.url });
      const report = await runChaos({ discord, store, boot, channels: 40, moves: 100, seed: 1 });
      expect(report.failures).toEqual({ lost: 0, appliedTwice: 0, unseen: 0, stuck: 0, banned: 0 });
      expect(report.shown).toBeGreaterThanOrEqual(100);
      expect(report.lapses).toBeGreaterThan(0);
    },
  );
}
