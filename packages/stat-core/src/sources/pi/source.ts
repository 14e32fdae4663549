import type { Source } from '../../model/source.ts'
import { SessionReader, type SessionState } from './reader.ts'
import { PI, vocabulary } from './vocabulary.ts'

const USUAL_NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z_/
const USUAL_FOLDER = /\.pi[\\/]agent[\\/]sessions(?:[\\/]|$)/

export const pi: Source = {
  name: PI,
  edition: 2,
  vocabulary,
  isTranscript: (_, fileName, folder) =>
    fileName.endsWith('.jsonl') && (USUAL_NAME.test(fileName) || USUAL_FOLDER.test(folder)),
  recognizes: (line) => line.type === 'session' && typeof line.cwd === 'string',
  open: (path, facts, state) => new SessionReader(path, facts, state as SessionState | undefined),
}
