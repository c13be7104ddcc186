import type { Channel } from '../../loopback/guild.js';
import { newestBoard } from '../reading.js';
import type { Hands } from './hands.js';
import { hasLiveBoard, play, rematch, start } from './openings.js';
import { Sitting, type Step } from './sitting.js';

const THOUGHT_MS = 300;
const STUCK_AFTER_MS = 60_000;

export interface Habits {
  opensWith: '/start' | '/play';
  /** They start only clocked games, and mostly let their time run out. */
  dozes: boolean;
  /** Makes a channel of their kind. */
  newHome: () => Channel;
}

/** People who play one game after another. */
export class Party {
  home!: Channel;
  private sitting!: Sitting;

  constructor(
    readonly hands: Hands,
    private readonly habits: Habits,
  ) {
    this.moveOut();
  }

  /** Where they are playing, which may be a thread that the bot made. */
  get channel() {
    return this.sitting.channel;
  }

  moveOut() {
    this.home = this.habits.newHome();
    this.sitIn(this.home);
  }

  async play() {
    const { hands } = this;
    while (hands.mood.phase === 'play') {
      // Some give up when the bot is silent, which leaves it alone to put their channel right.
      if ((await this.step()) === 'unanswered' && hands.fancies(0.03)) this.moveOut();
      await hands.idle(hands.random() * THOUGHT_MS);
    }
  }

  async canMove() {
    for (const end = Date.now() + STUCK_AFTER_MS; Date.now() < end; await this.hands.idle(300))
      if ((await this.step()) === 'moved') return true;
    return false;
  }

  private sitIn(channel: Channel) {
    this.sitting = new Sitting(channel, this.hands, this.habits.dozes);
  }

  private async step(): Promise<Step> {
    const step = await this.sitting.step();
    if (step !== 'noGame') return step;
    const { hands, home, channel, habits } = this;
    const result = newestBoard(channel);
    if (result?.control('Rematch') && hands.fancies(0.5)) {
      await rematch(hands, this.sitting, result);
      await hands.watch(1000, () => hasLiveBoard(channel) || channel.latest.control('Accept'));
      return 'acted';
    }
    const heard = await (habits.opensWith === '/play' ? play : start)(hands, home, habits.dozes);
    if (heard.answer === 'unanswered') return 'unanswered';
    this.sitIn(('venue' in heard && (heard.venue as Channel)) || home);
    if (heard.answer === 'taken') await hands.watch(2000, () => hasLiveBoard(this.channel));
    else if (await hands.watch(5000, () => hasLiveBoard(home))) return 'acted';
    else if (hands.mood.phase !== 'rest' && heard.said()!.text.includes('already being played'))
      await this.sitting.askForBoard();
    return 'acted';
  }
}
