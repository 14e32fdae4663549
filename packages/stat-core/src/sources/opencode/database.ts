// Turns OpenCode's database into the reader's lines. It is opened read-only, and only its sessions are looked at.

import type { Database } from 'better-sqlite3'
import { digest } from '../../support/digest.ts'
import { asArray, parseJson } from '../../support/json.ts'
import { ancestorsOf } from './reader.ts'

interface SessionRow {
  id: string
  parentID: string | null
  title: string
}

/** With enough of each one's messages to tell whether they changed. SQLite finds those columns without reading `data`. */
const SESSIONS = `
  select session.id, parent_id as parentID, directory, title, version, session.time_created as created,
    count(*) as messages, total(message.time_updated) as updates
  from session join message on session_id = session.id
  group by session.id`

/** The bookmark lists a fingerprint of each session that was read. Those that still have theirs are left out. */
export async function* linesOfDatabase(path: string, bookmark: string | null): AsyncIterable<string> {
  const { default: Driver } = await import('better-sqlite3')
  const database = new Driver(path, { readonly: true, fileMustExist: true })
  try {
    const tables = database.prepare("select name from sqlite_master where type = 'table'").pluck().all()
    if (tables.length === 0) return
    yield* changedSessions(database, new Set(asArray(parseJson(bookmark ?? ''))))
    if (tables.includes('session_message')) yield JSON.stringify({ unread: repliesInNewTable(database) })
  } finally {
    database.close()
  }
}

function* changedSessions(database: Database, known: ReadonlySet<unknown>): Iterable<string> {
  const sessions = database.prepare<[], SessionRow>(SESSIONS).all()
  const parentOf = database.prepare<[string], string | null>('select parent_id from session where id = ?').pluck()
  const partsOf = database.prepare<[string], string>('select data from part where message_id = ? order by id').pluck()
  const messagesOf = database.prepare<[string], { id: string; data: string }>(
    'select id, data from message where session_id = ? order by time_created, id',
  )
  const fingerprints = sessions.map((session) => digest(JSON.stringify(session)))
  for (const [index, session] of sessions.entries()) {
    if (known.has(fingerprints[index])) continue
    yield JSON.stringify({ session, ancestors: ancestorsOf(session.parentID, (id) => parentOf.get(id)) })
    for (const { id, data } of messagesOf.iterate(session.id)) {
      yield data
      yield* partsOf.iterate(id)
    }
  }
  yield JSON.stringify({ bookmark: JSON.stringify(fingerprints) })
}

/** No release is known to keep replies only there. If one does, that must not pass for no usage. */
function repliesInNewTable(database: Database): unknown {
  const sql = `select count(*) from session_message
    where type = 'assistant' and not exists (select 1 from message where session_id = session_message.session_id)`
  return database.prepare(sql).pluck().get()
}
