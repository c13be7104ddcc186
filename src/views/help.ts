import { controlId, HELP_PAGES, type HelpPage } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import { drawGrid } from '../games/grid.js';
import { codeBlock, lines } from './markdown.js';
import { GAME_TITLES } from './names.js';

const PAGE_TITLES: Readonly<Record<HelpPage, string>> = {
  ...GAME_TITLES,
  commands: 'Commands',
  computer: 'On your own',
};

const PAGES: Readonly<Record<HelpPage, string>> = {
  stars: lines(
    '**Star Pickers** (`/start stars`)',
    'Each letter is a star. The team that takes more of them wins.',
    codeBlock(drawGrid(['ABBB', 'ACCD'])),
    'A pick takes a run of one letter, going right or down. `/pick y:0 x:1` takes BBB, and `/pick y:0 x:0 dir:v` takes AA. Or tap the menu under the board.',
    'Sith, then Jedi, pick three times:',
    '1. **Youngling**: up to 3, across',
    '2. **Padawan**: up to 6, either way',
    '3. **Master**: any length, and may first `/swap` two rows',
    'For dice and `/roll`, see Ring Race.',
  ),
  ring: lines(
    '**Ring Race** (`/start ring`)',
    'Twelve cells form a ring. Both pawns start at the top left.',
    codeBlock(lines('> > > > > v', '^ < < < < <')),
    'A follows the arrows, and B goes the other way. Take turns to `/roll` a die and move that far.',
    'Land on a vacant cell (`-`) and it is yours for good. The first to own 7 wins, and 6–6 is a draw.',
    'It is all luck, so “Roll for me” can play your turns while you watch.',
  ),
  computer: lines(
    '**On your own**',
    '`/start stars computer:jedi` plays the computer. Its `level`:',
    '`easy` takes the runs it notices',
    '`medium` takes the most it can',
    '`hard` looks a little ahead',
    '`expert` is full strength. From about the last 24 stars its moves are usually proven best, if nobody misses on purpose; earlier ones are estimates.',
    '`/hint` suggests a move, in unrated games',
    '`/review` shows where a game turned',
    '`/puzzle` is one new board a day',
  ),
  commands: lines(
    '**Playing**',
    '`/pick` `/swap` `/roll` make a move',
    '`/board` brings the game back into view',
    '`/join` `/leave` share a side',
    '`/resign` gives up, once most of your side agree',
    '`/replay` `/stats` `/leaderboard` look back; `/forget` erases you',
    '**Hosting**',
    '`/start` begins a game. Try `mode:fair`, `board:random` or `clock:60`',
    '`/reset` ends it at once',
    '`/settings` sets team roles, who may host, and defaults',
  ),
};

export function helpMessage(page: HelpPage): Message {
  const others = HELP_PAGES.filter((other) => other !== page);
  return {
    text: PAGES[page],
    controls: [
      others.map((other) => ({ id: controlId('help', other), label: PAGE_TITLES[other] })),
    ],
  };
}
