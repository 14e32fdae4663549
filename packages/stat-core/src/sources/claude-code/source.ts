import type { Source } from '../../model/source.ts'
import { isObject, type JsonObject } from '../../support/json.ts'
import { isTranscript, metaPathOf } from './file-role.ts'
import { promptIn } from './prompts.ts'
import { TranscriptReader } from './reader.ts'
import type { ReaderState } from './reader-state.ts'
import { CLAUDE_CODE, vocabulary } from './vocabulary.ts'

function recognizes(line: JsonObject): boolean {
  const namesSession = typeof line.type === 'string' && typeof (line.sessionId ?? line.session_id) === 'string'
  return namesSession || (line.type === 'assistant' && isObject(line.message))
}

export const claudeCode: Source = {
  name: CLAUDE_CODE,
  edition: 5,
  vocabulary,
  isTranscript,
  recognizes,
  words: { promptIn, titleKeys: ['customTitle', 'aiTitle'] },
  sidecarOf: metaPathOf,
  open: (path, facts, state) => new TranscriptReader(path, facts, state as ReaderState | undefined),
}
