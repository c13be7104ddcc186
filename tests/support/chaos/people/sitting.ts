import { range } from '../../../../src/games/grid.js';
import { chooseFrom } from '../../../../src/games/random.js';
import type { Channel } from '../../loopback/guild.js';
import type { LoopbackMessage } from '../../loopback/messages.js';
import { isInView, mentionsIn, newestBoard, rosterOf, stageIn } from '../reading.js';
import { type Hands, type Heard, personIn, stranger } from './hands.js';
import { move } from './moves.js';

export const CLOCK_SECONDS = 10;
/** Longer than the bot's longest wait between tries. */
const ASKS_FOR_THE_BOARD_AFTER_MS = 20_000;
const SHOWN_WITHIN_MS = 2000;
const REQUEST = /^(accept|answer|acceptRematch):/;

export type Step = 'moved' | 'acted' | 'unanswered' | 'noGame';

/** The people in one channel, who know of its game only what the channel shows. */
export class Sitting {
  /** Whoever played on the last live board. */
  players: string[] = [];
  private readonly answered = new WeakSet<LoopbackMessage>();
  private seen = { view: '', at: Date.now() };

  /** Those who `doze` mostly let a clock run out. */
  constructor(
    readonly channel: Channel,
    private readonly hands: Hands,
    private readonly dozes = false,
  ) {}

  /** Looks at the channel, does what it calls for, and waits to see that. */
  async step(): Promise<Step> {
    const { hands } = this;
    const view = this.view();
    if (view !== this.seen.view) this.seen = { view, at: Date.now() };
    const [request, board] = [this.openRequest(), newestBoard(this.channel)];
    const stage = board && stageIn(board.text);
    if (!request && (!board || stage === 'over')) return 'noGame';
    if (board && rosterOf(board).length > 0) this.players = rosterOf(board);

    const patience = hands.mood.phase === 'end' ? SHOWN_WITHIN_MS : ASKS_FOR_THE_BOARD_AFTER_MS;
    let heard: Heard | undefined;
    let isMove = false;
    if (request) heard = await this.answer(request);
    else if (Date.now() - this.seen.at > patience) heard = await this.askForBoard();
    else if (stage === 'lobby') heard = await this.gather(board!);
    else if (stage === 'paused')
      heard = await hands.tap(
        board!.text.includes('by a host') ? this.channel.admin() : this.anyPlayer(),
        'Resume',
        board!,
      );
    else if (this.dozes && board!.text.includes('⏱') && hands.fancies(0.5)) {
      await hands.idle(hands.random() * 15 * CLOCK_SECONDS * 1000);
      this.seen.at = Date.now();
      return 'acted';
    } else if (!board!.text.includes('The computer is')) {
      const whim = this.whim();
      isMove = !whim;
      heard = await (whim ?? this.play(board!));
    }
    if (heard?.answer === 'unanswered') return 'unanswered';
    const isShown = await hands.watch(SHOWN_WITHIN_MS, () => this.view() !== view);
    return isMove && isShown && heard?.answer === 'taken' ? 'moved' : 'acted';
  }

  askForBoard() {
    this.seen.at = Date.now();
    return this.hands.type(stranger(this.channel), '/board');
  }

  private view() {
    const [board, last] = [newestBoard(this.channel), this.channel.history.findLast(isInView)];
    return `${last?.id} ${board?.id} ${board?.text}`;
  }

  private anyPlayer() {
    const { channel, players, hands } = this;
    return players.length > 0
      ? personIn(channel, chooseFrom(players, hands.random))
      : channel.admin();
  }

  private openRequest() {
    return this.channel.history.findLast(
      (one) =>
        isInView(one) &&
        REQUEST.test(one.control('Accept')?.custom_id ?? '') &&
        !this.answered.has(one),
    );
  }

  /** A request names first the person whom it asks. */
  private async answer(request: LoopbackMessage) {
    const declines = request.text.includes('asks to') && this.hands.fancies(0.2);
    const asked = personIn(this.channel, mentionsIn(request.text)[0]!);
    const heard = await this.hands.tap(asked, declines ? 'Decline' : 'Accept', request);
    if (heard.answer !== 'unanswered') this.answered.add(request);
    return heard;
  }

  /** Several press Join at once, and the host may press Start among them. */
  private gather(lobby: LoopbackMessage) {
    const { channel, hands } = this;
    const isReady = mentionsIn(lobby.text).length >= 2;
    const joining = range(isReady ? Number(hands.fancies(0.5)) : 3);
    return best([
      ...joining.map(() => hands.tap(stranger(channel), 'Join', lobby)),
      ...(isReady ? [hands.tap(channel.admin(), 'Start', lobby)] : []),
    ]);
  }

  /** Now and then, something other than a move. */
  private whim() {
    const { hands, players } = this;
    if (hands.fancies(0.008)) return hands.type(this.anyPlayer(), '/pause');
    if (players.length === 0) return undefined;
    if (hands.fancies(0.02)) return hands.type(this.anyPlayer(), '/undo');
    return hands.fancies(0.008) ? hands.type(this.anyPlayer(), '/resign') : undefined;
  }

  /**
   * Where anyone may move, each move is sent by a person who exists for that move alone, so that the
   * log shows exactly how often it was applied. Others tap meanwhile.
   */
  private play(board: LoopbackMessage) {
    const { channel, hands } = this;
    const next = /\*\*Next: (?:[^*]*\*\*, )?(<@\d+>|open to anyone)?/.exec(board.text)?.[1];
    const [up] = mentionsIn(next ?? '');
    const mover = () => (up ? personIn(channel, up) : stranger(channel));
    const joins = board.labels.filter((label) => label.startsWith('Join'));
    const joinsNow = next && joins.length > 0 && hands.fancies(up ? 0.06 : 0.7);
    const join = joinsNow && hands.tap(stranger(channel), chooseFrom(joins, hands.random), board);
    const movers = range(hands.fancies(0.04) ? 3 : 1).map(mover);
    const moves = best(movers.map((one) => move(hands, one, board)));
    return Promise.all([moves, join]).then(([heard]) => heard);
  }
}

async function best(taps: Promise<Heard>[]) {
  const all = await Promise.all(taps);
  return all.find(({ answer }) => answer === 'taken') ?? all[0]!;
}
