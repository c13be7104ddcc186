import { execFileSync } from 'node:child_process';
import { copyFileSync, createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { openStorage } from '../src/store/open.js';
import { LoopbackDiscord } from '../tests/support/loopback/discord.js';
import { ratedWin } from '../tests/support/play.js';
import { startProcess, temporaryFolder, timed } from './harness.js';

// Times a stop just after /forget. The arguments are other releases' main.js, to time beside this one.

const RECORDS = 275_000;
const folder = temporaryFolder();
const [model, file] = [join(folder, 'model'), join(folder, 'store')];

/** Written past the bot, in random order of key, as if one run had made it all and nothing were wiped yet. */
await (await openStorage(`sqlite://${model}`, 'bot')).close();
const database = new DatabaseSync(model);
database.exec(`
  PRAGMA journal_mode = OFF; PRAGMA cache_size = -300000; PRAGMA secure_delete = ON;
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${RECORDS})
  INSERT INTO keyv SELECT 'filler:' || hex(randomblob(16)), hex(randomblob(300)) FROM n;
  UPDATE keyv SET value = hex(randomblob(400 + abs(random() % 600)));
  INSERT INTO keyv_rankings SELECT 'filler:' || (rowid % 1000), key, random() FROM keyv;
  INSERT INTO keyv_rankings SELECT 'filler:' || hex(randomblob(9)), key, random() FROM keyv;
`);
database.close();

async function holds(text: string) {
  let tail = '';
  for await (const chunk of createReadStream(file, { encoding: 'latin1' })) {
    if ((tail + chunk).includes(text)) return true;
    tail = chunk.slice(-text.length);
  }
  return false;
}

async function measure(script: string | undefined, isCached: boolean) {
  copyFileSync(model, file);
  const discord = await LoopbackDiscord.start();
  const channel = discord.guild().channel();
  const [ann, bob] = [channel.admin('ann'), channel.person('bob')];
  const bot = await startProcess(discord, `sqlite://${file}`, script);
  await ratedWin(ann, ann, bob);
  await bob.type('/forget');
  await bob.press('Forget me');
  execFileSync('sync', [file]);
  if (!isCached) execFileSync('dd', [`if=${file}`, 'iflag=nocache', 'count=0', 'status=none']);
  const ms = await timed(() => bot.kill('SIGTERM'));
  await discord.close();
  return {
    release: script ?? 'this one',
    'in memory': isCached,
    MB: Math.round(statSync(model).size / 1e6),
    seconds: (ms / 1000).toFixed(2),
    'forgotten id found': await holds(bob.id),
    'other id found': await holds(ann.id),
  };
}

const rows: object[] = [];
for (const script of [undefined, ...process.argv.slice(2)])
  for (const isCached of [true, false]) rows.push(await measure(script, isCached));
console.table(rows);
