import type { Ledger } from '../ledger.js';
import type { Transcript } from './transcript.js';

/** Posts that nobody asked for, and that repeat one still in view. They are untidy, not wrong. */
export function countDoubles(transcript: Transcript, { redraws }: Ledger) {
  const counts = {
    boards: 0,
    results: 0,
    challenges: 0,
    requests: 0,
    standings: 0,
    finalTables: 0,
  };
  for (const channel of transcript.channels) {
    const seen = new Set<string>();
    for (const { kind, key, interactionId } of transcript.of(channel).posts) {
      if (seen.has(kind + key) && !redraws.has(interactionId!)) counts[kind]++;
      seen.add(kind + key);
    }
  }
  return counts;
}
