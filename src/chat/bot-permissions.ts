import { bold } from '../text/markdown.js';
import { lines, listOf, say, type Words } from '../text/words.js';
import { isOutside } from './place.js';
import type { Origin } from './request.js';

/** All that the bot ever needs. The invite link asks for these, and every check is of these. */
export const BOT_PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'AttachFiles',
  'ReadMessageHistory',
] as const;

export type BotPermission = (typeof BOT_PERMISSIONS)[number];

function lackingToPost({ missingPermissions, venue }: Origin): BotPermission[] {
  const sending = venue.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages';
  return missingPermissions.filter((name) => name === 'ViewChannel' || name === sending);
}

/** Whether the bot can post on its own. Replies, files included, need no permission at all. */
export function canPost(origin: Origin): boolean {
  return !isOutside(origin) && lackingToPost(origin).length === 0;
}

/** For a server that has added the commands but not the bot. */
export function botIsMissing({ inviteLink }: Origin): Words | undefined {
  return inviteLink === undefined
    ? undefined
    : say('permission.noBot', { link: `<${inviteLink}>` });
}

/** Says why the bot cannot post in a channel, if it cannot. */
export function permissionGap(origin: Origin): Words | undefined {
  const names = lackingToPost(origin).map((name) => bold(say(`permission.${name}`)));
  if (names.length === 0) return undefined;
  return (
    botIsMissing(origin) ?? say('permission.gap', { permissions: listOf(names, 'conjunction') })
  );
}

/** Names every permission that the bot lacks in a channel, and what it is for. */
export function permissionReport(origin: Origin): Words {
  if (origin.missingPermissions.length === 0) return say('settings.allPermitted');
  const lacking = lackingToPost(origin);
  const others = origin.missingPermissions.filter((name) => !lacking.includes(name));
  return (
    botIsMissing(origin) ??
    lines(
      permissionGap(origin),
      ...others.map((name) =>
        say('permission.lacking', { permission: say(`permission.${name}`), name }),
      ),
    )
  );
}
