import { setTimeout as sleep } from 'node:timers/promises'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { HealthStatus } from '../contract/health.ts'
import type { Json, JsonObject } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { describeThrown } from '../inspect/redact.ts'
import { comparable } from '../inspect/scope.ts'
import type { DiagnosticsClient } from './client.ts'
import { hasCode, ignoreMissing } from './reply.ts'

/** What to watch, and how closely. */
export interface WatchOptions {
  /** A part of the state. By default, all of the state and the UI. */
  readonly path?: string
  /** By default 2 s. */
  readonly intervalMs?: number
  readonly signal?: AbortSignal
}

const OptionsSchema = v.object({
  path: v.optional(v.string()),
  intervalMs: v.optional(v.number(), 2000),
  signal: v.optional(v.instance(AbortSignal)),
})

/** One look at a watched app. */
export interface Sighting {
  /** ISO 8601. */
  time: string
  status: HealthStatus | 'unreachable'
  /** What changed since the last look that succeeded, by path. A subsystem's status is at `health.<name>`. */
  changes: Record<string, string>
  /** There may be more changes. */
  truncated?: true
  /** Why the app or its state could not be read. */
  error?: string
}

/**
 * Looks at an app again and again until `signal` aborts. Only the first look throws: the watch outlasts a restart.
 *
 * @example
 * for await (const { status, changes } of watchApp(connect(), { path: 'cart' })) console.log(status, changes)
 */
export async function* watchApp(app: DiagnosticsClient, options?: WatchOptions): AsyncGenerator<Sighting> {
  const { path, intervalMs, signal } = checkOptions(OptionsSchema, options)
  let last: { health: JsonObject; state: Json } | undefined
  while (!signal?.aborted) {
    const sighting: Sighting = { time: new Date().toISOString(), status: 'unknown', changes: {} }
    try {
      const { status, subsystems } = await app.health()
      sighting.status = status
      const health = Object.fromEntries(Object.entries(subsystems).map(([name, each]) => [name, each.status]))
      const state = await look(app, path)
      last ??= { health, state }
      const { deltas, truncated } = diff(last.state, state)
      const inState = Object.entries(deltas).map(([below, delta]) => [joined(path, below), delta])
      sighting.changes = { ...diff({ health: last.health }, { health }).deltas, ...Object.fromEntries(inState) }
      sighting.truncated = truncated
      last = { health, state }
    } catch (error) {
      if (last === undefined) throw error
      if (hasCode(error, 'APP_UNREACHABLE')) sighting.status = 'unreachable'
      sighting.error = describeThrown(error)
    }
    yield sighting
    await sleep(intervalMs, undefined, { signal }).catch(() => {})
  }
}

async function look(app: DiagnosticsClient, path: string | undefined): Promise<Json> {
  if (path !== undefined) return app.state({ path })
  return comparable({ state: await app.state().catch(ignoreMissing), ui: await app.ui().catch(ignoreMissing) })
}

function joined(path = '', below: string): string {
  return path === '' || below === '' || below.startsWith('[') ? path + below : `${path}.${below}`
}
