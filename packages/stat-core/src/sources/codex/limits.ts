import { asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import type { Rollout } from './rollout.ts'
import { CODEX } from './vocabulary.ts'

/** Two readings of one window may differ a little on when it ends. */
const RESET_SLACK_MS = 10 * 60 * 1000

/** Every count repeats them, so only a change is a fact. Which window is the primary one differs by plan. */
export function readLimits({ state, facts }: Rollout, { rate_limits: limits }: JsonObject, at: number): void {
  if (!isObject(limits)) return
  const name = asLabel(limits.limit_id) ?? CODEX
  for (const window of [limits.primary, limits.secondary]) {
    const { used_percent: usedPercent, window_minutes: windowMinutes, resets_at } = asObject(window)
    if (!isAmount(usedPercent) || !isAmount(windowMinutes)) continue
    const key = `${windowMinutes} ${name}`
    const resetsAt = readTimestamp(resets_at)
    if (resetsAt === null) continue
    const [knownPercent, knownReset = 0] = state.limits[key] ?? []
    if (knownPercent === usedPercent && Math.abs(resetsAt - knownReset) < RESET_SLACK_MS) continue
    state.limits[key] = [usedPercent, resetsAt]
    facts.limits.add({ source: CODEX, name, windowMinutes, resetsAt, usedPercent, at })
  }
}

function isAmount(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < 1e9
}
