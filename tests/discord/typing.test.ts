import { expect, it } from 'vitest';
import { expectRefusal, openClub } from '../support/club.js';
import { gameIdOf, pickAny } from '../support/play.js';

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));

/** What keyboards and copying do to a value. */
const mangled = (text) => [
  fullWidth(text),
  `${fullWidth(text)}。`,
  `“${text}”`,
  `‘${text}’`,
  `\`${text}\``,
  `\`${text}\`.`,
  `\u00a0${text[0]}\u200b${text.slice(1).replaceAll(' ', '\u00a0')}\ufeff`,
  `${text[0].toUpperCase()}${text.slice(1).toLowerCase()}.`,
];

/** Sends text as it stands, even to an integer option. */
function asText(payload, options) {
  for (const option of payload.data.options) option.value = options[option.name];
  return payload;
}
const typeText = (person, line, options) =>
  person.hear(person.send(asText(person.command(line, options), options)));

it("finds a game by its suggestion's label, or its id however that was typed", async () => {
  const { admin, channel } = await openClub();
  await admin.type('/start stars', { board: 'AA/..', sith_name: 'a · b.' });
  await pickAny(admin);
  const id = gameIdOf(channel.latest);
  const [{ name: label }] = await admin.suggestions('/replay', 'game');
  for (const game of [label, `Game \`${id}\``, ...mangled(id)]) {
    expect((await admin.type('/replay', { game })).text).toContain(id);
    expect(await admin.suggestions('/review', 'game', game)).toMatchObject([{ value: id }]);
  }
  expect((await admin.type('/review', { game: label })).text).toContain('Lost against best play');
});

it('takes labels and wide digits for the numbers of /pick and /swap', async () => {
  const club = await openClub();
  const { admin } = club;
  await admin.type('/start stars', { board: 'AAB/CDD/EFG', sith_lineup: 'M M' });
  const [first, second] = await admin.suggestions('/swap', 'r1');
  const swapped = await typeText(admin, '/swap', { r1: first.name, r2: second.name });
  expect(swapped.rows).toEqual(['CDD', 'AAB', 'EFG']);
  expect(await admin.suggestions('/pick', 'y', '１')).toMatchObject([{ value: 1 }]);
  const [, column] = await admin.suggestions('/pick', 'x', '', { y: 0 });
  for (const y of ['1.5', '1 2', 'one', 'Row'])
    await expectRefusal(club, () => typeText(admin, '/pick', { y, x: '0' }), '`y` is');
  const picked = await typeText(admin, '/pick', { y: '０', x: column.name, dir: 'H.' });
  expect(picked.rows).toEqual(['C..', 'AAB', 'EFG']);
});

it.each([
  ...['ABC/DEF/GHI', 'ABC DEF GHI', 'A B C D E F G H I'].map(
    (text) => [mangled(text), ['ABC', 'DEF', 'GHI']] as const,
  ),
  [
    ['ab. cde fg.', 'Ab. Cde fg.', 'Ab. Cde fg..', '`AB./CDE/FG.`'],
    ['AB.', 'CDE', 'FG.'],
  ],
])('reads the boards %j whole', async (boards, rows) => {
  const { admin, channel } = await openClub();
  for (const board of boards) {
    expect((await admin.type('/start stars', { board })).rows).toEqual(rows);
    await admin.type('/reset');
  }
  expect(channel.history.filter(({ text }) => text.includes('I read the board'))).toEqual([]);
});

it('reads keywords and line-ups however they were typed, and keeps team names as typed', async () => {
  const { admin } = await openClub();
  const keywords = mangled('classic');
  for (const [index, sith_lineup] of mangled('Y2 P4 M').entries()) {
    const options = { board: keywords[index], sith_lineup, sith_name: '“Ｒed”.' };
    expect((await admin.type('/start stars', options)).text).toContain('“Ｒed”. Y2 P4 M');
    await admin.type('/reset');
  }
});

it('names a title or a note that it skipped', async () => {
  const { admin, channel, discord } = await openClub();
  const file = discord.attachment('Friday board\nABC\nDEF\nGHI\nGood luck!');
  expect((await admin.type('/start stars', { file })).rows).toEqual(['ABC', 'DEF', 'GHI']);
  expect(channel.history.map(({ text }) => text).join()).toContain(
    'without “Friday board”, “Good luck!”',
  );
});
