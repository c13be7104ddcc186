import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { SqlBackend } from '../../src/store/backends/sql-backend.js';
import { expectRefusal, openClub } from '../support/club.js';
import { until } from '../support/until.js';

async function openGame() {
  const club = await openClub();
  await club.admin.type('/start stars');
  const starsLeft = async () =>
    Number(/Stars left: (\d+)/.exec((await club.admin.type('/board')).text)![1]);
  return { ...club, starsLeft };
}

describe('a repeated gateway event', () => {
  it('applies once and is answered once, also after a restart', async () => {
    const { admin, guild, restart, starsLeft } = await openGame();
    await admin.type('/reset');
    const start = admin.command('/start ring', { a: admin, b: admin });
    await admin.hear(admin.send(start));
    const roll = admin.command('/roll');
    const exchange = admin.send(roll);
    guild.dispatch('INTERACTION_CREATE', roll);
    const { text } = await admin.hear(exchange);

    await restart();
    guild.dispatch('INTERACTION_CREATE', roll);
    expect((await admin.type('/board')).text.replace('Last move: ', '')).toBe(text);
    await admin.type('/reset');
    guild.dispatch('INTERACTION_CREATE', start);
    await admin.type('/start stars');
    expect(await starsLeft()).toBe(64);
  });

  it('stays refused, though it would be allowed by now', async () => {
    const { admin, guild, starsLeft } = await openGame();
    const early = admin.command('/pick 0 0 v');
    await admin.hear(admin.send(early));
    await admin.type('/pick 1 5');
    guild.dispatch('INTERACTION_CREATE', early);
    expect(await starsLeft()).toBe(61);
  });
});

describe('the store', () => {
  it('failing to read never looks like "no game"', async () => {
    const game = await openGame();
    const { admin, database } = game;
    database.exec('ALTER TABLE keyv RENAME TO away');
    for (const line of ['/pick 1 5', '/board', '/start ring', '/reset']) {
      expect(await admin.type(line)).toMatchObject({
        isPrivate: true,
        text: expect.stringMatching(/nothing changed\. Try again/),
      });
    }
    expect((await admin.type('/help')).text).toContain('Youngling');
    database.exec('ALTER TABLE away RENAME TO keyv');
    expect(await game.starsLeft()).toBe(64);
    expect(game.takeErrors()).toHaveLength(4);
  });

  it('failing to write shows no move and changes nothing', async () => {
    const game = await openGame();
    game.database.exec(`
      CREATE TRIGGER no_insert BEFORE INSERT ON keyv BEGIN SELECT RAISE(ABORT, 'disk is full'); END;
      CREATE TRIGGER no_update BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'disk is full'); END;
    `);
    await expectRefusal(game, () => game.admin.type('/pick 1 5'), 'nothing changed');
    expect(game.takeErrors()).toHaveLength(1);
  });

  it('failing in mid-write says that the outcome is unknown, unless it can look', async () => {
    const { admin, backend, takeErrors } = await openGame();
    const [store, lost] = [backend(), new Error('connection lost')];
    const write = store.replace.bind(store);
    vi.spyOn(store, 'replace').mockImplementationOnce(async (...args) => {
      await write(...args);
      throw lost;
    });
    expect((await admin.type('/pick 1 5')).text).toContain('Stars left: 61');

    vi.spyOn(store, 'replace').mockImplementationOnce(async () => {
      vi.spyOn(store.adapter, 'get').mockRejectedValueOnce(lost);
      throw lost;
    });
    expect((await admin.type('/pick 0 1')).text).toMatch(/outcome is unknown.*\/board/);
    expect(takeErrors()).toHaveLength(1);
  });

  it('being locked for 4 s gets a private deferral, then the move in public', async () => {
    const { admin, database } = await openGame();
    database.exec('BEGIN IMMEDIATE');
    const move = admin.send(admin.command('/pick 1 5'));
    const refusal = admin.send(admin.command('/roll'));
    await sleep(4000);
    expect(move.messages).toMatchObject([{ isPrivate: true, text: '' }]);
    database.exec('COMMIT');
    expect(await admin.hear(move)).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('61'),
    });
    expect(await admin.hear(refusal)).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('/pick'),
    });
  });

  it.each([
    ['is damaged', () => '{"value":{"form'],
    ['is damaged', (record) => record.replace('"log":[]', '"log":[{"swap":[0,1]}]')],
  ])('holding a game that %s says so, and /reset keeps it aside', async (reason, spoil) => {
    const game = await openGame();
    const { admin, database } = game;
    const spoilt = spoil(game.stored());
    database.prepare("UPDATE keyv SET value = ? WHERE key LIKE 'bot:table:%'").run(spoilt);
    await game.restart();
    await expectRefusal(game, () => admin.type('/pick 1 5'), reason);
    await expectRefusal(game, () => admin.type('/start ring'), '/reset');
    expect((await admin.type('/reset')).text).toContain('kept aside');
    const kept = database
      .prepare("SELECT value FROM keyv WHERE key LIKE 'bot:aside:%'")
      .get().value;
    const { record } = JSON.parse(kept).value;
    expect(typeof record === 'string' ? record : JSON.stringify({ value: record })).toBe(spoilt);
    expect((await admin.type('/start ring')).isPrivate).toBe(false);
    expect(game.takeErrors()[0].err.message).toContain(`table:${game.guild.id}:`);
  });
});

