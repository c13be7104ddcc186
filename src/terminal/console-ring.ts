import { SetupError } from '../config/setup-error.js';
import { ok, unwrap } from '../games/result.js';
import { dieFor, seedHash } from '../games/ring/dice.js';
import { NEW_RING_GAME, playRoll } from '../games/ring/game.js';
import { spaced } from '../views/names.js';
import { Dialogue, invalid, isInteger } from './dialogue.js';

type Dice = (index: number) => number;

export async function playRingConsole(rolls: string | undefined): Promise<void> {
  const dice = rolls === undefined ? await askForSeed() : listedDice(rolls);
  let game = NEW_RING_GAME;
  for (let index = 0; !game.outcome; index++) {
    const die = dice(index);
    console.log(`Player ${game.toMove} rolled ${die}`);
    game = unwrap(playRoll(game, die));
    console.log(game.board.rows.map(spaced).join('\n'));
  }
  console.log(game.outcome === 'draw' ? 'Draw game!' : `Player ${game.outcome} wins!`);
}

async function askForSeed(): Promise<Dice> {
  const seed = await new Dialogue().insist('Enter seed: ', ([word, ...extra]) =>
    isInteger(word) && extra.length === 0
      ? ok(BigInt(word))
      : invalid('the seed is a whole number.'),
  );
  console.log(`SHA-256 of the seed: ${seedHash(seed)}`);
  return (index) => dieFor(seed, index);
}

function listedDice(list: string): Dice {
  const words = list.split(/[\s,]+/).filter(Boolean);
  const stray = words.find((word) => !/^[1-6]$/.test(word));
  if (stray !== undefined) {
    throw new SetupError(
      `--dice takes rolls from 1 to 6, such as 5,2,4, and "${stray}" is not one.`,
    );
  }
  return (index) => {
    if (index < words.length) return Number(words[index]);
    throw new SetupError('The dice ran out before the game ended: give more rolls.');
  };
}
