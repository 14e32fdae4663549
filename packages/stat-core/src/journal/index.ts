export { InterkitError } from '../support/error.ts'
export { appendToJournal, type Journal, newEntryId, openJournal } from './append.ts'
export { type Environment, interkitHome, journalFolder } from './home.ts'
export { type LogPortion, readLog } from './read.ts'
