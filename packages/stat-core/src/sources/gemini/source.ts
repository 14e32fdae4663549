import type { Source } from '../../model/source.ts'
import { ChatReader, type ChatState } from './reader.ts'
import { GEMINI, vocabulary } from './vocabulary.ts'

const DATED_NAME = /^session-(?:\d{4}-\d\d-\d\dT\d\d-\d\d|\d{13})-.+\.jsonl?$/
/** Named after the session, whose id may be the user's own. */
const SUBAGENTS_FOLDER = /(?:\.gemini[\\/]tmp[\\/][^\\/]+[\\/]chats[\\/][^\\/]+|chats[\\/][\da-f-]{36})$/
const IN_CHATS = /chats[\\/]session-[^\\/]+$/

export const gemini: Source = {
  name: GEMINI,
  edition: 1,
  vocabulary,
  isTranscript(folderName, fileName, folder) {
    if (folderName === 'chats' ? /^session-.+\.jsonl?$/.test(fileName) : DATED_NAME.test(fileName)) return true
    return folder.includes('chats') && SUBAGENTS_FOLDER.test(folder) && /\.jsonl?$/.test(fileName)
  },
  recognizes: (line) => typeof line.projectHash === 'string' && typeof line.sessionId === 'string',
  isDocument: (path) => path.endsWith('.json'),
  sidecarOf: (path) => (IN_CHATS.test(path) ? path.replace(IN_CHATS, '.project_root') : null),
  open: (path, facts, state) => new ChatReader(path, facts, state as ChatState | undefined),
}
