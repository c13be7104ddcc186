const DISCORD_EPOCH = 1_420_070_400_000n;
let last = 0n;

export function snowflake() {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

/** The same id, as if it had been made this long before. */
export function aged(id: string, ageMs: number) {
  return String(BigInt(id) - (BigInt(ageMs) << 22n));
}

export function isSnowflake(value) {
  return typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value) && BigInt(value) < 2n ** 64n;
}

export function madeAt(id: string) {
  return new Date(Number((BigInt(id) >> 22n) + DISCORD_EPOCH)).toISOString();
}

export function newestFirst(a: { id: string }, b: { id: string }) {
  return Number(BigInt(b.id) - BigInt(a.id));
}

/** Requests about an interaction, which need no bot token and are outside the global limit. */
export const TOKEN_FREE = /^\w+ \/(interactions|webhooks)\//;
export const APPLICATION_ID = '900000000000000001';
export const BOT_USER = {
  id: APPLICATION_ID,
  username: 'StarPickers',
  discriminator: '0',
  bot: true,
};
export const TOKEN = 'bG9vcGJhY2s.only.a-token-that-no-real-server-knows';
export const EPHEMERAL = 64;
