import type { Source } from '../../model/source.ts'
import { isTranscript, metaPathOf } from './file-role.ts'
import { TranscriptReader } from './reader.ts'
import type { ReaderState } from './reader-state.ts'
import { CLAUDE_CODE, vocabulary } from './vocabulary.ts'

export const claudeCode: Source = {
  name: CLAUDE_CODE,
  edition: 3,
  vocabulary,
  isTranscript,
  sidecarOf: metaPathOf,
  open: (path, facts, state) => new TranscriptReader(path, facts, state as ReaderState | undefined),
}
