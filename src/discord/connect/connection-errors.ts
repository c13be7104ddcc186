import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  HTTPError,
  RateLimitError,
  RESTJSONErrorCodes,
} from 'discord.js';
import { causeOf, SetupError, storeSetupError } from '../../config/setup-error.js';
import { StoreFailure } from '../../store/storage.js';
import { hasCode } from '../errors.js';

const REFUSED_TOKEN =
  "Discord refused DISCORD_TOKEN: press Reset Token on your application's Bot page at https://discord.com/developers/applications and put the new token in .env, or in the environment if it is set there, since that wins.";
const UPDATE = 'update the bot, and run npm install';

export const NOT_DISCORD =
  "Something other than Discord's API answered: correct DISCORD_API_URL if it is set (it usually ends in /api), or look for a proxy or a network's sign-in page.";

const CLOSE_REMEDIES: Partial<Record<GatewayCloseCodes, string>> = {
  [GatewayCloseCodes.InvalidShard]:
    'correct SHARD_COUNT and SHARD_IDS, or unset both to let Discord choose',
  [GatewayCloseCodes.ShardingRequired]:
    'the bot is in too many servers for its shards, so raise SHARD_COUNT, or unset it and start again',
  [GatewayCloseCodes.InvalidAPIVersion]: UPDATE,
  [GatewayCloseCodes.InvalidIntents]: UPDATE,
  [GatewayCloseCodes.DisallowedIntents]:
    "this bot needs no privileged intent, so undo any change to its intents or a gateway proxy's, or switch them on on the Bot page",
};

export interface Diagnosis {
  /** One sentence: the cause, and its remedy. */
  readonly advice: string;
  /** Whether the same request may succeed later, with no change to the settings. */
  readonly mayPass: boolean;
}

const passing = (advice: string): Diagnosis => ({ advice, mayPass: true });
const lasting = (advice: string): Diagnosis => ({ advice, mayPass: false });

/** For a failed request or gateway connection. */
export function diagnose(error: unknown): Diagnosis {
  if (error instanceof RateLimitError) return passing(heldBack(error));
  if (error instanceof HTTPError) return inTrouble(error.status);
  if (error instanceof DiscordAPIError) return diagnoseRefusal(error);
  if (error instanceof SyntaxError) return lasting(NOT_DISCORD);
  // `fetch` wraps what the socket reported.
  const failure = (error as Error).cause ?? error;
  const { code = '', name } = failure as NodeJS.ErrnoException;
  const cause = causeOf(failure);
  if (code === DiscordjsErrorCodes.TokenInvalid) return lasting(REFUSED_TOKEN);
  const status = /^Unexpected server response: (\d+)/.exec(cause)?.[1];
  if (status) return status === '403' ? blocked() : inTrouble(Number(status));
  if (/^(ENOTFOUND|EAI_)/.test(code))
    return passing(
      `Discord's address could not be looked up (${cause}): check this machine's network and DNS, and DISCORD_API_URL if it is set.`,
    );
  // A machine with no clock battery starts in the past, until it has asked for the time.
  if (/^CERT_(NOT_YET_VALID|HAS_EXPIRED)$/.test(code))
    return passing(
      `Discord's certificate seems out of date (${cause}): check this machine's clock, which says ${new Date().toISOString()}.`,
    );
  if (/CERT|UNABLE_TO_VERIFY/.test(code))
    return lasting(
      `The certificate offered for Discord is not trusted (${cause}): if a proxy or an antivirus program inspects HTTPS here, put the path of its certificate in the environment as NODE_EXTRA_CA_CERTS.`,
    );
  if (/^(ERR_SSL_|EPROTO$)/.test(code))
    return lasting(
      `No secure connection to Discord could be made (${code}): check whether DISCORD_API_URL should begin with http://, or whether this network filters Discord.`,
    );
  if (/^(Abort|Timeout)Error$/.test(name) || /TIMEOUT|TIMEDOUT|timed out/.test(code + cause))
    return passing(
      'Discord did not answer in time: check that a firewall lets this machine out on port 443, and see https://discordstatus.com.',
    );
  if (/^(E[A-Z]+$|UND_ERR_|HPE_)/.test(code))
    return passing(
      `Discord could not be reached (${cause}): check the network and its firewall, and DISCORD_API_URL if it is set.`,
    );
  return lasting(`Could not start on Discord (${cause}).`);
}

function heldBack({ retryAfter }: RateLimitError): string {
  const until =
    retryAfter > 0
      ? `until ${new Date(Date.now() + retryAfter).toISOString()}`
      : 'and does not say until when';
  return `Discord is holding the bot back ${until}: wait, and if it recurs on a shared host, ask for another IP address, since other bots there count against it.`;
}

function inTrouble(status: number): Diagnosis {
  return passing(
    `Discord, or a proxy before it, is in trouble (HTTP ${status}): this usually passes, see https://discordstatus.com.`,
  );
}

function blocked(): Diagnosis {
  return lasting(
    "Cloudflare or a proxy blocks this machine from Discord (HTTP 403): turn off any VPN, or ask the host for another IP address or to allow Discord's.",
  );
}

function diagnoseRefusal(error: DiscordAPIError): Diagnosis {
  const { status, code } = error;
  if (status === 401) return lasting(REFUSED_TOKEN);
  if (status === 408) return inTrouble(status);
  // Discord's own refusals are JSON with a code; Cloudflare's are pages.
  const isPage = !('code' in error.rawError);
  if (
    status === 403 &&
    (isPage || hasCode(error, RESTJSONErrorCodes.CloudflareIsBlockingYourRequest))
  )
    return blocked();
  if (isPage || (status === 404 && code === 0)) return lasting(NOT_DISCORD);
  if (hasCode(error, RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached))
    return lasting(
      "Discord's limit of 200 new commands a day is used up: stop any other program that registers commands with this token, leave DISCORD_GUILD_ID as it is, and start again tomorrow.",
    );
  return lasting(`Discord refused a request (${code}, ${causeOf(error)}): ${UPDATE}.`);
}

export function bootError(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (error instanceof StoreFailure) return storeSetupError(error);
  return new SetupError(diagnose(error).advice);
}

export function isFinalClose(code: GatewayCloseCodes): boolean {
  return code === GatewayCloseCodes.AuthenticationFailed || code in CLOSE_REMEDIES;
}

/** For a gateway close after which reconnecting cannot help. */
export function disconnectError(code: GatewayCloseCodes): SetupError {
  return new SetupError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? REFUSED_TOKEN
      : `Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}): ${CLOSE_REMEDIES[code] ?? UPDATE}.`,
  );
}
