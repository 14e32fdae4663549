import { InterkitError } from '@interkit/stat-core'
import { readTextFile } from '@interkit/stat-core/internal/files'
import { isJsonObject, type Json } from '../contract/json.ts'
import { snapshot } from '../inspect/snapshot.ts'

/** An earlier state for `before`, from a file that holds the output of `interkit diag state`, with or without `--json`. */
export function readSavedState(path: string): Json {
  const text = readTextFile(path)
  let saved: Json
  try {
    saved = JSON.parse(text)
  } catch (cause) {
    const message = `${path} is not JSON. Save the state with: interkit diag state > ${path}`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
  if (!isJsonObject(saved) || !('schemaVersion' in saved && 'truncated' in saved && 'value' in saved))
    return snapshot(saved)
  if (saved.path === null) return snapshot(saved.value)
  throw new InterkitError('INVALID_INPUT', `${path} holds only a part of the state. Save all of it, without a path.`)
}
