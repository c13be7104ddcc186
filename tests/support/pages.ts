import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SOCKET_PROTOCOL } from '../../src/web/protocol.js';
import { openClub } from './club.js';
import type { Person } from './loopback/person.js';
import { launch, scratchFolder } from './program.js';
import { freePort } from './stores.js';
import { until } from './until.js';

/** A club whose bot serves the board in a browser, and whose boards are pictures. */
export async function openClubWithPages(
  roles: string[] = [],
  relay?: { port: number; to: number },
) {
  const port = relay?.to ?? (await freePort());
  const url = `http://127.0.0.1:${relay?.port ?? port}`;
  const club = await openClub({ roles, env: { PUBLIC_URL: url, PORT: String(port) } });
  await club.admin.type('/settings', { style: 'picture' });
  return { ...club, url, ann: club.channel.person('ann'), bob: club.channel.person('bob') };
}

/** `star-pickers web`, as a process. */
export async function launchWeb({ cwd = scratchFolder(), port = 0 } = {}) {
  const server = launch(['web', '--port', String(port)], { cwd });
  const link = await until('the link', () => /http\S+(?=\n)/.exec(server.output.stdout)?.[0]);
  return { ...server, link, cwd, port: Number(new URL(link).port) };
}

export async function linkFor(person: Person, board = person.find('Open board')) {
  return /http\S+/.exec((await person.press('Open board', board)).text)![0];
}

export function redeem(link: string, origin = new URL(link).origin) {
  return fetch(new URL('/session', link), {
    method: 'POST',
    headers: { origin, authorization: `Bearer ${new URL(link).hash.slice(1)}` },
  });
}

export function textOf({ parts }) {
  return parts
    .flatMap(({ spans }) => spans?.map(({ text = '' }) => text).join('') ?? [])
    .join('\n');
}

/** What a page says to its server, with no browser. */
export class PageClient {
  view: any;
  note: any;
  /** All that the server has sent. */
  readonly heard: string[] = [];
  readonly socket: WebSocket;
  readonly closed: Promise<{ code: number; reason: string }>;
  private asked = 0;
  private readonly waiting = new Map<number, () => void>();

  constructor(
    readonly url: string,
    readonly token: string,
    { query = '', ...options } = {},
  ) {
    this.socket = new WebSocket(
      `${url.replace('http', 'ws')}/socket?${query}`,
      [SOCKET_PROTOCOL, token],
      { origin: url, ...options },
    );
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) =>
      this.socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
    this.socket.on('message', (data: Buffer) => {
      this.heard.push(String(data));
      const { view = this.view, note = this.note, number } = JSON.parse(String(data));
      Object.assign(this, { view, note });
      this.waiting.get(number)?.();
    });
  }

  static async connect(url: string, token: string, options = {}) {
    const page = new PageClient(url, token, options);
    onTestFinished(() => page.socket.terminate());
    await once(page.socket, 'open');
    await page.ask({ kind: 'here', isInView: true });
    return page;
  }

  static async open(link: string, options = {}) {
    const { token } = (await (await redeem(link)).json()) as any;
    return PageClient.connect(new URL(link).origin, token, options);
  }

  /** Gives the text of any note that answers it. */
  async ask(ask: object) {
    const number = ++this.asked;
    this.note = undefined;
    this.socket.send(JSON.stringify({ ...ask, number }));
    await Promise.race([
      new Promise<void>((resolve) => this.waiting.set(number, resolve)),
      this.closed,
    ]);
    return this.note && textOf(this.note);
  }

  move(y, x, dir = 'h', more = {}) {
    const { id, position } = this.view;
    return this.ask({ kind: 'move', id, position, pick: { y, x, dir }, ...more });
  }

  get buttons() {
    return [...(this.note?.buttons ?? []), ...this.view.status.buttons, ...this.view.actions];
  }

  get labels() {
    return this.buttons.map(({ label }) => label);
  }

  press(label: string) {
    const button = this.buttons.find((one) => one.label === label);
    if (!button) throw new Error(`No ${label} among ${this.labels.join(', ')}`);
    return this.ask({ kind: 'press', key: button.key });
  }

  until(what: string, look: (view: any) => unknown) {
    return until(what, () => look(this.view));
  }
}
