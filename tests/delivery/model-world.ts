import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import type { Message } from '../../src/chat/message.js';
import type { Poster, PublicReplier } from '../../src/chat/poster.js';
import type { Origin } from '../../src/chat/request.js';
import { Reconciler } from '../../src/delivery/reconciler.js';
import { SHOWN_RECORD } from '../../src/delivery/shown.js';
import { Records } from '../../src/records/records.js';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { StoreFailure } from '../../src/store/storage.js';
import { Background } from '../../src/tasks/background.js';
import { Timers } from '../../src/tasks/timers.js';
import { ManualClock } from '../support/manual-clock.js';
import { scratchFolder } from '../support/program.js';
import { ModelChannel } from './model-channel.js';
import { changed, type ChangeName, type Toy, TOY_RECORD, toySurface } from './toy.js';

export type Outcome = 'works' | 'failsBefore' | 'failsAfter';

/** A request to Discord, or a write, that waits for the test to say how it goes. */
interface Call {
  readonly channel?: ModelChannel;
  effect(): unknown;
  end(outcome: Outcome): Promise<void>;
}

const scopeId = 's';
const keyOf = ({ id }: ModelChannel) => `${scopeId}:${id}`;

/** The real reconciler on a real store, with time and every call's end in the test's hands. */
export class ModelWorld {
  readonly faults: string[] = [];
  readonly channels: ModelChannel[];
  calls: Call[] = [];
  private readonly backend = openSqlite(join(scratchFolder(), 'store.sqlite'));
  private readonly clock = new ManualClock();
  private process = this.boot();
  private writing = 0;
  private hasCrashed = false;

  constructor(private readonly setting: { hasHistory: boolean; hasSlowStore: boolean }) {
    this.channels = ['a', 'b'].map(
      (id) =>
        new ModelChannel(id, setting.hasHistory, (what) => this.faults.push(`${id}: ${what}`)),
    );
  }

  get isIdle() {
    const { timers, background, reconciler } = this.process;
    return timers.size + background.size + reconciler.queue.load().waitingPosts === 0;
  }

  stored(channel: ModelChannel) {
    return this.process.records.of(TOY_RECORD).get(keyOf(channel));
  }

  /** A change that no request is there to show. */
  write(channel: ModelChannel, change: ChangeName) {
    void this.process.background.add('writing', this.change(channel, change));
  }

  /** As the runtime handles one. With no change, it is about something else. */
  request(channel: ModelChannel, change: ChangeName | undefined, isTap: boolean) {
    const { reconciler, background } = this.process;
    const origin = {
      scopeId,
      channelId: channel.id,
      missingPermissions: channel.isBlocked ? ['SendMessages'] : [],
      venue: { answersPublicly: true },
    } as unknown as Origin;
    const tappedId = isTap ? channel.newest('board')?.id : undefined;
    // An answer goes out though the history cannot be read. For a change, it reads none before a
    // board, or before what only an earlier process can have sent.
    const mayRepeat = (isChange: boolean, { blocks }: Message) =>
      channel.hasLookFailed ||
      (isChange && (this.hasCrashed || (blocks[0] as string).startsWith('board')));
    const replier = (isChange: boolean): PublicReplier => ({
      tappedId,
      acknowledge: async () => true,
      post: (message) =>
        this.send(channel, () =>
          channel.post(message, { mayRepeat: mayRepeat(isChange, message) }),
        ),
      update: (message) => this.send(channel, () => channel.edit(tappedId!, message)),
    });
    const respond = async () => {
      if (change) {
        const write = () => this.change(channel, change);
        const offer = { origin, tapped: 'board' };
        const reply = await reconciler.show([`toy:${keyOf(channel)}`], offer, write);
        await reply.show(replier(true));
      }
      await reconciler.heardFrom(origin, replier(false));
    };
    void background.add('answering', respond());
  }

  async finish(index: number, outcome: Outcome) {
    await this.calls.splice(index % this.calls.length, 1)[0]?.end(outcome);
  }

  /** What the process had in hand takes effect or does not, and it hears of neither. */
  async crash(lands: boolean) {
    this.hasCrashed = true;
    this.process.timers.stop();
    for (const call of this.calls.splice(0)) if (lands) await call.effect();
    this.process = this.boot();
    void this.process.reconciler.lookAtAll(this.clock.now());
  }

