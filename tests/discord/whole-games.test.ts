import { describe, expect, it } from 'vitest';
import { openClub, openDiscord } from '../support/club.js';
import { sampleStars } from '../support/fixtures.js';
import { isOver, tapMove, typeMove } from '../support/play.js';
import { launchBot, run, scratchFolder } from '../support/program.js';

async function openServer() {
  const discord = await openDiscord();
  const channel = discord.guild(['SITH', 'jedi']).channel();
  const folder = scratchFolder();
  const bot = await launchBot(discord, folder);
  const [ann, bob] = [channel.person('ann', 'SITH'), channel.person('bob', 'jedi')];
  return { discord, folder, bot, channel, admin: channel.admin(), ann, bob };
}

describe('with the real process', () => {
  it.each([
    ['typed', typeMove],
    ['tapped', tapMove],
  ])('the sample game, %s through a kill, ends Jedi 29, Sith 35', async (_, play) => {
    const { discord, folder, bot, admin, ann, bob } = await openServer();
    let board = await admin.type('/start stars');
    expect(board.rows).toEqual(sampleStars.board);

    for (const [
      index,
      { seat, round, move, score, starsLeft, rowsAfter },
    ] of sampleStars.picks.entries()) {
      expect(board.text).toContain(`Round ${round}\n`);
      if (index === 10) {
        await bot.kill('SIGKILL');
        await launchBot(discord, folder);
      }
      board = await play(seat < 3 ? ann : bob, move);
      expect(board.isPrivate).toBe(false);
      expect(board.rows).toEqual(rowsAfter);
      expect(board.text).toContain(`Score: Jedi ${score.jedi} vs. Sith ${score.sith}`);
      expect(board.text).toContain(`Stars left: ${starsLeft}`);
    }
    expect(board.text).toMatch(/Score: Jedi 29 vs\. Sith 35[^]*Game Over![^]*Sith wins!/);
    expect(board.text).toContain(`Sith haul: ${ann.tag} 35\nJedi haul: ${bob.tag} 29`);
  });

  it.each([
    [2, 19, ['AAAABB', 'BBA-AA'], 'Player A wins!'],
    [5, 30, ['ABBAAA', 'ABBBBB'], 'Player B wins!'],
    [7, 19, ['AABABA', 'ABBBAB'], 'Draw game!'],
  ])(
    'Ring Race with seed %i ends after %i rolls, as in the console',
    async (seed, rolls, rows, result) => {
      const { admin, ann, bob } = await openServer();
      let board = await admin.type('/start ring', { seed });
      const dice: string[] = [];
      while (!isOver(board)) {
        board = await (dice.length % 2 === 0 ? ann : bob).type('/roll');
        dice.push(/rolled \d/.exec(board.text)![0]);
      }
      expect([dice.length, board.rows]).toEqual([rolls, rows]);
      expect(board.text).toContain(result);

      const { stdout } = await run(['console', 'ring'], `${seed}\n`);
      expect(stdout.match(/rolled \d/g)).toEqual(dice);
      expect(stdout.endsWith(`${result}\n`)).toBe(true);
    },
  );
});

it('tells a newcomer whose move it is and what to type, and that works', async () => {
  const { channel, admin, guild } = await openClub({ roles: ['Sith'] });
  const ann = channel.person('ann', 'Sith');
  const { text } = await admin.type('/start stars');
  expect(text).toContain('```\n  0 1 2 3 4 5 6 7\n0 A B B B B B B B\n');
  expect(text).toContain(`**Next: Sith Youngling**, <@&${guild.roles.Sith!.id}>`);
  expect(text).toMatch(/Sith have the edge.*duel/);

  for (let pick = 0; pick < 3; pick++) {
    const example = /`(\/pick y:[^`]+)`/.exec(channel.latest.text)![1]!;
    const board = await ann.type(example.replace(/\w+:/g, ''));
    expect(board.text).toContain(`${ann.tag} (Sith`);
  }
});

it('plays Ring Race by its button through a restart, with odds and provable dice', async () => {
  const club = await openClub();
  const [ann, bob] = [club.channel.person('ann'), club.channel.person('bob')];
  let board = await club.admin.type('/start ring');
  const hash = /SHA-256: `(\w{64})`/.exec((await ann.press('Check the dice')).text)![1];
  expect(board.text).toContain('Odds: A 42.1%, draw 32.8%, B 25.1%');

  const dice: string[] = [];
  while (!isOver(board)) {
    expect(board.text).toMatch(/Pawns: A \(\d, \d\), B \(\d, \d\)\nOdds: /);
    if (dice.length === 5) await club.restart();
    board = await (dice.length % 2 === 0 ? ann : bob).press('Roll');
    dice.push(/rolled \d/.exec(board.text)![0]);
  }

  const seed = /Seed: `(\d+)`/.exec((await bob.press('Check the dice')).text)![1]!;
  expect(BigInt(seed)).toBeGreaterThan(2n ** 90n);
  const holdsSeed = ({ firstText, firstControlIds }) =>
    `${firstText} ${firstControlIds}`.includes(seed);
  expect(club.channel.messages.filter(holdsSeed)).toEqual([board]);
  const { stdout } = await run(['console', 'ring'], seed);
  expect(stdout).toContain(hash);
  expect(stdout.match(/rolled \d/g)).toEqual(dice);
});

it('keeps a game for each thread of a channel', async () => {
  const { guild, channel, admin } = await openClub();
  const [inOne, inOther] = [admin.in(guild.channel(channel)), admin.in(guild.channel(channel))];
  await inOne.type('/start stars');
  await inOther.type('/start ring');
  expect((await inOne.type('/pick 1 5')).text).toContain('Stars left: 61');
  expect((await inOther.type('/roll')).text).toContain('rolled');
  expect((await admin.type('/board')).text).toContain('no game');
});

it('teaches each game on one phone screen', async () => {
  const { admin } = await openClub();
  const pages = [(await admin.type('/help')).text];
  for (const page of ['Ring Race', 'Commands', 'On your own'])
    pages.push((await admin.press(page)).text);
  expect(pages.map((page) => /\*\*(.*?)\*\*/.exec(page)![1])).toEqual([
    'Star Pickers',
    'Ring Race',
    'Playing',
    'On your own',
  ]);
  for (const page of pages) {
    const shown = page.replace(/```\n?|[`*]/g, '').split('\n');
    expect(shown.reduce((sum, line) => sum + Math.ceil(line.length / 28), 0)).toBeLessThanOrEqual(
      28,
    );
  }
  await admin.type('/start ring');
  expect(await admin.type('/help')).toMatchObject({
    isPrivate: true,
    text: pages[1]!.replace('\n`/start ring` is for teams.', ''),
  });
});
