import { InterkitError } from '@interkit/stat-core'
import type { Action } from '../contract/action.ts'
import { HEALTH_STATUSES, type HealthReply } from '../contract/health.ts'
import { isJsonObject, type Json } from '../contract/wire.ts'
import type { Expression } from '../inspect/expression.ts'
import type { Observation } from '../inspect/scope.ts'

/** The least that an app must offer. The server implements it in process, and the client over HTTP. */
export interface Target {
  health(): Promise<HealthReply>
  /** A snapshot: JSON, with secrets hidden. Undefined when the app has none. */
  state(): Promise<Json | undefined>
  /** The same for the UI. */
  ui(): Promise<Json | undefined>
  control(name: string, input: Json): Promise<Json>
}

const HEALTH_NAMES = ['health', 'status', 'subsystems', 'timestamp', 'faults', 'build']
const GIVEN_NAMES = ['input', ...HEALTH_STATUSES]

/** Whether an action changes the app. */
export function acts({ steps, control }: Action = {}): boolean {
  return control !== undefined || Boolean(steps)
}

/** Gives what the control returned, or undefined without an action. */
export async function act(target: Target, { steps, control, input }: Action): Promise<Json | undefined> {
  if (control !== undefined && steps) throw new InterkitError('INVALID_INPUT', 'Name steps or a control, not both.')
  if (control !== undefined) return target.control(control, input ?? {})
  return steps ? target.control('step', { count: steps }) : undefined
}

/** Reads state and UI, which is what a diff compares. */
export async function observe(target: Pick<Target, 'state' | 'ui'>): Promise<Observation> {
  const [state, ui] = await Promise.all([target.state(), target.ui()])
  return { state, ui }
}

/** Reads no more than an expression needs, so that one slow or broken provider does not fail the others' assertions. */
export async function observeFor(
  target: Target,
  { clauses }: Expression,
  prefer: keyof Observation = 'state',
): Promise<Observation> {
  const names = clauses
    .flatMap(({ paths, optional }) => [...paths, ...optional])
    .map(([first, second]) => String(first === 'before' ? (second ?? 'state') : first))
    .filter((name) => prefer === 'state' || !GIVEN_NAMES.includes(name))
  const isAboutHealth = prefer === 'health' && names.every((name) => HEALTH_NAMES.includes(name))

  const state = isAboutHealth ? undefined : await target.state()
  const rest = names.filter((name) => !GIVEN_NAMES.includes(name) && (prefer !== 'state' || !hasKey(state, name)))
  const needsUi = rest.some((name) => !HEALTH_NAMES.includes(name) || (name !== 'health' && prefer !== 'health'))
  const needsHealth =
    rest.some((name) => HEALTH_NAMES.includes(name)) ||
    clauses.some(({ functions }) => functions.includes('all_subsystems'))
  const [ui, health] = await Promise.all([needsUi ? target.ui() : undefined, needsHealth ? target.health() : undefined])
  return { state, ui, health }
}

function hasKey(value: Json | undefined, key: string): boolean {
  return isJsonObject(value) && Object.hasOwn(value, key)
}