  heartbeat() {
    void this.process.background.add('noting', this.process.reconciler.flush());
  }

  wait(span: number, between = () => this.settle()) {
    return this.clock.advance(span, between);
  }

  /** Until all that is left waits for the test. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet = this.writing > 0 ? 0 : quiet + 1) await setImmediate();
  }

  close() {
    return this.backend.adapter.disconnect!();
  }

  private change(channel: ModelChannel, change: ChangeName) {
    return this.process.records
      .of(TOY_RECORD)
      .update(keyOf(channel), (toy) => changed(toy, change, this.clock.now()));
  }

  private call<Value>(
    effect: () => Value | Promise<Value>,
    fail: (outcome: Outcome) => Value | Promise<Value>,
    channel?: ModelChannel,
  ) {
    return new Promise<Value>((resolve) => {
      const end = async (outcome: Outcome) => {
        const value = outcome === 'failsBefore' ? undefined : await effect();
        resolve(outcome === 'works' ? value! : fail(outcome));
      };
      this.calls.push({ channel, effect, end });
    });
  }

  private send<Value>(channel: ModelChannel, effect: () => Value) {
    if (this.calls.some((call) => call.channel === channel))
      this.faults.push(`${channel.id}: two sends at once`);
    return this.call<Value | { kind: 'failed' }>(effect, () => ({ kind: 'failed' }), channel);
  }

  /** How a channel differs from a toy. */
  differences(channel: ModelChannel, { revision, moves, question, isOver }: Toy) {
    const wanted = { board: revision, score: moves, question, farewell: isOver ? 0 : undefined };
    return Object.entries(wanted)
      .filter(([name, number]) => number !== undefined && !channel.shows(name, number))
      .map(([name, number]) => `${channel.id}: ${name} ${number} is not shown`);
  }

  private storage() {
    const storage = new KeyvStorage(this.backend, 'bot');
    const replace = storage.replace.bind(storage);
    storage.replace = (...args) => {
      const [key, , text] = args;
      const write = () => {
        if (text?.includes('isClosed')) {
          const channel = this.channelAt({ channelId: key.at(-1) });
          const unshown = this.differences(channel, JSON.parse(text).value);
          this.faults.push(...unshown.map((what) => `${what}, yet it closed`));
        }
        this.writing++;
        return replace(...args).finally(() => this.writing--);
      };
      const fail = (outcome: Outcome) =>
        Promise.reject(
          new StoreFailure(outcome === 'failsAfter' ? 'unknown' : 'unchanged', 'down'),
        );
      return this.setting.hasSlowStore ? this.call(write, fail) : write();
    };
    return storage;
  }

  private channelAt({ channelId }) {
    return this.channels.find(({ id }) => id === channelId)!;
  }

  private poster() {
    const unlessBlocked = (place, effect: (channel: ModelChannel) => unknown) => {
      const channel = this.channelAt(place);
      return this.send(channel, () => (channel.isBlocked ? { kind: 'blocked' } : effect(channel)));
    };
    return {
      serves: () => true,
      pausedUntil: () => 0,
      post: (place, message: Message, nonce) =>
        unlessBlocked(place, (channel) => channel.post(message, { nonce })),
      edit: (place, id, message) => unlessBlocked(place, (channel) => channel.edit(id, message)),
      followUp: async () => ({ kind: 'blocked' }),
      history: async (place) => {
        const channel = this.channelAt(place);
        const found = await this.send(channel, () => channel.history());
        channel.hasLookFailed = 'kind' in found;
        return found;
      },
    } as unknown as Poster;
  }

  private boot() {
    const write = (line: string) => {
      if (!line.includes('The store failed')) this.faults.push(line);
    };
    const log = pino({ level: 'error' }, { write });
    // A timer's task may wait for the test, so time does not wait for it.
    const clock = {
      now: () => this.clock.now(),
      at: (time, task) => this.clock.at(time, async () => void task()),
    };
    const background = new Background(log);
    const timers = new Timers(clock, background);
    const records = new Records(this.storage(), [TOY_RECORD, SHOWN_RECORD], []);
    const tools = { records, clock, background, timers, log, poster: this.poster() };
    const reconciler = new Reconciler({ ...tools, isLeader: async () => true });
    reconciler.add(toySurface(records));
    return { reconciler, records, timers, background };
  }
}
