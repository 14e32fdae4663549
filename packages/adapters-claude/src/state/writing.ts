import { InterkitError } from '@interkit/stat-core'

/** Runs `write`, and explains a refusal by the file system. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write()
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException
    if (syscall === undefined) throw cause
    throw code === 'ENOSPC' || code === 'EDQUOT'
      ? new InterkitError('DISK_FULL', `${path}: The disk is full. Free some space, then try again.`, { cause })
      : new InterkitError(
          'NOT_WRITABLE',
          `${path}: It cannot be written (${code}). Check the path and its permissions.`,
          {
            cause,
          },
        )
  }
}
