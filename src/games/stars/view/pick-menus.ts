import { LRUCache } from 'lru-cache';
import {
  type Choice,
  MAX_CHOICES,
  type Menu,
  message,
  type Message,
  type Style,
} from '../../../chat/message.js';
import { stateOf } from '../../../tables/state.js';
import { cellName } from '../../../tables/view/names.js';
import type { Language } from '../../../text/languages.js';
import { render, say, sentences, type Words } from '../../../text/words.js';
import { currentPicker, type StarsState, type Swap } from '../rules/game.js';
import { type ScoringPick, scoringPicks } from '../rules/picks.js';
import { rankedPicks } from '../rules/ranking.js';
import type { StarsTable } from '../table.js';
import { pickValue, type PlayIds } from './control-ids.js';
import { gridAfterSwap } from './grid.js';
import { boardMenus, menuOfRows, rowsWithStars, swapMenu } from './menus.js';
import { pickerPowers } from './words.js';

// Menus in which one choice plays a whole pick.

const LABELS_KEPT = 5000;

/** Every text board has 25, and wording them afresh would be much of a move's work. */
const labels = new LRUCache<string, string>({ max: LABELS_KEPT });

function labelOf(pick: ScoringPick, value: string, language: Language): string {
  const { stars, dir, letter } = pick;
  const key = `${language} ${value} ${stars}${letter}`;
  const known = labels.get(key);
  if (known) return known;
  const about = { letters: letter.repeat(stars), cell: cellName(pick), stars };
  const label = render(say(`stars.choice.run.${stars === 1 ? 'single' : dir}`, about), language);
  labels.set(key, label);
  return label;
}

function menuOfPicks(id: string, prompt: Words, picks: readonly ScoringPick[]): Menu {
  const choices = picks.slice(0, MAX_CHOICES).map((pick): Choice => {
    const value = pickValue(pick);
    return { label: (language) => labelOf(pick, value, language), value };
  });
  return { kind: 'menu', id, prompt, choices };
}

function pickMenu(table: StarsTable, ids: PlayIds): Menu {
  const id = ids.take(table.id, table.position);
  return {
    ...menuOfPicks(id, say('stars.menu.pick'), rankedPicks(stateOf(table))),
    isRanked: true,
  };
}

/** The menus of a board that has no numbers. */
export function playMenus(table: StarsTable, ids: PlayIds): Menu[] {
  return [pickMenu(table, ids), ...boardMenus(table, ids, say('stars.menu.anyRow'))];
}

/** The board as a swap would leave it, with the longest picks there, or else all those of one row. */
export function swapAndPickPreview(
  table: StarsTable,
  { swap: [r1, r2] }: Swap,
  swapped: StarsState,
  style: Style,
  ids: PlayIds,
  row?: number,
): Message {
  const stamp = [table.id, table.position, r1, r2] as const;
  const menu = (list: string, prompt: Words, picks: readonly ScoringPick[]): Menu =>
    menuOfPicks(ids.swapAndTake(...stamp, list), prompt, picks);
  const menus =
    row === undefined
      ? [{ ...menu('best', say('stars.menu.pickAfterSwap'), rankedPicks(swapped)), isRanked: true }]
      : currentPicker(swapped).directions.map((dir) =>
          menu(
            dir,
            say(`stars.menu.${dir}`),
            scoringPicks(swapped).filter((pick) => pick.y === row && pick.dir === dir),
          ),
        );
  const rows = rowsWithStars(swapped.board);
  return message(
    gridAfterSwap(table, { swap: [r1, r2] }, style),
    sentences(say('stars.previewPick', { r1, r2 }), pickerPowers(swapped)),
    ...menus,
    menuOfRows(ids.swappedRow(...stamp), say('stars.menu.anyRow'), rows, 1),
    swapMenu(table, ids, say('stars.menu.otherSwap')),
  );
}
