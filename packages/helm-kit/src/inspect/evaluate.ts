import type { AssertReply } from '../contract/assert.ts'
import { HEALTH_STATUSES } from '../contract/health.ts'
import { TRUNCATED } from '../contract/state.ts'
import { isJsonObject, type Json, type JsonObject } from '../contract/wire.ts'
import { celEnvironment, celVariables, withinTimeLimit } from './cel.ts'
import type { Clause, Expression } from './expression.ts'
import { describeMissing, locate } from './locate.ts'
import { formatPath, type Step } from './path.ts'
import { describeThrown, noSecrets } from './redact.ts'
import { type Scene, scopeOf } from './scope.ts'
import { isTruncated, snapshot } from './snapshot.ts'
import { findUnseen } from './unseen.ts'

type Verdict = AssertReply['clauses'][number]

/** How much of a large value is echoed in `values`. */
const ECHOED_VALUES = 50

/**
 * Evaluates every clause, even after a false one. A clause that cannot be evaluated has an `error`. So has the whole,
 * unless another clause is plainly false, as in `size(list) > 0 && list[0] == 1`; a mistyped path is never excused.
 */
export function evaluate({ source, clauses }: Expression, scene: Scene): AssertReply {
  const scope = scopeOf(scene)
  const environment = celEnvironment(scene.health)
  const names = clauses.flatMap(({ paths, optional }) => [...paths, ...optional].map(([name]) => name))
  const variables = celVariables(scope, new Set(names))
  const run = (cel: string) => environment.evaluate(cel, variables)
  const optional = new Set(clauses.flatMap((clause) => clause.optional.map(formatPath)))
  const problems = new Map<Clause, string | undefined>()

  const verdicts = withinTimeLimit(() =>
    clauses.map((clause): Verdict => {
      const error =
        findCut(clause, scope) ??
        findUnseen(clause.ast, scope) ??
        findShadowed(clause, scope) ??
        clause.paths.map((path) => findTypo(path, scope, optional)).find(Boolean)
      problems.set(clause, error)
      const outcome = error ? { result: false, error } : decide(clause, scope, run)
      return { expression: clause.source, ...outcome, values: valuesOf(clause, scope) }
    }),
  )

  const isPlainlyFalse = verdicts.some(({ result, error }) => !result && !error)
  const error =
    [...problems.values()].find(Boolean) ?? (isPlainlyFalse ? undefined : verdicts.find(({ error }) => error)?.error)
  return {
    result: verdicts.every(({ result }) => result),
    expression: source,
    values: Object.fromEntries(verdicts.flatMap(({ values }) => Object.entries(values))),
    clauses: verdicts,
    ...(error && { error }),
  }
}

/** CEL cannot know that a snapshot was cut, and would count or search only what is left. */
function findCut({ paths, optional }: Clause, scope: JsonObject): string | undefined {
  const cut = [...paths, ...optional].find((path) => {
    const { value, depth } = locate(scope, path, noSecrets)
    if (depth === path.length) return paths.includes(path) && isTruncated(value as Json)
    const last = Array.isArray(value) ? value.at(-1) : value
    return isJsonObject(last) && TRUNCATED in last
  })
  return (
    cut &&
    `${formatPath(cut)} is too large to evaluate on, or lies in something that is. Name a smaller part, or have the app report a count.`
  )
}

/** CEL reads `map` and `type` as its own types, even where the state has such a key. */
function findShadowed({ types, functions }: Clause, scope: JsonObject): string | undefined {
  const name = types.find((type) => Object.hasOwn(scope, type))
  if (name === undefined || functions.includes('type')) return undefined
  const holder = locate(scope, ['state', name], noSecrets).depth === 2 ? 'state' : 'ui'
  return `${name} is a type in CEL. Write ${holder}.${name}.`
}

/** Checked ahead of evaluation, because CEL lets `typo > 0 || true` pass. */
function findTypo(path: Step[], scope: JsonObject, optional: ReadonlySet<string>): string | undefined {
  const { value, depth } = locate(scope, path, noSecrets)
  const isFound = depth === path.length
  const mayAppear = value === null || (Array.isArray(value) && typeof path[depth] !== 'string')
  if (isFound || mayAppear || optional.has(formatPath(path.slice(0, depth + 1)))) return undefined
  if (depth === 0 && path[0] === 'before')
    return 'There is no earlier state for before. to read. Name a control or steps, wait, or send the earlier state.'
  if (depth === 0 && (path[0] === 'result' || path[0] === 'control'))
    return `There is no ${formatPath(path)}. To read what a control returns, name the control to run.`
  return describeMissing(scope, path, noSecrets)
}

function decide(
  { source, cel, itemPaths }: Clause,
  scope: JsonObject,
  run: (cel: string) => unknown,
): Pick<Verdict, 'result' | 'error'> {
  try {
    const result = run(cel)
    if (typeof result === 'boolean') return { result }
    return { result: false, error: `${source} is neither true nor false. Compare it with something.` }
  } catch (thrown) {
    const reason = describeThrown(thrown).split('\n')[0]
    const mistyped = itemPaths.find((path) => {
      const { depth } = locate(scope, path, noSecrets)
      return depth > 0 && reason === `No such key: ${path[depth]}`
    })
    const hint = /\.length\b/.test(source) ? '. For a length, write size(…)' : ''
    const error = mistyped ? describeMissing(scope, mistyped, noSecrets) : `Cannot evaluate ${source}: ${reason}${hint}`
    return { result: false, error }
  }
}

function valuesOf({ paths }: Clause, scope: JsonObject): JsonObject {
  const entries = paths.flatMap((path) => {
    const { value, depth } = locate(scope, path, noSecrets)
    const isConstant = HEALTH_STATUSES.some((status) => status === path[0] && status === value)
    if (depth < path.length || isConstant) return []
    return [[formatPath(path), snapshot(value, { values: ECHOED_VALUES, isSecret: noSecrets })]]
  })
  return Object.fromEntries(entries)
}
