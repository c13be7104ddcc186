/**
 * A channel, and the scope that it belongs to. A scope is whatever shares settings, history and
 * ratings, such as a Discord server. Its id has no colon.
 */
export interface Place {
  readonly scopeId: string;
  readonly channelId: string;
}

/** Every key begins with its scope's id, so no id that is typed can reach another scope's records. */
export function within(scopeId: string, id: string): string {
  return `${scopeId}:${id}`;
}

export function keyOf({ scopeId, channelId }: Place): string {
  return within(scopeId, channelId);
}

/** Where the app is not installed, each channel is a scope of its own. */
export function outsideScope(channelId: string): string {
  return `c${channelId}`;
}

/** Holds a person's one record for all outside places. */
export function homeScope(userId: string): string {
  return `u${userId}`;
}

/** Whether a scope is an outside place or a home, and so no server. */
export function isOutsideScope(scopeId: string): boolean {
  return /^[cu]\d+$/.test(scopeId);
}

export function isOutside({ scopeId }: Pick<Place, 'scopeId'>): boolean {
  return isOutsideScope(scopeId);
}

/** Where a channel's things may be kept: what began before its server added the app stays where it was. */
export function scopesOf(place: Place): string[] {
  return isOutside(place) ? [place.scopeId] : [place.scopeId, outsideScope(place.channelId)];
}

/** The scope that keeps a person's record of play in this one. */
export function recordScope(scopeId: string, userId: string): string {
  return isOutsideScope(scopeId) ? homeScope(userId) : scopeId;
}
