import { format } from './format.js';
import { ENGLISH } from './languages.js';
import type { Values } from './words.js';

/** What only the terminal says. It stays English, and scripts rely on the console games' lines. */
const TERMINAL = {
  'play.welcome':
    'Type /play to play the computer, /learn for five short lessons, /help for the rules, and quit to leave.\nAfter /start stars or /start ring you play every side. To use a [numbered] button or menu, type its number. A row and a column, as in 1,5 or 0,1,v, is a pick.\n',
  'play.stillOn': 'Your last game is still on. /reset ends it.\n',
  'play.menu': '[{number}] {prompt} (type {example})',
  'play.saved': 'Saved {name}: {description}',
  'play.notSaved': 'Could not save {name} ({cause}): {description}',

  // Typing mistakes
  'typing.noControl': 'There is no control [{number}]. /board shows the game again.',
  'typing.button': '[{number}] is a button: type just {number}.',
  'typing.menu':
    '[{number}] is a menu: type {number}, then {count, plural, one {one} other {two}} of these: {values}',
  'typing.noCommand': 'There is no command /{name}. These exist: {known}',
  'typing.subcommand': 'Type {known}.',
  'typing.options':
    '{count, plural, =0 {This command has no options.} other {The options are: {names}.}}',
  'typing.noOption': 'There is no option {name}. {options}',
  'typing.missing': '{name} is missing. {options}',
  'typing.tooMuch': '"{text}" is too much. {options}',
  'typing.integer': '{name} must be a whole number of at most 15 digits, not "{text}".',
  'typing.choice': '{name} must be one of {choices}, not "{text}".',
  'typing.file': 'The file {path} could not be opened.',
  'typing.person':
    '{name} takes a role or a person, and there is only you at this table. Leave it out, and give other options by name, as name:value.',

  // The console games
  'console.invalid': 'Invalid input: {advice}',
  'console.inputEnded': 'The input ended before the game did.',
  'console.draw': 'Draw game!',
  'console.askFile': 'Enter board file name: ',
  'console.noFile': 'File could not be opened',
  'console.askRounds': 'How many rounds to play? ',
  'console.badRounds': 'enter a whole number, 1 or more.',
  'console.initialBoard': 'Initial board:',
  'console.round': 'Round {round}:',
  'console.score': 'Score: Jedi {jedi} vs. Sith {sith}',
  'console.starsLeft': 'Stars left: {stars}',
  'console.askSwap': 'Swap rows? ',
  'console.badSwap': 'enter n, or y and two rows, such as y 0 1.',
  'console.badRow': 'the rows are 0 to {last}.',
  'console.askPick': 'Enter (y, x): ',
  'console.askPickAndDirection': 'Enter (y, x, h/v): ',
  'console.badPick': 'enter the row and the column as whole numbers, such as {example}.',
  'console.badDirection': 'Invalid input for direction!',
  'console.gameOver': 'Game Over!',
  'console.teamWins': '{team} wins!',
  'console.askSeed': 'Enter seed: ',
  'console.badSeed': 'the seed is a whole number.',
  'console.seedHash': 'SHA-256 of the seed: {hash}',
  'console.rolled': 'Player {id} rolled {die}',
  'console.playerWins': 'Player {id} wins!',
  'console.badDie': '--dice takes rolls from 1 to 6, such as 5,2,4, and "{word}" is not one.',
  'console.diceRanOut': 'The dice ran out before the game ended: give more rolls.',
} as const;

export function terminalText<Name extends keyof typeof TERMINAL>(
  key: Name,
  ...values: Values<typeof TERMINAL, Name>
): string {
  return format(TERMINAL[key], ENGLISH, (values as object[])[0]);
}
