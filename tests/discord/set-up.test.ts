import { existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../src/config/config.js';
import { checkApplication } from '../../src/discord/connect/checkup.js';
import { INVITE_PERMISSIONS } from '../../src/discord/connect/registration.js';
import { HOUR } from '../../src/tasks/clock.js';
import { openClub, openDiscord } from '../support/club.js';
import { TOKEN } from '../support/loopback/ids.js';
import { botEnv, launchBot, run, scratchFolder } from '../support/program.js';
import { until } from '../support/until.js';

const logged = ({ output }, level) =>
  output.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.level === level)
    .map(({ msg }) => msg);

describe("Node's version", () => {
  const posingAs = (version) => {
    const file = join(scratchFolder(), 'version.cjs');
    writeFileSync(file, `Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
    return { env: { NODE_OPTIONS: `--require ${JSON.stringify(file)}` } };
  };

  it.each([
    ['doctor', '18.20.5'],
    ['start', '20.9.0'],
  ])('stops %s on %s, with one sentence', async (command, version) => {
    expect(await run([command], '', posingAs(version))).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(`^[^\n]*needs Node 20.19 or later.* is ${version}.*\n$`),
    });
  });

  it.each(['20.19.0', '24.0.0'])('may be %s', async (version) => {
    expect((await run(['--version'], '', posingAs(version))).code).toBe(0);
  });
});

describe('start and doctor', () => {
  it('name the same store, warn in the same words, and both carry on', async () => {
    const [discord, cwd] = [await openDiscord(), realpathSync(scratchFolder())];
    discord.rest.installParams = { scopes: ['applications.commands'], permissions: '0' };
    writeFileSync(join(cwd, '.env'), 'STORE_URI=postgres://bot:hunter2@db/games\nLOG_LEVLE=warn\n');
    const env = {
      ...botEnv(discord),
      DISCORD_GUILD_ID: '42',
      PORT: '{{port}}',
      https_proxy: discord.origin.replace('//', '//bot:hunter2@'),
      NAPI_RS_NATIVE_LIBRARY_PATH: join(cwd, 'missing.node'),
    };
    const doctor = await run(['doctor'], '', { cwd, env });
    const notes = [...doctor.stdout.matchAll(/^note +\w+: (.*)/gm)].map(([, text]) => text!);
    expect([doctor.code, ...notes]).toEqual([
      0,
      expect.stringMatching(/STORE_URL is not set.*STORE_URI/),
      expect.stringMatching(/Line 2 .*LOG_LEVLE/),
      expect.stringContaining('PORT is no port number'),
      expect.stringMatching(/https_proxy is set.*directly.*port 443/),
      expect.stringMatching(/canvas does not load.*boards are sent as text.*npm install/),
      expect.stringMatching(/Add App.*without its bot.*add the scope bot/),
      expect.stringContaining('not in the server that DISCORD_GUILD_ID names'),
    ]);

    const bot = await launchBot(discord, cwd, env);
    await until('the warnings', () => logged(bot, 'warn').length >= notes.length);
    expect(new Set(logged(bot, 'warn'))).toEqual(new Set(notes));
    const store = `Games are kept in the SQLite file ${join(cwd, 'data', 'star-pickers.sqlite')}.`;
    expect(logged(bot, 'info')).toContain(store);
    expect(doctor.stdout).toContain(store);
    expect(doctor.stdout + bot.output.stdout).not.toContain('hunter2');
  });

  it('have nothing to warn of in a sound set-up, with $HOME in its path', async () => {
    const [discord, cwd, HOME] = [await openDiscord(), scratchFolder(), scratchFolder()];
    discord.rest.installParams = { scopes: ['bot'], permissions: String(INVITE_PERMISSIONS) };
    const env = { ...botEnv(discord), HOME, STORE_URL: 'sqlite://$HOME/bot/s' };
    const { code, stdout } = await run(['doctor'], '', { cwd, env });
    expect([code, stdout.match(/^(note|FAULT).*/gm)]).toEqual([0, null]);
    expect([readdirSync(cwd), existsSync(join(HOME, 'bot/s'))]).toEqual([[], true]);
  });

  it.each([
    [{ DISCORD_TOKEN: '', BOT_TOKEN: TOKEN }, 'does not read BOT_TOKEN'],
    [{ STORE_URL: 'sqlite://$VOLUME/s' }, '$VOLUME, which is not set'],
  ])('both stop, in the same words, at %j', async (settings, cause) => {
    const env = { ...botEnv(await openDiscord()), ...settings };
    const [start, doctor] = await Promise.all([run([], '', { env }), run(['doctor'], '', { env })]);
    expect([start.code, doctor.code, start.stderr]).toEqual([1, 1, expect.stringContaining(cause)]);
    expect(/^FAULT +\w+: (.*\n)/m.exec(doctor.stdout)![1]).toBe(start.stderr);
  });

  it.each([
    [
      '2048',
      [
        expect.stringMatching(
          /too few permissions.*add the permissions (?!.*Send Messages,).*Attach Files/,
        ),
      ],
    ],
    ['8', []],
  ])('name what Add App leaves out of the permissions %s', async (permissions, warnings) => {
    const discord = await openDiscord();
    discord.rest.installParams = { scopes: ['applications.commands', 'bot'], permissions };
    const findings = await checkApplication(parseConfig(botEnv(discord)), TOKEN);
    expect(findings.filter(({ level }) => level === 'warn').map(({ text }) => text)).toEqual(
      warnings,
    );
  });
});

it('leaves an Entry Point command alone, wherever the other commands go', async () => {
  const { discord, guild, admin, restart } = await openClub();
  const entryPoint = {
    id: '77',
    type: 4,
    name: 'play',
    handler: 2,
    name_localizations: { de: 'los' },
  };
  discord.rest.entryPoint = entryPoint;
  await restart();
  expect((await admin.type('/help')).content).toMatch(/<\/play:(?!77>)/);
  await restart({ settings: { DISCORD_GUILD_ID: guild.id } });
  expect([discord.rest.commands.get('global'), discord.rest.entryPoint]).toEqual([[], entryPoint]);
});

describe('another copy on the token', () => {
  const ANOTHER = /Another copy of the bot is running on this DISCORD_TOKEN/;

  it('with a store of its own is named by the slower one, once an hour', async () => {
    const { discord, admin, warnings, wait } = await openClub();
    discord.rest.hasTwoCopies = true;
    const other = await launchBot(discord, scratchFolder());
    const count = () => warnings.filter((text) => ANOTHER.test(text)).length;
    const loseRace = async () => {
      // So that the first request, which is held, is the club's.
      other.child.kill('SIGSTOP');
      const before = discord.count(/callback/);
      const release = discord.hold({
        test: (line) => /callback/.test(line) && discord.count(/callback/) === before + 1,
      });
      const exchange = admin.send(admin.command('/help'));
      await until('the first request', () => discord.count(/callback/) > before);
      other.child.kill('SIGCONT');
      await until("the other's answer", () => exchange.callback);
      release();
      await discord.settle();
    };
    await loseRace();
    await loseRace();
    expect(count()).toBe(1);
    await wait(HOUR);
    await loseRace();
    expect([count(), logged(other, 'warn')]).toEqual([2, []]);
  });

  it('is not suspected when an answer of our own landed and was tried again', async () => {
    const { discord, admin, warnings } = await openClub();
    discord.fail(/callback/, { status: 502, lands: true });
    await admin.type('/start stars');
    expect([discord.count(/callback/), warnings.join()]).toEqual([
      2,
      expect.not.stringMatching(ANOTHER),
    ]);
  });

  it('is not suspected when both share a store', async () => {
    const { admin, warnings, twin } = await openClub();
    await twin();
    expect((await admin.type('/start stars')).text).toContain('Stars left');
    expect(warnings.join()).not.toMatch(ANOTHER);
  });
});
