import type { DiagnosticsClient } from '../client/client.ts'
import { ignoreMissing } from '../client/reply.ts'
import type { DiffReply } from '../contract/diff.ts'
import { isJsonObject, type Json } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { formatPath, isWithin, parsePath, type Step } from '../inspect/path.ts'
import { describeThrown } from '../inspect/redact.ts'
import { comparable } from '../inspect/scope.ts'
import { validate } from '../inspect/validate.ts'
import { act, observe, type Target } from '../smoke/target.ts'
import { type Journey, type JourneyStep, journeySchema } from './journey-schema.ts'

/** How one step went. The steps after a failure are skipped. */
export interface StepResult {
  name: string
  status: 'pass' | 'fail' | 'skip'
  /** Everything that changed, by path. */
  changes: Record<string, string>
  /** The paths among them that were not allowed to. */
  unexpected: string[]
  detail?: string
}

/** How a journey went. */
export interface JourneyReport {
  name: string
  passed: boolean
  steps: StepResult[]
}

const LISTED_PATHS = 5

/**
 * For each step: reads state and UI, acts, reads again, and asserts the change and that nothing else moved.
 *
 * @example
 * await runJourney(app, {
 *   name: 'Buy a mug',
 *   steps: [{ control: 'add', input: { sku: 'mug' }, expect: 'cart.items == before.cart.items + 1', changes: ['cart'] }],
 * })
 */
export async function runJourney(app: DiagnosticsClient, journey: Journey): Promise<JourneyReport> {
  const { name, setup = [], ignore = [], steps } = validate(journeySchema(), journey, 'The journey')
  // A slip in the last step is refused before the first has touched the app.
  const { parseExpression } = await import('../inspect/expression.ts')
  for (const { expect } of steps) parseExpression(expect)
  for (const path of [...ignore, ...steps.flatMap(({ changes = [] }) => changes)]) parsePath(path)

  const target: Target = {
    health: app.health,
    state: () => app.state().catch(ignoreMissing),
    ui: () => app.ui().catch(ignoreMissing),
    control: async (name, input) => (await app.control(name, input)).result,
  }
  await app.health()
  for (const action of setup) await act(target, action)

  const results: StepResult[] = []
  for (const step of steps) {
    const skipped: StepResult = { name: nameOf(step), status: 'skip', changes: {}, unexpected: [] }
    const isOver = results.some(({ status }) => status === 'fail')
    results.push({ ...skipped, ...(!isOver && (await runStep(app, target, step, ignore).catch(failed))) })
  }
  return { name, passed: results.every(({ status }) => status === 'pass'), steps: results }
}

async function runStep(
  app: DiagnosticsClient,
  target: Target,
  { name: _name, expect, changes = [], ...action }: JourneyStep,
  ignore: string[],
): Promise<Omit<StepResult, 'name'>> {
  const { explainFailure } = await import('../smoke/run-checks.ts')
  const before = comparable(await observe(target))
  const verdict = await app.assert(expect, action)
  const after = comparable(await observe(target))

  const stray = strayChanges(before, after, [...ignore, ...changes])
  const unexpected = Object.keys(stray.deltas)
  const problems = [
    !verdict.result && explainFailure(verdict),
    unexpected.length > 0 &&
      `Also changed: ${unexpected.slice(0, LISTED_PATHS).join(', ')}${unexpected.length > LISTED_PATHS ? ' and more' : ''}`,
    stray.truncated && 'The state is too large to tell that nothing else moved. Name its large parts under ignore',
  ].filter(Boolean)
  const outcome = { changes: { ...diff(before, after).deltas, ...stray.deltas }, unexpected }
  return problems.length === 0
    ? { ...outcome, status: 'pass' }
    : { ...outcome, status: 'fail', detail: problems.join('; ') }
}

function failed(error: unknown): Partial<StepResult> {
  return { status: 'fail', detail: describeThrown(error) }
}

function nameOf({ name, control, input, steps, expect }: JourneyStep): string {
  if (name !== undefined) return name
  if (control !== undefined) return input === undefined ? control : `${control} ${JSON.stringify(input)}`
  return steps === undefined ? expect : `step ${steps}`
}

/** What changed outside the `allowed` paths. With `truncated`, something out there is too large to tell. */
function strayChanges(before: Json, after: Json, allowed: readonly string[]): Pick<DiffReply, 'deltas' | 'truncated'> {
  const paths = allowed.map(parsePath)
  // Leaving them out first keeps a huge log that is allowed to grow from hiding the rest.
  const { deltas, truncated } = diff(paths.reduce(without, before), paths.reduce(without, after))
  const isAllowed = (changed: string) => paths.some((path) => isWithin(changed, formatPath(path)))
  return { deltas: Object.fromEntries(Object.entries(deltas).filter(([path]) => !isAllowed(path))), truncated }
}

function without(value: Json, [key, ...rest]: Step[]): Json {
  if (typeof key !== 'string' || !isJsonObject(value) || !Object.hasOwn(value, key)) return value
  const { [key]: child = null, ...others } = value
  return rest.length === 0 ? others : { ...value, [key]: without(child, rest) }
}
