// interstat's context files, which other tools read and write. They lie in a folder that every user can write to.

import { closeSync, constants, fstatSync, openSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '@interkit/stat-core/internal/files'
import type { Environment } from '../../host/locations.ts'

const MAX_BYTES = 1024
const FILE_NAME = /^[\w.:@+=-]{1,200}$/

export type ContextFileName = 'session-id' | `bead-${string}` | `phase-${string}`

export interface ContextFile {
  /** `null` if it is blank. */
  text: string | null
  changedAt: number
}

/** `null` unless it is a plain file of this user's. */
export function readContextFile(name: ContextFileName, env: Environment): ContextFile | null {
  const path = pathOf(name, env)
  if (path === null) return null
  let descriptor: number
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  } catch {
    return null
  }
  try {
    const stats = fstatSync(descriptor)
    if (!stats.isFile() || stats.uid !== process.getuid?.() || stats.size > MAX_BYTES) return null
    const [line = ''] = readFileSync(descriptor, 'utf8').trim().split(/\r?\n/)
    return { text: line.trim() || null, changedAt: Math.floor(stats.mtimeMs) }
  } finally {
    closeSync(descriptor)
  }
}

/** Replaces whatever has the name, so a link is never followed. Another user's file is left, and never read. */
export function writeContextFile(name: ContextFileName, text: string | null, env: Environment): void {
  const path = pathOf(name, env)
  if (path === null) return
  try {
    replaceFile(path, `${text ?? ''}\n`, { mode: 0o600 })
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EPERM') throw cause
  }
}

export function removeContextFile(name: ContextFileName, env: Environment): void {
  const path = pathOf(name, env)
  if (path !== null && readContextFile(name, env) !== null) rmSync(path, { force: true })
}

/** The folder is `/tmp` itself and not `TMPDIR`, since that is where the other tools look. */
function pathOf(name: ContextFileName, env: Environment): string | null {
  const isUsable = FILE_NAME.test(name) && process.getuid !== undefined
  return isUsable ? join(env.INTERKIT_CONTEXT_DIR || '/tmp', `interstat-${name}`) : null
}

/** The session that this process runs in, else the one that started last. */
export function currentSession(env: Environment): string | undefined {
  return env.CLAUDE_CODE_SESSION_ID || (readContextFile('session-id', env)?.text ?? undefined)
}
