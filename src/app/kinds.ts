import type { RecordKind, Versioned } from '../ports/storage.js';
import { ARCHIVE_RECORD, PLAYER_RECORD, REVIEW_RECORD } from '../records/schemas.js';
import { SETTINGS_RECORD } from '../sessions/server-settings.js';
import { LIVE_RECORD } from '../sessions/live-list.js';
import { SESSION_RECORD } from '../sessions/sessions.js';

/** The records that belong to servers, as against the notes that an installation keeps of itself. */
export const SERVER_RECORDS: readonly RecordKind<Versioned>[] = [
  SESSION_RECORD,
  LIVE_RECORD,
  SETTINGS_RECORD,
  ARCHIVE_RECORD,
  PLAYER_RECORD,
  REVIEW_RECORD,
];
