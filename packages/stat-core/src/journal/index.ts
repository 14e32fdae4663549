export { appendToJournal, type Journal, openJournal } from './append.ts'
export { newEntryId } from './entry-id.ts'
export { type Environment, interkitHome, journalFolder } from './home.ts'
export { type LogPortion, readLog } from './read.ts'
