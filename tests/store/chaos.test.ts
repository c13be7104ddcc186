import { ok } from 'node:assert/strict';
import { expect, it, onTestFinished } from 'vitest';
import { runChaos } from '../support/chaos/run.js';
import { LoopbackDiscord } from '../support/loopback/discord.js';
import { launchBot, scratchFolder } from '../support/program.js';
import { STORES } from '../support/stores.js';

for (const { name, isInstalled, start } of STORES) {
  it.skipIf(!isInstalled)(
    `a short chaos run on ${name} stores what it shows, shows what it stores and leaves no channel stuck`,
    { timeout: 240_000 },
    async () => {
      const [discord, store] = [await LoopbackDiscord.start(), await start()];
      onTestFinished(() => discord.close().then(() => store.close()));
      const boot = () => launchBot(discord, scratchFolder(), { STORE_URL: store.url });
      const size = { channels: 40, moves: 100, betweenFaultsMs: 700 };
      const report = await runChaos({ discord, store, boot, seed: 1, ...size });
      ok(report.findings.length === 0, report.findings.join('\n\n'));
      expect(report.moves).toBeGreaterThanOrEqual(100);
      expect(report.lapses).toBeGreaterThan(0);
    },
  );
}
