import { parseArgs } from 'node:util';
import { runArena } from '../tests/support/arena-run.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { STORES } from '../tests/support/stores.js';
import { startProcess } from './harness.js';

const { values } = parseArgs({
  options: {
    people: { type: 'string', default: '30' },
    seconds: { type: 'string', default: '240' },
    seed: { type: 'string', default: '1' },
    /** Kills the bot now and then, and has people leave, lapse and resign. */
    rough: { type: 'boolean', default: false },
  },
});
const LONGEST_THOUGHT_MS = 6000;

const [discord, store] = [await LoopbackDiscord.start(), await STORES[0]!.start()];
discord.latency = [100, 400];
const { channel, tables, beganAt, stopAt, requests, totals, failures } = await runArena({
  discord,
  storeUrl: store.url,
  boot: () => startProcess(discord, store.url),
  people: Number(values.people),
  seconds: Number(values.seconds),
  seed: Number(values.seed),
  thoughtMs: LONGEST_THOUGHT_MS,
  isRough: values.rough,
});

const boards = channel.threads.flatMap(({ history }) => history);
const games = tables
  .map(({ id, sides, endedAt }) => ({
    people: sides.flatMap(({ players }) => players),
    shownAt: boards.find(({ firstControlIds }) => firstControlIds.join().includes(id))!.shownAt,
    endedAt: endedAt!,
  }))
  .toSorted((a, b) => a.shownAt - b.shownAt);

/** From the end of one game until the first board of the same person's next, or until the stop. */
const waits = games
  .flatMap(({ people, endedAt }) =>
    people.map((id) => {
      const next = games.find((one) => one.shownAt > endedAt && one.people.includes(id));
      return {
        id,
        last: people.find((one) => one !== id),
        from: endedAt,
        to: next?.shownAt ?? stopAt,
        gotGame: Boolean(next),
      };
    }),
  )
  .filter(({ from }) => from < stopAt);

const served = waits.filter(({ gotGame }) => gotGame);
// A wait that the stop cut short counts as well, if it was already a long one.
const sinceRivalFree = waits.flatMap((wait) => {
  const rivals = waits.filter(
    ({ id, from, to }) => id !== wait.id && id !== wait.last && from < wait.to && to > wait.from,
  );
  const ms = wait.to - Math.max(wait.from, Math.min(...rivals.map(({ from }) => from)));
  return rivals.length > 0 && (wait.gotGame || ms >= 15_000) ? [ms] : [];
});

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) =>
    Number((sorted[Math.ceil(share * sorted.length) - 1]! / 1000).toFixed(1));
  const under = Math.round((100 * sorted.filter((ms) => ms < 15_000).length) / sorted.length);
  return {
    waits: sorted.length,
    'median s': at(0.5),
    '95th s': at(0.95),
    'longest s': at(1),
    '% under 15 s': under,
  };
}

const minutes = (Date.now() - beganAt) / 60_000;
const aMinute = (pattern: RegExp) =>
  Math.round(requests.filter(({ line }) => pattern.test(line)).length / minutes);
console.table({ ...totals, ...failures });
console.table({
  'between games': summary(served.map(({ from, to }) => to - from)),
  'once a new rival is free': summary(sinceRivalFree),
});
console.table({
  'answers to taps, and their edits': aMinute(/interactions|webhooks/),
  'requests that count towards the limit': aMinute(/ \/channels\//),
  'of those, edits of the standings': aMinute(new RegExp(`PATCH /channels/${channel.id}/`)),
});
await discord.close().then(() => store.close());
process.exitCode = Object.values(failures).some((count) => count !== 0) ? 1 : 0;
