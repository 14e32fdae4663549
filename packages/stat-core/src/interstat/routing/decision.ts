import { asLabel, asObject } from '../../support/json.ts'
import type { StoredDecision } from '../tables.ts'

export const ROUTING_TOPIC = 'routing-decisions'

const DECISIONS = ['accept', 'escalate', 'cloud'] as const

/** Where a router sent one request, and what each place would have cost. Amounts that are left out are 0. */
export interface RoutingDecision {
  /** The local answer was taken, a larger local model was tried, or the cloud answered. */
  decision: (typeof DECISIONS)[number]
  /** The router's confidence in the local answer. */
  confidence: number
  localModel: string
  localTokens?: number
  localCostUsd?: number
  cloudModel: string
  /** An estimate, if the cloud was not asked. */
  cloudTokens?: number
  cloudCostUsd: number
  /** By default, the cloud's cost less the local one, or 0 if the cloud answered. */
  savingsUsd?: number
  probeSeconds?: number
  sessionId?: string
  bead?: string
}

/** A decision with an `id` and a time `at`, or `null` if it is not one. */
export function readDecision(value: unknown): StoredDecision | null {
  const entry = asObject(value)
  const id = asLabel(entry.id)
  const decision = DECISIONS.find((known) => known === entry.decision)
  const [localCostUsd, cloudCostUsd] = [amountOf(entry.localCostUsd), amountOf(entry.cloudCostUsd)]
  const savingsUsd = entry.savingsUsd ?? (decision === 'cloud' ? 0 : cloudCostUsd - localCostUsd)
  const numbers = {
    at: amountOf(entry.at),
    confidence: amountOf(entry.confidence),
    localTokens: Math.round(amountOf(entry.localTokens)),
    cloudTokens: Math.round(amountOf(entry.cloudTokens)),
    localCostUsd,
    cloudCostUsd,
    savingsUsd: savingsUsd as number,
    probeSeconds: amountOf(entry.probeSeconds),
  }
  if (id === null || decision === undefined || !Object.values(numbers).every(Number.isFinite)) return null
  return {
    id,
    sessionId: asLabel(entry.sessionId),
    bead: asLabel(entry.bead),
    decision,
    localModel: asLabel(entry.localModel) ?? '',
    cloudModel: asLabel(entry.cloudModel) ?? '',
    ...numbers,
  }
}

function amountOf(value: unknown): number {
  if (value === undefined || value === null) return 0
  return typeof value === 'number' && value >= 0 ? value : Number.NaN
}
