import { isLive, resultOf, sideToMove, stateOf } from './state.js';
import { isStopped, type SideIndex, type Table } from './table.js';

/** What anyone may know of a table, as plain data. It names nobody, and hides a lobby's board. */
export interface PublicState extends Pick<Table, 'id' | 'revision' | 'position'> {
  readonly game: string;
  readonly start: object | undefined;
  /** Those that lead from the start to the state. */
  readonly moves: readonly object[];
  readonly state: object | undefined;
  readonly sideToMove: SideIndex | undefined;
  readonly result: SideIndex | 'draw' | undefined;
  readonly legalMoves: readonly object[];
}

export function publicStateOf(table: Table): PublicState {
  const { id, revision, position, game, lobby } = table;
  const state = stateOf(table);
  return {
    id,
    revision,
    position,
    game: game.name,
    start: lobby ? undefined : game.publicState(game.start(table.setup)),
    // The schema leaves out who made each.
    moves: table.log.map((entry) => game.moveSchema.parse(entry)),
    state: lobby ? undefined : game.publicState(state),
    sideToMove: sideToMove(table),
    result: resultOf(table),
    legalMoves: isLive(table) && !isStopped(table) ? game.legalMoves(state) : [],
  };
}
