/** What went wrong, for programs. The message says the same for people, with the remedy. */
export type InterkitErrorCode =
  /** An argument, option or input file cannot be used as given. */
  | 'INVALID_INPUT'
  /** A setting, such as a price, is malformed or incomplete. */
  | 'INVALID_CONFIG'
  /** `better-sqlite3` or `pg` is needed and cannot be loaded. */
  | 'DRIVER_MISSING'
  /** The file is corrupt, or is not the database that it should be. */
  | 'DATABASE_DAMAGED'
  /** A later release wrote the database. Upgrade to open it. */
  | 'DATABASE_NEWER'
  /** Another process held the database for too long. Trying again is safe. */
  | 'DATABASE_BUSY'
  /** A team's database did not answer, or the connection broke. Trying again is safe. */
  | 'DATABASE_UNREACHABLE'
  /** A team's database rejected the credentials, the TLS settings or a statement. */
  | 'DATABASE_REFUSED'
  /** There is no room left to write. */
  | 'DISK_FULL'
  /** A file or folder cannot be written. */
  | 'NOT_WRITABLE'
  /** A file, program, endpoint or name that is needed does not exist. */
  | 'NOT_FOUND'
  /** An app under diagnosis, a price feed or another program reported an error. */
  | 'APP_FAILED'
  /** An app, feed or program did not finish in time. Its work may still be running. */
  | 'APP_TIMEOUT'
  /** An app is occupied with earlier calls. */
  | 'APP_BUSY'
  /** An app or feed cannot be reached. */
  | 'APP_UNREACHABLE'
  /** An app denied access, as it does for a wrong token. */
  | 'APP_REFUSED'
  /** An app, feed or program answered in the wrong form, or past a limit. */
  | 'BAD_REPLY'

/**
 * The one error that interkit throws on purpose. Branch on `code`: the wording of a message may change.
 *
 * @example
 * try {
 *   await ledger.sync()
 * } catch (error) {
 *   if (!(error instanceof InterkitError) || error.code !== 'DATABASE_BUSY') throw error
 * }
 */
export class InterkitError extends Error {
  override readonly name = 'InterkitError'
  readonly code: InterkitErrorCode

  constructor(code: InterkitErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** The `code` of what the file system or a driver threw, or an empty text. */
export function errorCode(cause: unknown): string {
  return cause instanceof Error && 'code' in cause ? String(cause.code) : ''
}

export function isMissing(cause: unknown): boolean {
  return errorCode(cause) === 'ENOENT'
}
