import { errorCode, InterkitError, type InterkitErrorCode } from '../../support/error.ts'
import { HOW_TO_LEAVE_SANDBOX, isSandboxed } from '../../support/sandbox.ts'

const RETRY = 'Nothing is lost or doubled: run this again when the server can be reached.'
const UNANSWERED = /Query read timeout/

type Remedy = readonly [match: RegExp, code: InterkitErrorCode, remedy: string]

const refused = (match: RegExp, remedy: string): Remedy => [match, 'DATABASE_REFUSED', remedy]

const ALLOW = 'ask its administrator to allow this machine, user and database in pg_hba.conf.'

const TLS_REMEDIES = [
  refused(/SSL required/, 'Add sslmode=verify-full to the URL.'),
  refused(
    /pg_hba.*(?:no encryption|SSL off)/,
    `If the server requires TLS, add sslmode=verify-full to the URL. Otherwise ${ALLOW}`,
  ),
  refused(/pg_hba/, `The server turns this connection away: ${ALLOW}`),
  refused(
    /does not support SSL/,
    'Turn TLS on at the server, or on a network that you trust, use sslmode=disable in the URL.',
  ),
  refused(
    /client certificate|certificate authentication|^ERR_SSL_\w+_ALERT_\w*(?:CERTIFICATE|UNKNOWN_CA)|^ERR_OSSL_/,
    "Give a client certificate that the server accepts, and its key, as PEM files in the URL's sslcert and sslkey.",
  ),
  refused(/^ERR_TLS_CERT_ALTNAME_INVALID /, "In the URL, use a host name that the server's certificate lists."),
  refused(
    /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID) /,
    "Check this machine's clock, or have the server's certificate renewed.",
  ),
  refused(
    /^\w*(?:SELF_SIGNED|UNABLE_TO_(?:GET_ISSUER|VERIFY))/,
    "Set the URL's sslrootcert to the file of the authority that signed the server's certificate. A hosted database offers it for download.",
  ),
  refused(
    /^ENOENT .*open 'system'/,
    'Leave sslrootcert out of the URL: the authorities that Node trusts are the default.',
  ),
  refused(/^(?:ENOENT|EISDIR|EACCES) (?!connect)/, "Check the paths in the URL's sslrootcert, sslcert and sslkey."),
]

/** PgBouncer gives all its errors one code, that of a broken connection. */
const POOLER_REMEDIES: readonly Remedy[] = [
  refused(
    /statement pooling/,
    "Set the pooler's pool_mode to transaction or session, or connect to the server itself.",
  ),
  refused(
    /unsupported startup parameter/,
    'The pooler does not pass that setting on. Take it out of the URL, or out of PGOPTIONS.',
  ),
  refused(/^08P01 no such database/, "Check the URL's database, which must be one that the pooler lists."),
  [/^08P01 no more connections/, 'DATABASE_BUSY', 'The pooler is full. Run this again later.'],
  [
    /^08P01 query_wait_timeout/,
    'DATABASE_BUSY',
    'The pooler has no free connection, or cannot reach the server. Run this again later.',
  ],
]

/** By SQLSTATE, by Node's code, or by the message where the driver gives no code. The first match counts. */
const REMEDIES: readonly Remedy[] = [
  [/URI malformed/, 'INVALID_INPUT', 'Write each % in the password as %25.'],
  refused(/password must be/, 'Give a password in the URL, in PGPASSWORD or in ~/.pgpass.'),
  [/^ENOENT connect /, 'DATABASE_UNREACHABLE', RETRY],
  ...TLS_REMEDIES,
  ...POOLER_REMEDIES,
  refused(
    /^(?:28...|3D000) |SASL|^08P01 .*(?:authentication failed|no such user|not allowed|does not exist)/,
    "Check the URL's user, password and database.",
  ),
  refused(
    /^(?:42501|25006) /,
    'A push needs a role that may write to the schema "interkit", on a primary server, and a report one that may read it.',
  ),
  [
    /before secure TLS connection/,
    'DATABASE_UNREACHABLE',
    `${RETRY} If it keeps failing, check the URL's port and TLS settings.`,
  ],
  refused(/CERT|SSL|TLS|certificate|sslmode/, "Check the URL's sslmode and sslrootcert."),
  [/^53100 /, 'DISK_FULL', 'Nothing stored is lost. Free space on the server and run this again.'],
  [
    /^(?:55P03|57014|53300|40...) /,
    'DATABASE_BUSY',
    'The server is busy, or limits how long a query may take. Run this again later.',
  ],
  [UNANSWERED, 'DATABASE_UNREACHABLE', `${RETRY} To wait longer, add query_timeout=<milliseconds> to the URL.`],
  [/^(?:08...|57P0.|25P03|E[A-Z_]+) |Connection terminated|connection error|timeout/i, 'DATABASE_UNREACHABLE', RETRY],
]

export function isUnanswered(cause: unknown): boolean {
  return cause instanceof Error && UNANSWERED.test(cause.message)
}

/** Turns what the driver throws into an error with a remedy. Anything else passes through. */
export function explainTeamFailure(cause: unknown, address: string): unknown {
  const code = errorCode(cause)
  if (!(cause instanceof Error) || cause instanceof InterkitError || code.startsWith('SQLITE_')) return cause
  // OpenSSL's message buries its reason among addresses and the names of source files.
  const said = 'library' in cause && 'reason' in cause ? String(cause.reason) : cause.message || code
  const explained = (as: InterkitErrorCode, remedy: string) =>
    new InterkitError(as, `${address}: ${said.replace(/\.$/, '')}. ${remedy}`, { cause })
  const [, as, remedy] = REMEDIES.find(([match]) => match.test(`${code} ${cause.message}`)) ?? []
  if (as === 'DATABASE_UNREACHABLE' && isSandboxed(process.env)) return explained(as, HOW_TO_LEAVE_SANDBOX)
  if (as !== undefined && remedy !== undefined) return explained(as, remedy)
  const isFromServer = 'severity' in cause
  return isFromServer
    ? explained(
        'DATABASE_REFUSED',
        'The database must be in UTF-8, with a schema "interkit" that only interkit changes.',
      )
    : cause
}
