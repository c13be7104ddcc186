import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel } from '../../loopback/guild.js';
import { type Hands, stranger } from '../people/hands.js';
import type { Stored } from '../stored.js';
import type { Finding } from './findings.js';
import { auditShown } from './shown-side.js';
import type { Transcript } from './transcript.js';

/** Room for the bot's longest wait between tries, twice, and for Discord's limits. */
const RESTS_WITHIN_MS = 45_000;
const LOOK_EVERY_MS = 1000;
const CLEAN_LOOKS = 2;

const nameOf = ({ check, channel, tableId, detail }: Finding) =>
  [check, channel?.id, tableId, detail].join();

/**
 * What the bot fails to put right by itself. Clocks go on meanwhile, so a difference counts only if
 * two looks running find it. Where the bot cannot post, or last found that it could not, it waits
 * for the next request, so there someone types `/help`, once.
 */
export async function findingsAtRest(
  stored: Stored,
  transcript: Transcript,
  hands: Hands,
  withinMs = RESTS_WITHIN_MS,
) {
  const end = Date.now() + withinMs;
  const nudged = new Set<Channel>();
  const look = async () => auditShown(await stored.everything(), transcript);
  let [last, lasting] = [await look(), [] as Finding[]];
  for (let clean = 0; clean < CLEAN_LOOKS && Date.now() < end;) {
    await sleep(LOOK_EVERY_MS);
    const before = new Set(last.map(nameOf));
    last = await look();
    lasting = last.filter((finding) => before.has(nameOf(finding)));
    clean = lasting.length === 0 ? clean + 1 : 0;
    for (const { channel } of lasting) {
      const { id, guild, isVisibleToBot } = channel!;
      if (nudged.has(channel!) || (isVisibleToBot && !guild.discord.refusing.has(id))) continue;
      nudged.add(channel!);
      await hands.type(stranger(channel!), '/help');
    }
  }
  for (const finding of lasting)
    if (finding.tableId)
      finding.detail += `, noted ${JSON.stringify(await stored.noted(finding.channel!, finding.tableId))}`;
  return lasting;
}
