import type { Channel } from '../../loopback/guild.js';

export const CHECKS = [
  'lost',
  'appliedTwice',
  'unseen',
  'doubledGames',
  'doubledThreads',
  'staleBoards',
  'endingsUnshown',
  'emptyThreads',
  'noFinalTable',
  'stuck',
  'banned',
] as const;

const DESCRIBED_OF_EACH = 3;
const MESSAGES_QUOTED = 5;

export interface Finding {
  check: (typeof CHECKS)[number];
  channel?: Channel;
  tableId?: string;
  detail: string;
}

export function tally(findings: Finding[]) {
  const count = (check: string) => findings.filter((one) => one.check === check).length;
  return Object.fromEntries(CHECKS.map((check) => [check, count(check)]));
}

function quote({ history }: Channel) {
  return history.slice(-MESSAGES_QUOTED).map((message) => {
    const { id, shownAt, interaction, isPrivate, deleted, text, controls } = message;
    const about = [
      id,
      shownAt < Infinity && new Date(shownAt).toISOString().slice(11, 23),
      interaction ? 'reply' : 'post',
      isPrivate && 'private',
      deleted && 'deleted',
      controls[0]?.custom_id,
    ];
    const words = text.replace(/```[^]*?```/, `[${message.rows?.join('/')}]`);
    return `    ${about.filter(Boolean).join(' ')}: ${words.replaceAll('\n', ' | ').slice(0, 400)}`;
  });
}

/** The first few of each check, with their channels' last messages. */
export function describe(findings: Finding[]) {
  return CHECKS.flatMap((check) =>
    findings.filter((one) => one.check === check).slice(0, DESCRIBED_OF_EACH),
  ).map(({ check, channel, tableId, detail }) => {
    const where = channel && `channel ${channel.id} (${channel.name}) of ${channel.guild.id}`;
    const heading = [check, where, tableId && `table ${tableId}`, detail].filter(Boolean);
    const quoted = check === 'emptyThreads' ? channel?.parent : channel;
    return [heading.join(', '), ...(quoted ? quote(quoted) : [])].join('\n');
  });
}
