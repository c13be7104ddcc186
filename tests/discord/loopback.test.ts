import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../src/games/grid.js';
import { LoopbackDiscord, saying } from '../support/loopback/discord.js';
import { APPLICATION_ID, BOT_USER, TOKEN } from '../support/loopback/ids.js';
import { commandFaults, messageFaults } from '../support/loopback/limits.js';
import { LoopbackMessage } from '../support/loopback/messages.js';
import { RateLimits } from '../support/loopback/rate-limits.js';
import { until } from '../support/until.js';

const message = { content: 'hi', allowed_mentions: { parse: [] } };
const button = (id) => ({ type: 2, custom_id: String(id), label: 'Go' });
const menu = (size) => ({
  type: 3,
  custom_id: 'menu',
  options: range(size).map((index) => ({ label: 'x', value: String(index) })),
});
const rows = (...all) => ({ components: all.map((components) => ({ type: 1, components })) });

async function open() {
  const discord = await LoopbackDiscord.start();
  onTestFinished(() => discord.close());
  discord.rest.commands.set('global', [{ name: 'go' }]);
  const guild = discord.guild();
  const channel = guild.channel();
  const call = async (path, body?, method = 'POST') => {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      headers: { authorization: `Bot ${TOKEN}` },
      ...(body && { method, body: JSON.stringify(body) }),
    });
    const json = response.status === 204 ? {} : ((await response.json()) as any);
    const outcome = response.ok ? 'ok' : json.code || response.status;
    return {
      outcome,
      json,
      status: response.status,
      headers: Object.fromEntries(response.headers),
    };
  };
  const post = (where = channel, more = {}) =>
    call(`/channels/${where.id}/messages`, { ...message, ...more });
  const ann = channel.person('ann');
  return {
    discord,
    guild,
    channel,
    ann,
    call,
    post,
    posted: async (where = channel, more = {}) => (await post(where, more)).outcome,
    go: (options = {}) => ann.send(ann.command('/go'), undefined, options),
    answer: async ({ payload: { id, token } }) =>
      (await call(`/interactions/${id}/${token}/callback`, { type: 4, data: message })).outcome,
  };
}

