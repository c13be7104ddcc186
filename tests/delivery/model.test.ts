import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { ModelWorld, type Outcome } from './model-world.js';
import type { ChangeName } from './toy.js';

const RUNS = Number(process.env.MODEL_RUNS ?? 150);

/** Runs that once failed, and that few seeds come upon. */
const EXAMPLES: any[] = [
  [
    { hasHistory: false, hasSlowStore: true },
    [
      ['write', 1, 'move'],
      ['finish', 0, 'works'],
      ['write', 1, 'move'],
      ['finish', 1, 'failsAfter'],
    ],
  ],
  [
    { hasHistory: false, hasSlowStore: false },
    [
      ['request', 0, 'move', false],
      ['request', 0, 'touch', false],
      ['finish', 0, 'works'],
      ['finish', 0, 'works'],
      ['finish', 0, 'failsAfter'],
      ['request', 0, 'ask', true],
      ['finish', 0, 'works'],
      ['finish', 0, 'failsAfter'],
    ],
  ],
];

const channel = fc.constantFrom(0, 0, 0, 1);
const change = fc.constantFrom<ChangeName>(
  ...(['move', 'move', 'move', 'touch', 'touch', 'ask', 'answer', 'setAlarm', 'end'] as const),
);
const outcome = fc.constantFrom<Outcome>('works', 'works', 'works', 'failsBefore', 'failsAfter');
const step = (weight: number, name: keyof typeof STEPS, ...args: fc.Arbitrary<unknown>[]) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
});

const STEPS = {
  write: (world: ModelWorld, index, name) => world.write(world.channels[index]!, name),
  request: (world: ModelWorld, index, name, isTap) =>
    world.request(world.channels[index]!, name, isTap),
  finish: (world: ModelWorld, index, how) => world.finish(index, how),
  wait: (world: ModelWorld, span) => world.wait(span),
  crash: (world: ModelWorld, lands) => world.crash(lands),
  heartbeat: (world: ModelWorld) => world.heartbeat(),
  block: (world: ModelWorld, index, isBlocked) =>
    Object.assign(world.channels[index]!, { isBlocked }, isBlocked && { wasBlocked: true }),
};

const anyStep = fc.oneof(
  step(4, 'write', channel, change),
  step(4, 'request', channel, fc.option(change, { nil: undefined }), fc.boolean()),
  step(24, 'finish', fc.nat(3), outcome),
  step(4, 'wait', fc.constantFrom(SECOND, 4 * SECOND, 20 * SECOND)),
  step(1, 'crash', fc.boolean()),
  step(1, 'heartbeat'),
  step(1, 'block', channel, fc.boolean()),
);

/** Everything works from here on. Only a channel that was blocked needs a request, about anything. */
async function comeToRest(world: ModelWorld) {
  const drain = async () => {
    await world.settle();
    for (let calls = 0; world.calls.length > 0; calls++) {
      expect(calls, 'calls with no time passing').toBeLessThan(500);
      await world.finish(0, 'works');
      await world.settle();
    }
  };
  for (const one of world.channels) one.isBlocked = false;
  await drain();
  await world.wait(MINUTE, drain);
  for (const one of world.channels) if (one.wasBlocked) world.request(one, undefined, false);
  await drain();
  await world.wait(MINUTE, drain);
}

it('keeps channels true to their records, whatever fails and in whatever order things end', async () => {
  const setting = fc.record({ hasHistory: fc.boolean(), hasSlowStore: fc.boolean() });
  const steps = fc.array(anyStep, { maxLength: 80, size: 'max' });
  const seen = { closed: 0, messages: 0 };
  await fc.assert(
    fc.asyncProperty(setting, steps, async (given, all) => {
      const world = new ModelWorld(given);
      try {
        for (const [name, ...args] of all) {
          await (STEPS[name] as (...values: unknown[]) => unknown)(world, ...args);
          await world.settle();
        }
        await comeToRest(world);
        expect(world.faults).toEqual([]);
        for (const one of world.channels) {
          const toy = await world.stored(one);
          if (!toy) continue;
          expect(world.differences(one, toy)).toEqual([]);
          expect(toy.dueAt, 'an alarm that never rang').toBeUndefined();
          expect(toy.isClosed, 'whether it closed').toBe(toy.isOver);
          seen.closed += Number(toy.isClosed ?? false);
          seen.messages += one.messages.length;
        }
        expect(world.isIdle, 'nothing left running').toBe(true);
      } finally {
        await world.close();
      }
    }),
    { numRuns: RUNS, examples: EXAMPLES },
  );
  expect(seen.closed).toBeGreaterThan(RUNS / 10);
  expect(seen.messages).toBeGreaterThan(3 * RUNS);
});
