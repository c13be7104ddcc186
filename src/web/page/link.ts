import type { Key } from '../../text/languages.js';
import { type Ask, CLOSE, HEARTBEAT, SOCKET_PROTOCOL, type ToPage } from '../protocol.js';
import { askedLanguage } from './words.js';

/** A socket that takes longer than this to open, or to answer a heartbeat, is dead. */
const PATIENCE = 5000;
/** An answer that takes longer than this is a reason to check. */
const SLOW = 1500;
const RETRY_AFTER = { first: 250, most: 4000 };
const TOO_BIG = 1009;

export interface Trouble {
  readonly why: Key;
  readonly isFinal: boolean;
}

export interface Listener {
  hear(message: Exclude<ToPage, { kind: 'done' }>): void;
  onTrouble(trouble: Trouble): void;
  /** Where the page is, to be shown that again. */
  subject(): string;
}

/** The page's line to its server, which mends itself. */
export class Link {
  private socket: WebSocket | undefined;
  private readonly waiting = new Map<number, (isDone: boolean) => void>();
  private asked = 0;
  private retryAfter = RETRY_AFTER.first;
  private timer: number | undefined;
  private isEnded = false;

  constructor(
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    const wake = (): void => (this.socket ? this.beat() : this.connect());
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    addEventListener('offline', () => this.drop('web.wait.cutOff'));
    setInterval(() => this.beat(), HEARTBEAT);
    this.connect();
  }

  /** False if the line was cut first, in which case it may or may not have been carried out. */
  ask(ask: Ask): Promise<boolean> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(false);
    const number = ++this.asked;
    socket.send(JSON.stringify({ ...ask, number }));
    const timer =
      ask.kind === 'here'
        ? setTimeout(() => this.drop('web.wait.cutOff'), PATIENCE)
        : setTimeout(() => this.beat(), SLOW);
    return new Promise<boolean>((resolve) => this.waiting.set(number, resolve)).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(number);
    });
  }

  private beat(): void {
    void this.ask({ kind: 'here', isInView: document.visibilityState === 'visible' });
  }

  private connect(): void {
    if (this.isEnded) return;
    const query = new URLSearchParams({ lang: askedLanguage, subject: this.listener.subject() });
    const address = `${location.origin.replace(/^http/, 'ws')}/socket?${query}`;
    const socket = (this.socket = new WebSocket(address, [SOCKET_PROTOCOL, this.token]));
    this.after(PATIENCE, () => this.drop('web.wait.cutOff'));
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.beat();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ToPage;
      this.retryAfter = RETRY_AFTER.first;
      if (message.kind === 'done') this.waiting.get(message.number)?.(true);
      else this.listener.hear(message);
    };
    socket.onclose = ({ code, reason }) => {
      this.isEnded = code === CLOSE.forGood || code === TOO_BIG;
      const isExplained = code === CLOSE.forGood || code === CLOSE.forNow;
      this.drop(
        isExplained ? (reason as Key) : this.isEnded ? 'web.refused.message' : 'web.wait.cutOff',
      );
    };
  }

  private drop(why: Key): void {
    const { socket } = this;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.socket = undefined;
    this.listener.onTrouble({ why, isFinal: this.isEnded });
    for (const resolve of this.waiting.values()) resolve(false);
    // Spread out, so that a restart does not bring every page back at once.
    this.after(this.retryAfter * (0.5 + Math.random()), () => this.connect());
    this.retryAfter = Math.min(RETRY_AFTER.most, 2 * this.retryAfter);
  }

  private after(span: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(work, span);
  }
}
