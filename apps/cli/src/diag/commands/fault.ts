import { type DiagnosticsClient, runFaults } from '@interkit/helm-kit/client'
import { InterkitError } from '@interkit/stat-core'
import { printResult } from '../../command/result.ts'
import type { AppFlags } from '../flags.ts'
import { appOf } from '../input.ts'
import { clearedView, faultRunView, faultsView } from '../views/faults.ts'

export async function fault(
  verb: string,
  names: string[],
  flags: AppFlags & { ttl?: number; wait?: number },
): Promise<void> {
  const app = appOf(flags)
  if (verb === 'list' && names.length === 0) return list(app, flags)
  if (verb === 'reset' && names.length === 0)
    return printResult({ cleared: await app.resetFaults() }, clearedView, flags)
  if (verb === 'inject' && names.length > 0) {
    for (const name of names) await app.injectFault({ name, ttl_ms: flags.ttl })
    return list(app, flags)
  }
  if (verb === 'run') {
    const result = await runFaults(app, { faults: names, waitMs: flags.wait })
    return printResult(result, faultRunView, flags, result.passed)
  }
  throw new InterkitError('INVALID_INPUT', 'Use fault list, fault inject <name>, fault reset or fault run [name].')
}

async function list(app: DiagnosticsClient, flags: AppFlags): Promise<void> {
  const faults = (await app.faults()).map(({ expires_at = null, ...fault }) => ({ ...fault, expiresAt: expires_at }))
  printResult({ faults }, faultsView, flags)
}
