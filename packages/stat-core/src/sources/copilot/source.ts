import type { Source } from '../../model/source.ts'
import { EventsReader, type EventsState } from './reader.ts'
import { COPILOT, vocabulary } from './vocabulary.ts'

const SESSION_FOLDER = /(?:session-state[\\/][^\\/]+|[\da-f-]{36})$/

export const copilot: Source = {
  name: COPILOT,
  edition: 2,
  vocabulary,
  isTranscript: (_, fileName, folder) => fileName === 'events.jsonl' && SESSION_FOLDER.test(folder),
  recognizes: (line) => line.type === 'session.start',
  open: (path, facts, state) => new EventsReader(path, facts, state as EventsState | undefined),
}
