// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { readDatabaseCopy, withDatabase } from '../ledger/database/foreign.ts'
export { note } from '../ledger/import/tally.ts'
export { readSqliteTime } from '../ledger/import/time.ts'
