import { InterkitError } from '@interkit/stat-core'
import type { Action } from '../contract/action.ts'
import type { HealthReply } from '../contract/health.ts'
import type { Json } from '../contract/json.ts'

/** The least that an app must offer. The server implements it in process, and the client over HTTP. */
export interface Target {
  health(): Promise<HealthReply>
  /** A snapshot: JSON, with secrets hidden. Undefined when the app has none. */
  state(): Promise<Json | undefined>
  /** The same for the UI. */
  ui(): Promise<Json | undefined>
  control(name: string, input: Json): Promise<unknown>
}

/** Whether an action changes the app. */
export function acts({ steps, control }: Action = {}): boolean {
  return control !== undefined || Boolean(steps)
}

export async function act(target: Target, { steps, control, input }: Action): Promise<void> {
  if (control !== undefined && steps) throw new InterkitError('INVALID_INPUT', 'Name steps or a control, not both.')
  if (control !== undefined) await target.control(control, input ?? {})
  else if (steps) await target.control('step', { count: steps })
}
