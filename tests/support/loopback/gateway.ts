import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER, snowflake, TOKEN } from './ids.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalid: 9, hello: 10, ack: 11 };
const EVENTS_KEPT = 2000;

interface GatewaySession {
  id: string;
  shard: [number, number];
  socket: WebSocket;
  sequence: number;
  /** Kept to be sent again on resume. */
  events: { s: number }[];
}

function shardOf(guildId, count) {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

export class Gateway {
  readonly identifies: any[] = [];
  readonly guilds = new Map<string, () => object>();
  sessions: GatewaySession[] = [];
  resumes = 0;
  /** Told to each new connection. */
  heartbeatInterval = 41_250;
  private isSilent = false;
  /** What is on its way, in order. */
  private readonly backlog: { socket: WebSocket; text: string; due: number }[] = [];
  private timer: NodeJS.Timeout | undefined;
  /** While set, connections are accepted but not greeted. */
  private waiting: WebSocket[] | undefined;
  private readonly server: WebSocketServer;

  constructor(
    httpServer,
    private readonly url: () => string,
    private readonly delay: () => number,
  ) {
    this.server = new WebSocketServer({ server: httpServer });
    this.server.on('connection', (socket) => {
      socket.on('error', () => {}); // A killed bot resets its socket.
      socket.on('message', (data: Buffer) => this.receive(socket, JSON.parse(data.toString())));
      if (this.isSilent) socket.pause();
      if (this.waiting) this.waiting.push(socket);
      else this.greet(socket);
    });
  }

  get isCutOff() {
    return this.isSilent || this.waiting !== undefined;
  }

  dispatch(guildId, type, data) {
    for (const session of this.sessions) {
      const [id, count] = session.shard;
      if (shardOf(guildId ?? 0, count) === id) this.send(session, type, data);
    }
  }

  /** Closes every connection. With a code such as 4000 the bot resumes; with 4004 it cannot. */
  drop(code) {
    for (const socket of this.server.clients) socket.close(code);
  }

  /** Drops the bot and keeps it out until the returned function is called. */
  outage() {
    const waiting: WebSocket[] = (this.waiting = []);
    this.drop(4000);
    return {
      noticed: () => waiting.length > 0,
      end: () => {
        this.waiting = undefined;
        for (const socket of waiting) this.greet(socket);
      },
    };
  }

  /**
   * Leaves connections open, but answers nothing, not even a close, until the returned function is
   * called. Missed events then arrive, on resume if the bot gave the connection up.
   */
  silence() {
    this.isSilent = true;
    for (const socket of this.server.clients) socket.pause();
    return () => {
      this.isSilent = false;
      for (const socket of this.server.clients) socket.resume();
      this.flush();
    };
  }

  close() {
    clearTimeout(this.timer);
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  private send(session: GatewaySession, t, d) {
    const event = { op: OP.dispatch, s: ++session.sequence, t, d };
    if (session.events.push(event) > 2 * EVENTS_KEPT) session.events.splice(0, EVENTS_KEPT);
    this.write(session.socket, event);
  }

  private greet(socket: WebSocket) {
    this.write(socket, { op: OP.hello, d: { heartbeat_interval: this.heartbeatInterval } });
  }

  private write(socket: WebSocket, payload: object) {
    if (socket.readyState !== socket.OPEN) return;
    const entry = { socket, text: JSON.stringify(payload), due: Date.now() + this.delay() };
    if (this.backlog.push(entry) === 1) this.flush();
  }

  private flush() {
    clearTimeout(this.timer);
    if (this.isSilent) return;
    while (this.backlog[0] && this.backlog[0].due <= Date.now()) {
      const { socket, text } = this.backlog.shift()!;
      if (socket.readyState === socket.OPEN) socket.send(text);
    }
    if (this.backlog[0])
      this.timer = setTimeout(() => this.flush(), this.backlog[0].due - Date.now());
  }

  private receive(socket: WebSocket, { op, d }) {
    if (op === OP.heartbeat) this.write(socket, { op: OP.ack });
    if (op === OP.identify) this.identify(socket, d);
    if (op === OP.resume) this.resume(socket, d);
  }

  private identify(socket: WebSocket, payload) {
    this.identifies.push(payload);
    if (payload.token !== TOKEN) return socket.close(4004);
    const shard = payload.shard ?? [0, 1];
    const session = { id: snowflake(), shard, socket, sequence: 0, events: [] };
    this.sessions = [
      ...this.sessions.filter((old) => old.socket.readyState === socket.OPEN),
      session,
    ];
    const guilds = [...this.guilds].filter(([id]) => shardOf(id, shard[1]) === shard[0]);
    this.send(session, 'READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url(),
      guilds: guilds.map(([id]) => ({ id, unavailable: true })),
    });
    for (const [, describe] of guilds) this.send(session, 'GUILD_CREATE', describe());
  }

  private resume(socket: WebSocket, { session_id, seq }) {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (!session) return this.write(socket, { op: OP.invalid, d: false });
    session.socket = socket;
    for (const event of session.events) if (event.s > seq) this.write(socket, event);
    this.send(session, 'RESUMED', {});
    this.resumes++;
  }
}
