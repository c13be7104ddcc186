import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { range } from '../../src/games/grid.js';
import { collect, type Storage, StoreFailure } from '../../src/store/storage.js';
import { openSnapshot, openStorage } from '../../src/store/open.js';
import { openDiscord } from '../support/club.js';
import { ratedWin } from '../support/play.js';
import { botEnv, launchBot, run, scratchFolder } from '../support/program.js';
import { STORES, type TestStore } from '../support/stores.js';

const COUNTER = {
  name: 'counter',
  format: 1,
  schema: z.object({ format: z.literal(1), count: z.number(), note: z.string().optional() }),
};
const addOne = (current) => ({ format: 1 as const, count: (current?.count ?? 0) + 1 });

/** Each store has a test file of its own, so that their deadlines run out side by side. */
export function describeContract(storeName: string) {
  const { name, isInstalled, start } = STORES.find((one) => one.name === storeName)!;
  describe.skipIf(!isInstalled)(`on ${name}`, () => {
    let store: TestStore;
    /** Two connections, as two processes would have. They use the terminal's keys, apart from the bot's. */
    let [one, other] = [] as unknown as [Storage, Storage];

    beforeAll(async () => {
      store = await start();
      [one, other] = await Promise.all([
        openStorage(store.url, 'terminal'),
        openStorage(store.url, 'terminal'),
      ]);
    });
    afterAll(async () => {
      await Promise.all([one.close(), other.close()]);
      await store.close();
    });

    async function recovered() {
      for (const storage of [one, other]) {
        while (
          !(await storage.peek('any').then(
            () => true,
            () => false,
          ))
        )
          await sleep(50);
      }
    }

    it('keeps, changes and deletes a record', async () => {
      const record = { format: 1, count: 1, note: ":base64: ⭐ '?' $1 \0" } as const;
      expect(await one.collection(COUNTER).get('a')).toBeUndefined();
      await one.collection(COUNTER).update('a', () => record);
      expect(await other.collection(COUNTER).get('a')).toEqual(record);
      await other.collection(COUNTER).update('a', () => undefined);
      expect(await one.peek('counter:a')).toBeUndefined();
    });

    it('loses no change when two processes write one record', async () => {
      await Promise.all(
        [one, other].flatMap((storage) =>
          range(15).map(() => storage.collection(COUNTER).update('b', addOne)),
        ),
      );
      expect(await one.collection(COUNTER).get('b')).toMatchObject({ count: 30 });
    });

    it('names an unreadable record, and keeps it aside unless it is from a newer release', async () => {
      await one.overwrite({ key: 'counter:c', record: { format: 2 } });
      await expect(one.collection(COUNTER).get('c')).rejects.toThrow(
        'counter:c is from a newer release',
      );
      await expect(one.collection(COUNTER).setAside('c')).rejects.toThrow('newer release');
      expect(await one.peek('counter:c')).toEqual({ format: 2 });
      await one.overwrite({ key: 'counter:c', record: { format: 1 } });
      expect(await one.collection(COUNTER).setAside('c')).toBe(true);
      expect(await collect(one.entries('aside:counter:c:'))).toMatchObject([
        { record: { record: { format: 1 } } },
      ]);
      expect(await one.collection(COUNTER).get('c')).toBeUndefined();
    });

    it('scans exactly one prefix, over many pages', async () => {
      const keys = range(1100).map((index) => `many:1:${index}`);
      await Promise.all(
        [...keys, 'many:10:0', 'many:1'].map((key) =>
          one.overwrite({ key, record: { format: 1 } }),
        ),
      );
      expect(new Set((await collect(one.entries('many:1:'))).map(({ key }) => key))).toEqual(
        new Set(keys),
      );
    });

    it('ranks by score, then by member', async () => {
      const ranking = one.ranking('league:1');
      for (const [member, score] of [
        ['a', 5],
        ['b', 1],
        ['c', 5],
        ['d', -2],
        ['b', 1_900_000_000_000],
        ['d', undefined],
      ] as const) {
        await ranking.set(member, score);
      }
      expect(await ranking.top(1, 5)).toEqual([
        { member: 'c', score: 5 },
        { member: 'a', score: 5 },
      ]);
      expect([await ranking.countAbove(5), await ranking.top(0, 0)]).toEqual([1, []]);
      expect(await collect(one.rankingNames('lea'))).toEqual(['league:1']);
      expect([await ranking.scoreOf('c'), await ranking.scoreOf('d')]).toEqual([5, undefined]);
      expect(await collect(ranking.all(6))).toEqual(await ranking.top(1, 5));
      expect(await collect(ranking.all(5))).toEqual([]);
    });

    it('names each ranking once, over many pages', async () => {
      const names = range(520).map((index) => `many:${index}`);
      await Promise.all(
        names.flatMap((name) => ['a', 'b'].map((member) => one.ranking(name).set(member, 0))),
      );
      expect((await collect(one.rankingNames('many:'))).sort()).toEqual(names.sort());
    });

    it("writes a record's places in rankings with it, and none if the write is not made", async () => {
      const listings = ({ count }, member) => [
        { ranking: `by:${count % 2}`, member, score: count },
      ];
      const places = async () => Promise.all([0, 1].map((n) => other.ranking(`by:${n}`).top(0, 9)));
      await Promise.all(
        [one, other].flatMap((storage) =>
          range(5).map(() => storage.collection({ ...COUNTER, listings }).update('listed', addOne)),
        ),
      );
      expect(await places()).toEqual([[{ member: 'listed', score: 10 }], []]);
      await one.collection({ ...COUNTER, listings }).update('listed', () => undefined);
      expect(await places()).toEqual([[], []]);
    });

    it('walks a ranking in order, over many pages of equal scores', async () => {
      const ranking = one.ranking('long');
      await Promise.all(range(1100).map((index) => ranking.set(`m${index}`, (index % 3) / 10)));
      const expected = await ranking.top(0, 2000);
      const seen: unknown[] = [];
      for await (const row of ranking.all()) {
        // A walk that counted its way from the top, in quadratic time, would now skip a row.
        if (seen.push(row) === 1 && name !== 'Redis') await ranking.set(row.member, undefined);
      }
      expect([seen.length, seen]).toEqual([1100, expected]);
    });

    it.each(['down', 'frozen', 'full'] as const)(
      'fails loudly while %s, and then recovers by itself',
      async (fault) => {
        const counters = one.collection(COUNTER);
        await counters.update(fault, addOne);
        const mend = await store.faults[fault]();
        const failure = await counters.update(fault, addOne).catch((error) => error);
        const told = fault === 'frozen' ? 'not asked' : await one.fault();
        await mend();
        expect(failure).toBeInstanceOf(StoreFailure);
        expect(told).toMatch(
          { down: /^The store is not working: \D+$/, frozen: 'not asked', full: 'is full, so' }[
            fault
          ],
        );
        await recovered();
        expect(await one.fault()).toBeUndefined();
        const possible = failure.outcome === 'unchanged' ? [1] : [1, 2];
        expect(possible).toContain((await counters.get(fault))!.count);
        await expect(counters.update(fault, addOne)).resolves.toBeDefined();
      },
    );

    it('never scans as empty while down', async () => {
      const mend = await store.faults.down();
      const outcome = await collect(one.entries('counter:')).catch((error) => error);
      await mend();
      await recovered();
      expect(outcome).toBeInstanceOf(StoreFailure);
    });

    it('takes over a bot from another store, by export and import', async () => {
      const discord = await openDiscord();
      const channel = discord.guild().channel();
      const [admin, bob] = [channel.admin(), channel.person('bob')];
      const [cwd, env] = [scratchFolder(), { STORE_URL: store.url }];
      const look = async () => [
        (await bob.type('/leaderboard')).text,
        (await bob.type('/replay')).text,
        (await bob.type('/board')).text,
      ];
      const before = await launchBot(discord, cwd);
      await ratedWin(admin, admin, bob);
      await admin.type('/start ring');
      const seen = await look();
      await before.kill('SIGTERM');

      const { stdout } = await run(['export'], '', { cwd });
      expect(await run(['import'], stdout, { env })).toMatchObject({ code: 0 });
      expect((await run(['export'], '', { env })).stdout.split('\n').sort()).toEqual(
        stdout.split('\n').sort(),
      );
      await launchBot(discord, cwd, env);
      expect(await look()).toEqual(seen);
    });

    it.each(['down', 'frozen', 'full'] as const)(
      'stops at boot with one sentence while %s, before connecting',
      async (fault) => {
        const discord = await openDiscord();
        const mend = await store.faults[fault]();
        const { code, stderr } = await run(['start'], '', {
          env: { ...botEnv(discord), STORE_URL: store.url },
        });
        await mend();
        expect([code, stderr, discord.gateway.identifies]).toEqual([
          1,
          expect.stringMatching(/^The store [^\n]+\n$/),
          [],
        ]);
      },
    );

    it.skipIf(name === 'Redis')('reads a snapshot that later writes do not reach', async () => {
      const live = await openStorage(store.url, 'bot');
      onTestFinished(() => live.close());
      const write = async (count) => {
        await live.overwrite({ key: 'moment:a', record: count && { format: 1, count } });
        await live.ranking('moment').set('a', count);
      };
      await write(1);
      const snapshot = await openSnapshot(store.url);
      const look = async () => [
        await collect(snapshot.entries('moment:')),
        await collect(snapshot.ranking('moment').all()),
      ];
      await look();
      await write(2);
      const seen = await look();
      await snapshot.close();
      await write(undefined);
      expect(seen).toMatchObject([[{ record: { count: 1 } }], [{ score: 1 }]]);
    });

    it.skipIf(name === 'Redis')(
      'backs up a running bot, and keeps that if the next fails',
      async () => {
        const discord = await openDiscord();
        const admin = discord.guild().channel().admin();
        const [cwd, env] = [scratchFolder(), { STORE_URL: store.url }];
        const bot = await launchBot(discord, cwd, env);
        await admin.type('/start stars', { board: 'random' });
        const { rows } = await admin.type('/board');
        expect(await run(['backup', 'last'], '', { cwd, env })).toMatchObject({ code: 0 });
        await bot.kill('SIGTERM');

        const backup = readFileSync(join(cwd, 'last'), 'utf8');
        const mend = await store.faults.down();
        const failed = await run(['backup', 'last'], '', { cwd, env });
        await mend();
        await recovered();
        expect([failed.code, readdirSync(cwd)]).toEqual([1, ['last']]);
        expect(readFileSync(join(cwd, 'last'), 'utf8')).toBe(backup);

        expect(await run(['import', 'last'], '', { cwd })).toMatchObject({ code: 0 });
        await launchBot(discord, cwd);
        expect((await admin.type('/board')).rows).toEqual(rows);
      },
    );

    it.skipIf(name === 'SQLite')(
      'replaces connections that fall silent',
      { timeout: 60_000 },
      async () => {
        const own = await start();
        const storage = await openStorage(own.url, 'terminal');
        onTestFinished(() => storage.close().then(() => own.close()));
        own.silence!();
        await expect(storage.peek('any')).rejects.toThrow(StoreFailure);
        await vi.waitFor(() => storage.peek('any'), 30_000);
      },
    );
  });
}
