// The ceiling for bench:load: discord.js answering every command with fixed text.
import { setFlagsFromString } from 'node:v8';
import { Client, Events, GatewayIntentBits } from 'discord.js';

// As src/cli/start.ts does.
setFlagsFromString('--heap-growing-percent=75');

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => {
  void interaction.reply({ content: 'Picked.', allowedMentions: { parse: [] } });
});
client.once(Events.ClientReady, () => console.log('Connected'));
await client.login(process.env.DISCORD_TOKEN);
