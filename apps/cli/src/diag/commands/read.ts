import { isTruncated, type Sighting, watchApp } from '@interkit/helm-kit/client'
import { CHECK_FAILED, COULD_NOT_RUN } from '../../command/exit-codes.ts'
import { printResult } from '../../command/result.ts'
import { print, printJson, warn } from '../../print/terminal.ts'
import type { AppFlags } from '../flags.ts'
import { appOf } from '../input.ts'
import { sightingView } from '../views/changes.ts'
import { healthView } from '../views/health.ts'
import { jsonLines } from '../views/value.ts'

export async function health(flags: AppFlags & { strict?: boolean }): Promise<void> {
  const { faults = [], ...rest } = await appOf(flags).health()
  const result = { ...rest, faults: faults.map(({ name, expires_at }) => ({ name, expiresAt: expires_at })) }
  printResult(result, healthView, flags, flags.strict ? result.status === 'healthy' : result.status !== 'unhealthy')
}

export async function state(
  part: 'state' | 'ui',
  path: string | undefined,
  flags: AppFlags & { depth?: number },
): Promise<void> {
  const value = await appOf(flags)[part]({ path, depth: flags.depth })
  const truncated = isTruncated(value)
  printResult({ path: path ?? null, value, truncated }, () => jsonLines(value), flags)
  if (truncated && flags.depth === undefined) warn('Parts marked $truncated are left out. Name a path to read them.')
}

/** Shows the first look, and then only news. The exit code is that of the last look. */
export async function watch(
  path: string | undefined,
  flags: AppFlags & { interval?: number; count?: number },
): Promise<void> {
  const interrupted = new AbortController()
  const interrupt = () => interrupted.abort()
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)

  const sightings: Sighting[] = []
  let last: Sighting | undefined
  let looks = 0
  try {
    for await (const now of watchApp(appOf(flags), { path, intervalMs: flags.interval, signal: interrupted.signal })) {
      const isNews = now.status !== last?.status || now.error !== last.error || Object.keys(now.changes).length > 0
      if (isNews && flags.json) sightings.push(now)
      else if (isNews) print(sightingView(now))
      last = now
      if (++looks >= (flags.count ?? Number.POSITIVE_INFINITY)) break
    }
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
  if (flags.json) printJson({ looks, sightings })
  if (last?.error !== undefined) process.exitCode = COULD_NOT_RUN
  else if (last?.status !== 'healthy') process.exitCode = CHECK_FAILED
}
