import { checkOptions } from '@interkit/stat-core/internal'
import type { HealthStatus } from '../contract/health.ts'
import { describeThrown } from '../inspect/redact.ts'
import { type ConnectOptions, ConnectOptionsSchema, openConnection } from './connection.ts'
import { discoverApp } from './discover.ts'
import { routesOf } from './routes.ts'

/** What another testing tool needs to decide between an app's diagnostics and a browser. */
export interface Detection {
  /** An address was given or announced. */
  found: boolean
  /** The app gave its health there. */
  reachable: boolean
  url: string | null
  /** The CLAUDE.md that announces it. */
  file: string | null
  patterns: string[]
  status: HealthStatus | null
  /** The paths in its index, if it has one. */
  endpoints: string[]
  /** Why it is not reachable. */
  error: string | null
}

/**
 * Finds an app and tries it. One that is missing or down is an answer, and does not throw.
 *
 * @example
 * const { reachable, url } = await detectApp()
 */
export async function detectApp(options: ConnectOptions = {}): Promise<Detection> {
  checkOptions(ConnectOptionsSchema, options)
  const announced = options.url === undefined ? discoverApp() : null
  const url = options.url ?? announced?.url
  const unanswered = {
    found: false,
    reachable: false,
    url: null,
    file: null,
    patterns: [],
    status: null,
    endpoints: [],
  }
  if (url === undefined) return { ...unanswered, error: 'No CLAUDE.md here has a "## Diagnostic Server" section.' }

  const { connection, target, listed } = routesOf(openConnection({ ...options, url }))
  const found = { ...unanswered, ...announced, found: true, url: connection.url }
  try {
    const { status } = await target.health()
    return { ...found, reachable: true, status, endpoints: await listed(), error: null }
  } catch (error) {
    return { ...found, error: describeThrown(error) }
  }
}
