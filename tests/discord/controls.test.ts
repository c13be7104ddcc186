import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { fittedMarkdown } from '../../src/chat/layout.js';
import { CommandMentions } from '../../src/discord/outbound/command-mentions.js';
import { SECOND } from '../../src/tasks/clock.js';
import { escapeText } from '../../src/text/markdown.js';
import { expectRefusal, openClub } from '../support/club.js';
import { pickAny, tapMove } from '../support/play.js';

const PICKS = 'Choose a pick';

async function openPair(options = {}) {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  const board = await club.admin.type('/start stars', { sith: ann, jedi: bob, ...options });
  return { ...club, ann, bob, board };
}

const valuesOf = (message) => message.control(PICKS).options.map(({ value }) => value);
const takeFirst = (person) => person.choose(PICKS, valuesOf(person.find(PICKS))[0]);

describe('the pick menu', () => {
  it('comes first, with the longest picks first and whole runs before their tails', async () => {
    const { board } = await openPair({ board: 'AAAB/CCDB', sith_lineup: 'P' });
    expect(board.labels[0]).toBe(PICKS);
    expect(valuesOf(board).slice(0, 5)).toEqual(['0,0,h', '0,3,v', '1,0,h', '0,1,h', '0,0,v']);
    expect(valuesOf(board).filter((value) => value.startsWith('1,2'))).toEqual(['1,2,h']);
    expect(valuesOf((await openPair()).board)).toHaveLength(25);
  });

  it('updates the board in place until the turn passes, and then pings once', async () => {
    const { ann, bob, board, channel } = await openPair();
    expect(await takeFirst(ann)).toBe(board);
    expect(await tapMove(ann, { y: 1, x: 5, dir: 'h' })).toBe(board);
    expect(board.text).toContain('Next: Sith Master');
    expect(channel.messages).toEqual([board]);
    const next = await takeFirst(ann);
    expect([channel.messages, next.pings]).toEqual([[board, next], [bob.id]]);
    expect(board.text).toMatch(/started[^]*Youngling\) took.*\n.*Padawan\) took.*$/);
  });

  it('plays one of two choices made at once, and keeps the newer board', async () => {
    const { ann, board } = await openPair();
    const answers = await Promise.all(
      valuesOf(board)
        .slice(0, 2)
        .map((value) => ann.choose(PICKS, value, board)),
    );
    expect(answers.filter(({ isPrivate }) => isPrivate)).toHaveLength(1);
    expect((await takeFirst(ann)).text).toContain('Next: Sith Master');
  });

  it('leaves one new board for a round against the computer', async () => {
    const { admin, channel, wait } = await openClub();
    const board = await admin.type('/start stars', { computer: 'jedi' });
    for (let pick = 0; pick < 3; pick++) await takeFirst(admin);
    expect(channel.messages).toEqual([board]);
    await wait(SECOND);
    expect(channel.messages.slice(1).map(({ pings }) => pings)).toEqual([[admin.id]]);
  });

  it('starts the next clock from an update in place', async () => {
    const { ann, channel, wait } = await openPair({ clock: 60 });
    await wait(50 * SECOND);
    await takeFirst(ann);
    await wait(59 * SECOND);
    expect(channel.messages).toHaveLength(1);
    await wait(SECOND);
    expect(channel.latest.text).toContain('stand-in for Sith Padawan');
  });

  it('finds its board after a restart, and posts a new one only if that is gone', async () => {
    const { ann, board, channel, restart } = await openPair();
    await restart();
    await tapMove(ann, { y: 1, x: 5, dir: 'h' });
    expect([channel.messages, board.text]).toEqual([[board], expect.stringContaining('Padawan**')]);
    await ann.choose('choose a row', 0);
    board.delete();
    expect((await ann.choose('Pick across', 1)).text).toContain('Next: Sith Master');
    expect(channel.messages).toHaveLength(1);
  });

  it('works again after a refusal or a dismissed preview', async () => {
    const game = await openPair({ sith_lineup: 'M' });
    const { ann, bob, board } = game;
    for (let time = 0; time < 2; time++) {
      await expectRefusal(game, () => takeFirst(bob), 'Sith to move');
      const preview = await expectRefusal(
        game,
        () => ann.choose('two rows', [0, 1], board),
        'Preview',
      );
      preview.deleted = true;
    }
  });
});

