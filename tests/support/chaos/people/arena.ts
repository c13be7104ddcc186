import { range } from '../../../../src/games/grid.js';
import type { Channel } from '../../loopback/guild.js';
import { isFinalTable, newestBoard, rosterOf } from '../reading.js';
import { type Hands, personIn, stranger } from './hands.js';
import { hasLiveBoard } from './openings.js';
import { CLOCK_SECONDS, Sitting } from './sitting.js';

const ENTRANTS = 10;
const PAIRING_MS = 40_000;
const WINDS_UP_WITHIN_MS = 30_000;

/** One arena, to its final table. When play stops, the host stops it and its players resign. */
export async function holdArena(hands: Hands, channel: Channel) {
  const host = channel.admin();
  const isPlay = () => hands.mood.phase === 'play';
  const standings = () => channel.messages.findLast(({ text }) => /⚔️ \*\*.*arena/iu.test(text));
  let lastPlayAt = Date.now();
  const isOn = () => {
    if (isPlay()) lastPlayAt = Date.now();
    return !channel.messages.some(isFinalTable) && Date.now() < lastPlayAt + WINDS_UP_WITHIN_MS;
  };

  async function playAt(thread: Channel) {
    const sitting = new Sitting(thread, hands);
    for (; isOn(); await hands.idle(isPlay() ? hands.random() * 400 : 1000)) {
      if (isPlay()) await sitting.step();
      else if (hasLiveBoard(thread))
        await hands.type(personIn(thread, rosterOf(newestBoard(thread)!)[0]!), '/resign');
    }
  }

  while (isPlay() && !standings()) {
    await hands.type(host, '/arena start', { clock: CLOCK_SECONDS });
    await hands.watch(3000, standings);
  }
  const stopAt = Date.now() + PAIRING_MS;
  const outside = new Set(range(ENTRANTS).map(() => stranger(channel)));
  const tables: Promise<void>[] = [];
  for (let isStopped = false; isOn(); await hands.idle(500)) {
    tables.push(...channel.threads.slice(tables.length).map(playAt));
    const joinable = standings()?.control('Join') && standings();
    if (!isStopped && (!isPlay() || Date.now() > stopAt)) {
      const message = (await hands.type(host, '/arena stop')).said();
      if (message?.text.includes('no arena')) break;
      isStopped = /stopped (the arena|pairing)/.test(message?.text ?? '');
    } else if (joinable && !isStopped)
      await Promise.all(
        [...outside].map(async (person) => {
          const message = (await hands.tap(person, 'Join', joinable)).said();
          if (/You are (already )?in/.test(message?.text ?? '')) outside.delete(person);
        }),
      );
  }
  await Promise.all(tables);
}
