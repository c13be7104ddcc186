// The ceiling for bench:load: discord.js answering every command with fixed text.
import { loadLean } from '../dist/src/cli/load-lean.js';

const { Client, Events, GatewayIntentBits } = await loadLean(() => import('discord.js'));

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => {
  void interaction.reply({ content: 'Picked.', allowedMentions: { parse: [] } });
});
client.once(Events.ClientReady, () => console.log('Connected'));
await client.login(process.env.DISCORD_TOKEN);
