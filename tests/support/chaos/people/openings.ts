import { range } from '../../../../src/games/grid.js';
import { chooseFrom } from '../../../../src/games/random.js';
import type { Channel } from '../../loopback/guild.js';
import type { LoopbackMessage } from '../../loopback/messages.js';
import { controlIdsOf, isInView, newestBoard, stageIn, stampIn } from '../reading.js';
import { type Hands, type Heard, personIn, stranger } from './hands.js';
import { CLOCK_SECONDS as clock, type Sitting } from './sitting.js';

// The ways in which a game begins.

const BEGINS_WITHIN_MS = 8000;

export function hasLiveBoard(channel: Channel) {
  const board = newestBoard(channel);
  return board !== undefined && stageIn(board.text) !== 'over';
}

/** A host's `/start`. */
export function start(hands: Hands, channel: Channel, isClocked: boolean) {
  const { everyone } = channel.guild.roles;
  const crowd = { sith: everyone, jedi: everyone };
  const games: [string, object][] = isClocked
    ? [
        ['/start stars', { ...crowd, clock }],
        ['/start stars', { sith: everyone, computer: 'jedi', clock }],
        ['/start stars', { lobby: true, clock }],
      ]
    : [
        ['/start ring', { a: everyone, b: everyone }],
        ['/start stars', crowd],
        ['/start stars', { ...crowd, board: 'AAB/CAB/CDD' }],
        ['/start stars', { sith: everyone, computer: 'jedi', board: 'AABC/DABC/DEEC', clock }],
        ['/start stars', {}],
        ['/start stars', { lobby: true }],
      ];
  return hands.type(channel.admin(), ...chooseFrom(games, hands.random));
}

/** A newcomer's `/play`, and its Accept. `venue` is where its board appeared, if one did. */
export async function play(
  hands: Hands,
  channel: Channel,
  isClocked: boolean,
): Promise<Heard & { venue?: Channel }> {
  const [author, rival] = [stranger(channel), stranger(channel)];
  const name = author.user.username;
  const kind = chooseFrom(['computer', 'open', 'open', 'named', 'named'], hands.random);
  hands.ledger.plays.set(author.id, { name, channel, rematched: new Set() });
  const heard = await hands.type(author, '/play', {
    ...(kind === 'computer' && { level: 'easy' }),
    ...(kind === 'named' && { opponent: rival }),
    ...(isClocked ? { clock } : hands.fancies(0.15) && { game: 'ring' }),
  });
  if (heard.answer === 'refused') return heard;

  const thread = () => channel.threads.findLast((one) => one.name.startsWith(name));
  const venue = () => [thread(), channel].find((one) => one && hasLiveBoard(one));
  const challenge = () =>
    channel.history.findLast(
      (one) => isInView(one) && one.text.includes(author.tag) && one.control('Accept'),
    );
  const patience = heard.answer === 'taken' ? BEGINS_WITHIN_MS : 1000;
  await hands.watch(patience, () => venue() ?? challenge());
  for (let tries = 0; tries < 3 && !venue() && challenge(); tries++) {
    if (hands.mood.phase === 'rest') break;
    const others = range(kind === 'open' && hands.fancies(0.3) ? 2 : 0);
    const takers = [rival, ...others.map(() => stranger(channel))];
    await Promise.all(takers.map((one) => hands.tap(one, 'Accept', challenge()!)));
    await hands.watch(BEGINS_WITHIN_MS / 2, venue);
  }
  return { ...heard, venue: venue() };
}

/** One player asks, or both at once. After a `/start`, the host does. */
export function rematch(hands: Hands, { channel, players }: Sitting, result: LoopbackMessage) {
  const isHosted = result.control('Rematch').custom_id.startsWith('rematch:');
  const { tableId } = stampIn(result.text, controlIdsOf(result));
  for (const id of players) hands.ledger.plays.get(id)?.rematched.add(tableId!);
  const askers = isHosted
    ? [channel.admin()]
    : players.slice(hands.fancies(0.2) ? 0 : -1).map((id) => personIn(channel, id));
  return Promise.all(askers.map((one) => hands.tap(one, 'Rematch', result)));
}
