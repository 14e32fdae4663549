import { InterkitError } from '@interkit/stat-core'
import type { DiffReply, DiffRequest } from '../contract/diff.ts'
import type { JsonObject } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { describeMissing, locate } from '../inspect/locate.ts'
import { parsePath, type Step } from '../inspect/path.ts'
import { noSecrets } from '../inspect/redact.ts'
import { comparable } from '../inspect/scope.ts'
import { act, observe, type Target } from './target.ts'

/** Compares the app before and after an action, or its state with the one in `request.before`. */
export async function runDiff(target: Target, request: DiffRequest): Promise<DiffReply> {
  if (request.before === undefined && request.steps === undefined && request.control === undefined)
    throw new InterkitError(
      'INVALID_INPUT',
      'Nothing to compare. Name steps or a control, or send an earlier state as before.',
    )
  const filtered = (request.filter ?? []).map(parsePath)

  const before = comparable(request.before === undefined ? await observe(target) : { state: request.before })
  await act(target, request)
  const after = comparable(request.before === undefined ? await observe(target) : { state: await target.state() })

  // A mistyped filter would otherwise read as "nothing changed".
  const missing = filtered.find((path) => !exists(before, path) && !exists(after, path))
  if (missing) throw new InterkitError('NOT_FOUND', describeMissing(after, missing, noSecrets))
  return diff(before, after, request.filter)
}

function exists(root: JsonObject, path: readonly Step[]): boolean {
  return locate(root, path, noSecrets).depth === path.length
}
