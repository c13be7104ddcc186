import fc from 'fast-check';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { forget } from '../../src/features/privacy/forget.js';
import { createApp } from '../../src/app/app.js';
import { offlineServices } from '../../src/app/services.js';
import { unlessRefused } from '../../src/chat/refusal.js';
import { refundNow, voidGameNow } from '../../src/features/moderation/acts.js';
import { finishVoiding } from '../../src/features/moderation/voiding.js';
import { NO_GAMES, PLAYER_RECORD, playerKey, seasonOf } from '../../src/features/ratings/player.js';
import { endSeason } from '../../src/features/ratings/seasons.js';
import { range } from '../../src/games/grid.js';
import { seededRandom } from '../../src/games/random.js';
import { STARS } from '../../src/games/stars/game.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import { keyIn } from '../../src/records/kind.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { openBackend } from '../../src/store/open.js';
import { StoreFailure } from '../../src/store/storage.js';
import { seated } from '../../src/tables/plan.js';
import { stateOf } from '../../src/tables/state.js';
import { ManualClock } from '../support/manual-clock.js';
import { STORES } from '../support/stores.js';

const person = fc.nat(3);
/** The process dies after so many writes, if the step makes that many. */
const kill = fc.nat(12);
const anyStep = fc.oneof(
  { weight: 6, arbitrary: fc.record({ do: fc.constant('game'), person, other: fc.nat(2) }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('void'), game: fc.nat(), kill }) },
  fc.record({ do: fc.constant('refund'), person, kill }),
  fc.record({ do: fc.constantFrom('forget', 'season'), person }),
);

const RUNS = { SQLite: 25, Redis: 5, PostgreSQL: 5 };

for (const { name, isInstalled, start } of STORES)
  it.skipIf(!isInstalled)(
    `voiding takes back exactly what games gave, through kills, on ${name}`,
    async () => {
      const store = await start();
      const backend: any = await openBackend(store.directUrl ?? store.url);
      const storage = new KeyvStorage(backend, 'bot');
      onTestFinished(() => storage.close().then(() => store.close()));
      const replace = backend.replace.bind(backend);
      let [writesLeft, serial, kills] = [Infinity, 0, 0];
      vi.spyOn(backend, 'replace').mockImplementation((...args) =>
        writesLeft-- > 0 ? replace(...args) : Promise.reject(new Error('killed')),
      );
      const services = offlineServices(
        createApp(),
        storage,
        new ManualClock(),
        pino({ enabled: false }),
      );
      const { tables, records } = services;

      async function live(steps) {
        const scopeId = String(++serial);
        const people = range(4).map((index) => `${10n ** 17n + BigInt(10 * serial + index)}`);
        const from = (id): any => ({
          scopeId,
          channelId: '1',
          interactionId: String(++serial),
          language: 'en',
          canPost: true,
          person: { id, isAdmin: false, hasRole: () => false },
        });
        /** What each game gave, as it said at the time. A forgotten person is taken out of it. */
        const games: { id: string; season: number; gave: Map<string, any>; voidIn?: number }[] = [];
        let season = 1;

        async function play(winner, loser) {
          const [id, setup] = [`g${++serial}`, STARS.challengeSetup!(seededRandom(serial))];
          const sides = [seated(winner), seated(loser)] as const;
          let table: any = await tables.open(from(winner), {
            id,
            game: STARS,
            setup,
            sides,
            clock: 0,
            language: 'en',
            rated: true,
          } as any);
          for (const userId of [winner, loser]) {
            const { y, x, dir } = scoringPicks(stateOf(table))[0]!;
            table = await tables.act(table, from(userId), {
              kind: 'move',
              choices: [{ y, x, dir }],
            });
          }
          await tables.settle(await tables.act(table, from(loser), { kind: 'resign' }));
          await tables.close(table);
          const { changes } = (await tables.get(table))!.settlement!;
          const gave = changes.map(
            ({ userId, before, after }) =>
              [userId, { points: after.value - before.value, won: userId === winner }] as const,
          );
          games.push({ id, season, gave: new Map(gave) });
        }

        /** What was stored is finished after the kill, and what was not is asked for again. */
        async function throughKill(writes, work) {
          const attempt = async () => {
            for await (const _ of (await work()).updates ?? []);
          };
          writesLeft = writes;
          const hasFailed = await attempt().then(
            () => false,
            (error) => error instanceof StoreFailure || unlessRefused(error),
          );
          writesLeft = Infinity;
          kills += Number(hasFailed === true);
          for (const address of await records.atLeast('open', records.openIn(scopeId)))
            if (address.startsWith('voiding')) await finishVoiding(keyIn(address), services);
          await attempt().catch(unlessRefused);
        }

        for (const step of steps) {
          const userId = people[step.person]!;
          const game = games[step.game % games.length];
          if (step.do === 'game') await play(userId, people[(step.person + 1 + step.other) % 4]);
          else if (step.do === 'void' && game) {
            await throughKill(step.kill, () => voidGameNow(from('9'), services, [game.id]));
            game.voidIn ??= season;
          } else if (step.do === 'refund') {
            await throughKill(step.kill, () => refundNow(from('9'), services, [userId, season]));
            for (const one of games)
              if (one.season === season && one.gave.get(userId)?.won) one.voidIn ??= season;
          } else if (step.do === 'forget') {
            await forget(userId, services);
            for (const one of games) one.gave.delete(userId);
          } else if (step.do === 'season') await endSeason(from('9'), season++, services);
        }

        for (const userId of people) {
          const player = await records.of(PLAYER_RECORD).get(playerKey(scopeId, userId));
          const own = games.filter(({ gave }) => gave.has(userId));
          const results = own
            .filter(({ voidIn }) => !voidIn)
            .map(({ gave }) => gave.get(userId).won);
          const wins = results.filter(Boolean).length;
          expect(player?.tallies.stars ?? NO_GAMES).toEqual({
            wins,
            draws: 0,
            losses: results.length - wins,
          });
          for (const number of range(season).map((index) => index + 1)) {
            const standing = own.filter((one) => one.season === number && one.voidIn !== number);
            const { rating, trial } = seasonOf(player, number);
            const points = standing.reduce((sum, { gave }) => sum + gave.get(userId).points, 0);
            expect(rating?.value ?? 1500).toBeCloseTo(1500 + points, 6);
            // Whoever has a place has no trial, and at least five games.
            expect(standing.length).toBe(trial ? trial.games : Math.max(5, standing.length));
          }
        }
      }

      await fc.assert(fc.asyncProperty(fc.array(anyStep, { minLength: 8, maxLength: 24 }), live), {
        numRuns: RUNS[name],
      });
      expect(kills).toBeGreaterThan(2);
    },
  );
