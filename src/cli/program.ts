import { createRequire } from 'node:module';
import { Command } from 'commander';
import { checkNoTokenMissed, type Config, loadConfig } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { loadLean } from './load-lean.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

const HOW_TO_CONNECT = `No DISCORD_TOKEN is set, so the games open here in the terminal. To play on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<token> in a file called .env, start again, and open the invite link.
`;

// Each command loads its own code, so that the terminal games don't wait for discord.js.
async function start(config: Config): Promise<void> {
  await (await loadLean(() => import('./start.js'))).runBot(config);
}

async function play(config: Config, mayServe?: boolean): Promise<void> {
  await (await import('./play.js')).runPlay(config, mayServe);
}

async function startOrPlay(): Promise<void> {
  const config = loadConfig();
  if (config.DISCORD_TOKEN) return start(config);
  checkNoTokenMissed(config);
  console.log(HOW_TO_CONNECT);
  return play(config, true);
}

const program = new Command('star-pickers')
  .description(
    'A Discord bot for two board games. With no command: start if there is a token, else play.',
  )
  .version(version)
  .showHelpAfterError('Run star-pickers --help to see the commands.');

program
  .command('start')
  .description('run the bot on Discord')
  .action(() => start(loadConfig()));

program
  .command('play')
  .description('play in the terminal, with the same slash commands')
  .action(() => play(loadConfig()));

program
  .command('web')
  .description('play in a browser on this machine, with no Discord')
  .option('--port <number>', 'the port to listen on')
  .option('--no-open', 'only print the link')
  .action(async (options: { port?: string; open: boolean }) =>
    (await import('./web.js')).runWeb(loadConfig(), options),
  );

const consoleGames = program.command('console').description('play a classic console game');
consoleGames
  .command('stars')
  .description('Star Pickers at one keyboard')
  .action(async () => (await import('../terminal/console-stars.js')).playStarsConsole());
consoleGames
  .command('ring')
  .description('Ring Race, from a seed or from given dice')
  .option('--dice <rolls>', 'the rolls to play, such as 5,2,4')
  .action(async ({ dice }: { dice?: string }) =>
    (await import('../terminal/console-ring.js')).playRingConsole(dice),
  );

program
  .command('replay')
  .description('print a game, move by move, from the text file that /replay gives')
  .argument('<file>')
  .action(async (file: string) => (await import('./replay.js')).replayFile(file));

program
  .command('engine')
  .description('answer positions with moves, as JSON lines')
  .action(async () => (await import('./engine.js')).runEngine());

program
  .command('doctor')
  .description('check all that start checks, without connecting')
  .action(async () => (await import('./doctor.js')).runDoctor());

program
  .command('backup')
  .description('save the store as it is at one moment, even while the bot runs')
  .argument(
    '<path>',
    'a file to write or replace, a folder to add a dated file to, or - for a pipe',
  )
  .action(async (path: string) => (await import('./backup.js')).backUp(loadConfig(), path));

program
  .command('export')
  .description('write the whole store as JSON lines')
  .argument('[file]', 'a new file; standard output if left out')
  .action(async (file?: string) => (await import('./export.js')).exportStore(loadConfig(), file));

program
  .command('import')
  .description('check an export, then load it into the store')
  .argument('[file]', 'standard input if left out')
  .option('--overwrite', 'replace records that the store already holds', false)
  .action(async (file: string | undefined, { overwrite }: { overwrite: boolean }) =>
    (await import('./import.js')).importStore(loadConfig(), file, overwrite),
  );

program
  .command('forget')
  .description('do for a person what /forget does, as after a restore')
  .argument('<user id>')
  .action(async (userId: string) =>
    (await import('./forget.js')).forgetPerson(loadConfig(), userId),
  );

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that stops early, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit();
  console.error(`The output could not be written (${error.message}).`);
  process.exit(1);
});

try {
  await (process.argv.length > 2 ? program.parseAsync() : startOrPlay());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
// Exit once the output is flushed, rather than wait for a library's idle socket or timer.
process.stdout.write('', () => process.exit());
