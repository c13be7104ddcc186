import { confirmRow } from '../chat/message.js';
import { passes, Refused } from '../chat/refusal.js';
import { say } from '../text/words.js';
import { wouldForfeit } from './clock.js';
import { requireTurn } from './guards.js';
import { recordMove } from './moves.js';
import { type Actor, mayDirect, requireAllowed } from './permissions.js';
import { autoMoverOf, inviteComputer, switchAutoMove } from './seats/automatic.js';
import { startFromLobby } from './seats/lobby.js';
import { accept, join, leave, playBothSides } from './seats/membership.js';
import { answer, isPlayer, pause, propose, resume } from './seats/proposals.js';
import { remove, withdraw } from './seats/removal.js';
import { resign } from './seats/resigning.js';
import { expiryEnding, mayGoUnplayed, resetEnding } from './stakes.js';
import { type Author, type SideIndex, type Table, withSide } from './table.js';
import { TABLE_IDS } from './view/control-ids.js';
import { sideName } from './view/names.js';

/** What a person can do at a table. It is plain data, so any adapter can send it. */
export type PersonAction =
  /** Each choice is one of the game's `legalMoves`, and all are made or none. */
  | { readonly kind: 'move'; readonly choices: readonly object[] }
  | { readonly kind: 'join'; readonly side?: SideIndex }
  | { readonly kind: 'accept'; readonly side: SideIndex; readonly userId: string }
  | { readonly kind: 'remove'; readonly userId: string }
  | { readonly kind: 'playBothSides' | 'inviteComputer'; readonly side: SideIndex }
  | { readonly kind: 'begin'; readonly ratings: Readonly<Record<string, number>> }
  | { readonly kind: 'answer'; readonly number: number; readonly isAccepted: boolean }
  | { readonly kind: 'finish' | 'hint' | 'switchAutoMove' }
  | { readonly kind: 'reset'; readonly isConfirmed?: boolean }
  | { readonly kind: 'leave' | 'pause' | 'resume' | 'undo' | 'resign' };

/** What the bot does by itself. `turn` is the one that the move or the lapse is for. */
export type BotAction =
  | { readonly kind: 'computerMove'; readonly moves: readonly object[] }
  | { readonly kind: 'autoMove' | 'lapse'; readonly turn: string; readonly move: object }
  | { readonly kind: 'expire'; readonly turn: string; readonly couldPlay: boolean }
  | { readonly kind: 'withdraw'; readonly userId: string; readonly orElse: 'void' | 'resign' }
  | { readonly kind: 'end'; readonly how: 'voided' | 'channelDeleted' };

export type Action = PersonAction | BotAction;

function byPerson(table: Table, actor: Actor, action: PersonAction, now: number): Table {
  const { person } = actor;
  switch (action.kind) {
    case 'move':
      return action.choices.reduce<Table>((next, choice) => {
        requireAllowed(actor, action, next, now);
        return recordMove(next, next.game.moveFor(next, choice), { by: person.id }, now);
      }, table);
    case 'finish': {
      const moves = table.game.closingMoves?.(table) ?? [];
      // Nobody has had a turn, so the rotation stays where it was.
      return { ...withMoves(table, moves, { auto: 'finish' }, now), sides: table.sides };
    }
    case 'hint': {
      const side = requireTurn(table);
      return withSide(table, side, { hints: (table.sides[side].hints ?? 0) + 1 });
    }
    case 'switchAutoMove':
      return switchAutoMove(table, person);
    case 'join':
      return join(table, action.side, person, now);
    case 'accept':
      return accept(table, action.side, action.userId);
    case 'leave':
      return leave(table, person);
    case 'remove':
      return remove(table, action.userId, person.id);
    case 'playBothSides':
      return playBothSides(table, action.side, person.id);
    case 'inviteComputer':
      return inviteComputer(table, action.side, person.id, now);
    case 'begin':
      return startFromLobby(table, person.id, action.ratings, now);
    case 'pause':
      // A host who plays has to ask, like any other player.
      return mayDirect(table, actor) && !isPlayer(table, person)
        ? { ...pause(table, person.id), isHostsPause: true }
        : propose(table, 'pause', person, now);
    case 'resume':
      return resume(table, person.id, now);
    case 'undo':
      return propose(table, 'undo', person, now);
    case 'answer':
      return answer(table, action.number, action.isAccepted, now);
    case 'resign':
      return resign(table, person);
    case 'reset':
      return reset(table, person.id, action.isConfirmed);
  }
}

function reset(table: Table, by: string, isConfirmed: boolean = false): Table {
  const ending = resetEnding(table, by);
  if (ending.side === undefined || isConfirmed) return { ...table, ending };
  const question = say('reset.question', { side: sideName(table, ending.side) });
  throw new Refused('reset.question', question, [confirmRow(TABLE_IDS.reset(table.id))]);
}

function withMoves(table: Table, moves: readonly object[], author: Author, now: number): Table {
  return moves.reduce<Table>((next, move) => recordMove(next, move, author, now), table);
}

function byBot(table: Table, action: BotAction, now: number): Table {
  const side = requireTurn(table);
  switch (action.kind) {
    case 'computerMove':
      return withMoves(table, action.moves, { auto: 'computer' }, now);
    case 'autoMove':
      return recordMove(table, action.move, { by: autoMoverOf(table, side), auto: 'switch' }, now);
    case 'lapse':
      return wouldForfeit(table, side) || mayGoUnplayed(table)
        ? { ...table, ending: { how: 'forfeited', side } }
        : recordMove(table, action.move, { auto: 'clock' }, now);
    case 'expire':
      return { ...table, ending: expiryEnding(table, side, action.couldPlay) };
    case 'withdraw':
      return withdraw(table, action.userId, action.orElse);
    case 'end':
      return { ...table, ending: { how: action.how } };
  }
}

/** The table after an action that `requireAllowed` has passed. Throws `Refused` if the rules forbid it. */
export function applied(table: Table, actor: Actor | 'bot', action: Action, now: number): Table {
  const after =
    actor === 'bot'
      ? byBot(table, action as BotAction, now)
      : byPerson(table, actor, action as PersonAction, now);
  const absent = after.ending?.side;
  return absent !== undefined && mayGoUnplayed(table)
    ? { ...after, ending: { how: 'voided', why: 'unplayed', absent } }
    : after;
}

/** Whether an action would go through, for offering no control that would be refused. */
export function can(actor: Actor, action: PersonAction, table: Table, now: number): boolean {
  return passes(() => {
    requireAllowed(actor, action, table, now);
    applied(table, actor, action, now);
  });
}
