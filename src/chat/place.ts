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
