import { LRUCache } from 'lru-cache';
import type { WebSocket } from 'ws';
import type { Runtime } from '../app/runtime.js';
import { refusal, Refused } from '../chat/refusal.js';
import { type Pass, PASS_RECORD, sessionOf, splitToken } from '../features/links/pass.js';
import type { OpenPage } from '../handlers/open-pages.js';
import { addressOf } from '../records/kind.js';
import { MINUTE, SECOND } from '../tasks/clock.js';
import type { Key, Language } from '../text/languages.js';
import { parseAsk } from './asks.js';
import { CLOSE, type FromPage, HEARTBEAT, type ToPage } from './protocol.js';
import type { NameOf } from './views/writer.js';
import { Visit } from './visit.js';

export const LIMITS = {
  pages: 5000,
  pagesAPerson: 8,
  /** Of one person's messages and connections together, in any ten seconds that the count runs for. */
  messages: 100,
  unsentBytes: 1_000_000,
} as const;
const COUNTED_FOR = 10 * SECOND;
/** A browser may let a hidden page's timers run only once a minute. */
const SILENT_FOR = 3 * MINUTE;

/** The names of people and roles, as a scope has them. */
export type Names = (
  scopeId: string,
  kind: 'user' | 'role',
  id: string,
) => Promise<string | undefined>;

/** What a page says as it connects. */
export interface Greeting {
  readonly token: string;
  readonly language: Language;
  readonly subject: string | undefined;
}

function close(socket: WebSocket, why: Key): void {
  socket.close(why.startsWith('web.wait.') ? CLOSE.forNow : CLOSE.forGood, why);
}

/** The pages that are connected, each within the limits. */
export class Connections {
  private readonly byPerson = new Map<string, WebSocket[]>();
  private readonly counts = new LRUCache<string, { count: number }>({
    max: LIMITS.pages,
    ttl: COUNTED_FOR,
  });
  private size = 0;

  /** `noSession` is what a page is told whose session is none, or has ended. */
  constructor(
    private readonly runtime: Runtime,
    private readonly names: Names,
    private readonly noSession: Key,
  ) {}

  /** `pass` is the one that the greeting's token opens, if it opens any. */
  accept(socket: WebSocket, greeting: Greeting, pass: Pass | undefined): void {
    if (!pass) return close(socket, this.noSession);
    const { userId } = pass;
    if (!this.isWithinRate(userId)) return close(socket, 'web.wait.tooFast');
    if (this.size >= LIMITS.pages) return close(socket, 'web.wait.full');
    const own = [...(this.byPerson.get(userId) ?? []), socket];
    this.byPerson.set(userId, own);
    this.size++;
    for (const older of own.slice(0, -LIMITS.pagesAPerson)) close(older, 'web.refused.windows');
    socket.on('close', () => {
      const left = this.byPerson.get(userId)!.filter((one) => one !== socket);
      if (left.length > 0) this.byPerson.set(userId, left);
      else this.byPerson.delete(userId);
      this.size--;
    });
    this.serve(socket, greeting, pass);
  }

  private isWithinRate(userId: string): boolean {
    const counted = this.counts.get(userId) ?? { count: 0 };
    if (counted.count === 0) this.counts.set(userId, counted);
    return ++counted.count <= LIMITS.messages;
  }

  private serve(socket: WebSocket, { token, language, subject }: Greeting, pass: Pass): void {
    const { runtime } = this;
    const { services } = runtime;
    const { key } = splitToken(token)!;
    const send = (message: ToPage): void => {
      if (socket.bufferedAmount > LIMITS.unsentBytes) socket.terminate();
      else socket.send(JSON.stringify(message));
    };
    const run = (work: () => Promise<void>): void => {
      const guarded = work().catch((error: unknown) => {
        // It will connect again, and be sent everything afresh.
        close(socket, error instanceof Refused ? this.noSession : 'web.wait.cutOff');
        if (!(error instanceof Refused)) throw error;
      });
      void runtime.background.add('serving a page', guarded);
    };
    let inViewUntil = 0;
    const page: OpenPage = {
      userId: pass.userId,
      get isInView() {
        return socket.readyState === socket.OPEN && Date.now() < inViewUntil;
      },
      refresh: () => run(() => visit.refresh()),
    };
    const nameOf: NameOf = (kind, id) => this.names(pass.scopeId, kind, id);
    const visit: Visit = new Visit(runtime, { key, pass, language, subject, nameOf, send }, page);
    const requireSession = async (): Promise<void> => {
      if (!(await sessionOf(token, services))) throw refusal('web.refused.session');
    };
    const answer = async (ask: FromPage): Promise<void> => {
      // Only the process that leads hears of every change.
      if (!(await runtime.isLeader())) return close(socket, 'web.wait.cutOff');
      await requireSession();
      await (ask.kind === 'here' ? visit.refresh() : visit.answer(ask));
      send({ kind: 'done', number: ask.number });
    };
    const guard: OpenPage = {
      userId: pass.userId,
      isInView: false,
      refresh: () => run(requireSession),
    };
    services.pages.watch(addressOf(PASS_RECORD, key), guard);
    const silence = setTimeout(() => socket.terminate(), SILENT_FOR);
    socket.on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!this.isWithinRate(pass.userId)) return close(socket, 'web.wait.tooFast');
      const ask = parseAsk(data.toString());
      if (!ask) return close(socket, 'web.refused.message');
      silence.refresh();
      if (ask.kind === 'here') inViewUntil = ask.isInView ? Date.now() + 2 * HEARTBEAT : 0;
      run(() => answer(ask));
    });
    socket.on('close', () => {
      clearTimeout(silence);
      services.pages.unwatch(addressOf(PASS_RECORD, key), guard);
      visit.end();
    });
  }
}
