import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/tasks/clock.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { cutStoreAfter, expectRefusal, openClub } from '../support/club.js';
import { openOutside, tapOut } from '../support/outside.js';
import { nextAmong, pickAny, pickTimes } from '../support/play.js';

const BOARD = 'AABC/BBAC/CBAA/CCBB';

/** Ann against Bob on a picture board, with Ann first. */
async function openDuel(options = {}, command = '/start stars') {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  await club.admin.type('/settings', { style: 'picture' });
  const sides =
    command === '/start ring'
      ? { a: ann, b: bob, seed: 1 }
      : { sith: ann, jedi: bob, mode: 'duel', board: BOARD };
  const board = await club.admin.type(command, { ...sides, ...options });
  return { ...club, ann, bob, board };
}

const numberOf = (board, pick) =>
  Object.keys(board.numbered).find((number) => board.numbered[number] === pick)!;

describe('a numbered board', () => {
  it('plays a pick in one tap and one write, and a doubled or stale tap plays nothing', async () => {
    const game = await openDuel({ mode: 'classic' });
    const { ann, board } = game;
    const first = Object.assign(Object.create(board), { components: board.components });
    const store = cutStoreAfter(game, Infinity);
    await ann.press('1', board);
    expect([board.rows![0], store.writes]).toEqual(['..BC', 1]);
    for (const label of ['1', '2', 'Other picks'])
      await expectRefusal(game, () => ann.press(label, first), 'Too late');

    const second = Object.assign(Object.create(board), { components: board.components });
    await Promise.all([ann.press('1', second), ann.press('1', second)]);
    expect(JSON.parse(game.stored() as string).value.log).toHaveLength(2);
  });

  it('swaps by two rows and a number, and applies nothing before the number', async () => {
    const game = await openDuel();
    const { ann } = game;
    const step = await expectRefusal(game, () => ann.press('Swap'), 'two rows');
    expect(step.labels).toEqual(['Row 0', 'Row 1', 'Row 2', 'Row 3']);
    for (const label of ['Row 1', 'Row 1', 'Row 3']) await ann.press(label, step);
    await expectRefusal(game, () => ann.press('Row 0', step), 'rows 0 and 3 swapped');
    expect(step.rows).toEqual(['CCBB', 'BBAC', 'CBAA', 'AABC']);
    for (const label of ['Swap', 'Row 1', 'Row 2']) await ann.press(label, step);
    const board = await ann.press(numberOf(step, '1,2,h'), step);
    expect([board.rows, board.pings]).toEqual([['AABC', 'CB..', 'BBAC', 'CCBB'], [game.bob.id]]);
    expect([step.deleted, board.control('Swap')]).toEqual([true, undefined]);
  });

  it('flags a pick that ends the duel, and asks before a tap that loses it needlessly', async () => {
    const game = await openDuel({ board: 'AAAA/BBCD' });
    const { ann, bob } = game;
    const board = await ann.type('/pick 0 0');
    const ending = board.control(numberOf(board, '1,0,h'));
    expect([ending.emoji, board.control(numberOf(board, '1,2,h')).emoji]).toEqual([
      { name: '🏁' },
      undefined,
    ]);
    expect(board.text).toContain('🏁 = the end');

    await expectRefusal(game, () => ann.press(ending.label, board), 'Wait for your turn');
    await bob.press('Other picks');
    await expectRefusal(game, () => bob.choose('Choose a pick', '1,0,h'), 'you would lose');
    await expectRefusal(game, () => bob.press(ending.label, board), 'you would lose');
    const result = await bob.press('Pick anyway');
    expect(result.text).toContain(`**Game Over!**\n**${ann.tag} wins!**`);
    expect(result.pings.toSorted()).toEqual([ann.id, bob.id].toSorted());
  });

  it.each([
    ['is typed', 'AAAA/BBCD', ({ bob }) => bob.type('/pick 1 0')],
    ['is the only sort left', 'AAAA/BB..', ({ bob }) => bob.press('1')],
  ])('does not ask about a losing pick that %s', async (_, board, lose) => {
    const game = await openDuel({ board });
    await game.ann.type('/pick 0 0');
    expect((await lose(game)).text).toContain('Game Over!');
  });

  it('says when the end is near, and not before', async () => {
    const { ann, board } = await openDuel({ board: 'AAAA/BBBB/CDDD' });
    expect(board.text).not.toContain('End is near');
    expect((await ann.type('/pick 0 0')).text).toContain('End is near');
  });

  it('speaks of its people, and gives a newcomer the goal once', async () => {
    const game = await openDuel({ mode: 'classic', board: 'classic', clock: 60 });
    const { ann, bob, channel } = game;
    expect(game.board.text).toContain('Each letter is a star');
    expect((await ann.type('/pick 1 5')).text.split('\n')).toEqual([
      `${ann.tag} took 3 stars.`,
      `🔴✦\u00a0${ann.tag}\u00a0**3** · 🔵★\u00a0${bob.tag}\u00a0**0**`,
      `**Next: ${ann.tag}** · pick 2 of 3`,
      expect.stringMatching(/^-# Up to 6, across or down · ⏱ <t:/),
    ]);
    await bob.type('/pick 0 0');
    await ann.press('How to play');
    await ann.press('Other picks');
    await ann.choose('choose a row', 0);
    await ann.type('/undo');
    await bob.press('Accept');
    expect((await pickTimes(ann, 3)).text).toMatch(/took \d+ stars[^]*Each letter is a star/);
    await bob.type('/resign');
    await ann.press('Replay');
    expect(
      channel.history
        .filter(({ text, firstText }) => /Sith|Jedi/.test(text + firstText))
        .filter(({ text }) => !text.includes('Settings'))
        .map(({ text }) => text),
    ).toEqual([]);
  });

  it('keeps the teams of a team game', async () => {
    const { admin, channel } = await openClub({ roles: ['Sith', 'Jedi'] });
    await admin.type('/settings', { style: 'picture' });
    await admin.type('/start stars');
    const { text } = await channel.person('ann', 'Sith').press('1');
    expect(text).toMatch(
      /\(Sith\) took 3 stars.\n🔴✦\sSith\s\*\*3\*\* · 🔵★\sJedi\s\*\*0\*\*\n\*\*Next: Sith/,
    );
  });

  it('has Hint under More for the player who is up, and the hint can be played', async () => {
    const { ann, bob } = await openDuel();
    expect((await bob.press('More')).labels).not.toContain('Hint');
    await ann.press('More');
    expect((await ann.press('Hint')).text).toContain('**Hint:**');
    expect(nextAmong([ann, bob], await ann.press('Play it'))).toBe(bob);
  });

  it('comes as text with its menus when the picture is refused, and so does a preview', async () => {
    const { ann, discord } = await openDuel();
    await ann.press('Swap');
    await ann.press('Row 0');
    for (const act of [() => ann.press('Row 1'), () => ann.type('/board')]) {
      discord.fail(/callback$/, { status: 413, code: 40005 });
      const shown = await act();
      expect([shown.text.includes('```'), shown.control('1')]).toEqual([true, undefined]);
      expect(shown.control('Choose a pick').options.length).toBeGreaterThan(10);
    }
    expect((await ann.choose('Choose a pick', '0,0,h')).numbered).toHaveProperty('1');
  });

  it.each(LANGUAGES)('is played in %s', async (language) => {
    const { admin, channel } = await openClub();
    admin.locale = { en: 'en-US', es: 'es-ES' }[language] ?? language;
    await admin.type('/settings', { language });
    await admin.type('/play', { level: 'easy' });
    const person = admin.in(channel.threads[0]!);
    const press = (message, id) =>
      person.press(message.controls.find(({ custom_id }) => id.test(custom_id)).label, message);
    const step = await press(person.channel.latest, /^rows:/);
    await press(step, /:0$/);
    await press(step, /:0,1$/);
    expect(Object.keys(step.numbered)).toHaveLength(10);
    expect((await person.press('10', step)).rows!.join()).toContain('.');
  });

  it('is played to the end in a DM', async () => {
    const club = await openOutside('dm');
    await club.ann.type('/play', { opponent: club.bob });
    await club.bob.press('Accept');
    expect(club.here.latest.labels).toContain('10');
    await tapOut(club, [club.ann, club.bob]);
    expect(club.here.latest.pings.toSorted()).toEqual([club.ann.id, club.bob.id].toSorted());
  });
});

describe('a brisk Ring Race', () => {
  it.each([
    [0, MINUTE],
    [40, 20 * SECOND],
  ])('with a clock of %i updates in place, and pings once after %i ms', async (clock, span) => {
    const club = await openDuel({ clock }, '/start ring');
    const { ann, bob, channel } = club;
    const board = await ann.press('Roll');
    expect(board.pings).toEqual([bob.id]);
    for (const person of [bob, ann, bob]) {
      await club.wait(10 * SECOND);
      await person.press('Roll');
    }
    await club.wait(span - SECOND);
    expect([channel.latest, nextAmong([ann, bob], board)]).toEqual([board, ann]);
    const before = channel.history.length;
    await club.wait(2 * SECOND);
    await club.wait(10 * SECOND);
    expect(channel.history.slice(before).map(({ pings }) => pings)).toEqual([[ann.id]]);
  });

  it('owes its ping through a crash, and pings as usual after a slow roll', async () => {
    const club = await openDuel({}, '/start ring');
    const { ann, bob, channel } = club;
    await ann.press('Roll');
    await bob.press('Roll');
    await club.crash();
    await club.wait(2 * MINUTE);
    await club.crash();
    await club.wait(2 * MINUTE);
    expect(
      channel.history.filter(({ text }) => text.includes('your move')).map(({ pings }) => pings),
    ).toEqual([[ann.id]]);
    expect((await ann.press('Roll')).pings).toEqual([bob.id]);
  });

  it('has no Roll for me where the bot cannot post', async () => {
    const { ann, channel } = await openDuel({}, '/start ring');
    channel.botPermissions &= ~PermissionFlagsBits.SendMessages;
    expect((await ann.type('/roll')).control('Roll for me')).toBeUndefined();
  });
});

describe('words and controls', () => {
  it('tell a Jedi who has not moved to wait', async () => {
    const club = await openClub({ roles: ['Sith', 'Jedi'] });
    await club.admin.type('/start stars');
    await expectRefusal(
      club,
      () => pickAny(club.channel.person('bob', 'Jedi')),
      'Wait for your turn',
    );
  });

  it('fit How to play to the live board that it is opened from', async () => {
    const { channel } = await openClub();
    await channel.person('ann').type('/play', { level: 'easy' });
    const bob = channel.threads[0]!.person('bob');
    const help = await bob.press('How to play');
    expect(help.text).toContain('tip of its arrow');
    expect(help.labels).not.toContain('Play the computer');
    expect((await bob.press('Ring Race', help)).labels).not.toContain('Play the computer');
  });

  it('read the columns', async () => {
    const { ann } = await openDuel();
    const told = await ann.type('/describe', { columns: true });
    expect(told.text).toContain('column 0: A, B, two C\ncolumn 1: A, two B, C');
    expect((await ann.press('Read the rows')).text).toContain('row 0: two A, B, C');
    expect((await ann.press('Read the columns')).text).toContain('column 3: two C, A, B');
  });
});
