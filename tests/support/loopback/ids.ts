const DISCORD_EPOCH = 1_420_070_400_000n;
let last = 0n;

export function snowflake() {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

export const APPLICATION_ID = '900000000000000001';
export const BOT_USER = {
  id: APPLICATION_ID,
  username: 'StarPickers',
  discriminator: '0',
  bot: true,
};
export const TOKEN = 'bG9vcGJhY2s.only.a-token-that-no-real-server-knows';
export const EPHEMERAL = 64;