it('applies a swap and its pick together, or neither', async () => {
  const game = await openPair({ board: 'AB/CD/AE', sith_lineup: 'M Y' });
  const { ann, board, channel } = game;
  const preview = await expectRefusal(game, () => ann.choose('two rows', [1, 2]), 'Preview');
  preview.control(PICKS).options.push({ value: '0,0,x' });
  await expectRefusal(game, () => ann.choose(PICKS, '0,0,x'), "don't know that");
  await ann.choose(PICKS, valuesOf(preview)[0], preview);
  expect([channel.messages, board.rows]).toEqual([[board], ['.B', '.E', 'CD']]);
  expect(board.text).toMatch(/swapped rows \*\*1\*\* and \*\*2\*\*[^]*took \*\*AA\*\* down/);
});

it('names the winner, pings both sides, says why, and teaches only in a first game', async () => {
  const { admin, ann, bob, board, channel } = await openPair({ board: 'AA/..' });
  expect(board.text).toContain('Choose a pick below');
  const result = await takeFirst(ann);
  expect(result.text).toMatch(
    `last star has been taken.\n**Game Over!**\n**Sith wins!**\nWell played, ${ann.tag}.`,
  );
  expect(result.pings).toEqual([ann.id, bob.id]);
  expect((await ann.type('/board')).pings).toEqual([]);
  const cat = channel.person('cat');
  const next = await admin.type('/start stars', { sith: ann, jedi: cat, sith_lineup: 'Y' });
  expect(next.text).not.toContain('Choose a pick below');
  expect((await pickAny(ann)).text).toContain('Choose a pick below');
});

it('keeps the text of a picture board to five lines, with a clock and the computer’s round', async () => {
  const { admin, channel, wait } = await openClub();
  await admin.type('/settings', { style: 'picture' });
  await admin.type('/start stars', { computer: 'jedi', clock: 60 });
  for (let pick = 0; pick < 3; pick++) await admin.press('1');
  await wait(SECOND);
  expect(channel.latest.text.split('\n')).toEqual([
    expect.stringMatching(/^🤖 Jedi (swapped and )?took \d+/),
    expect.stringMatching(/^🔴✦\sSith\s\*\*\d+\*\* · 🔵★\sJedi\s\*\*\d+\*\*$/),
    `**Next: Sith**, ${admin.tag} · pick 1 of 3`,
    expect.stringContaining('Up to 3, across · ⏱'),
  ]);
});

it('keeps Ring Race’s hash, and then its seed, behind a button', async () => {
  const { admin, channel } = await openClub();
  const board = await admin.type('/start ring', { a: admin, b: channel.person('bob') });
  const promise = await admin.press('Check the dice');
  const sent = JSON.stringify([board.toJSON(), promise.text]);
  const result = await admin.type('/resign');
  await admin.type('/start stars');
  const [, seed] = /Seed: `(\d+)`/.exec((await admin.press('Check the dice', result)).text)!;
  expect(promise.text).toContain(createHash('sha256').update(seed!).digest('hex'));
  expect(sent).not.toContain(seed);
  expect(board.firstText + result.text).not.toMatch(/SHA|Seed/);
});

describe('commands', () => {
  it('are mentions in replies and in posts', async () => {
    const { admin, channel, wait } = await openClub();
    expect((await admin.type('/board')).content).toMatch(/<\/play:\d+>.*<\/start stars:\d+>/);
    await admin.type('/start stars', { computer: 'sith', jedi_lineup: 'M' });
    await wait(SECOND);
    expect(channel.latest.content).toMatch(/<\/swap:\d+> two rows[^]*`\/pick y:/);
  });

  it('stay as written in code blocks, in people’s words, and where there is no room', () => {
    const mentions = new CommandMentions();
    mentions.learn([{ id: '123', name: 'board' }] as any);
    const sent = (text) => fittedMarkdown(mentions.addTo({ blocks: [text] }), 'en' as any);
    expect(sent('`/board`')).toBe('</board:123>');
    const full = `${'a'.repeat(1992)}\`/board\``;
    for (const text of ['```\n`/board`\n```', escapeText('`/board`'), '`a`/board`b`', full])
      expect(sent(text)).toBe(text);
  });
});
