import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { range } from '../../src/games/grid.js';
import { collect, type Storage, StoreFailure } from '../../src/ports/storage.js';
import { openStorage } from '../../src/store/open.js';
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
      expect(await collect(one.rankingNames())).toEqual(['league:1']);
    });

    it.each(['down', 'frozen', 'full'] as const)(
      'fails loudly while %s, and then recovers by itself',
      async (fault) => {
        const counters = one.collection(COUNTER);
        await counters.update(fault, addOne);
        const mend = await store.faults[fault]();
        const failure = await counters.update(fault, addOne).catch((error) => error);
        await mend();
        expect(failure).toBeInstanceOf(StoreFailure);
        await recovered();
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
