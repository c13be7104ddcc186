import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { openClub, openDiscord } from '../support/club.js';
import { APPLICATION_ID, TOKEN } from '../support/loopback/ids.js';
import { outcomeOf } from '../support/loopback/person.js';
import { botEnv, launch, launchBot, run, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';

async function openServer(env = {}) {
  const discord = await openDiscord();
  const guild = discord.guild();
  const folder = scratchFolder();
  const bot = await launchBot(discord, folder, env);
  return { discord, guild, folder, bot, admin: guild.channel().admin() };
}

function expectOneSentence({ code, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect([code, stderr.trim().split('\n').length]).toEqual([1, 1]);
}

describe('starting', () => {
  it('registers commands in one PUT, asks for only the Guilds intent and logs the invite', async () => {
    const { discord, bot } = await openServer();
    expect(discord.count(/^PUT/)).toBe(1);
    const commands = discord.rest.commands.get('global')!;
    expect(commands.map(({ name }) => name)).toEqual(
      expect.arrayContaining(
        'start pick swap roll board join leave resign reset settings help'.split(' '),
      ),
    );
    for (const command of commands)
      expect(command).toMatchObject({ contexts: [0], integration_types: [0] });
    expect(discord.gateway.identifies).toMatchObject([{ intents: 1 }]);
    expect(bot.output.stdout).toMatch(
      new RegExp(`client_id=${APPLICATION_ID}&.*permissions=309237746688`),
    );
  });

  it('needs no command when .env holds a token', async () => {
    const discord = await openDiscord();
    const cwd = scratchFolder();
    const text = `\ufeffDISCORD_TOKEN="Bot ${TOKEN}"\r\nDISCORD_API_URL=${discord.apiUrl}/\r\nDISCORD_GUILD_ID=\r\n`;
    writeFileSync(join(cwd, '.env'), text);
    const { output } = launch([], { cwd });
    await until('the bot to connect', () => output.stdout.includes('Connected'));
    expect(output.stderr).toBe('');
  });

  it('says in one sentence that the token is missing or refused', async () => {
    const discord = await openDiscord();
    expectOneSentence(await run(['start']), 'DISCORD_TOKEN is not set');
    const refused = await run(['start'], '', {
      env: { ...botEnv(discord), DISCORD_TOKEN: 'wrong-secret' },
    });
    expectOneSentence(refused, 'Discord refused DISCORD_TOKEN');
    expect(refused.stdout + refused.stderr).not.toContain('wrong-secret');
  });

  it('says in one sentence to save .env as UTF-8 if it is UTF-16 with no BOM', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), 'DISCORD_TOKEN=abc\n', 'utf16le');
    expectOneSentence(await run([], '', { cwd }), /\.env .*save it as UTF-8/);
  });

  it.each([
    [{ DISCORD_TOKEN: '“abc”' }, 'DISCORD_TOKEN holds a space or a curly quote'],
    [{ DISCORD_GUILD_ID: 'My server' }, 'DISCORD_GUILD_ID must be digits'],
    [{ STORE_URL: 'mongodb://x' }, 'STORE_URL must be'],
    [{ STORE_URL: 'sqlite://.' }, /store .* could not be opened/],
    [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
    [{ WORKERS: '0' }, 'WORKERS must be a whole number from 1 to 64'],
  ])('says in one sentence what is wrong with %j', async (env, pattern) => {
    const discord = await openDiscord();
    expectOneSentence(await run(['start'], '', { env: { ...botEnv(discord), ...env } }), pattern);
  });
});

describe('commands', () => {
  it('show once after moving between one server and all of them', async () => {
    const { discord, guild, restart } = await openClub();
    const scopes = () =>
      [...discord.rest.commands].filter(([, list]) => list.length > 0).map(([id]) => id);
    await restart({ settings: { DISCORD_GUILD_ID: guild.id } });
    expect(scopes()).toEqual([guild.id]);
    await restart({ settings: {} });
    expect(scopes()).toEqual(['global']);
  });

  it('left in a server by another installation go when one is used', async () => {
    const { discord, guild, admin } = await openClub();
    discord.rest.commands.set(guild.id, [{ name: 'retired' }]);
    expect((await admin.type('/retired')).text).toContain('/help');
    expect(discord.rest.commands.get(guild.id)).toEqual([]);
  });

  it('for a server that the bot is not in yet arrive when it is invited', async () => {
    const { discord } = await openClub({ env: { DISCORD_GUILD_ID: '4242' } });
    discord.guild([], '4242');
    expect(await until('the commands', () => discord.rest.commands.get('4242'))).not.toEqual([]);
  });
});

