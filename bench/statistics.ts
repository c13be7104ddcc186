const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;

/** The mean with its 95% interval. */
export function meanText(values: number[]) {
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  const error = 1.96 * Math.sqrt(variance / values.length);
  return `${centre >= 0 ? '+' : ''}${centre.toFixed(2)} ± ${error.toFixed(2)}`;
}

/** A share with its 95% Wilson interval. */
export function shareText(hits: number, total: number) {
  const [share, z] = [hits / total, 1.96];
  const spread = z * Math.sqrt((share * (1 - share)) / total + z ** 2 / (4 * total ** 2));
  const bound = (sign: number) =>
    (share + z ** 2 / (2 * total) + sign * spread) / (1 + z ** 2 / total);
  const percent = (value: number) => (100 * value).toFixed(1);
  return `${percent(share)}% (${percent(Math.max(0, bound(-1)))} to ${percent(bound(1))})`;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export function p95(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1]!;
}

export function spread(ms: number[]) {
  return `median ${median(ms).toFixed(0)} ms, 95th percentile ${p95(ms).toFixed(0)}, most ${Math.max(...ms).toFixed(0)} (${ms.length})`;
}