it('keeps the first board whole after a damaged game is reset', async () => {
  const { admin, database, wait, channel } = await openGame();
  await admin.type('/pick 1 5');
  database.exec("UPDATE keyv SET value = 'torn' WHERE key LIKE 'bot:table:%'");
  await wait(1000);
  await admin.type('/reset');
  await admin.type('/start ring');
  expect(channel.latest.labels).toContain('Roll');
});

it('runs the clocks though the store fails as the bot first looks for its games', async () => {
  const { admin, restart, wait, stored, takeErrors } = await openClub();
  await admin.type('/start stars', { clock: 60 });
  const look = vi.spyOn(SqlBackend.prototype, 'rankings').mockImplementationOnce(() => {
    throw new Error('disk I/O error');
  });
  await restart();
  look.mockRestore();
  expect(takeErrors()).toHaveLength(1);
  await wait(15 * SECOND + MINUTE);
  expect(JSON.parse(stored()).value.log).toHaveLength(1);
});

describe('Discord', () => {
  it('refusing a reply as too late leaves the move applied once, and posted', async () => {
    const { discord, admin, channel, starsLeft } = await openGame();
    discord.fail(/callback/, { status: 404, code: 10062 });
    admin.send(admin.command('/pick 1 5'));
    await until('the board', () => channel.latest.text.includes('Stars left: 61'));
    expect(await starsLeft()).toBe(61);
  });

  it.each([429, 500])('answering %i delays a reply but loses nothing', async (status) => {
    const { discord, admin } = await openGame();
    discord.fail(/callback/, { status, times: 2 });
    expect((await admin.type('/pick 1 5')).text).toContain('Stars left: 61');
  });

  it('losing its response to a reply does not get the move shown twice', async () => {
    const { discord, admin, channel } = await openGame();
    discord.fail(/callback/, { status: 502, lands: true });
    await admin.type('/pick 1 5');

    expect(channel.messages.filter(({ text }) => text.includes('DDD'))).toHaveLength(1);
    await admin.type('/pick 0 1');
    expect(channel.messages.filter(({ text }) => text.includes('```'))).toHaveLength(1);
  });

  it('losing its response to a deferral still gets the move shown', async () => {
    const { discord, admin, database } = await openGame();
    database.exec('BEGIN IMMEDIATE');
    discord.fail(/callback/, { status: 502, lands: true });
    const move = admin.send(admin.command('/pick 1 5'));
    await until(
      'the retry',
      () => discord.count(new RegExp(`${move.payload.token}/callback`)) === 2,
    );
    database.exec('COMMIT');
    expect(await admin.hear(move)).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('Stars left: 61'),
    });
  });

  it('refusing a follow-up gets the board shown through the channel instead', async () => {
    const { discord, admin, channel } = await openGame();
    await admin.choose('choose a row', 1);
    discord.fail(/PATCH \/webhooks/, { status: 404, code: 10015 });
    discord.fail(/POST \/webhooks/, { status: 404, code: 10015 });
    await admin.choose('Pick across', 5);
    expect(channel.latest.text).toContain('Stars left: 61');
  });

  it('dropping the gateway replays what was missed, once', async () => {
    const { discord, admin, starsLeft } = await openGame();
    discord.gateway.drop(4000);
    await admin.type('/pick 1 5');
    expect([await starsLeft(), discord.gateway.resumes, discord.gateway.identifies.length]).toEqual(
      [61, 1, 1],
    );
  });
});
