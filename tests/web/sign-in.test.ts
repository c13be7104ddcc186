import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/tasks/clock.js';
import { linkFor, openClubWithPages, PageClient, redeem } from '../support/pages.js';

const NO_SESSION = { code: 4000, reason: 'web.refused.session' };

async function duel() {
  const club = await openClubWithPages();
  await club.admin.type('/start stars', { sith: club.ann, jedi: club.bob });
  return club;
}

async function expectBadLink(link: string) {
  const response = await redeem(link);
  expect([response.status, await response.json()]).toEqual([401, { why: 'web.refused.link' }]);
}

function statusOf(url: string, headers: object, method = 'GET') {
  return new Promise((resolve, reject) =>
    request(url, { method, headers: { ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(),
  );
}

describe('a link', () => {
  it('is private, keeps its secret in the fragment, and is not spent by a preview', async () => {
    const { ann, url } = await duel();
    ann.locale = 'de';
    const answer = await ann.press('Open board');
    expect(answer.isPrivate).toBe(true);
    const link = /http\S+/.exec(answer.text)![0];
    expect(link.replace(/#[\da-f]{16}\.[\da-f]{32}$/, '')).toBe(`${url}/?lang=de`);
    expect((await fetch(link)).status).toBe(200);
    expect((await redeem(link)).status).toBe(200);
  });

  it('works once, even for two at the same moment', async () => {
    const link = await linkFor((await duel()).ann);
    const statuses = (await Promise.all([redeem(link), redeem(link)])).map(({ status }) => status);
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 401]);
    await expectBadLink(link);
  });

  it('lasts ten minutes, and is then deleted', async () => {
    const club = await duel();
    const [early, late] = [await linkFor(club.ann), await linkFor(club.ann)];
    await club.wait(10 * MINUTE - 1);
    expect((await redeem(early)).status).toBe(200);
    await club.wait(1);
    await expectBadLink(late);
    await club.wait(60 * MINUTE);
    expect(
      club.database.prepare("SELECT key FROM keyv WHERE key LIKE 'bot:pass:%'").all(),
    ).toHaveLength(1);
  });

  it('is refused if it is altered, and the whole one still works', async () => {
    const link = await linkFor((await duel()).ann);
    const flipped = (index) =>
      link.slice(0, index) +
      (link.at(index) === '0' ? '1' : '0') +
      link.slice(link.length + index + 1);
    for (const altered of [
      flipped(-1),
      flipped(-40),
      link.slice(0, -1),
      link.replace(/#.*/, '#'),
      `${link}0`,
    ])
      await expectBadLink(altered);
    expect((await redeem(link)).status).toBe(200);
  });

  it('is no session, and a session is no link', async () => {
    const { ann, url } = await duel();
    const link = await linkFor(ann);
    expect(await new PageClient(url, new URL(link).hash.slice(1)).closed).toEqual(NO_SESSION);
    await expectBadLink(`${url}/#${(await PageClient.open(link)).token}`);
  });

  it('leaves no secret in the store', async () => {
    const club = await duel();
    const link = await linkFor(club.ann);
    const { token } = await PageClient.open(link);
    const stored = ['', '-wal'].map((end) => readFileSync(club.file + end, 'latin1')).join();
    expect(stored).toContain(token.split('.')[0]);
    for (const secret of [link, token]) expect(stored).not.toContain(secret.slice(-32));
  });
});

describe('a session', () => {
  it('reaches no other game, even of the same person', async () => {
    const club = await duel();
    const elsewhere = club.guild.channel();
    await club.admin.in(elsewhere).type('/start stars', { sith: club.ann, jedi: club.bob });
    const other = await PageClient.open(await linkFor(club.ann.in(elsewhere)));
    const page = await PageClient.open(await linkFor(club.ann), {
      query: `subject=${other.view.subject}`,
    });
    const [{ id }, before] = [page.view, [club.stored(), club.stored(elsewhere)]];
    expect(id).not.toBe(other.view.id);

    expect(await page.move(0, 0, 'h', { id: other.view.id })).toMatch('not played');
    expect(await page.ask({ kind: 'press', key: other.view.actions[0].key })).toMatch('not played');
    expect(await page.ask({ kind: 'begin', what: 'computer' })).toMatch('not played');
    for (const subject of [other.view.subject, 'home']) await page.ask({ kind: 'go', subject });
    expect(page.view.id).toBe(id);
    expect([club.stored(), club.stored(elsewhere)]).toEqual(before);
  });

  it('outlives a restart, and ends after thirty days', async () => {
    const club = await duel();
    const { token } = await PageClient.open(await linkFor(club.ann));
    await club.crash();
    expect((await PageClient.connect(club.url, token)).view.plays).toEqual([0]);
    club.clock.jump(30 * DAY);
    expect(await new PageClient(club.url, token).closed).toEqual(NO_SESSION);
  });

  it('ends at once with /forget', async () => {
    const club = await duel();
    const [page, other] = [
      await PageClient.open(await linkFor(club.ann)),
      await PageClient.open(await linkFor(club.bob)),
    ];
    await club.ann.type('/forget');
    await club.ann.press('Forget me');
    expect(await page.closed).toEqual(NO_SESSION);
    expect(await new PageClient(club.url, page.token).closed).toEqual(NO_SESSION);
    await other.until('the end', ({ isOver }) => isOver);
    expect(other.view.sides[0].name).not.toBe('ann');
  });

  it('ends at once with a bar, as does an unused link, and stays ended when that is lifted', async () => {
    const club = await duel();
    const cat = club.channel.person('cat');
    const [page, unused] = [await PageClient.open(await linkFor(cat)), await linkFor(cat)];
    await club.admin.type('/mod bar', { user: cat });
    expect(await page.closed).toEqual(NO_SESSION);
    expect((await cat.press('Open board')).text).toMatch('barred');
    await club.admin.type('/mod unbar', { user: cat });
    expect(await new PageClient(club.url, page.token).closed).toEqual(NO_SESSION);
    await expectBadLink(unused);
  });
});

describe('the server', () => {
  it('refuses another Origin, or none, without spending the link', async () => {
    const { ann, url } = await duel();
    const link = await linkFor(ann);
    for (const origin of ['https://other.example', 'null', '', `${url}.example`]) {
      const response = await redeem(link, origin);
      expect([response.status, await response.text()]).toEqual([
        403,
        expect.stringContaining('Wrong Origin'),
      ]);
    }
    const { token } = await PageClient.open(link);
    await expect(
      PageClient.connect(url, token, { origin: 'https://other.example' }),
    ).rejects.toThrow('403');
  });

  it('refuses another Host while it is local', async () => {
    const { ann, url } = await duel();
    const { token } = await PageClient.open(await linkFor(ann));
    const headers = { host: 'other.example' };
    for (const path of ['/', '/words', '/main.js'])
      expect(await statusOf(url + path, headers)).toBe(403);
    await expect(PageClient.connect(url, token, { headers })).rejects.toThrow('403');
  });

  it('allows no inline script and no outside host, and serves only the page', async () => {
    const { url } = await duel();
    const policy = (await fetch(url)).headers.get('content-security-policy')!;
    expect(policy).toMatch("default-src 'none'; script-src 'self';");
    expect(policy.replace(url.replace('http', 'ws'), '')).not.toMatch(/unsafe|\*|\/\//);
    for (const path of ['/metrics', '/session', '/%2e%2e%2fsrc/main.js', '/%'])
      expect(await statusOf(url + path, {})).toBe(404);
  });
});
