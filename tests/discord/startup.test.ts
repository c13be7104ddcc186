import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { diagnose } from '../../src/discord/connect/connection-errors.js';
import { openDiscord } from '../support/club.js';
import { APPLICATION_ID, TOKEN } from '../support/loopback/ids.js';
import { botEnv, launch, launchBot, run, scratchFolder } from '../support/program.js';
import { freePort } from '../support/stores.js';
import { until } from '../support/until.js';

const json =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));
const page =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end('<html>Cloudflare');
const application = (fields) => json(200, { id: APPLICATION_ID, name: 'Star Pickers', ...fields });
const reset = (response) => response.destroy();
const silence = () => {};

/** Stands before the loopback Discord, and gives the answers listed before it lets requests through. */
async function openFront(answers: Record<string, Function[]> = {}) {
  const discord = await openDiscord();
  const next = (line) =>
    Object.entries(answers)
      .find(([part, left]) => line.includes(part) && left.length > 0)?.[1]
      .shift();
  const gateway = (limit = {}) =>
    json(200, {
      url: origin.replace('http', 'ws'),
      shards: 1,
      session_start_limit: {
        total: 1000,
        remaining: 1000,
        reset_after: 1000,
        max_concurrency: 1,
        ...limit,
      },
    });
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    const answer = next(`${method} ${url}`) ?? (url!.endsWith('/gateway/bot') && gateway());
    if (answer) return answer(response);
    const onward = forward(discord.origin + url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('upgrade', ({ url, headers }, socket) => {
    socket.on('error', () => {});
    const answer = next('upgrade');
    if (answer) return answer(socket);
    const onward = connect(Number(new URL(discord.origin).port), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.pipe(onward.on('error', () => socket.destroy())).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    discord,
    answers,
    gateway,
    env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `${origin}/api` },
  };
}

function start(env) {
  const bot = launch(['start'], { env });
  const says = (text) =>
    until(`"${text}"`, () => {
      expect(bot.output.stderr).toBe('');
      return bot.output.stdout.includes(text) && bot.output.stdout;
    }) as Promise<string>;
  return { ...bot, says };
}

async function expectStop(env, advice) {
  const { code, stderr } = await run(['start'], '', { env });
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(advice)]]);
}

async function expectFault(env, advice) {
  const { code, stdout } = await run(['doctor'], '', { env });
  const fault = /FAULT +Discord: .*/.exec(stdout)?.[0];
  expect([code, fault]).toEqual([1, expect.stringContaining(advice)]);
  return stdout;
}

const minutesUntil = (text) =>
  Math.round((Date.parse(/until (\S+Z)/.exec(text)![1]!) - Date.now()) / 60_000);

describe('what cannot pass stops start, and fails doctor with the same advice', () => {
  it.each([
    ['Interactions Endpoint URL', application({ interactions_endpoint_url: 'https://a.test' })],
    ['blocks this machine', page(403)],
    ['blocks this machine', json(403, { code: 40333, message: 'internal network error' })],
    ["other than Discord's API", page(200)],
    ["other than Discord's API", json(404, { code: 0, message: '404: Not Found' })],
  ])('%s (%#)', async (advice, answer) => {
    const { discord, env } = await openFront({ '@me': [answer, answer] });
    await Promise.all([expectStop(env, advice), expectFault(env, advice)]);
    expect(discord.gateway.identifies).toEqual([]);
  });

  it('https to a proxy that speaks http', async () => {
    const { env } = await openFront();
    env.DISCORD_API_URL = env.DISCORD_API_URL.replace('http', 'https');
    await Promise.all([
      expectStop(env, 'begin with http://'),
      expectFault(env, 'begin with http://'),
    ]);
  });
});

it("names the day's limit on new commands", async () => {
  const { env } = await openFront({ PUT: [json(400, { code: 30034, message: 'Max number' })] });
  await expectStop(env, '200 new commands a day');
});

it.each([
  [4004, 'Reset Token'],
  [4010, 'correct SHARD_COUNT'],
  [4011, 'raise SHARD_COUNT'],
  [4012, 'update the bot'],
  [4013, 'update the bot'],
  [4014, 'privileged intent'],
])('close code %i stops start with its remedy', async (code, advice) => {
  const discord = await openDiscord();
  const { noticed } = discord.gateway.outage();
  const stopped = expectStop(botEnv(discord), advice);
  await until('the connection', noticed);
  discord.gateway.drop(code);
  await stopped;
});

