// A cursor holds its file's path and what its reader remembers. For a forgotten session's file, only a hash of the path
// and the stamp are kept: enough to leave the file unopened until it changes, when it is read from the top.

import { parseJson } from '../../support/json.ts'
import type { Connection } from '../database/driver.ts'
import { type Cursor, UNFINISHED } from '../scan/cursor.ts'
import { type Forgotten, hashOf } from './forgotten.ts'

export function hiddenPath(path: string): string {
  return hashOf('file', path)
}

/** Gives the function that hides a cursor if it must be hidden, and else returns it as it is. */
export function cursorHider(connection: Connection, forgotten: Forgotten): (cursor: Cursor) => Cursor {
  const runOf = connection.prepare('select 1 from runs where session_id = ?')
  return (cursor) => {
    const names = [...new Set([...cursor.path.split(/[\\/.]/), ...textsIn(parseJson(cursor.state))])]
    // A file of no session may lie in a forgotten project's folder. If it is damaged, status must be able to name it.
    const isNeeded = cursor.skipped !== null || names.some((name) => runOf.get(name) !== undefined)
    if (isNeeded && !names.some((name) => forgotten.hasSession(name))) return cursor
    const { path, edition, stamp } = cursor
    const nowhere = { fileStamp: UNFINISHED, inode: 0, size: 0, readTo: 0, seam: 0, state: '', skipped: null }
    return { ...nowhere, path: hiddenPath(path), edition, stamp }
  }
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}
