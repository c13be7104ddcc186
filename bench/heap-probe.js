import { writeFileSync } from 'node:fs';

// Loaded into a bot by --import, with --expose-gc. On SIGUSR2 it writes its memory to the file that its query names.

process.on('SIGUSR2', () => {
  globalThis.gc();
  writeFileSync(
    new URL(import.meta.url).searchParams.get('to'),
    JSON.stringify(process.memoryUsage()),
  );
});
