import { type Block, buttonRows } from '../../../chat/message.js';
import type { View } from '../../../tables/game.js';
import { dueToMove } from '../../../tables/seats/sides.js';
import { replay, resultOf, stateOf } from '../../../tables/state.js';
import { type Author, type SideIndex, SIDES } from '../../../tables/table.js';
import {
  briefMoveLine,
  cellName,
  moveLine,
  ownerName,
  personName,
  sideName,
  speaksOfPeople,
} from '../../../tables/view/names.js';
import { bold, smallPrint } from '../../../text/markdown.js';
import {
  compact,
  lines,
  say,
  sentences,
  separated,
  shortList,
  type Words,
} from '../../../text/words.js';
import {
  currentPicker,
  DEFAULT_ROUNDS,
  isSpent,
  leaderOf,
  maySwap,
  type StarsMove,
  type StarsState,
} from '../rules/game.js';
import { STANDARD_LINEUP } from '../rules/lineup.js';
import { rulesOf } from '../rules/modes.js';
import { opponentOf, TEAMS } from '../rules/pickers.js';
import { scoringPicks } from '../rules/picks.js';
import { type Setup, sideOfTeam, type StarsStep, type StarsTable, starsTaken } from '../table.js';
import { STARS_IDS } from './control-ids.js';
import { gridOf } from './grid.js';
import { playMenus } from './pick-menus.js';
import { finishButton, pictured, pictureHelp, scoreOf } from './pictured.js';
import { pickerPowers, runName, scoreLine, seatName } from './words.js';

function opening(table: StarsTable, person: Words): Words {
  if (speaksOfPeople(table)) return say('stars.startedBriefly', { person });
  const { mode, first, lineups } = table.setup;
  const note = say(`stars.mode.${mode}.note`, {
    first: sideName(table, sideOfTeam(first)),
    second: sideName(table, sideOfTeam(opponentOf(first))),
  });
  const each = SIDES.map((side) => separated([sideName(table, side), lineups[TEAMS[side]]], ' '));
  return lines(
    say('stars.started', { person }),
    smallPrint(note),
    TEAMS.some((team) => lineups[team] !== STANDARD_LINEUP) &&
      smallPrint(say('stars.lineups', { lineups: separated(each, ' · ') })),
  );
}

function describeStep(table: StarsTable, step: StarsStep): Words {
  const { entry, before } = step;
  const tell = (mover: Words): Words => {
    if ('swap' in entry)
      return say('stars.swapped', { mover, r1: entry.swap[0], r2: entry.swap[1] });
    const run = runName(before, entry);
    return run
      ? say('stars.took', { mover, run, stars: starsTaken(step) })
      : say('stars.missed', { mover, cell: cellName(entry) });
  };
  return speaksOfPeople(table)
    ? briefMoveLine(table, step, tell)
    : moveLine(entry, seatName(table, before), tell);
}

function moves(table: StarsTable, steps: readonly StarsStep[]): Words[] {
  return steps.flatMap((step, index) => {
    const { entry, before, after } = step;
    const isShared = entry.auto === 'finish';
    const isLastShared = steps[index + 1]?.entry.auto !== 'finish' || before.leg !== after.leg;
    return compact([
      isShared ? isLastShared && say('stars.sharedOut') : describeStep(table, step),
      before.leg !== after.leg &&
        say('stars.legOver', { side: sideName(table, sideOfTeam(after.team)) }),
    ]);
  });
}

function standing(table: StarsTable): Words {
  const state = stateOf(table);
  const [{ rounds }, { legs, isSuddenDeath }] = [table.setup, rulesOf(table.setup)];
  const round = say(rounds === DEFAULT_ROUNDS ? 'stars.round' : 'stars.roundOf', {
    round: state.round,
    rounds,
  });
  const progress = [
    say('stars.left', { stars: state.board.starCount }),
    isSuddenDeath && say('duel.pairs', { pairs: state.board.touchingPairs() }),
    legs > 1 ? say('stars.roundInLeg', { round, leg: state.leg, legs }) : round,
  ];
  return lines(bold(scoreLine(table, state)), separated(progress, ' · '));
}

