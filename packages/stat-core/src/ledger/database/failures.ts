import { dirname } from 'node:path'
import { errorCode, InterkitError } from '../../support/error.ts'
import { howToAllowWriting } from '../../support/sandbox.ts'

const RESTORE = 'Restore a backup, or move it aside to start again from the transcripts that still exist.'

export function damaged(path: string, what: string, cause?: unknown): InterkitError {
  return new InterkitError('DATABASE_DAMAGED', `${path} ${what}. It has not been replaced. ${RESTORE}`, { cause })
}

export function isDamage(cause: unknown): cause is InterkitError {
  return cause instanceof InterkitError && cause.code === 'DATABASE_DAMAGED'
}

/** Damage to another file than `path` keeps its own remedy. */
export function damagedWithRemedy(error: InterkitError, path: string, remedy: string): InterkitError {
  if (!error.message.startsWith(`${path} `) || !error.message.endsWith(RESTORE)) return error
  return new InterkitError(error.code, error.message.slice(0, -RESTORE.length) + remedy, { cause: error.cause })
}

export function newer(path: string, format: string, readable: number): InterkitError {
  return new InterkitError(
    'DATABASE_NEWER',
    `${path} was written by a newer interkit (${format}; this one reads up to ${readable}). It has not been changed. Update interkit.`,
  )
}

/** Turns what SQLite and the file system throw into an error with a remedy. Anything else passes through. */
export function explainFailure(cause: unknown, path: string): unknown {
  const code = errorCode(cause)
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return damaged(path, 'is damaged or is not a database', cause)
  if (/^(?:SQLITE_FULL|SQLITE_IOERR_(?:WRITE|SHMSIZE|FSYNC|TRUNCATE)|ENOSPC|EDQUOT|EFBIG)$/.test(code)) {
    const message = `Cannot write to ${path}: the disk is full or failing. Nothing stored is lost. Free some space and run this again.`
    return new InterkitError('DISK_FULL', message, { cause })
  }
  if (/^SQLITE_(?:BUSY|LOCKED|PROTOCOL)/.test(code)) {
    const message = `Another program keeps ${path} locked. Close it, or run this again when it has finished.`
    return new InterkitError('DATABASE_BUSY', message, { cause })
  }
  if (/^(?:SQLITE_(?:READONLY|CANTOPEN|PERM|IOERR)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|EISDIR|ENOENT|ELOOP)/.test(code)) {
    const message = `Cannot open ${path} for writing (${code}). ${howToAllowWriting(dirname(path))}`
    return new InterkitError('NOT_WRITABLE', message, { cause })
  }
  return cause
}

/** Why a copy of the ledger at `path` could not be made. `copy` says which, and starts the message. */
export function explainUnwritten(cause: unknown, path: string, copy: string, folder: string): unknown {
  const explained = explainFailure(cause, path)
  if (!(explained instanceof InterkitError)) return explained
  const { code } = explained
  if (code !== 'DISK_FULL' && code !== 'NOT_WRITABLE') return explained
  const remedy =
    code === 'DISK_FULL' ? 'Free as much space as the ledger takes' : 'Make that a folder that you can write to'
  const message = `${copy} cannot be written to ${folder} (${errorCode(cause)}). The ledger has not been changed. ${remedy}, and run this again.`
  return new InterkitError(code, message, { cause })
}
