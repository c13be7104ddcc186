import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import type { LoopbackMessage } from '../tests/support/loopback/messages.js';
import type { Person } from '../tests/support/loopback/person.js';
import { isOver, longestNumber } from '../tests/support/play.js';
import { startProcess, temporaryFolder } from './harness.js';

const GAMES = 25;
/** A screen of 390 px leaves 270 for text, whose letters are about 7.5 px wide. */
const CHARACTERS_A_LINE = 36;
const PATIENCE_MS = 30_000;

async function waitFor<Value>(find: () => Value | undefined | false) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const found = find();
    if (found) return found;
  }
  throw new Error('The bot stopped answering');
}

/** As it wraps between words, for someone whose name has ten letters. An emoji is as wide as three. */
function linesOnAPhone(text: string) {
  const shown = text
    .replace(/<@\d+>/g, '@tenletters')
    .replace(/\*\*|^-# /gm, '')
    .replace(/\p{Emoji_Presentation}/gu, 'xxx');
  return shown.match(new RegExp(`[^ \\n].{0,${CHARACTERS_A_LINE - 1}}(?= |$)`, 'gm'))!.length;
}

/** A member who has never played: from `/help` to the result, always taking the longest pick. */
async function playFirstGame(member: Person, swaps: boolean) {
  await member.type('/help');
  await member.press('Play the computer');
  const thread = await waitFor(() => member.channel.threads[0]);
  const person = member.in(thread);
  // That button, and opening the thread.
  let taps = 2;
  let toFirstMove: number | undefined;
  let lines = 0;
  const press = (label: string, message: LoopbackMessage) => (taps++, person.press(label, message));

  for (;;) {
    const board = await waitFor(() => {
      const latest = thread.messages.at(-1);
      return latest && (isOver(latest) || latest.control('1')) && latest;
    });
    if (isOver(board)) break;

    if (toFirstMove) lines = Math.max(lines, linesOnAPhone(board.text));
    let shown = board;
    if (swaps && board.control('Swap'))
      for (const label of ['Swap', 'Row 0', 'Row 1']) shown = await press(label, shown);
    const answer = await press(longestNumber(shown), shown);
    if (answer.control('Pick anyway')) await press('Pick anyway', answer);
    toFirstMove ??= taps;
  }
  await sleep(200);
  return {
    'Taps from /help to a first move': toFirstMove!,
    'Taps in the game': taps - 2,
    'Public messages left': thread.messages.length + member.channel.messages.length,
    'Most lines of text mid-game, wrapped': lines,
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
