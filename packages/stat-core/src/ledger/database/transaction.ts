import type { Connection } from './driver.ts'

/** Takes the write lock at the start, so that two writers wait for each other and cannot deadlock. */
export function inWriteTransaction<T>(connection: Connection, work: () => T): T {
  connection.exec('begin immediate')
  try {
    const result = work()
    connection.exec('commit')
    return result
  } finally {
    if (connection.inTransaction) connection.exec('rollback')
  }
}
