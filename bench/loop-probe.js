// Loaded into a bot with --import. It notes each long turn of the event loop in the file that its
// URL names: the processor time of the turn, and that with any wait for the disk.
import { openSync, readSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const SHORTEST_NOTED_MS = 3;
const MINUTE = 60_000;

function watchTurns() {
  const notes = openSync(new URL(import.meta.url).searchParams.get('notes'), 'a');
  const [statistics, buffer] = [openSync('/proc/thread-self/schedstat', 'r'), Buffer.alloc(100)];
  const look = () => {
    const text = buffer.toString('latin1', 0, readSync(statistics, buffer, 0, buffer.length, 0));
    const [running, queued] = text.split(' ').map((nanoseconds) => nanoseconds / 1e6);
    return { running, busy: performance.now() - performance.nodeTiming.idleTime - queued };
  };
  let last = look();
  const note = () => {
    const now = look();
    const [running, busy] = [now.running - last.running, now.busy - last.busy];
    if (Math.max(running, busy) >= SHORTEST_NOTED_MS) writeSync(notes, `${running} ${busy}\n`);
    last = now;
  };
  // Unreferenced, it runs once a turn and wakes nothing.
  const turn = () => (note(), setImmediate(turn).unref());
  turn();
  process.on('exit', note);
  // Node does not count a sleep as idle if a signal ends it.
  for (const signal of ['SIGTERM', 'SIGUSR2'])
    process.prependListener(signal, () => (last.busy = look().busy));
}

/** SIGUSR2 fires the timers that were set for an hour. */
function offerHourlyTimers() {
  const [realTimeout, realNow, hourly] = [setTimeout, Date.now, []];
  globalThis.setTimeout = (task, ms, ...rest) => {
    const timer = realTimeout(task, ms, ...rest);
    if (ms > 59 * MINUTE && ms <= 60 * MINUTE) hourly.push({ task, timer });
    return timer;
  };
  process.on('SIGUSR2', () => {
    for (const { task, timer } of hourly.splice(0)) {
      clearTimeout(timer);
      // The bot's clock looks once, to see that the time has come.
      Date.now = () => ((Date.now = realNow), Infinity);
      task();
      Date.now = realNow;
    }
  });
}

if (isMainThread) {
  offerHourlyTimers();
  // The bot listens for this once its code is loaded, and before it opens the store.
  process.on('newListener', (event) => event === 'SIGHUP' && watchTurns());
}
