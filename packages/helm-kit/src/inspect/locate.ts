import { nearestName } from '@interkit/stat-core/internal'
import { LIMITS } from '../contract/wire.ts'
import { formatPath, type Step } from './path.ts'
import type { IsSecret } from './redact.ts'
import { shownKeys, type View, viewOf } from './view.ts'

/** How far a path leads: its first `depth` steps exist, and end at `value`. */
interface Location {
  readonly value: unknown
  readonly depth: number
}

const LENGTH_NAMES: unknown[] = ['length', 'size', 'count']

export function locate(root: unknown, steps: readonly Step[], isSecret: IsSecret): Location {
  let value = root
  for (const [depth, step] of steps.entries()) {
    const child = follow(viewOf(value, isSecret), step, isSecret)
    if (child === undefined) return { value, depth }
    value = child
  }
  return { value, depth: steps.length }
}

/** Says that a path does not exist, and names the one that was most likely meant. */
export function describeMissing(root: unknown, steps: readonly Step[], isSecret: IsSecret): string {
  const { value, depth } = locate(root, steps, isSecret)
  const isCountable = typeof value === 'string' || viewOf(value, isSecret).kind === 'list'
  if (isCountable && LENGTH_NAMES.includes(steps[depth]))
    return `There is no ${formatPath(steps)}. In an assertion, write size(${formatPath(steps.slice(0, depth))}).`
  const nearest = formatPath(nearestPath(root, steps, isSecret))
  return `There is no ${formatPath(steps)}. ${nearest ? `The nearest valid path is ${nearest}.` : 'The state has no keys.'}`
}

function nearestPath(root: unknown, steps: readonly Step[], isSecret: IsSecret): Step[] {
  const path: Step[] = []
  let view = viewOf(root, isSecret)
  for (const step of steps.slice(0, LIMITS.snapshotDepth)) {
    const taken = follow(view, step, isSecret) === undefined ? nearestStep(view, step) : step
    if (taken === undefined) break
    path.push(taken)
    view = viewOf(follow(view, taken, isSecret), isSecret)
  }
  return path
}

function nearestStep(view: View, step: Step): Step | undefined {
  if (view.kind === 'list') return typeof step === 'number' && view.size > 0 ? view.size - 1 : undefined
  if (view.kind === 'scalar' || typeof step === 'object') return undefined
  return nearestName(
    String(step),
    shownKeys(view).filter((key) => view.child(key) !== undefined),
  )
}

function follow(view: View, step: Step, isSecret: IsSecret): unknown {
  if (view.kind === 'scalar') return undefined
  if (typeof step !== 'object') return view.child(step)
  for (let index = 0; view.kind === 'list' && index < Math.min(view.size, LIMITS.snapshotValues); index++) {
    const item = view.child(index)
    if (follow(viewOf(item, isSecret), 'id', isSecret) === step.id) return item
  }
  return undefined
}
