import { parseArgs } from 'node:util';
import { runChaos } from '../tests/support/chaos/run.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { startProcess, storesNamed } from './harness.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    moves: { type: 'string', default: '10000' },
    channels: { type: 'string', default: '300' },
    verbose: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
  },
});

for (const { name, start } of storesNamed(positionals)) {
  const [discord, store] = [await LoopbackDiscord.start(), await start()];
  const boot = () => startProcess(discord, store.url);
  const began = Date.now();
  const seconds = () => Math.round((Date.now() - began) / 1000);
  const report = await runChaos({
    discord,
    store,
    boot,
    channels: Number(values.channels),
    moves: Number(values.moves),
    seed: Number(values.seed),
    onFault: (fault, moves) =>
      values.verbose && console.log(`${seconds()} s, ${moves} moves: ${fault}`),
  });
  console.log(name, { seconds: seconds(), ...report });
  if (Object.values(report.failures).some((count) => count > 0)) process.exitCode = 1;
  await discord.close().then(() => store.close());
}