/** Each team's first round gets a worked example; after that a reminder is enough. */
function typingHint(state: StarsState): Words {
  const goesDown = currentPicker(state).directions.includes('v');
  if (state.round > 2 || state.leg > 1)
    return say('stars.reminder', { command: `/pick y x${goesDown ? ' dir' : ''}` });
  const picks = scoringPicks(state);
  // A short run shows how picks work without giving away the best one.
  const example = picks.find(({ stars }) => stars === 2) ?? picks[0];
  const command = `/pick y:${example?.y} x:${example?.x}${goesDown ? ` dir:${example?.dir}` : ''}`;
  return say(goesDown ? 'stars.exampleEitherWay' : 'stars.exampleAcross', { command });
}

function prompt(table: StarsTable, side: SideIndex): Words {
  const state = stateOf(table);
  return lines(
    say('table.next', {
      seat: seatName(table, state),
      who: ownerName(dueToMove(table, side), table),
    }),
    sentences(pickerPowers(state), maySwap(state) && say('stars.maySwap')),
  );
}

function controls(table: StarsTable): Block[] {
  return [...playMenus(table, STARS_IDS), ...buttonRows(compact([finishButton(table)]))];
}

function haulName({ by, auto }: Author): Words {
  if (by) return personName(by);
  if (auto === 'computer') return say('name.computer');
  return say(auto === 'finish' ? 'stars.haul.singles' : 'stars.haul.standIn');
}

/** What each person took, a line for each side that took anything. */
function hauls(table: StarsTable, listLength: number): Words[] {
  if (resultOf(table) === undefined) return [];
  return SIDES.flatMap((side) => {
    const shares = new Map<string | undefined, { name: Words; stars: number }>();
    for (const step of replay(table).steps.filter((one) => one.side === side)) {
      const who = step.entry.by ?? step.entry.auto;
      const stars = (shares.get(who)?.stars ?? 0) + starsTaken(step);
      shares.set(who, { name: haulName(step.entry), stars });
    }
    const ranked = [...shares.values()]
      .toSorted((a, b) => b.stars - a.stars)
      .map(({ name, stars }) => separated([name, String(stars)], ' '));
    return ranked.length > 0
      ? [say('stars.haul', { side: sideName(table, side), shares: shortList(ranked, listLength) })]
      : [];
  });
}

/** Why a game that was played out ended, and whether a duel's tie-break decided it. */
function ending(table: StarsTable): Words | undefined {
  const state = stateOf(table);
  if (!state.over) return undefined;
  if (!rulesOf(table.setup).isSuddenDeath)
    return say(state.board.starCount === 0 ? 'stars.noStarsLeft' : 'duel.roundLimit');
  return sentences(
    say(isSpent(table.setup, state.board) ? 'duel.noPairs' : 'duel.roundLimit'),
    !leaderOf(state) && say('duel.tieBreak', { side: sideName(table, sideOfTeam(state.team)) }),
  );
}

export const view: View<Setup, StarsMove, StarsState> = {
  title: say('stars.title'),
  sideNames: [say('stars.team.sith'), say('stars.team.jedi')],
  moveCommand: '/pick',
  help: [
    say('stars.help.intro'),
    { kind: 'grid', rows: ['ABBB', 'ACCD'] },
    say('stars.help.rules'),
  ],
  helpPage: ({ setup }) => (rulesOf(setup).isSuddenDeath ? 'duel' : undefined),
  grid: gridOf,
  opening,
  move: describeStep,
  moves,
  pictured,
  pictureHelp,
  score: scoreOf,
  learnButton: { id: STARS_IDS.learn(0), label: say('learn.button') },
  hintButton: ({ id }) => ({ id: STARS_IDS.hint(id), label: say('hint.button') }),
  standing,
  prompt,
  instruction: (table) => typingHint(stateOf(table)),
  computerIsMoving: (side) => say('stars.thinking', { side }),
  controls,
  ending,
  summary: hauls,
  bestGain: (stars) => say('stars.bestPick', { stars }),
};
