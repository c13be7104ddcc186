import glicko2 from 'glicko2-lite';
import { isForgotten } from '../../records/kind.js';
import { isUnderWay } from '../../tables/stakes.js';
import { authorsOf, resultOf } from '../../tables/state.js';
import {
  otherSide,
  type Rating,
  type RatingChange,
  type SideIndex,
  SIDES,
  type Table,
} from '../../tables/table.js';
import { type InSeason, type Player, seasonOf } from './player.js';

const NEW_RATING: Rating = { value: 1500, deviation: 350, volatility: 0.06 };
const PROVISIONAL_ABOVE = 130;
/** A game and its rematch count in full. */
const FULL_MEETINGS_A_DAY = 2;

/** Rating points to one of Glicko-2's own units. */
const SCALE = 173.7178;

/** The rating as it stands on `day`: each whole day without a rated game is an idle period. */
export function ratingOn(day: number, { rating, met }: InSeason): Rating {
  if (!rating) return NEW_RATING;
  const idleDays = Math.max(0, day - (met?.day ?? day) - 1);
  const grown = Math.hypot(rating.deviation, SCALE * rating.volatility * Math.sqrt(idleDays));
  return { ...rating, deviation: Math.min(grown, NEW_RATING.deviation) };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_ABOVE;
}

export function ratingText(rating: Rating): string {
  return `${Math.round(rating.value)}${isProvisional(rating) ? '?' : ''}`;
}

export function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}

export function opponentsMetOn(day: number, { met }: InSeason): readonly string[] {
  return met?.day === day ? met.opponents : [];
}

/** Each person's share of the moves that people made for a side. */
function sharesOf(table: Table, side: SideIndex): Map<string, number> {
  const movers = authorsOf(table, side);
  const shares = new Map<string, number>();
  for (const userId of movers) shares.set(userId, (shares.get(userId) ?? 0) + 1 / movers.length);
  return shares;
}

/**
 * Glicko-2 for teams. A side makes the same number of picks however many people it has, so its
 * strength is their mean, weighted by share; and each person takes their share of the change.
 */
export function ratingChanges(
  table: Table,
  players: ReadonlyMap<string, Player | undefined>,
  day: number,
  season: number,
): RatingChange[] {
  const result = resultOf(table);
  if (result === undefined || !table.rated || !isUnderWay(table)) return [];
  const ratingOf = (userId: string): Rating => ratingOn(day, seasonOf(players.get(userId), season));
  const isNew = (userId: string): boolean =>
    !Object.values(players.get(userId)?.seasons ?? {}).some(({ rating }) => rating);
  // Or /forget between games would make each a first meeting.
  const mayBe = (met: string, userId: string): boolean =>
    met === userId || (isForgotten(met) && isNew(userId));
  const shares = [sharesOf(table, 0), sharesOf(table, 1)] as const;
  const mean = (side: SideIndex, of: (userId: string) => number): number =>
    [...shares[side]].reduce((sum, [userId, share]) => sum + share * of(userId), 0);

  return SIDES.flatMap((side) => {
    const other = otherSide(side);
    const gap = mean(other, (id) => ratingOf(id).value) - mean(side, (id) => ratingOf(id).value);
    const doubt = Math.sqrt(mean(other, (id) => ratingOf(id).deviation ** 2));
    const score = result === 'draw' ? 0.5 : Number(result === side);
    return [...shares[side]]
      .filter(([userId]) => !isForgotten(userId))
      .map(([userId, share]) => {
        const before = ratingOf(userId);
        const met = opponentsMetOn(day, seasonOf(players.get(userId), season));
        const meetings = 1 + mean(other, (id) => met.filter((one) => mayBe(one, id)).length);
        const weight = share / 2 ** Math.max(0, meetings - FULL_MEETINGS_A_DAY);
        const full = glicko2(before.value, before.deviation, before.volatility, [
          [before.value + gap, doubt, score],
        ]);
        const towards = (from: number, to: number): number => from + weight * (to - from);
        const after = {
          value: towards(before.value, full.rating),
          deviation: towards(before.deviation, full.rd),
          volatility: towards(before.volatility, full.vol),
        };
        return { userId, before, after };
      });
  });
}

/** As a difference, in case another game has moved the rating since the change was worked out. */
export function applyChange(current: Rating, { before, after }: RatingChange): Rating {
  return {
    value: current.value - before.value + after.value,
    deviation: (current.deviation / before.deviation) * after.deviation,
    volatility: after.volatility,
  };
}
