import type { Source } from '../../model/source.ts'
import { isObject } from '../../support/json.ts'
import { promptIn, RolloutReader } from './reader.ts'
import { rolloutIdOf } from './relatives.ts'
import type { RolloutState } from './state.ts'
import { CODEX, vocabulary } from './vocabulary.ts'

export const codex: Source = {
  name: CODEX,
  edition: 1,
  vocabulary,
  isTranscript: (folderName, fileName) =>
    (fileName.startsWith('rollout-') || folderName === 'archived_sessions') && /\.jsonl(?:\.zst)?$/i.test(fileName),
  recognizes: (line) => line.type === 'session_meta' && isObject(line.payload),
  words: { promptIn, titleKeys: [] },
  idOf: rolloutIdOf,
  open: (path, facts, state, relatives = () => null) =>
    new RolloutReader(path, facts, relatives, state as RolloutState | undefined),
}
