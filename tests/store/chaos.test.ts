import { expect, it, onTestFinished } from 'vitest';
import { runChaos } from '../support/chaos.js';
import { LoopbackDiscord } from '../support/loopback/discord.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { STORES } from '../support/stores.js';

for (const { name, isInstalled, start } of STORES) {
  it.skipIf(!isInstalled)(
    `a short chaos run on ${name} loses no shown move, repeats none and leaves no channel stuck`,
    { timeout: 240_000 },
    async () => {
      const [discord, store] = [await LoopbackDiscord.start(), await start()];
      onTestFinished(() => discord.close().then(() => store.close()));
      const boot = () => launchBot(discord, scratchFolder(), { STORE_URL: store.url });
      const report = await runChaos({ discord, store, boot, channels: 40, faults: 7, seed: 1 });
      expect(report).toMatchObject({ lost: 0, appliedTwice: 0, stuck: 0 });
      expect(report.shown).toBeGreaterThan(40);
    },
  );
}
