import { Board } from '../../src/games/stars/rules/board.js';
import type { LoopbackMessage } from './loopback/messages.js';
import type { Person } from './loopback/person.js';

/** Types one of the sample game's picks, after its swap if it has one. */
export async function typeMove(person: Person, { swap, y, x, dir }: any) {
  if (swap) await person.type(`/swap ${swap.join(' ')}`);
  return person.type(`/pick ${y} ${x} ${dir}`);
}

/** Gives what follows a tapped pick, which may first be asked about. */
export function insist(person: Person, answer: LoopbackMessage) {
  return answer.control('Pick anyway') ? person.press('Pick anyway', answer) : answer;
}

/** Reads a picture board as a person would, and gives the number of its longest pick. */
export function longestNumber({ rows, numbered, text }: LoopbackMessage) {
  const most = Number(/Up to (\d+)/.exec(text)?.[1] ?? Infinity);
  const starsOf = (pick: string) => {
    const [y, x, dir] = pick.split(',');
    return new Board(rows!).runLength(Number(y), Number(x), most, dir === 'v');
  };
  return Object.keys(numbered).toSorted(
    (a, b) => starsOf(numbered[b]!) - starsOf(numbered[a]!),
  )[0]!;
}

/** Makes a move by the menus, which on a picture board are behind Other picks. */
export async function tapMove(person: Person, { swap, y, x, dir }: any) {
  if (person.channel.messages.at(-1)?.control('Other picks'))
    await person.press('Other picks', person.channel.latest);
  if (swap) await person.choose('choose two rows', swap);
  await person.choose('choose a row', y);
  return person.choose(dir === 'h' ? 'Pick across' : 'Pick down', swap ? `${y},${x},${dir}` : x);
}

export function firstStar(board: LoopbackMessage) {
  const y = board.rows!.findIndex((row) => /[A-Z]/.test(row));
  return { y, x: board.rows![y]!.search(/[A-Z]/), dir: 'h' };
}

/** Takes the first star on the channel's newest board. */
export function pickAny(person: Person) {
  return typeMove(person, firstStar(person.channel.messages.findLast(({ rows }) => rows)!));
}

export async function pickTimes(person: Person, times) {
  for (let pick = 1; pick < times; pick++) await pickAny(person);
  return pickAny(person);
}

/** Who the board says is next, if that is one person. */
export function nextAmong(people: Person[], board: LoopbackMessage) {
  const id = /\*\*Next: .*<@(\d+)>/.exec(board.text)?.[1];
  return people.find((person) => person.id === id);
}

export const isOver = (board: LoopbackMessage) => board.text.includes('Game Over!');

/** Plays first stars until the game ends, moving the clock on whenever the computer is up. */
export async function playOut(club, people: Person[]) {
  const { channel } = people[0]!;
  while (!isOver(channel.latest)) {
    if (channel.latest.text.includes('The computer is')) await club.wait(1000);
    else
      await pickAny(
        (channel.latest.picture && nextAmong(people, channel.latest)) ||
          people[/Next: Sith/.test(channel.latest.text) ? 0 : people.length - 1]!,
      );
  }
  return channel.latest;
}

/** A rated game in which both have moved, won by `winner` when `loser` resigns. */
export async function ratedWin(host: Person, winner: Person, loser: Person) {
  await host.type('/start stars', { mode: 'fair', sith: winner, jedi: loser });
  await pickAny(winner);
  await pickAny(loser);
  return loser.type('/resign');
}

export const gameIdOf = (result: LoopbackMessage) => /Game `(\w+)`/.exec(result.firstText)![1]!;
