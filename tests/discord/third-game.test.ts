import { expect, it } from 'vitest';
import { z } from 'zod';
import { createApp, GAMES } from '../../src/app/app.js';
import { readGameFile } from '../../src/features/history/game-file.js';
import { defineCommand } from '../../src/handlers/define.js';
import { defineStart } from '../../src/handlers/feature.js';
import { CLOCK_OPTION, computerOption } from '../../src/handlers/start-options.js';
import { act } from '../../src/handlers/tables/act.js';
import { defineGame } from '../../src/tables/game.js';
import { stateOf } from '../../src/tables/state.js';
import { moveLine, sideName } from '../../src/tables/view/names.js';
import { SECOND } from '../../src/tasks/clock.js';
import { separated } from '../../src/text/words.js';
import { expectRefusal, openClub } from '../support/club.js';
import { gameIdOf } from '../support/play.js';

const words = (...parts) => separated(parts, ' ');

/** Take one or two sticks; whoever takes the last wins. Nothing outside this file knows of it. */
const NIM = defineGame<{ sticks: number }, { take: number }, { left: number; turn: 0 | 1 }>({
  name: 'nim',
  rulesVersion: 7,
  setupSchema: z.object({ sticks: z.int() }),
  moveSchema: z.object({ take: z.int() }),
  sideOptions: ['left', 'right'],
  takesSkill: false,
  start: ({ sticks }) => ({ left: sticks, turn: 0 }),
  play: ({ left, turn }, { take }) => ({ left: Math.max(0, left - take), turn: turn ? 0 : 1 }),
  sideToMove: ({ left, turn }) => (left > 0 ? turn : undefined),
  winner: ({ turn }) => (turn ? 0 : 1),
  legalMoves: () => [{ take: 1 }, { take: 2 }],
  moveFor: (_table, choice) => choice as { take: number },
  publicState: (state) => state,
  isRatable: () => true,
  standIn: () => ({ take: 1 }),
  view: {
    title: 'Nim',
    sideNames: ['Left', 'Right'],
    moveCommand: '/take',
    help: ['Take the last stick.'],
    grid: (table) => ({
      kind: 'grid',
      rows: ['I'.repeat(stateOf(table).left).padEnd(table.setup.sticks, '.')],
    }),
    opening: (_table, starter) => words(starter, 'lays out the sticks.'),
    move: (table, { entry, side }) =>
      moveLine(entry, sideName(table, side), (mover) => words(mover, `drew ${entry.take}.`)),
    standing: (table) => `${stateOf(table).left} sticks`,
    prompt: (table, side) => words('Next:', sideName(table, side)),
    computerIsMoving: () => 'Counting…',
    controls: () => [],
    summary: () => [],
  },
  file: {
    writeSetup: ({ setup }) => setup,
    writeMove: ({ take }) => String(take),
    readSetup: (field) => ({ sticks: Number(field('sticks')) }),
    readMove: ([take]) => ({ take: Number(take) }),
  },
});

const app = createApp(
  [
    ...GAMES,
    {
      game: NIM,
      start: defineStart({
        description: 'Nim',
        options: {
          left: { type: 'mentionable', description: 'Left' },
          right: { type: 'mentionable', description: 'Right' },
          computer: computerOption(NIM),
          clock: CLOCK_OPTION,
        },
        plan: async () => ({ setup: { sticks: 5 } }),
      }),
    },
  ],
  [
    defineCommand({
      name: 'take',
      description: 'Take sticks',
      options: { take: { type: 'integer', description: 'How many', required: true } },
      run: (request, services, { take }) =>
        act(request, services, { kind: 'move', choices: [{ take }] }, { game: NIM }),
    }),
  ],
);

it('plays, stores, restarts, rates and replays a game that the source has never heard of', async () => {
  const club = await openClub({ app });
  const { admin, channel, restart, wait, stored } = club;
  const [ann, bob] = [channel.person('ann'), channel.person('bob')];
  await admin.type('/start nim', { left: ann, right: bob, clock: 60 });
  expect((await ann.type('/help')).text).toBe('Take the last stick.');
  await expectRefusal(club, () => bob.type('/take 1'), 'It is Left to move');
  await expectRefusal(club, () => ann.type('/roll'), /playing Nim.*\/take/);
  expect((await ann.type('/take 1')).pings).toEqual([bob.id]);
  expect(JSON.parse(stored()).value).toMatchObject({ game: 'nim', rules: 7, log: [{ take: 1 }] });

  await restart();
  await bob.type('/take 1');
  await wait(60 * SECOND);
  expect(channel.latest.text).toMatch(/a stand-in for Left drew 1\.\n2 sticks/);
  const result = await bob.type('/take 2');
  expect(result.text).toMatch(/Right wins![^]*1662\? \(\+162\)/);
  expect(result.labels).toEqual(['Rematch', 'Replay']);

  await admin.type('/start ring');
  await restart();
  expect((await bob.type('/stats')).text).toContain('Nim: 1 won, 0 drawn, 0 lost');
  await ann.type('/replay', { game: gameIdOf(result) });
  expect((await ann.press('Next')).text).toMatch(/0 I I I I \.[^]*move 1 of 4[^]*drew 1/);
  const [file] = (await ann.press('Text file')).files;
  expect(readGameFile(file.bytes.toString(), app.games)).toMatchObject({
    value: { log: [{ take: 1 }, { take: 1 }, { take: 1 }, { take: 2 }] },
  });
});

it('lets the computer play it', async () => {
  const { admin, channel, wait } = await openClub({ app });
  await admin.type('/start nim', { computer: 'left' });
  await wait(SECOND);
  expect(channel.latest.text).toContain('🤖 Left drew 1.');
});
