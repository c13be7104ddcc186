// SQLite counts rows one by one, on the event loop. So for the leaderboards, where anyone may ask
// for their place, triggers keep count of how many have each score. There are few scores.

const TALLIED = ['bot:ratings:', 'bot:streaks:'];

function isTalliedIn(column: string): string {
  return TALLIED.map((prefix) => `${column} GLOB '${prefix}*'`).join(' OR ');
}

/** Each by itself comes in the order of the index. Joined by OR, they would need sorting. */
const COUNTS = TALLIED.map(
  (prefix) => `SELECT ranking, score, count(*) AS members FROM keyv_rankings
               WHERE ranking GLOB '${prefix}*' GROUP BY ranking, score`,
);
const ADD = `
  INSERT INTO keyv_tallies SELECT new.ranking, new.score, 1 WHERE ${isTalliedIn('new.ranking')}
    ON CONFLICT (ranking, score) DO UPDATE SET members = members + 1;`;
const TAKE_AWAY = `
  UPDATE keyv_tallies SET members = members - 1 WHERE ranking = old.ranking AND score = old.score;
  DELETE FROM keyv_tallies WHERE ranking = old.ranking AND score = old.score AND members = 0;`;

export const TALLIES_SCHEMA = `
  CREATE TABLE IF NOT EXISTS keyv_tallies AS ${COUNTS.join(' UNION ALL ')};
  CREATE UNIQUE INDEX IF NOT EXISTS keyv_tallies_order ON keyv_tallies (ranking, score);
  CREATE TRIGGER IF NOT EXISTS keyv_tallies_insert AFTER INSERT ON keyv_rankings
    WHEN ${isTalliedIn('new.ranking')} BEGIN ${ADD} END;
  CREATE TRIGGER IF NOT EXISTS keyv_tallies_update AFTER UPDATE ON keyv_rankings
    WHEN ${isTalliedIn('old.ranking')} OR ${isTalliedIn('new.ranking')} BEGIN ${TAKE_AWAY} ${ADD} END;
  CREATE TRIGGER IF NOT EXISTS keyv_tallies_delete AFTER DELETE ON keyv_rankings
    WHEN ${isTalliedIn('old.ranking')} BEGIN ${TAKE_AWAY} END;
`;

export const TALLY_ABOVE =
  'SELECT total(members) AS above FROM keyv_tallies WHERE ranking = ? AND score > ?';

export function isTallied(ranking: string): boolean {
  return TALLIED.some((prefix) => ranking.startsWith(prefix));
}
