import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';

// Loaded into a bot by --import. It keeps a count of puzzle searches and drawings in the file that its query names.

if (isMainThread) {
  const file = new URL(import.meta.url).searchParams.get('to');
  const counts = { searches: {}, drawings: 0 };
  // oxlint-disable-next-line typescript/unbound-method -- It is called with its pool below.
  const { run } = Piscina.prototype;
  Piscina.prototype.run = function (input, options) {
    if (options.name.endsWith('Puzzle') && !input.batch)
      counts.searches[input.seed] = (counts.searches[input.seed] ?? 0) + 1;
    if (options.name === 'drawBoard') counts.drawings++;
    return run.call(this, input, options);
  };
  process.on('exit', () => writeFileSync(file, JSON.stringify(counts)));
}
