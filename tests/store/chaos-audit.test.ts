import { ChannelType } from 'discord-api-types/v10';
import { expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/store/open.js';
import { countDoubles } from '../support/chaos/audit/doubles.js';
import { describe as describeFindings } from '../support/chaos/audit/findings.js';
import { auditShown } from '../support/chaos/audit/shown-side.js';
import { auditStored } from '../support/chaos/audit/stored-side.js';
import { Transcript } from '../support/chaos/audit/transcript.js';
import { Watcher } from '../support/chaos/audit/watcher.js';
import { Ledger } from '../support/chaos/ledger.js';
import { newestBoard } from '../support/chaos/reading.js';
import { Stored } from '../support/chaos/stored.js';
import { openClub } from '../support/club.js';
import type { Channel } from '../support/loopback/guild.js';
import { LoopbackMessage } from '../support/loopback/messages.js';
import type { Person } from '../support/loopback/person.js';
import { firstStar } from '../support/play.js';

/** A resigned `/play` in its thread, and a clocked game of two picks in the channel. */
async function soundRun() {
  const club = await openClub();
  const { channel, admin } = club;
  const [ann, bob, ledger] = [channel.person('ann'), channel.person('bob'), new Ledger()];
  async function pick(person: Person) {
    const { y, x } = firstStar(newestBoard(person.channel)!);
    ledger.noteMove(person.id, { y, x });
    await person.type(`/pick ${y} ${x}`);
  }
  ledger.plays.set(ann.id, { name: 'ann', channel, rematched: new Set() });
  await ann.type('/play', { level: 'easy' });
  const thread = channel.threads[0]!;
  await ann.in(thread).type('/resign');
  await admin.type('/start stars', { sith: bob, jedi: admin, clock: 10 });
  await pick(bob);
  await pick(bob);

  const storage = await openStorage(`sqlite://${club.file}`, 'bot');
  onTestFinished(() => storage.close());
  const stored = new Stored(storage);
  const [transcript, watcher] = [new Transcript(new Set([channel])), new Watcher(stored)];
  const snapshot = await stored.everything();
  const tableIn = ({ id }: Channel) => snapshot.tables.get(snapshot.current.get(id)!)!;
  const findings = () => [
    ...auditStored(snapshot, transcript, ledger, watcher.lapsedAt),
    ...auditShown(snapshot, transcript),
  ];
  const [live, resigned] = [tableIn(channel), tableIn(thread)];
  const parts = { ledger, stored, transcript, watcher, snapshot, findings };
  return { ...club, ...parts, bob, thread, live, resigned };
}

type Run = Awaited<ReturnType<typeof soundRun>>;

function post(channel: Channel, content: string, controlId?: string) {
  const components = controlId ? [{ components: [{ custom_id: controlId, label: '' }] }] : [];
  channel.add(new LoopbackMessage(channel.id, { content, components }));
}

function repeat(channel: Channel, { content, components, files }: LoopbackMessage) {
  const copy = new LoopbackMessage(channel.id, { content, components, files });
  channel.add(copy);
  return copy;
}

const SPOILERS: [string, string[], (run: Run) => unknown][] = [
  ['nothing', [], () => {}],
  [
    'a shown move that is not stored',
    ['lost', 'staleBoards'],
    ({ live }) => Object.assign(live, { log: live.log.slice(0, 1), position: 1 }),
  ],
  [
    'a shown game that is not stored',
    ['lost'],
    ({ snapshot, live }) => snapshot.tables.delete(live.id),
  ],
  [
    'a move stored more often than it was sent',
    ['appliedTwice'],
    ({ ledger }) => ledger.moves.delete([...ledger.moves.keys()][0]!),
  ],
  [
    'a lapse on a board that had just appeared',
    ['unseen'],
    ({ live, watcher, channel }) => {
      live.log[1]!.auto = 'clock';
      watcher.lapsedAt.set(live.id, new Map([[1, channel.latest.shownAt]]));
    },
  ],
  [
    'two games for one /play',
    ['doubledGames'],
    ({ snapshot, resigned }) =>
      snapshot.tables.set('twin', { ...resigned, id: 'twin', ending: undefined }),
  ],
  [
    'two threads for one /play',
    ['doubledThreads'],
    ({ channel, thread }) =>
      post(channel.makeThread({ name: thread.name, type: ChannelType.PublicThread }), 'Hello'),
  ],
  [
    'an older board posted last',
    ['staleBoards'],
    ({ channel }) => {
      const [{ text, controlIds }] = channel.history.flatMap(({ boards }) => boards) as [any];
      post(channel, text, controlIds[0]);
    },
  ],
  ['a pause that is not shown', ['staleBoards'], ({ live }) => (live.isPaused = true)],
  ['a Join that is not shown', ['staleBoards'], ({ live }) => live.sides[0]!.joined.push('42x')],
  [
    'an ending that is not shown',
    ['staleBoards', 'endingsUnshown'],
    ({ thread }) => newestBoard(thread)!.delete(),
  ],
  [
    'an empty thread',
    ['emptyThreads'],
    ({ channel }) => channel.makeThread({ name: 'Arena table 1', type: ChannelType.PublicThread }),
  ],
  [
    'an arena with no final table',
    ['noFinalTable'],
    ({ channel }) => post(channel, 'Arena!', 'arenaJoin:1:a'),
  ],
  [
    'nothing in a deleted channel',
    [],
    ({ channel, thread }) => {
      newestBoard(thread)!.delete();
      thread.delete({ silently: true });
      channel
        .makeThread({ name: 'Arena table 1', type: ChannelType.PublicThread })
        .delete({ silently: true });
    },
  ],
];

it.each(SPOILERS)('the chaos audit finds %s', async (_, checks, spoil) => {
  const run = await soundRun();
  spoil(run);
  expect(run.findings().map(({ check }) => check)).toEqual(checks);
});

it('the chaos audit allows a take-back, and a lapse on a board that had its time', async () => {
  const { bob, admin, stored, transcript, ledger, watcher } = await soundRun();
  await bob.type('/undo');
  await admin.press('Accept');
  const snapshot = await stored.everything();
  const table = [...snapshot.tables.values()].find(({ clock }) => clock > 0)!;
  expect(auditShown(snapshot, transcript)).toEqual([]);

  table.ending = { how: 'forfeited' };
  watcher.lapsedAt.set(table.id, new Map([[table.log.length, Date.now() + 10_000]]));
  expect(auditStored(snapshot, transcript, ledger, watcher.lapsedAt)).toEqual([]);
});

it('the chaos watcher dates lapses, and counts the moves of games that end', async () => {
  const { watcher, guild, live, wait, bob } = await soundRun();
  await wait(10_500);
  await watcher.look([guild.id]);
  expect([...watcher.lapsedAt.get(live.id)!.keys()]).toEqual([2]);
  await bob.type('/resign');
  await watcher.look([guild.id]);
  expect(watcher.moves).toBe(2);
});

it('the chaos audit counts doubled posts apart, unless someone asked for them', async () => {
  const { channel, thread, transcript, ledger, findings } = await soundRun();
  repeat(thread, newestBoard(thread)!);
  repeat(channel, newestBoard(channel)!);
  repeat(channel, newestBoard(channel)!).interaction = { id: 'asked' };
  ledger.redraws.add('asked');
  for (const id of ['challenge:a:accept', 'answer:a:1:accept', 'arenaJoin:1:a'].flatMap((one) => [
    one,
    one,
  ]))
    post(channel, 'Well?', id);
  for (const text of Array(2).fill('## 🏆 <@1> wins the arena!')) post(channel, text);

  expect(Object.values(countDoubles(transcript, ledger))).toEqual([1, 1, 1, 1, 1, 1]);
  expect(findings()).toEqual([]);
});

it('the chaos audit remembers dropped messages, and quotes the last ones in a finding', async () => {
  const { channel, thread, transcript, live, findings } = await soundRun();
  for (let count = 0; count < 20; count++) post(channel, `Filler ${count}`);
  for (const message of [...channel.history, ...thread.history]) message.shownAt = 0;
  const before = transcript.of(channel);
  transcript.shorten();
  expect(channel.history.length).toBeLessThan(12);
  expect(transcript.of(channel)).toEqual(before);

  live.isPaused = true;
  const quoted = new RegExp(`channel ${channel.id}.*table ${live.id}[^]*Filler 19`);
  expect(describeFindings(findings())).toEqual([expect.stringMatching(quoted)]);
});
