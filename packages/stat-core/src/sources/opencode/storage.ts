// Before it had a database, OpenCode kept a JSON file for each session, message and part. This gives the same lines.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { asObject, isObject, parseJson } from '../../support/json.ts'
import { ancestorsOf } from './reader.ts'

/** `path` is `storage/session/<project>/<session>.json`. */
export function* linesOfSessionFile(path: string): Iterable<string> {
  const text = readFileSync(path, 'utf8')
  const session = parseJson(text)
  if (!isObject(session)) return yield text

  const storage = join(path, '../../..')
  const ancestors = ancestorsOf(session.parentID, (id) => {
    const file = join(dirname(path), `${basename(id)}.json`)
    return existsSync(file) ? asObject(parseJson(readFileSync(file, 'utf8'))).parentID : null
  })
  yield JSON.stringify({ session: { ...session, created: asObject(session.time).created }, ancestors })
  for (const message of filesIn(join(storage, 'message', basename(path, '.json')))) {
    yield readFileSync(message, 'utf8')
    for (const part of filesIn(join(storage, 'part', basename(message, '.json')))) yield readFileSync(part, 'utf8')
  }
}

/** Ids sort by time. */
function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  return names.sort().map((name) => join(folder, name))
}
