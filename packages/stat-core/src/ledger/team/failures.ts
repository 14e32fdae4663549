import { errorCode, InterkitError, type InterkitErrorCode } from '../../support/error.ts'

const RETRY = 'Nothing is lost or doubled: run this again when the server can be reached.'
const UNANSWERED = /Query read timeout/

/** By SQLSTATE, by Node's code, or by the message where the driver gives no code. The first match counts. */
const REMEDIES: readonly [match: RegExp, code: InterkitErrorCode, remedy: string][] = [
  [/URI malformed/, 'INVALID_INPUT', 'Write each % in the password as %25.'],
  [/password must be/, 'DATABASE_REFUSED', 'Give a password in the URL, in PGPASSWORD or in ~/.pgpass.'],
  [/^ENOENT connect /, 'DATABASE_UNREACHABLE', RETRY],
  [/^(?:28...|3D000) |SASL/, 'DATABASE_REFUSED', "Check the URL's user, password and database."],
  [
    /^(?:42501|25006) /,
    'DATABASE_REFUSED',
    'A push needs a role that may write to the schema "interkit", on a primary server, and a report one that may read it.',
  ],
  [/CERT|SSL|TLS|certificate|^(?:ENOENT|EISDIR) /i, 'DATABASE_REFUSED', "Check the URL's sslmode and sslrootcert."],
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
  const explained = (as: InterkitErrorCode, remedy: string) =>
    new InterkitError(as, `${address}: ${(cause.message || code).replace(/\.$/, '')}. ${remedy}`, { cause })
  const [, as, remedy] = REMEDIES.find(([match]) => match.test(`${code} ${cause.message}`)) ?? []
  if (as !== undefined && remedy !== undefined) return explained(as, remedy)
  const isFromServer = 'severity' in cause
  return isFromServer
    ? explained(
        'DATABASE_REFUSED',
        'The database must be in UTF-8, with a schema "interkit" that only interkit changes.',
      )
    : cause
}
