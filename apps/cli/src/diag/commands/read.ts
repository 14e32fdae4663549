import { isTruncated } from '@interkit/helm-kit/client'
import { warn } from '../../print/terminal.ts'
import type { AppFlags } from '../flags.ts'
import { appOf, report } from '../report.ts'
import { healthView } from '../views/health.ts'
import { jsonLines } from '../views/value.ts'

export async function health(flags: AppFlags & { strict?: boolean }): Promise<void> {
  const { faults = [], ...rest } = await appOf(flags).health()
  const result = { ...rest, faults: faults.map(({ name, expires_at }) => ({ name, expiresAt: expires_at })) }
  report(result, healthView, flags, flags.strict ? result.status === 'healthy' : result.status !== 'unhealthy')
}

export async function state(
  part: 'state' | 'ui',
  path: string | undefined,
  flags: AppFlags & { depth?: number },
): Promise<void> {
  const value = await appOf(flags)[part]({ path, depth: flags.depth })
  const truncated = isTruncated(value)
  report({ path: path ?? null, value, truncated }, () => jsonLines(value), flags)
  if (truncated && flags.depth === undefined) warn('Parts marked $truncated are left out. Name a path to read them.')
}