describe('the loopback Discord', () => {
  it.each([
    [{ content: '' }, 'content'],
    [{ content: 'x'.repeat(2001) }, 'content'],
    [{ allowed_mentions: undefined }, 'allowed_mentions'],
    [rows(...range(6).map((id) => [button(id)])), 'rows'],
    [rows(range(6).map(button)), 'a row'],
    [rows([button(1), menu(1)]), 'a row'],
    [rows([button(1)], [button(1)]), 'custom ids'],
    [rows([button('x'.repeat(101))]), 'custom_id'],
    [rows([menu(26)]), 'a menu'],
    [rows([menu(0)]), 'a menu'],
    [{ allowed_mentions: { users: ['1', '1'] } }, 'allowed users'],
    [{ allowed_mentions: { roles: ['nobody'] } }, 'allowed roles'],
    [{ nonce: 'x'.repeat(26) }, 'nonce'],
  ])('rejects message %#', (change, fault) => {
    expect(messageFaults({ ...message, ...change })).toEqual([expect.stringContaining(fault)]);
  });

  it('rejects a required option after an optional one', () => {
    const options = [false, true].map((required) => ({
      name: `o${required}`,
      description: 'x',
      required,
    }));
    expect(commandFaults([{ name: 'go', description: 'x', options }])).toHaveLength(1);
  });

  it('takes one answer, within 3 s, and blames the bot only for its own lateness', async () => {
    const { discord, go, answer } = await open();
    const [prompt, slow, old] = [go(), go(), go({ ageMs: 60_000 })];
    slow.sentAt -= 3001;
    const outcomes = [
      await answer(prompt),
      await answer(prompt),
      await answer(slow),
      await answer(old),
    ];
    expect(outcomes).toEqual(['ok', 40060, 10062, 10062]);
    expect(discord.rest.violations).toHaveLength(2);
    expect((BigInt(prompt.payload.id) - BigInt(old.payload.id)) >> 22n).toBeGreaterThan(30_000n);
  });

  it('limits posts in each channel, and says so in its headers', async () => {
    const { discord, guild, post, posted } = await open();
    discord.enforceLimits({ perChannel: 1, windowMs: 60_000 });
    expect((await post()).headers).toMatchObject({ 'x-ratelimit-remaining': '0' });
    const { outcome, json, headers } = await post();
    expect([outcome, json.global, discord.invalidRequests]).toEqual([429, false, 1]);
    expect(Number(headers['retry-after'])).toBe(Math.ceil(json.retry_after));
    expect(await posted(guild.channel())).toBe('ok');
  });

  it('exempts only interactions from the global limit, and nothing from a ban', async () => {
    const { discord, post, posted, go, answer } = await open();
    const mend = discord.ban();
    expect(await answer(go())).toBe(429);
    expect((await post()).headers).not.toHaveProperty('retry-after');
    mend();
    expect(await posted()).toBe('ok');
    discord.enforceLimits({ global: 0 });
    expect(await post()).toMatchObject({ outcome: 429, headers: { 'x-ratelimit-global': 'true' } });
    expect(await answer(go())).toBe('ok');
  });

  it('bans past 10,000 invalid requests', () => {
    const limits = new RateLimits();
    for (const _ of range(10_000)) limits.note(403);
    limits.note(404);
    expect(limits.ban()).toBeUndefined();
    limits.note(429);
    expect(limits.ban()?.status).toBe(429);
  });

  it('holds requests until released, and delays them by its latency', async () => {
    const { discord, channel, posted } = await open();
    const release = discord.hold(channel.posts);
    const held = posted();
    await until('the request', () => discord.count(channel.posts));
    expect(channel.messages).toEqual([]);
    release();
    expect(await held).toBe('ok');
    discord.latency = [60, 60];
    const began = Date.now();
    await posted();
    expect(Date.now() - began).toBeGreaterThan(50);
  });

  it('slows a request before its effect, or holds its response after', async () => {
    const { discord, channel, post } = await open();
    discord.slow(channel.posts, 400);
    const first = post(channel, { content: 'first' });
    await until('the request', () => discord.count(channel.posts));
    await Promise.all([first, post(channel, { content: 'second' })]);
    expect(channel.messages.map(({ text }) => text)).toEqual(['second', 'first']);

    const release = discord.holdResponse(channel.posts);
    const held = post();
    await until('the effect', () => channel.messages.length === 3);
    channel.latest.edit({ content: 'later' });
    expect(await Promise.race([held, sleep(20, 'held')])).toBe('held');
    release();
    expect((await held).json.content).toBe('hi');
  });

  it('chooses requests by what they say, and forgives a repeat of an answer that it lost', async () => {
    const { discord, channel, posted, go, answer } = await open();
    discord.fail(saying(/^hi$/), { status: 502, lands: true });
    const exchange = go();
    expect(await posted(channel, { content: 'other' })).toBe('ok');
    expect([await answer(exchange), await answer(exchange)]).toEqual([502, 40060]);
    expect([channel.messages.length, discord.rest.violations]).toEqual([2, []]);
  });

  it('answers a callback with its message only when asked', async () => {
    const { discord, channel, call, go } = await open();
    const callback = ({ payload: { id, token } }, type, query = '?with_response=true') =>
      call(`/interactions/${id}/${token}/callback${query}`, { type, data: message });
    expect((await callback(go(), 4, '')).status).toBe(204);
    expect((await callback(go(), 4)).json).toMatchObject({
      interaction: { type: 2, response_message_id: channel.latest.id },
      resource: { type: 4, message: { id: channel.latest.id, content: 'hi' } },
    });
    expect((await callback(go(), 5)).json.resource).toEqual({ type: 5 });
    expect(discord.count(/callback$/)).toBe(3);
  });

  it.each([6, 7])('edits part of a tapped message after callback %i', async (type) => {
    const { discord, channel, ann, call, post } = await open();
    const { allowed_mentions } = message;
    await post(channel, rows([button(1)]));
    const { id, token } = ann.click('Go', [], channel.latest).payload;
    await call(`/interactions/${id}/${token}/callback`, { type, data: { allowed_mentions } });
    const original = `/webhooks/${APPLICATION_ID}/${token}/messages/@original`;
    const edit = async (body) =>
      (await call(original, { ...body, allowed_mentions }, 'PATCH')).outcome;
    expect([await edit({ components: [] }), await edit({ content: null })]).toEqual(['ok', 50035]);
    expect(channel.latest).toMatchObject({ text: 'hi', labels: [] });
    expect(discord.rest.violations).toHaveLength(1);
  });

  it('gives a page of what is public, to a bot that may read history', async () => {
    const { channel, call, post } = await open();
    const read = async (query = '') =>
      (await call(`/channels/${channel.id}/messages${query}`)).json;
    const texts = async (query) => (await read(query)).map(({ content }) => content);
    for (const content of 'abcd') await post(channel, { content });
    channel.latest.delete();
    channel.add(new LoopbackMessage(channel.id, { content: 'secret', flags: 64 }, '1'));
    expect(await texts('?limit=2')).toEqual(['c', 'b']);
    channel.chatter(60);
    expect(await texts(`?limit=3&after=${channel.messages[0]!.id}`)).toEqual(['', 'c', 'b']);
    expect((await read()).map(({ author }) => author.bot)).toEqual(Array(50).fill(undefined));
    expect((await read('?limit=101')).code).toBe(50035);
    channel.botPermissions &= ~PermissionFlagsBits.ReadMessageHistory;
    expect(await read()).toEqual([]);
    channel.botPermissions = 0n;
    expect((await read()).code).toBe(50001);
  });

  it('knows a nonce in its channel, until it forgets', async () => {
    const { discord, guild, channel, post } = await open();
    const send = async (where) => (await post(where, { nonce: 'n', enforce_nonce: true })).json.id;
    const first = await send(channel);
    expect(await send(channel)).toBe(first);
    expect(await send(guild.channel())).not.toBe(first);
    discord.forgetNonces();
    expect(await send(channel)).not.toBe(first);
  });

  it('lists the active threads of a server, and who made them', async () => {
    const { discord, guild, channel, call } = await open();
    const theirs = channel.thread();
    channel.thread().archive();
    channel.thread().delete();
    discord.guild().channel().thread();
    const { id } = (await call(`/channels/${channel.id}/threads`, { name: 'Ours', type: 11 })).json;
    expect((await call(`/guilds/${guild.id}/threads/active`)).json).toMatchObject({
      threads: [
        { id, name: 'Ours', parent_id: channel.id, owner_id: BOT_USER.id },
        { id: theirs.id, owner_id: expect.not.stringMatching(BOT_USER.id) },
      ],
      members: [{ id }],
    });
  });

  it('lets the bot into a server that adds the app', async () => {
    const { discord, posted } = await open();
    const here = discord.outside('server');
    expect(await posted(here)).toBe(50001);
    here.guild.addApp();
    expect(await posted(here)).toBe('ok');
  });

  it('refuses posts that the bot may not make', async () => {
    const { discord, guild, channel, posted } = await open();
    const mend = guild.timeOutBot();
    expect(await posted()).toBe(50013);
    mend();
    channel.botPermissions &= ~PermissionFlagsBits.AttachFiles;
    expect([await posted(), await posted(channel, { files: [{}] })]).toEqual(['ok', 50013]);
    channel.botPermissions = 0n;
    expect(await posted()).toBe(50001);
    expect(await posted(discord.guild([], undefined, { hasBot: false }).channel())).toBe(50001);
  });

  it('has private, archived and locked threads, and forums', async () => {
    const { guild, channel, call, posted } = await open();
    const thread = channel.thread({ isPrivate: true });
    expect(await posted(thread)).toBe(50001);
    thread.mentionBot();
    thread.archive();
    expect([await posted(thread), thread.isArchived]).toEqual(['ok', false]);
    thread.lock();
    expect(await posted(thread)).toBe(160005);
    const forum = guild.forum();
    const inForum = forum.thread();
    expect([await posted(forum), await posted(inForum)]).toEqual([40058, 'ok']);
    expect((await call(`/channels/${inForum.id}`)).json.parent_id).toBe(forum.id);
    forum.delete();
    expect((await call(`/channels/${inForum.id}`)).outcome).toBe(10003);
  });

  it('sends nothing on a silent gateway, and loses nothing', async () => {
    const { discord, go, posted } = await open();
    discord.gateway.heartbeatInterval = 123;
    const socket = new WebSocket(discord.origin.replace('http', 'ws'));
    const heard: any[] = [];
    socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())));
    await once(socket, 'open');
    socket.send(JSON.stringify({ op: 2, d: { token: TOKEN } }));
    await until('the server', () => heard.length === 3);
    expect(heard.splice(0)[0].d.heartbeat_interval).toBe(123);
    const end = discord.gateway.silence();
    socket.send(JSON.stringify({ op: 1 }));
    go();
    await posted();
    expect([heard, socket.readyState]).toEqual([[], socket.OPEN]);
    end();
    await until('the backlog', () => heard.length === 2);
    expect(heard.map(({ t, op }) => t ?? op)).toEqual(['INTERACTION_CREATE', 11]);
  });

  it('does not send the choice that a menu already shows', async () => {
    const { channel, ann } = await open();
    const shown = new LoopbackMessage(
      channel.id,
      rows([{ ...menu(2), placeholder: 'Row', max_values: 1 }]),
    );
    ann.click('Row', ['0'], shown);
    channel.person('bob').click('Row', ['0'], shown);
    expect(() => ann.click('Row', ['0'], shown)).toThrow('already shows');
    shown.edit({});
    expect(ann.click('Row', ['0'], shown).payload.data.values).toEqual(['0']);
  });
});
