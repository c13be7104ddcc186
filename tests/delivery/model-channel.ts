import { controlsOf, type Message } from '../../src/chat/message.js';
import type { Found, Sent } from '../../src/chat/poster.js';

export interface Posted {
  readonly id: string;
  readonly name: string;
  readonly nonce: string | undefined;
  number: number;
  controlIds: string[];
}

function read(message: Message) {
  const [name, number] = (message.blocks[0] as string).split(' ');
  const controlIds = controlsOf(message).map(({ id }) => id);
  return { name: name!, number: Number(number), controlIds };
}

/** A channel that shows one toy, and notes whatever should never happen in it. */
export class ModelChannel {
  readonly messages: Posted[] = [];
  isBlocked = false;
  wasBlocked = false;
  hasLookFailed = false;
  private readonly highest = new Map<string, number>();

  constructor(
    readonly id: string,
    private readonly hasHistory: boolean,
    private readonly fault: (what: string) => void,
  ) {}

  /** The board has to be the newest. Of another message that came twice, one copy is kept true. */
  shows(name: string, number: number) {
    const copies = name === 'board' ? [this.newest(name)] : this.messages;
    return copies.some((one) => one?.name === name && one.number === number);
  }

  newest(name: string) {
    return this.messages.findLast((one) => one.name === name);
  }

  /** Nonces count only where there is no history, so that they cannot hide a failure to look. */
  post(message: Message, { nonce = undefined as string | undefined, mayRepeat = false }): Sent {
    const earlier = !this.hasHistory && nonce && this.messages.find((one) => one.nonce === nonce);
    if (earlier) return this.edit(earlier.id, message);
    const posted = { ...this.show(message), id: `m${this.messages.length}`, nonce };
    const { name, number } = posted;
    const isRepeat = this.messages.some(
      (one) => one.name === name && (one.number === number || name === 'score'),
    );
    if (isRepeat && this.hasHistory && !this.wasBlocked && !mayRepeat)
      this.fault(`${name} ${number} came twice`);
    this.messages.push(posted);
    return { kind: 'done', messageId: posted.id };
  }

  edit(id: string, message: Message | undefined): Sent {
    const posted = this.messages.find((one) => one.id === id)!;
    Object.assign(posted, message ? this.show(message) : { controlIds: [] });
    return { kind: 'done', messageId: id };
  }

  history(): Found[] {
    if (this.isBlocked || !this.hasHistory) return [];
    return this.messages.toReversed().map(({ id, name, number, controlIds }) => ({
      id,
      controlIds,
      says: ({ blocks }) => blocks[0] === `${name} ${number}`,
    }));
  }

  private show(message: Message) {
    const shown = read(message);
    const { name, number } = shown;
    if (number < (this.highest.get(name) ?? 0)) this.fault(`${name} went back to ${number}`);
    this.highest.set(name, number);
    return shown;
  }
}
