import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { LoopbackMessage } from '../tests/support/loopback/messages.js';
import type { Person } from '../tests/support/loopback/person.js';
import { isOver } from '../tests/support/play.js';
import { startProcess, temporaryFolder } from './harness.js';

const GAMES = 25;
const MENU = 2;
/** Opening it, two rows, and closing it. */
const SWAP_MENU = 4;
const PATIENCE_MS = 30_000;

async function waitFor<Value>(find: () => Value | undefined | false) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const found = find();
    if (found) return found;
  }
  throw new Error('The bot stopped answering');
}

/** A member who has never played: from `/help` to the result, always taking the first pick offered. */
async function playFirstGame(member: Person, swaps: boolean) {
  await member.type('/help');
  await member.press('Play the computer');
  const thread = await waitFor(() => member.channel.threads[0]);
  const person = member.in(thread);
  // That button, and opening the thread.
  let taps = 2;
  let toFirstMove: number | undefined;
  let lines = 0;
  const pickFrom = (message: LoopbackMessage) =>
    person.choose('Choose a pick', message.control('Choose a pick').options[0].value, message);

  for (;;) {
    const board = await waitFor(() => {
      const latest = thread.messages.at(-1);
      return latest && (isOver(latest) || latest.control('Choose a pick')) && latest;
    });
    if (isOver(board)) break;
    // With a picture there is no code block, so one that was sent in its place counts in full.
    if (toFirstMove) lines = Math.max(lines, board.text.split('\n').length);
    if (swaps && board.control('two rows')) {
      await pickFrom(await person.choose('two rows', [0, 1], board));
      taps += SWAP_MENU;
    } else await pickFrom(board);
    taps += MENU;
    toFirstMove ??= taps;
  }
  await sleep(200);
  return {
    'Taps from /help to a first move': toFirstMove!,
    'Taps in the game': taps - 2,
    'Public messages left': thread.messages.length + member.channel.messages.length,
    'Most lines of text mid-game': lines,
  };
}

const discord = await LoopbackDiscord.start();
const guild = discord.guild([]);
const newcomers = (name: string) =>
  Array.from({ length: GAMES }, (_, index) => guild.channel().person(`${name}${index}`));
const [pickers, swappers] = [newcomers('picker'), newcomers('swapper')];
const bot = await startProcess(discord, `sqlite://${join(temporaryFolder(), 'store.sqlite')}`);

for (const [title, people, swaps] of [
  ['Never swapping', pickers, false],
  ['Swapping with every Master', swappers, true],
] as const) {
  const games = await Promise.all(people.map((person) => playFirstGame(person, swaps)));
  console.log(`${title}, ${GAMES} games: median (range)`);
  for (const measure of Object.keys(games[0]!)) {
    const values = games.map((game) => game[measure]).toSorted((a, b) => a - b);
    console.log(`  ${measure}: ${values[(GAMES - 1) / 2]} (${values[0]} to ${values.at(-1)})`);
  }
}
await bot.kill('SIGTERM');
await discord.close();
if (discord.rest.violations.length > 0) throw new Error(discord.rest.violations.join('\n'));
