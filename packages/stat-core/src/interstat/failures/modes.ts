import type { ModuleContext } from '../../ledger/modules/module.ts'
import { InterkitError } from '../../support/error.ts'
import type { FailureMode } from '../mode-names.ts'
import type { InterstatScope } from '../tables.ts'
import { loadEvents, type ToolEvent } from './load.ts'
import { bySession, byTool, recent, scaleCorrelation, summary } from './rows.ts'

/** The arguments of `failure-query`. A mode ignores those that it does not take. */
export interface FailureOptions {
  /** How many rows `by-tool`, `by-session` and `recent` give. By default, 20. */
  limit?: number
  /** A whole id. `raw` needs it. */
  session?: string
}

const MODES = {
  summary,
  'by-tool': byTool,
  'by-session': bySession,
  'scale-correlation': scaleCorrelation,
  recent,
  raw: (events) => events,
} satisfies Record<FailureMode, (events: ToolEvent[], limit: number) => unknown>

/** What a mode of `failure-query` gives. */
export type FailureResult<TMode extends FailureMode> = ReturnType<(typeof MODES)[TMode]>

export async function queryFailures<TMode extends FailureMode>(
  context: ModuleContext,
  mode: TMode,
  { limit = 20, session }: FailureOptions,
): Promise<FailureResult<TMode>> {
  if (!Object.hasOwn(MODES, mode)) throw new InterkitError('INVALID_INPUT', `Unknown mode: ${mode}`)
  if (!Number.isInteger(limit) || limit < 0)
    throw new InterkitError('INVALID_INPUT', 'The "limit" option must be a whole number.')
  if (mode === 'raw' && session === undefined) {
    throw new InterkitError('INVALID_INPUT', 'raw needs the "session" option.')
  }
  const events = await context.read({}, (scope: InterstatScope) => loadEvents(scope, { session }))
  return MODES[mode](events, limit) as FailureResult<TMode>
}
