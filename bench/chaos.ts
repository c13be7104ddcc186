import { parseArgs } from 'node:util';
import { runChaos } from '../tests/support/chaos/run.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { startProcess, storesNamed } from './harness.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    moves: { type: 'string', default: '10000' },
    channels: { type: 'string', default: '300' },
    gap: { type: 'string', default: '3000' },
    rest: { type: 'string' },
    only: { type: 'string', default: '.' },
    verbose: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
  },
});

for (const { name, start } of storesNamed(positionals)) {
  const [discord, store] = [await LoopbackDiscord.start(), await start()];
  const boot = () => startProcess(discord, store.url);
  const began = Date.now();
  const seconds = () => Math.round((Date.now() - began) / 1000);
  const { findings, ...report } = await runChaos({
    discord,
    store,
    boot,
    channels: Number(values.channels),
    moves: Number(values.moves),
    seed: Number(values.seed),
    betweenFaultsMs: Number(values.gap),
    restMs: values.rest === undefined ? undefined : Number(values.rest),
    only: new RegExp(values.only),
    onFault: (fault, moves) =>
      values.verbose && console.log(`${seconds()} s, ${moves} moves: ${fault}`),
  });
  for (const finding of findings) console.log(`${finding}\n`);
  const peakMegabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(name, { seconds: seconds(), peakMegabytes, ...report });
  if (findings.length > 0) process.exitCode = 1;
  await discord.close().then(() => store.close());
}
