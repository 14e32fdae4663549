/** A file or folder that a sync had to pass over. */
export interface Unreadable {
  path: string
  reason: string
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'a link to nothing',
  ELOOP: 'a link that leads in a circle',
  ENOTDIR: 'not a folder',
  EIO: 'the disk could not read it',
}

export function errorCode(cause: unknown): string {
  return cause instanceof Error && 'code' in cause ? String(cause.code) : ''
}

export function isMissing(cause: unknown): boolean {
  return errorCode(cause) === 'ENOENT'
}

export function unreadable(path: string, cause: unknown): Unreadable {
  return { path, reason: REASONS[errorCode(cause)] ?? (cause instanceof Error ? cause.message : String(cause)) }
}
