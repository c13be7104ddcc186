import { fail, ok, type Result } from '../../result.js';
import { Master, Padawan, type StarPicker, type Team, Youngling } from './pickers.js';

export const STANDARD_LINEUP = 'Y3 P6 M';
export const MAX_PICKERS = 6;

const PICKER_KINDS: readonly (new (team: Team, maxStars?: number) => StarPicker)[] = [
  Youngling,
  Padawan,
  Master,
];

export type LineupFault =
  | { readonly code: 'unknownPicker'; readonly word: string }
  | { readonly code: 'capNotAllowed'; readonly word: string }
  | { readonly code: 'pickerCount'; readonly count: number };

/** Reads a line-up such as `Y2 P4 M`: each picker's initial or kind, then its maxStars if any. */
export function parseLineup(text: string, team: Team): Result<StarPicker[], LineupFault> {
  const pickers: StarPicker[] = [];
  for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
    const [, name, cap] = /^([a-z]+)(\d+)?$/.exec(word.toLowerCase()) ?? [];
    const maxStars = cap === undefined ? undefined : Number(cap);
    const picker = PICKER_KINDS.map((Kind) => new Kind(team, maxStars)).find(
      ({ kind }) => name === kind || name === kind.charAt(0),
    );
    if (!picker) return fail({ code: 'unknownPicker', word });
    if (maxStars !== undefined && picker.maxStars === Infinity) {
      return fail({ code: 'capNotAllowed', word });
    }
    pickers.push(picker);
  }
  if (pickers.length < 1 || pickers.length > MAX_PICKERS) {
    return fail({ code: 'pickerCount', count: pickers.length });
  }
  return ok(pickers);
}

export function formatLineup(pickers: readonly StarPicker[]): string {
  return pickers
    .map(
      ({ kind, maxStars }) =>
        kind.charAt(0).toUpperCase() + (maxStars === Infinity ? '' : maxStars),
    )
    .join(' ');
}
