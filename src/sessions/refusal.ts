import type { BoardFault } from '../games/stars/board-text/faults.js';
import type { MoveFault, Pick } from '../games/stars/game.js';
import type { LineupFault } from '../games/stars/lineup.js';
import type { Session, SideIndex, StarsSession } from './session.js';

/** Why a person has no place on a side. */
export type Exclusion = 'playsForOtherSide' | 'lacksRole' | 'sideIsClosed' | 'sideIsTaken';

export type SideRefusal = { readonly session: Session; readonly side: SideIndex } & (
  | { readonly code: 'mayNotMove' | 'mayNotJoin'; readonly why: Exclusion }
  | { readonly code: 'teammatesMove'; readonly due: string; readonly stepInAt: number }
  | { readonly code: 'alreadyJoined' | 'alreadyAsked' | 'notAsking' | 'mayNotAccept' }
  | { readonly code: 'cannotLeaveOwnSide' | 'hasNotMoved' | 'alreadyResigning' | 'sideHasPlayers' }
);

export type SetupRefusal =
  | { readonly code: 'badBoard'; readonly fault: BoardFault }
  | { readonly code: 'badLineup'; readonly option: string; readonly fault: LineupFault }
  | { readonly code: 'badName' | 'botNamed' | 'badOption'; readonly option: string }
  | {
      readonly code:
        | 'computerClash'
        | 'boardAndFile'
        | 'fileUnavailable'
        | 'sameNames'
        | 'badClock'
        | 'badRounds';
    };

export type Refusal =
  | SideRefusal
  | SetupRefusal
  | { readonly code: 'tooOften'; readonly retryAt: number }
  | { readonly code: 'noRoomForComputer' | 'ratedGame' | 'puzzleClosed' | 'puzzleMovedOn' }
  | { readonly code: 'noFinishedGame' | 'noSuchGame' | 'nothingToReview' }
  | { readonly code: 'illegalMove'; readonly fault: MoveFault }
  | { readonly code: 'miss'; readonly session: StarsSession; readonly pick: Pick }
  | { readonly code: 'gameRunning' | 'otherGame'; readonly session: Session }
  | { readonly code: 'notHost'; readonly hostRole: string | undefined }
  | { readonly code: 'noGame' | 'gameOver' | 'oldGame' | 'tooLate' | 'repeated' }
  | { readonly code: 'notAdmin' | 'notPlaying' | 'notJoined' | 'cannotPost' }
  | { readonly code: 'sameRow' | 'emptyRow' | 'runsRemain' | 'unknownControl' };

/** Thrown wherever a request turns out not to be allowed. Nothing has been written. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}
