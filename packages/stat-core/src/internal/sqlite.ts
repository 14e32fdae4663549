// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { readDatabaseCopy, withDatabase } from '../ledger/database/foreign.ts'
export { note, readSqliteTime } from '../ledger/database/imported.ts'
