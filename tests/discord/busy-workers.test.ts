import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/games/grid.js';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { expectRefusal, openClub } from '../support/club.js';
import { failExercise } from '../support/exercises.js';
import { pickAny } from '../support/play.js';
import { until } from '../support/until.js';

const SMALL = { computer: 'sith', board: 'AABC/DEFG' };

/** A bot whose threads finish nothing until `release`, with that many rounds of `expert` due. */
async function openBusyClub(rounds: number, threads = 1) {
  const club = await openClub({ env: { WORKERS: String(threads) } });
  const run = Reflect.get(Piscina.prototype, 'run');
  const begun: any[] = [];
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  onTestFinished(release);

  vi.spyOn(Piscina.prototype, 'run').mockImplementation(async function (this: any, input, job) {
    if (input.work) {
      begun.push({ name: job!.name, ...input });
      await released;
    }
    return run.call(this, input, job);
  });
  const hosts = range(rounds).map(() => club.guild.channel().admin());
  for (const host of hosts) await host.type('/start stars', { ...SMALL, level: 'expert' });
  const { settle } = club.discord;
  club.discord.settle = async () => {};
  const ringing: Promise<unknown>[] = [];
  const waiting = (count) => until('the queue', () => club.services().workers.waiting === count);
  const ring = async (count) => {
    ringing.push(club.clock.advance(SECOND));
    await waiting(count);
  };
  await ring(rounds - threads);
  const finish = async () => {
    release();
    await Promise.all(ringing);
    await (club.discord.settle = settle)();
  };
  return { ...club, hosts, begun, ring, waiting, release, finish };
}

const hasMoved = ({ channel }) => channel.latest.text.includes('🤖 Sith Youngling');

it('lets cheap levels and hints go first, and gives every round the same work', async () => {
  const { admin, guild, hosts, begun, ring, waiting, finish } = await openBusyClub(3);
  await admin.type('/start stars', { ...SMALL, level: 'hard' });
  await ring(3);
  const learner = guild.channel().admin();
  await learner.type('/start stars', { sith: learner, board: 'AA/BC' });
  learner.send(learner.command('/hint'));
  await waiting(4);
  await finish();
  expect(begun.map(({ level, name, work }) => `${level ?? name} ${work}`)).toEqual([
    'expert 1200',
    'hard 1200',
    'bestPlay 500',
    'expert 1200',
    'expert 1200',
  ]);
  expect([admin, ...hosts].every(hasMoved)).toBe(true);
});

it('plays an exercise to its end while every thread thinks for a game', async () => {
  const { admin, finish } = await openBusyClub(2);
  expect((await failExercise(admin, await admin.type('/puzzle'))).text).toMatch('lost the win');
  await finish();
});

it('refuses only new expert games past the wait, and says why and for how long', async () => {
  const club = await openBusyClub(10);
  const { admin, guild, hosts, warnings, finish } = club;
  const reason = /busy with other games.* about 12 s a turn. Try again <t:\d+:R>/;
  await expectRefusal(club, () => admin.type('/start stars', { level: 'expert' }), reason);
  await expectRefusal(club, () => admin.type('/play', { level: 'expert' }), reason);
  const other = guild.channel().admin();
  expect((await other.type('/start stars', { level: 'hard' })).isPrivate).toBe(false);
  await finish();
  expect(hosts.every(hasMoved)).toBe(true);
  expect(warnings.filter((line) => line.includes('expert games are refused'))).toHaveLength(1);
  expect((await admin.type('/start stars', { level: 'expert' })).isPrivate).toBe(false);
});

it('runs as many jobs at once as WORKERS says, which shortens the wait', async () => {
  const { admin, begun, finish } = await openBusyClub(10, 2);
  expect(begun).toHaveLength(2);
  expect((await admin.type('/start stars', { level: 'expert' })).isPrivate).toBe(false);
  await finish();
});

it('stops without working through the queue, and the next process plays those rounds', async () => {
  const club = await openBusyClub(3);
  const { admin, hosts, begun, waiting, release, restart, wait } = club;
  await admin.type('/start stars', { sith: admin, board: 'AA/..' });
  await pickAny(admin);
  const review = await admin.type('/review');
  await waiting(3);
  const restarted = restart({ after: 0 });
  release();
  await until('the end of the review', () => review.text.includes('I am restarting'));
  expect(begun).toHaveLength(1);
  await restarted;
  await wait(MINUTE);
  expect(hosts.every(hasMoved)).toBe(true);
});
