import { range } from '../../../src/games/grid.js';
import { seededRandom } from '../../../src/games/random.js';
import type { LoopbackDiscord } from '../loopback/discord.js';
import type { Channel, Guild } from '../loopback/guild.js';
import { Ledger } from './ledger.js';
import { holdArena } from './people/arena.js';
import { Hands, type Mood } from './people/hands.js';
import { Party } from './people/party.js';

/** Well under the challenges and games that a server may have open. */
const PARTIES_A_SERVER = 20;

type Home = 'channel' | 'thread' | 'privateThread' | 'forumPost' | 'dm' | 'withoutBot';

/** Dealt to the parties in turn. */
const KINDS: [Home, '/start' | '/play'][] = [
  ['channel', '/play'],
  ['channel', '/start'],
  ['thread', '/start'],
  ['channel', '/play'],
  ['privateThread', '/start'],
  ['channel', '/start'],
  ['forumPost', '/start'],
  ['dm', '/play'],
  ['channel', '/play'],
  ['thread', '/play'],
  ['channel', '/start'],
  ['channel', '/play'],
  ['withoutBot', '/start'],
];

/** The servers and channels of a run, and the people in them. */
export class World {
  readonly mood: Mood = { phase: 'play' };
  readonly ledger = new Ledger();
  readonly guilds: Guild[];
  readonly parties: Party[];
  /** Every channel and thread that people made. Any other thread is the bot's. */
  readonly made = new Set<Channel>();
  forum: Channel;
  private readonly homes = new Map<Party, Home>();
  private readonly withoutBot: Guild;

  constructor(
    readonly discord: LoopbackDiscord,
    parties: number,
    private readonly seed: number,
  ) {
    discord.rest.hasUserInstall = true;
    this.guilds = range(Math.ceil(parties / PARTIES_A_SERVER)).map(() => discord.guild());
    // The loopback counts threads made, and knows nothing of those that archive themselves.
    for (const guild of this.guilds) guild.threadsLeft = Infinity;
    this.withoutBot = discord.guild([], undefined, { hasBot: false });
    this.forum = this.guilds[0]!.forum();
    this.parties = range(parties).map((index) => {
      const [home, opensWith] = KINDS[index % KINDS.length]!;
      const guild = this.guilds[Math.floor(index / PARTIES_A_SERVER)]!;
      const party = new Party(this.hands(index), {
        opensWith,
        dozes: index % 5 === 0 && home !== 'dm',
        newHome: () => this.newHome(home, guild),
      });
      this.homes.set(party, home);
      return party;
    });
  }

  livingIn(...homes: Home[]) {
    return this.parties.filter((party) => homes.includes(this.homes.get(party)!));
  }

  /** Pictures cost far more than text, so only the first server keeps them. */
  async chooseStyles() {
    const hands = this.hands(-1);
    for (const guild of this.guilds.slice(1))
      await hands.type(guild.channel().admin(), '/settings', { style: 'plain' });
  }

  /** Until the phase changes. */
  async play() {
    const arenas = async (hands: Hands) => {
      while (this.mood.phase === 'play')
        await holdArena(hands, this.newHome('channel', this.guilds.at(-1)!));
    };
    await Promise.all([arenas(this.hands(-2)), ...this.parties.map((party) => party.play())]);
  }

  hands(index: number) {
    return new Hands(this.ledger, this.mood, seededRandom(this.seed * 1000 + index));
  }

  private newHome(home: Home, guild: Guild) {
    const channel = {
      channel: () => guild.channel(),
      thread: () => guild.channel().thread(),
      privateThread: () => guild.channel().thread({ isPrivate: true }),
      forumPost: () => this.forum.thread(),
      dm: () => this.discord.outside('dm'),
      withoutBot: () => this.withoutBot.channel(),
    }[home]();
    this.made.add(channel);
    return channel;
  }
}
