import { buttonRow, type Message } from '../../chat/message.js';
import { languageOf } from '../../text/languages.js';
import { smallPrint } from '../../text/markdown.js';
import { say, shortList, spanWords } from '../../text/words.js';
import { helpPageOf } from '../game.js';
import { type Entrant, SIDES, type Table } from '../table.js';
import { TABLE_IDS } from './control-ids.js';
import { ownerName, personName, sideName } from './names.js';

const NAMED = 50;

/** It shows no board, so that nobody can study a rated one before the clock runs. */
export function lobbyMessage(table: Table, lobby: readonly Entrant[]): Message {
  const { id, game, sides, clock } = table;
  const people = shortList(
    lobby.map((one) => personName(one.id)),
    NAMED,
  );
  return {
    blocks: [
      say('lobby.heading', { game: game.view.title }),
      ...SIDES.map((side) => {
        const { owner } = sides[side];
        const about = { side: sideName(table, side), owner: ownerName(owner, table) };
        if (owner.kind === 'role')
          return owner.id !== table.scopeId && say('lobby.roleSide', about);
        return (
          owner.kind !== 'open' && say('table.team', { side: about.side, people: about.owner })
        );
      }),
      lobby.length > 0 ? say('lobby.waiting', { count: lobby.length, people }) : say('lobby.empty'),
      smallPrint(say('lobby.terms', { clock, time: spanWords(clock) })),
      buttonRow(
        { id: TABLE_IDS.enter(id), label: say('button.enter'), style: 'primary' },
        { id: TABLE_IDS.leave(id), label: say('button.leave') },
        { id: TABLE_IDS.begin(id), label: say('button.start') },
        { id: TABLE_IDS.help(helpPageOf(table)), label: say('button.help') },
      ),
    ],
    language: languageOf(table.language),
    summary: [],
  };
}
