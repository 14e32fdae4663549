import type { FaultRunReport } from '@interkit/helm-kit/client'
import { plain } from '../../print/safe-text.ts'
import { caution } from '../../print/terminal.ts'
import { aligned, statusLines } from './status.ts'

interface Fault {
  name: string
  description?: string
  expiresAt: string | null
}

export function faultsView({ faults }: { faults: Fault[] }): string[] {
  if (faults.length === 0) return ['The app declares no faults.']
  return aligned(
    faults.map(({ name, description = '', expiresAt }) => [
      plain(name),
      plain(description),
      expiresAt === null ? '' : caution(`in force until ${plain(expiresAt)}`),
    ]),
  )
}

export function clearedView({ cleared }: { cleared: string[] }): string[] {
  return [cleared.length === 0 ? 'No fault was in force.' : `Ended ${plain(cleared.join(', '))}.`]
}

export function faultRunView({ faults }: FaultRunReport): string[] {
  return statusLines(
    faults.map(({ status, name, during, affected, detail }) => [
      status,
      name,
      detail ?? `${during === 'unhealthy' ? 'Unhealthy' : 'Degraded'} (${affected.join(', ')}), then recovered.`,
    ]),
  )
}
