import { expect, it, vi } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { Retention } from '../../src/records/retention.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { DAY, HOUR } from '../../src/tasks/clock.js';
import { openClub } from '../support/club.js';
import { ratedWin } from '../support/play.js';

/** A club whose server has played one game, with the commands but without the bot. */
async function openWithoutBot() {
  const club = await openClub();
  const { admin, channel, database, discord, guild } = club;
  discord.gateway.guilds.delete(guild.id);
  database.exec('DELETE FROM keyv_rankings');
  await club.restart();
  await admin.type('/settings', { mode: 'fair' });
  await ratedWin(admin, channel.person('ann'), channel.person('bob'));
  const isStored = () =>
    JSON.stringify(
      ['keyv', 'keyv_rankings'].map((table) => database.prepare(`SELECT * FROM ${table}`).all()),
    ).includes(guild.id);
  const retention = () =>
    new Retention(openRecords(new KeyvStorage(club.backend(), 'bot'), createApp()));
  const play = () => retention().noteActive(guild.id, club.clock.now());
  return { ...club, isStored, retention, play };
}

it('deletes the data of a server without the bot after 90 days without play', async () => {
  const { restart, isStored, play } = await openWithoutBot();
  await play();
  await restart({ after: 89 * DAY });
  await play();
  await restart({ after: 90 * DAY - HOUR });
  expect(isStored()).toBe(true);
  await restart({ after: DAY + HOUR });
  expect(isStored()).toBe(false);
});

it('finds such data from a release that noted no play, and counts from then', async () => {
  const { restart, isStored, database } = await openWithoutBot();
  database.exec("DELETE FROM keyv_rankings WHERE ranking = 'bot:played'");
  await restart({ after: 200 * DAY });
  await restart({ after: 89 * DAY });
  expect(isStored()).toBe(true);
  await restart({ after: 2 * DAY });
  expect(isStored()).toBe(false);
});

it.each([
  [false, 30],
  [true, 91],
])('after a removal, with play going on %s, deletes within %i days', async (playsOn, days) => {
  const { guild, clock, restart, isStored, retention } = await openWithoutBot();
  const one = retention();
  await one.noteActive(guild.id, clock.now());
  await one.noteRemoved(guild.id, clock.now());
  if (playsOn) await one.noteActive(guild.id, clock.now() + 1);
  await restart({ after: (days - 2) * DAY });
  expect(isStored()).toBe(true);
  await restart({ after: 2 * DAY });
  expect(isStored()).toBe(false);
});

it('keeps the data of a server that has the bot, however long nobody plays', async () => {
  const { guild, restart, isStored, play } = await openWithoutBot();
  await play();
  guild.addBot();
  await restart({ after: 400 * DAY });
  expect(isStored()).toBe(true);
});

it('notes play once a day, and again if the write failed', async () => {
  const { backend, retention } = await openWithoutBot();
  const rank = vi.spyOn(backend(), 'rank').mockRejectedValueOnce(new Error('disk full'));
  const one = retention();
  for (const now of [0, 1, 2, DAY - 1, DAY, DAY + 1]) await one.noteActive('7', now);
  expect(rank.mock.calls.map(([, , score]) => score)).toEqual([0, 1, DAY]);
});
