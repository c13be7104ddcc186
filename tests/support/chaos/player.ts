import { chooseFrom, type Random } from '../../../src/games/random.js';
import type { Channel } from '../loopback/guild.js';
import type { LoopbackMessage } from '../loopback/messages.js';
import { outcomeWithin, type Person } from '../loopback/person.js';
import type { Exchange } from '../loopback/rest.js';
import { firstStar } from '../play.js';

export const CLOCK_SECONDS = 10;
const PATIENCE_MS = 4000;

/** As its last board read, since it may have shrunk to a line by now. */
const textOf = ({ boards, text }: LoopbackMessage) => boards.at(-1)?.text ?? text;

/**
 * Plays at random in one channel. Every move is sent by a person who exists for that move alone, so
 * the stored logs show exactly how often each was applied.
 */
export class Player {
  /** The latest interaction, for faults that repeat it. */
  lastEvent: object | undefined;
  /** How late the next interaction arrives. */
  nextAgeMs = 0;
  private host: Person;
  private lastAnswer: LoopbackMessage | undefined;

  /** A player who `dozes` starts only clocked games, and mostly lets their time run out. */
  constructor(
    channel: Channel,
    private readonly random: Random,
    readonly dozes: boolean,
  ) {
    this.host = channel.admin();
  }

  get channel() {
    return this.host.channel;
  }

  moveTo(channel: Channel) {
    this.host = channel.admin();
    this.lastAnswer = undefined;
  }

  /** Looks at the board and does what it calls for. */
  async act(): Promise<'accepted' | 'refused' | 'waiting' | 'unanswered'> {
    const isInView = this.lastAnswer?.rows && this.random() < 0.9;
    const board = isInView
      ? this.channel.history.findLast((one) => !one.isPrivate && one.rows)
      : await this.type(this.host, '/board');
    this.lastAnswer = undefined;
    if (!board) return 'unanswered';
    if (board.isPrivate && !board.text.includes('no game')) return 'refused';
    if (textOf(board).includes('The computer is')) {
      this.lastAnswer = board;
      return 'waiting';
    }
    const answer = await (textOf(board).includes('Next:') ? this.move(board) : this.start());
    if (!answer) return 'unanswered';
    if (answer.isPrivate) return 'refused';
    this.lastAnswer = answer;
    return 'accepted';
  }

  private start() {
    const { everyone } = this.channel.guild.roles;
    const clock = CLOCK_SECONDS;
    const games: [string, object][] = this.dozes
      ? [
          ['/start stars', { sith: everyone, jedi: everyone, clock }],
          ['/start stars', { sith: everyone, computer: 'jedi', clock }],
        ]
      : [
          ['/start ring', { a: everyone, b: everyone }],
          ['/start stars', { sith: everyone, jedi: everyone, board: 'AAB/CAB/CDD' }],
          ['/start stars', { sith: everyone, computer: 'jedi', board: 'AABC/DABC/DEEC', clock }],
        ];
    return this.type(this.host, ...chooseFrom(games, this.random));
  }

  private async move(board: LoopbackMessage) {
    const mover = this.channel.person('once');
    if (textOf(board).includes('Pawns')) return this.type(mover, '/roll');
    const { y, x } = firstStar(board);
    if (this.random() < 0.8 || !board.control('choose a row'))
      return this.type(mover, `/pick ${y} ${x}`);
    const menu = await this.hear(mover.click('choose a row', [String(y)], board));
    const [first] = menu?.control('Pick across')?.options ?? [];
    return first ? this.hear(mover.click('Pick across', [first.value], menu!)) : menu;
  }

  private type(person: Person, line: string, options = {}) {
    const ageMs = this.nextAgeMs;
    this.nextAgeMs = 0;
    return this.hear(person.send(person.command(line, options), undefined, { ageMs }));
  }

  private hear(exchange: Exchange) {
    this.lastEvent = exchange.payload;
    return outcomeWithin(exchange, PATIENCE_MS, this.channel);
  }
}
