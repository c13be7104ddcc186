import { causeOf } from '../config/setup-error.js';
import type { StoreName } from './backends/backend.js';

/** The first whose pattern matches an error's code and message applies. */
type Remedies = readonly (readonly [RegExp, string])[];

export const ENCODE_PASSWORD =
  'check the user and password in STORE_URL, where signs such as / # ? @ % must be percent-encoded';

const SQLITE: Remedies = [
  [
    /malformed|not a database/,
    'the file is damaged, cut short or no SQLite store, so stop the bot, move the file away with its -wal and -shm, and import the last backup',
  ],
  [/disk is full|ENOSPC|EDQUOT/, 'the disk is full, so free some space on it'],
  [/is locked/, 'another program is holding the file, so close that program'],
  [
    /disk I\/O error|locking protocol/,
    'check that the disk is sound, within its quota, and not a network share',
  ],
  [/no such column|has no column/, 'the file belongs to another program, so choose a new one'],
  [/./, 'set STORE_URL to a file that this user may write, in a folder that this user may write'],
];

const NETWORK: Remedies = [
  [
    /ENOTFOUND|EAI_AGAIN/,
    "the host's name is unknown here, so check it in STORE_URL; a provider's internal name works only inside its network",
  ],
  [
    /ENETUNREACH|EHOSTUNREACH/,
    "there is no route to the host, so check this machine's network; if the host has only IPv6, use the provider's IPv4 address",
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "renew the server's certificate, or correct this machine's clock",
  ],
  [
    /CERT_ALTNAME_INVALID/,
    "in STORE_URL, call the host by the name that is in the server's certificate",
  ],
  [/Invalid URL|URI malformed/, `${ENCODE_PASSWORD}, and that it names one host and port`],
];

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;

const POSTGRESQL: Remedies = [
  ...NETWORK,
  [
    UNTRUSTED,
    "to trust the provider's certificate, download its CA file and end STORE_URL with ?sslmode=verify-full&sslrootcert=FILE, or encrypt without checking by ?sslmode=no-verify",
  ],
  [
    /^(ENOENT|EACCES|EISDIR) .*(open|read)/,
    'correct the path after sslrootcert, sslcert or sslkey in STORE_URL',
  ],
  [/does not support SSL/, 'turn on TLS in the server, or take sslmode out of STORE_URL'],
  [
    /client certificate|certificate required/i,
    'add your certificate to STORE_URL with sslcert=FILE&sslkey=FILE',
  ],
  [
    /no encryption|SSL off|(SSL|TLS).* required|insecure/i,
    "end STORE_URL with ?sslmode=verify-full, and check that the server admits this machine's address",
  ],
  [/pg_hba/, "admit this machine's address in pg_hba.conf or the provider's list of addresses"],
  [
    /^3D000|no such database/,
    'create that database, or correct its name after the last / of STORE_URL',
  ],
  [/^28|password|SASL|authentication|user not found|no such user/i, ENCODE_PASSWORD],
  [
    /^53300|no more connections|max client/i,
    'the server has no connection to spare, so close some, raise its limit, or connect through a pooler',
  ],
  [/^53100/, "the server's disk is full, so free some space on it"],
  [
    /^25006/,
    'the server is read-only, so point STORE_URL at the primary, and check that it is within its storage quota',
  ],
  [/^57P0/, 'the server is starting or stopping, so try again in a moment'],
  [/^XX00[12]/, 'the database is damaged, so import the last backup into a new one'],
  [/^22P05/, "use a database that was created with ENCODING 'UTF8'"],
  [/^3F000/, 'in that database, run CREATE SCHEMA public'],
  [
    /permission denied for schema/,
    'in that database, run GRANT USAGE, CREATE ON SCHEMA public TO the user in STORE_URL',
  ],
  [/permission denied for database/, 'run GRANT CONNECT on that database TO the user in STORE_URL'],
  [
    /^42501/,
    'in that database, run GRANT SELECT, INSERT, UPDATE, DELETE ON keyv, keyv_rankings TO the user in STORE_URL',
  ],
  [/unsupported startup parameter/, 'take that parameter out of STORE_URL, as the pooler asks'],
  [
    /timeout|ETIMEDOUT/i,
    'check that PostgreSQL is running and awake, that the port in STORE_URL is its own, and that no firewall is in the way',
  ],
  [
    /./,
    'check that PostgreSQL is running and that STORE_URL is right; in a container, localhost is the container itself',
  ],
];

const REDIS: Remedies = [
  ...NETWORK,
  [
    UNTRUSTED,
    "to trust the provider's certificate, download its CA file and set NODE_EXTRA_CA_CERTS to its path, in the environment and not in .env",
  ],
  [/wrong version number|packet length too long/i, 'the port has no TLS, so use redis://'],
  [/certificate required/i, 'set tls-auth-clients no, since the bot has no client certificate'],
  [/without any password|no password is set/, 'take the password out of STORE_URL'],
  [/NOAUTH|WRONGPASS|password/, ENCODE_PASSWORD],
  [
    /NOPERM|can't (run this command|access)/,
    'allow this user the commands +@read +@write +@scripting +@connection on the keys ~bot:* ~terminal:* ~ranking:*',
  ],
  [
    /CLUSTERDOWN|CROSSSLOT|MOVED|cluster mode/,
    'Redis Cluster is not supported, so use a server with cluster mode off',
  ],
  [/READONLY|MASTERDOWN/, 'the server is a replica, so point STORE_URL at the primary'],
  [/NOREPLICAS/, 'bring its replicas back, or lower min-replicas-to-write'],
  [/\bOOM\b/, "the server's memory is full, so raise maxmemory"],
  [/MISCONF/, "the server cannot save, so free some space on its disk and read Redis's log"],
  [/LOADING|BUSY/, 'the server is loading or busy, so try again in a moment'],
  [/max number of clients/, 'the server has no connection to spare, so raise maxclients'],
  [/max .*limit exceeded/, "the provider's quota is spent, so raise it"],
  [
    /DB index|Invalid pathname/,
    'end STORE_URL with the port, or with a database number such as /0',
  ],
  [
    /unknown command/,
    'point STORE_URL at a Redis server that runs scripts, and not at a Sentinel or a proxy',
  ],
  [
    /closed unexpectedly|ECONNRESET|EPIPE/,
    'check that Redis is running, that STORE_URL begins rediss:// if the port has TLS, and that it has a connection to spare, or else raise maxclients',
  ],
  [
    /timeout|no answer/i,
    'check that Redis is running, that no firewall is in the way, and that STORE_URL begins rediss:// if the port has TLS and redis:// if not',
  ],
  [
    /./,
    'check that Redis is running and that STORE_URL is right; in a container, localhost is the container itself',
  ],
];

const REMEDIES = { SQLite: SQLITE, PostgreSQL: POSTGRESQL, Redis: REDIS };

/** Fixed words, with nothing of the error in them, so that anyone may be shown them. */
export function remedyFor(store: StoreName, error: unknown): string {
  const { code = '', originalError } = error as { code?: string; originalError?: unknown };
  // Redis's client wraps the error that ended its attempt to connect.
  if (originalError) return remedyFor(store, originalError);
  const text = `${code} ${causeOf(error)}`;
  return REMEDIES[store].find(([pattern]) => pattern.test(text))?.[1] ?? '';
}
