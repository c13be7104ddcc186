import { bareWords } from '../chat/typed.js';
import { SetupError } from '../config/setup-error.js';
import { spaced } from '../games/grid.js';
import { ok, unwrap } from '../games/result.js';
import { dieFor, seedHash } from '../games/ring/rules/dice.js';
import { NEW_RING_STATE, playRoll } from '../games/ring/rules/game.js';
import { terminalText } from '../text/terminal.js';
import { Dialogue, invalid, isInteger } from './dialogue.js';

type Dice = (index: number) => number;

export async function playRingConsole(rolls: string | undefined): Promise<void> {
  const dice = rolls === undefined ? await askForSeed() : listedDice(rolls);
  let state = NEW_RING_STATE;
  for (let index = 0; !state.outcome; index++) {
    const die = dice(index);
    console.log(terminalText('console.rolled', { id: state.toMove, die }));
    state = unwrap(playRoll(state, die));
    console.log(state.board.rows.map(spaced).join('\n'));
  }
  console.log(
    state.outcome === 'draw'
      ? terminalText('console.draw')
      : terminalText('console.playerWins', { id: state.outcome }),
  );
}

async function askForSeed(): Promise<Dice> {
  const seed = await new Dialogue().insist(terminalText('console.askSeed'), ([word, ...extra]) =>
    isInteger(word) && extra.length === 0
      ? ok(BigInt(word))
      : invalid(terminalText('console.badSeed')),
  );
  console.log(terminalText('console.seedHash', { hash: seedHash(seed) }));
  return (index) => dieFor(seed, index);
}

function listedDice(list: string): Dice {
  const words = bareWords(list)
    .split(/[\s,]+/)
    .filter(Boolean);
  const stray = words.find((word) => !/^[1-6]$/.test(word));
  if (stray !== undefined) {
    throw new SetupError(terminalText('console.badDie', { word: stray }));
  }
  return (index) => {
    if (index < words.length) return Number(words[index]);
    throw new SetupError(terminalText('console.diceRanOut'));
  };
}
