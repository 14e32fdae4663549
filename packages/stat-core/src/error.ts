/** What went wrong, for programs. The message says the same for people, with the remedy. */
export type InterkitErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_CONFIG'
  | 'DRIVER_MISSING'
  | 'DATABASE_DAMAGED'
  | 'DATABASE_NEWER'
  | 'DATABASE_BUSY'
  | 'DATABASE_UNREACHABLE'
  | 'DATABASE_REFUSED'
  | 'DISK_FULL'
  | 'NOT_WRITABLE'
  | 'NOT_FOUND'
  | 'APP_FAILED'
  | 'APP_TIMEOUT'
  | 'APP_BUSY'
  | 'APP_UNREACHABLE'
  | 'APP_REFUSED'
  | 'BAD_REPLY'

/** The one error that interkit throws on purpose. */
export class InterkitError extends Error {
  override readonly name = 'InterkitError'
  readonly code: InterkitErrorCode

  constructor(code: InterkitErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}
