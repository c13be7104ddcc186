// A duel with the usual pickers, written from the rules. It shares no code with the engine or with src/.

export interface Duel {
  rows: readonly string[];
  /** The mover's stars, minus the other side's. */
  lead: number;
  slot: number;
}

export interface Turn {
  swap: [number, number] | null;
  y: number;
  x: number;
  dir: 'h' | 'v';
  stars: number;
  rows: string[];
  ends: boolean;
}

const CAPS = [3, 6, Infinity];

function hasPair(rows: readonly string[]) {
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < rows[y]!.length; x++) {
      const letter = rows[y]![x];
      if (letter !== '.' && (letter === rows[y]![x + 1] || letter === rows[y + 1]?.[x]))
        return true;
    }
  }
  return false;
}

/** Every turn that takes a star. */
export function* turnsOf({ rows: start, slot }: Duel, maySwap = true): Generator<Turn> {
  const swaps: Turn['swap'][] = [null];
  for (let b = 1; slot === 2 && maySwap && b < start.length; b++)
    for (let a = 0; a < b; a++) if (start[a] !== start[b]) swaps.push([a, b]);
  for (const swap of swaps) {
    const board = swap
      ? start.with(swap[0], start[swap[1]]!).with(swap[1], start[swap[0]]!)
      : start;
    for (let y = 0; y < board.length; y++) {
      for (let x = 0; x < board[y]!.length; x++) {
        const letter = board[y]![x];
        if (letter === '.') continue;
        for (const dir of slot === 0 ? (['h'] as const) : (['h', 'v'] as const)) {
          const rows = [...board];
          let stars = 0;
          for (let [j, i] = [y, x]; stars < CAPS[slot]! && rows[j]?.[i] === letter; stars++) {
            rows[j] = `${rows[j]!.slice(0, i)}.${rows[j]!.slice(i + 1)}`;
            if (dir === 'h') i++;
            else j++;
          }
          const isRepeat = dir === 'v' && stars === 1 && board[y]![x + 1] !== letter;
          if (!isRepeat) yield { swap, y, x, dir, stars, rows, ends: !hasPair(rows) };
        }
      }
    }
  }
}

export function after({ lead, slot }: Duel, { rows, stars }: Turn): Duel {
  return slot < 2
    ? { rows, lead: lead + stars, slot: slot + 1 }
    : { rows, lead: -lead - stars, slot: 0 };
}

export function winsThisRound(duel: Duel): boolean {
  for (const turn of turnsOf(duel))
    if (turn.ends ? duel.lead + turn.stars >= 0 : duel.slot < 2 && winsThisRound(after(duel, turn)))
      return true;
  return false;
}

/** Whether the mover wins, by trying everything. */
export function wins(duel: Duel, known = new Map<string, boolean>()): boolean {
  const key = `${duel.rows.join('')}${duel.slot} ${duel.lead}`;
  let result = known.get(key);
  if (result === undefined) {
    const turns = [...turnsOf(duel)].sort((a, b) => b.stars - a.stars);
    result =
      turns.some(({ ends, stars }) => ends && duel.lead + stars >= 0) ||
      turns.some((turn) => !turn.ends && wins(after(duel, turn), known) === duel.slot < 2);
    known.set(key, result);
  }
  return result;
}

export function duelOf({
  rows,
  scores,
  slot,
}: {
  rows: readonly string[];
  scores: any;
  slot: number;
}): Duel {
  return { rows, lead: scores.sith - scores.jedi, slot };
}
