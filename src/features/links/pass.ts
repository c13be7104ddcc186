import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Services } from '../../handlers/services.js';
import { inBatches } from '../../records/indexing.js';
import { keyIn, type RecordKind } from '../../records/kind.js';
import { collect, unlessUnreadable } from '../../store/storage.js';
import { DAY, MINUTE } from '../../tasks/clock.js';

// A pass lets one person open one board in a browser. Its token is its key, a dot and a secret.

export const LINK_LIFE = 10 * MINUTE;
const SESSION_LIFE = 30 * DAY;

const schema = z.object({
  format: z.literal(1),
  userId: z.string(),
  scopeId: z.string(),
  channelId: z.string(),
  venue: z.enum(['channel', 'thread', 'other']),
  subject: z.string(),
  /** A link's secret is good only for getting a session's. */
  stage: z.enum(['link', 'session']),
  secretHash: z.string(),
  expiresAt: z.number(),
});
export type Pass = Readonly<z.output<typeof schema>>;
export type Holder = Pick<Pass, 'userId' | 'scopeId' | 'channelId' | 'venue' | 'subject'>;

export const PASS_RECORD: RecordKind<Pass> = {
  name: 'pass',
  format: 1,
  schema: () => schema,
  onDamage: 'delete',
  export: 'never',
  purge: 'never',
  peopleIn: ({ userId }) => [userId],
  forget: () => undefined,
};

export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function splitToken(token: string): { key: string; secret: string } | undefined {
  const [, key, secret] = /^([\da-f]{16})\.([\da-f]{32})$/.exec(token) ?? [];
  return key && secret ? { key, secret } : undefined;
}

function opens(
  pass: Pass | undefined,
  stage: Pass['stage'],
  secret: string,
  now: number,
): pass is Pass {
  return pass?.stage === stage && pass.secretHash === hashOf(secret) && now < pass.expiresAt;
}

function stamped(holder: Holder, stage: Pass['stage'], secret: string, now: number): Pass {
  const expiresAt = now + (stage === 'link' ? LINK_LIFE : SESSION_LIFE);
  return { ...holder, format: 1, stage, secretHash: hashOf(secret), expiresAt };
}

/** Gives the new pass's token. */
export async function issuePass(
  holder: Holder,
  stage: Pass['stage'],
  { records, clock }: Services,
): Promise<string> {
  const [key, secret] = [randomBytes(8).toString('hex'), newSecret()];
  await records.of(PASS_RECORD).update(key, () => stamped(holder, stage, secret, clock.now()));
  return `${key}.${secret}`;
}

/** Exchanges a link's token for a session's, once. */
export async function redeemLink(
  token: string,
  { records, clock }: Services,
): Promise<string | undefined> {
  const [link, secret, now] = [splitToken(token), newSecret(), clock.now()];
  if (!link) return undefined;
  const saved = await records
    .of(PASS_RECORD)
    .update(link.key, (pass) =>
      opens(pass, 'link', link.secret, now) ? stamped(pass, 'session', secret, now) : pass,
    );
  return opens(saved, 'session', secret, now) ? `${link.key}.${secret}` : undefined;
}

export async function sessionOf(
  token: string,
  { records, clock }: Services,
): Promise<Pass | undefined> {
  const given = splitToken(token);
  const pass = given && (await records.readable(PASS_RECORD, given.key));
  return given && opens(pass, 'session', given.secret, clock.now()) ? pass : undefined;
}

export async function endPasses(
  userId: string,
  scopeId: string,
  { records }: Services,
): Promise<void> {
  const addresses = (await collect(records.withPerson(userId).all())).map(({ member }) => member);
  await inBatches(
    addresses.filter((address) => records.kindOf(address) === PASS_RECORD),
    (address) =>
      records
        .of(PASS_RECORD)
        .update(keyIn(address), (pass) => (pass?.scopeId === scopeId ? undefined : pass)),
  );
}

export function sweepPasses({ records, clock }: Services): Promise<void> {
  const isLive = (pass: Pass | undefined): boolean =>
    pass !== undefined && clock.now() < pass.expiresAt;
  return inBatches(records.storage.entries(`${PASS_RECORD.name}:`), async ({ key, record }) => {
    if (isLive(records.parse(PASS_RECORD, record))) return;
    await records.storage.erasing(() =>
      records
        .of(PASS_RECORD)
        .update(keyIn(key), (pass) => (isLive(pass) ? pass : undefined))
        .catch(unlessUnreadable),
    );
  });
}