describe('running', () => {
  it('survives malformed events and failed replies, and logs no token', async () => {
    const { discord, guild, admin, bot } = await openServer({ LOG_LEVEL: 'trace' });
    await admin.type('/start stars');
    guild.dispatch('INTERACTION_CREATE', { ...admin.command('/board'), entitlements: undefined });
    guild.dispatch('INTERACTION_CREATE', { id: '1', type: 2 });
    discord.fail(/callback/, { status: 404, code: 10062 });
    admin.send(admin.command('/help'));
    await until('the failure to be logged', () => bot.output.stdout.includes('Could not answer'));
    expect((await admin.type('/pick 1 5')).text).toContain('Stars left: 61');
    const { stdout, stderr } = await bot.kill('SIGTERM');
    expect(stdout + stderr).not.toMatch(new RegExp(`${TOKEN}|interaction-token`));
  });

  it('finishes the move in hand on SIGTERM, and exits 0', async () => {
    const { admin, bot, folder } = await openServer({ LOG_LEVEL: 'debug' });
    await admin.type('/start stars');
    const database = new DatabaseSync(join(folder, 'data/star-pickers.sqlite'));
    database.exec('BEGIN IMMEDIATE');
    const move = admin.send(admin.command('/pick 1 5'));
    await until('the deferral', () => move.callback);
    const exit = bot.kill('SIGTERM');
    await until('the signal to arrive', () => bot.output.stdout.includes('Stopping'));
    database.close();
    expect((await admin.hear(move)).text).toContain('Stars left: 61');
    expect(await exit).toMatchObject({ code: 0, stderr: '' });
  });

  it('exits with one sentence when the token is reset', async () => {
    const { discord, bot } = await openServer();
    discord.gateway.drop(4004);
    expectOneSentence(await bot.exited, 'Discord refused DISCORD_TOKEN');
  });
});

describe('kill -9', () => {
  it('in the middle of play in many channels loses no move that was shown', async () => {
    const { discord, guild, folder, admin, ...server } = await openServer();
    let { bot } = server;
    const tables = range(25).map(() => ({ person: admin.in(guild.channel()), shown: 0 }));
    const board = `${'AB'.repeat(8)}/`.repeat(16);
    const picksOn = ({ firstText }) => 256 - Number(/Stars left: (\d+)/.exec(firstText)![1]);
    for (const { person } of tables)
      await person.type('/start stars', { board, sith: admin, jedi: admin });

    for (const movesBeforeKill of [60, 110, 170]) {
      let moves = 0;
      const playOn = (table) => {
        const { person, shown } = table;
        const exchange = person.send(
          person.command(`/pick ${Math.floor(shown / 16)} ${shown % 16}`),
        );
        exchange.onChange = () => {
          if (!outcomeOf(exchange)) return;
          exchange.onChange = undefined;
          table.shown = picksOn(outcomeOf(exchange)!);
          if (++moves === movesBeforeKill) bot.child.kill('SIGKILL');
          if (moves < movesBeforeKill) playOn(table);
        };
      };
      tables.forEach(playOn);
      await bot.exited;
      bot = await launchBot(discord, folder);
      for (const table of tables) {
        const found = picksOn(await table.person.type('/board'));
        // One more is a move that was saved but not yet shown.
        expect([table.shown, table.shown + 1]).toContain(found);
        table.shown = found;
      }
    }
    expect(tables.reduce((sum, { shown }) => sum + shown, 0)).toBeGreaterThanOrEqual(340);
  });

  it("between a Master's swap and pick keeps the swap, and the old controls work", async () => {
    const { discord, folder, bot, admin } = await openServer();
    await admin.type('/start stars', { board: 'AA/BB/CC', sith_lineup: 'M' });
    const board = await admin.type('/swap 0 2');
    await bot.kill('SIGKILL');
    await launchBot(discord, folder);
    expect((await admin.type('/swap 0 1')).text).toContain('already swapped');
    await admin.choose('choose a row', 0, board);
    expect((await admin.choose('Pick across', 0)).rows).toEqual(['..', 'BB', 'AA']);
  });
});
