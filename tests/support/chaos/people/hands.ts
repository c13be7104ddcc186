import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../../../src/games/random.js';
import type { Channel } from '../../loopback/guild.js';
import type { LoopbackMessage } from '../../loopback/messages.js';
import { outcomeOf, Person } from '../../loopback/person.js';
import type { Exchange } from '../../loopback/rest.js';
import type { Ledger } from '../ledger.js';

const PATIENCE_MS = 3200;
const DEFERRED_REPLY = 5;
const REDRAWS = /^(\/board|\/resign|\/?pause|\/?resume|Join|Accept)/i;

/** `taken` is any answer but a private one, since a tap may be shown only by a later edit. */
export interface Heard {
  answer: 'taken' | 'refused' | 'unanswered';
  /** What the bot has said by now. A follow-up may come after the first answer. */
  said: () => LoopbackMessage | undefined;
}

/** What all the people of a run share. */
export interface Mood {
  /** At `rest` nobody begins anything. At the `end` they only try to make a move. */
  phase: 'play' | 'rest' | 'end';
}

/** Anyone, known by the id in a mention. */
export function personIn(channel: Channel, id: string) {
  return Object.assign(new Person(channel, { id, username: `p${id}` }), { hasApp: true });
}

export const stranger = (channel: Channel) => personIn(channel, channel.person('').id);

/** How one group of people types, taps and waits. */
export class Hands {
  /** The latest interaction, for faults that repeat it. */
  last: { channel: Channel; payload: object } | undefined;
  /** How late the next command arrives. */
  nextAgeMs = 0;

  constructor(
    readonly ledger: Ledger,
    readonly mood: Mood,
    readonly random: Random,
  ) {}

  /** True this share of the time, but only while play is free. */
  fancies(share: number) {
    return this.mood.phase === 'play' && this.random() < share;
  }

  type(person: Person, line: string, options = {}) {
    const ageMs = this.nextAgeMs;
    this.nextAgeMs = 0;
    const exchange = person.send(person.command(line, options), undefined, { ageMs });
    return this.hear(line.replace(/ \d.*/, ''), person, exchange);
  }

  tap(person: Person, label: string, message: LoopbackMessage, values: string[] = []) {
    return this.hear(label, person, person.click(label, values, message));
  }

  /** Undefined if `ms` pass first, or the phase changes. */
  async watch<Seen>(ms: number, look: () => Seen) {
    const [{ phase }, end] = [this.mood, Date.now() + ms];
    for (let pause = 20; ; pause = Math.min(2 * pause, 250)) {
      const seen = look();
      if (seen) return seen;
      if (Date.now() >= end || this.mood.phase !== phase) return undefined;
      await sleep(Math.min(pause, end - Date.now()));
    }
  }

  idle(ms: number) {
    return this.watch(ms, () => false);
  }

  private hear(deed: string, { channel }: Person, exchange: Exchange) {
    this.last = { channel, payload: exchange.payload };
    this.ledger.count(deed);
    if (REDRAWS.test(deed)) this.ledger.redraws.add(exchange.payload.id);
    const said = () => outcomeOf(exchange);
    return new Promise<Heard>((resolve) => {
      const timer = setTimeout(() => resolve({ answer: 'unanswered', said }), PATIENCE_MS);
      exchange.onChange = () => {
        const message = said();
        if (!message && exchange.callback === DEFERRED_REPLY && !exchange.original?.deleted) return;
        clearTimeout(timer);
        resolve({ answer: message?.isPrivate ? 'refused' : 'taken', said });
      };
    });
  }
}
