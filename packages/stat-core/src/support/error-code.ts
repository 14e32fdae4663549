/** The `code` of what the file system or a driver threw, or an empty text. */
export function errorCode(cause: unknown): string {
  return cause instanceof Error && 'code' in cause ? String(cause.code) : ''
}

export function isMissing(cause: unknown): boolean {
  return errorCode(cause) === 'ENOENT'
}
