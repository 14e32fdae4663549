import type { Source } from '../../model/source.ts'
import { RowsReader } from './reader.ts'
import { OPENCODE, vocabulary } from './vocabulary.ts'

const OLD_SESSIONS_FOLDER = /storage[\\/]session[\\/][^\\/]+$/

export const opencode: Source = {
  name: OPENCODE,
  edition: 1,
  vocabulary,
  isTranscript(folderName, fileName, folder) {
    if (fileName.endsWith('.db')) return fileName.startsWith('opencode') || folderName === 'opencode'
    return fileName.endsWith('.json') && OLD_SESSIONS_FOLDER.test(folder)
  },
  sidecarOf: (path) => (path.endsWith('.db') ? `${path}-wal` : null),
  open: (_, facts) => new RowsReader(facts),
}
