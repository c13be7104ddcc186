import { describe, expect, it } from 'vitest';
import { integerIn } from '../../src/chat/typed.js';
import { DAY } from '../../src/tasks/clock.js';
import { CATALOGUES, LANGUAGES } from '../../src/text/languages.js';
import { render, say } from '../../src/text/words.js';
import { openClub } from '../support/club.js';
import { openOutside } from '../support/outside.js';
import { pickAny } from '../support/play.js';

const { en, de, fr, ja, ru } = CATALOGUES;
const speaking = (person, locale) => Object.assign(person, { locale });

it("answers privately in the reader's language, and in English for one that it lacks", async () => {
  const { channel } = await openClub();
  for (const [locale, catalogue] of Object.entries({
    de,
    'es-419': CATALOGUES.es,
    'pt-BR': CATALOGUES['pt-BR'],
    ko: en,
  }))
    expect((await speaking(channel.person('ann'), locale).type('/pick 0 0')).text).toBe(
      catalogue['refusal.noGame'],
    );
});

it.each([
  { setting: 'ru', server: 'fr', board: ru },
  { setting: 'en', server: 'fr', board: en },
  { setting: undefined, server: 'fr', board: fr },
  { setting: undefined, server: 'en-GB', board: de },
  { setting: undefined, server: 'ko', board: de },
])(
  'keeps public messages in one language: set to $setting in a server in $server',
  async ({ setting, server, board }) => {
    const club = await openClub();
    const { guild, channel } = club;
    const [admin, ann] = [speaking(club.admin, 'de'), speaking(channel.person('ann'), 'ja')];
    guild.locale = server;
    await admin.type('/settings', {
      daily_channel: channel,
      ...(setting && { language: setting }),
    });
    await club.restart({ after: DAY });
    expect(channel.messages.map(({ labels }) => labels)).toEqual(
      [0, 1].map(() => [board['puzzle.button.try']]),
    );

    const challenge = await admin.type('/play');
    await ann.press(board['button.accept'], challenge);
    const thread = channel.threads[0]!;
    expect(thread.latest.labels).toContain(board['button.more']);
    expect(challenge.text).toContain(
      board['challenge.inThread'].split('}').at(-2)!.replace('{thread', ''),
    );

    await admin.type('/arena start');
    await club.wait(0);
    expect(channel.latest.text).toContain(board['arena.empty']);

    await admin.type('/start stars', { clock: 10 });
    await admin.type('/settings', { language: 'es' });
    expect((await pickAny(ann)).labels).toContain(board['button.help']);
    await club.restart();
    await club.wait(10_000);
    expect(channel.latest.labels).toContain(board['button.help']);
    expect((await ann.press(board['button.more'])).text).toBe(ja['more.heading']);
  },
);

it('registers translated descriptions and choices under English names', async () => {
  const { discord } = await openClub();
  const commands = discord.rest.commands.get('global')!;
  const everyPart = (parts) => parts.flatMap((part) => [part, ...everyPart(part.options ?? [])]);
  for (const part of everyPart(commands)) {
    expect(part.name_localizations).toBeUndefined();
    expect(Object.keys(part.description_localizations).toSorted()).toEqual(
      expect.arrayContaining(['de', 'es-419', 'es-ES', 'fr', 'ja', 'pt-BR', 'ru']),
    );
  }
  const dir = commands.find(({ name }) => name === 'pick').options.at(-1);
  expect(dir.choices[1]).toMatchObject({
    value: 'v',
    name_localizations: { ja: ja['command.pick.v'] },
  });
});

it('plays a duel in a DM in Japanese, with no English but names', async () => {
  const { ann, bob, here } = await openOutside('dm');
  for (const person of [ann, bob]) speaking(person, 'ja');
  await ann.type('/play');
  await bob.press(ja['button.accept']);
  while (here.latest.control('1')) {
    const up = [ann, bob].find(({ tag }) => here.latest.text.includes(`次は${tag}`))!;
    const answer = await up.press('1', here.latest);
    if (answer.isPrivate) await up.press(ja['stars.button.miss'], answer);
  }
  expect(here.latest.labels).toContain(ja['button.rematch']);
  const said = here.history.flatMap(({ firstText, text, labels, files }) => [
    firstText,
    text,
    ...labels,
    ...files.map((one) => one.description),
  ]);
  expect(
    said
      .join('\n')
      .replace(/`.*?`|Star Pickers|Sith|Jedi/g, '')
      .match(/[a-z]{3,}/g),
  ).toBeNull();
});

describe.each(LANGUAGES)('in %s', (language) => {
  const words = CATALOGUES[language];

  it('a pasted board, label or game id reads back, and help and settings fit', async () => {
    const { admin, guild, channel } = await openClub();
    speaking(admin, language);
    const boards = [
      await admin.type('/start stars', { mode: 'duel', clock: 60, board: 'AAB/CCB/AAE' }),
    ];
    const shown = boards.map(({ text, rows }) => ({ text, rows }));
    await admin.type('/settings', { style: 'colour' });
    for (const line of ['/swap 0 1', '/pick 0 0', '/board', '/reset']) {
      const { text, rows } = await admin.type(line);
      shown.push({ text, rows });
    }
    for (const { text, rows } of shown) {
      // As the app copies it: without Markdown or colour, and then pasted into one line.
      const copied = text.replace(/```\w*|\p{Cc}\[[\d;]*m|\*\*|-# /gu, '').replace(/<@\d+>/g, '@a');
      for (const board of [text.replace(/\p{Cc}\[[\d;]*m/gu, ''), copied])
        expect(
          (
            await admin
              .in(guild.channel())
              .type('/start stars', { board: board.replaceAll('\n', ' ') })
          ).rows,
        ).toEqual(rows);
    }

    const idLine = channel.latest.text.split('\n').at(-1)!;
    expect((await admin.type('/replay', { game: idLine })).labels).toContain(words['button.next']);
    const labels = [
      say('stars.choice.row', { y: 12, letters: 'A B' }),
      say('stars.choice.column', { x: 12 }),
      say('stars.choice.cell', { x: 12, letter: 'A', gains: say('stars.choice.h', { stars: 3 }) }),
    ];
    expect(labels.map((label) => integerIn(render(label, language)))).toEqual([12, 12, 12]);

    const help = await admin.type('/help');
    for (const title of [
      'ring.title',
      'help.duel.title',
      'help.commands.title',
      'help.computer.title',
    ]) {
      const page = help.controls.findLast(({ label }) => label === words[title]);
      expect((await admin.press(page.label, help)).text).not.toMatch(/^…$|…$/m);
    }
  });
});
