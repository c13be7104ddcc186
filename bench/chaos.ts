import { parseArgs } from 'node:util';
import { runChaos } from '../tests/support/chaos.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { startProcess, storesNamed } from './harness.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { faults: { type: 'string', default: '42' }, seed: { type: 'string', default: '1' } },
});

for (const { name, start } of storesNamed(positionals)) {
  const [discord, store] = [await LoopbackDiscord.start(), await start()];
  const boot = () => startProcess(discord, store.url);
  const began = Date.now();
  const report = await runChaos({
    discord,
    store,
    boot,
    channels: 200,
    faults: Number(values.faults),
    seed: Number(values.seed),
  });
  console.log(name, { seconds: Math.round((Date.now() - began) / 1000), ...report });
  if (report.lost + report.appliedTwice + report.stuck > 0) process.exitCode = 1;
  await discord.close().then(() => store.close());
}
