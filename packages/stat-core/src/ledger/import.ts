import { countFacts, type TranscriptCount } from '../memory/count.ts'
import { readFiles } from '../memory/read-files.ts'
import { UNDATED } from '../model/facts.ts'
import type { TranscriptFile } from '../model/source.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { InterkitError } from '../support/error.ts'
import { markBackupDue } from './backups/schedule.ts'
import { type Connection, inWriteTransaction } from './database/driver.ts'
import { countHistory } from './store/read.ts'
import { storeBatches } from './store/write.ts'

/** What some files hold by themselves, and how much of that was new to the ledger. */
export interface ImportResult extends Omit<TranscriptCount, 'requests'> {
  sessionIds: string[]
  requestsAdded: number
}

/** All or nothing. Some clients print no time, and their runs are dated `now`. */
export function importFiles(
  connection: Connection,
  book: PriceBook,
  files: Iterable<TranscriptFile>,
  now: number,
): ImportResult {
  const facts = readFiles(files)
  if (facts.runs.length === 0) {
    const subject = facts.ignoredFiles.length === 1 ? `${facts.ignoredFiles[0]} holds` : 'The input holds'
    throw new InterkitError(
      'INVALID_INPUT',
      `${subject} no agent's work. Give a transcript, or what \`claude -p\` prints with \`--output-format json\` or \`stream-json\`, as UTF-8.`,
    )
  }
  for (const request of facts.requests) if (request.at === UNDATED) Object.assign(request, { at: now, startedAt: now })

  const { requests: _, ...count } = countFacts(facts, book)
  const sessionIds = [...new Set(facts.runs.map(({ sessionId }) => sessionId))]
  return inWriteTransaction(connection, () => {
    const before = countHistory(connection, sessionIds).requests
    storeBatches(connection, book, [{ facts, cursors: [] }])
    markBackupDue(connection)
    return { ...count, sessionIds, requestsAdded: Math.max(0, countHistory(connection, sessionIds).requests - before) }
  })
}