describe('what may pass', () => {
  it('on the first gateway connections is tried again after growing pauses', async () => {
    const refuse = (socket) => socket.end('HTTP/1.1 520 Unknown\r\ncontent-length: 0\r\n\r\n');
    const { discord, env } = await openFront({ upgrade: [refuse, reset] });
    const admin = discord.guild().channel().admin();
    const log = await start(env).says('Connected as');
    expect(log).toMatch(/HTTP 520.*again in 1 s[^]*gateway failed.*again in 2 s/);
    expect((await admin.type('/start stars')).text).toContain('Stars left');
    expect(discord.gateway.identifies).toHaveLength(1);
  });

  it("on any request is tried again, even on login's own", async () => {
    // @discordjs/rest makes four tries by itself.
    const four = (answer) => Array(4).fill(answer);
    // With its body unread the connection would be reset, which the library tries again in silence.
    const hangUp = (response) => response.req.resume().once('end', () => response.destroy());
    const { env, answers, gateway } = await openFront({ '@me': four(page(520)), PUT: [hangUp] });
    answers['/gateway/bot'] = [gateway(), ...four(page(503))];
    const log = await start(env).says('Connected as');
    expect(log).toMatch(
      /HTTP 520.*again in[^]*could not be reached.*again in[^]*HTTP 503.*again in/,
    );
  });

  it('is named by both, and start still stops cleanly when told to', async () => {
    const env = {
      DISCORD_TOKEN: TOKEN,
      DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api`,
    };
    const bot = start(env);
    await expectFault(env, 'ECONNREFUSED');
    expect(await bot.says('again in 2 s')).toContain('ECONNREFUSED');
    expect((await bot.kill('SIGTERM')).code).toBe(0);
  });

  it('is never awaited in silence', async () => {
    const mute = await openFront({ '@me': [silence, silence] });
    const muteGateway = await openDiscord();
    muteGateway.gateway.outage();
    const [, , verdicts] = await Promise.all([
      start(mute.env).says('Still waiting for Discord to answer'),
      start(botEnv(muteGateway)).says("Still waiting for Discord's gateway"),
      expectFault(mute.env, 'did not answer in time'),
    ]);
    expect(verdicts).toMatch(/^wait +Discord/m);
  });

  it.each([
    ['ENOTFOUND', 'DNS', true],
    ['EAI_AGAIN', 'DNS', true],
    ['ENETUNREACH', 'check the network', true],
    ['UND_ERR_CONNECT_TIMEOUT', 'firewall', true],
    ['CERT_NOT_YET_VALID', 'clock', true],
    ['SELF_SIGNED_CERT_IN_CHAIN', 'NODE_EXTRA_CA_CERTS', false],
    ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', 'NODE_EXTRA_CA_CERTS', false],
  ])('is told from what cannot: %s', (code, advice, mayPass) => {
    expect(diagnose(Object.assign(new Error('failed'), { code }))).toEqual({
      advice: expect.stringContaining(advice),
      mayPass,
    });
  });
});

describe('a ban', () => {
  it('of an hour is named by doctor, with its end', async () => {
    const { env } = await openFront({ '@me': [page(429, { 'retry-after': '3600' })] });
    expect(minutesUntil(await expectFault(env, 'holding the bot back until'))).toBe(60);
  });

  it('of an hour is named by start, which waits', async () => {
    const { discord, env } = await openFront({ '@me': [page(429, { 'retry-after': '3600' })] });
    const bot = start(env);
    expect(minutesUntil(await bot.says('holding the bot back until'))).toBe(60);
    expect([(await bot.kill('SIGTERM')).code, discord.requests]).toEqual([0, []]);
  });

  it('with no end is named by start, which connects once it is over', async () => {
    const { env } = await openFront({ '@me': [page(429)] });
    expect(await start(env).says('Connected as')).toContain('holding the bot back');
  });

  it('with no end is named by doctor after one request', async () => {
    const { env } = await openFront({ '@me': [page(429)] });
    await expectFault(env, 'does not say until when');
  });
});

it("names the end of a day's used-up connections, and start connects then", async () => {
  const { env, answers, gateway } = await openFront();
  answers['/gateway/bot'] = [
    gateway({ remaining: 0, reset_after: 3_600_000 }),
    gateway({ remaining: 0, reset_after: 1 }),
  ];
  expect(minutesUntil(await expectFault(env, '1000 connections a day'))).toBe(60);
  expect(await start(env).says('Connected as')).toContain('It will connect then');
});

it.each([
  ['Code Grant', { bot_require_code_grant: true }],
  ['Guild Install', { integration_types_config: { 1: {} } }],
])('plays on, but says that the invite link depends on %s', async (advice, fields) => {
  const { env, discord } = await openFront({ '@me': [application(fields), application(fields)] });
  discord.rest.hasUserInstall = true;
  const [log, doctor] = await Promise.all([start(env).says(advice), run(['doctor'], '', { env })]);
  expect([doctor.code, /^note .*/m.exec(doctor.stdout)?.[0]]).toEqual([
    0,
    expect.stringContaining(advice),
  ]);
  expect(log).toContain('Connected as');
  expect(log).toContain('integration_type=1');
});

describe("a platform's PORT", () => {
  it('serves /healthz and no metrics, and doctor checks it', async () => {
    const [discord, port] = [await openDiscord(), await freePort()];
    const env = { ...botEnv(discord), PORT: String(port), HTTP_HOST: '127.0.0.1' };
    expect((await run(['doctor'], '', { env })).stdout).toMatch(/^ok +PORT: it is free/m);
    await launchBot(discord, scratchFolder(), env);
    const status = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    expect([await status('/healthz'), await status('/metrics')]).toEqual([200, 404]);
  });

  it('that is no number does not stop the bot', async () => {
    const env = { ...botEnv(await openDiscord()), PORT: '{{server.port}}' };
    await start(env).says('Connected as');
    expect(await run(['doctor'], '', { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no port number'),
    });
  });
});
