import { errorCode } from '../../support/error.ts'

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

export function unreadable(path: string, cause: unknown): Unreadable {
  return { path, reason: REASONS[errorCode(cause)] ?? (cause instanceof Error ? cause.message : String(cause)) }
}
