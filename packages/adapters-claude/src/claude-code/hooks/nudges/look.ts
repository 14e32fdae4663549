// Loaded only when there is an app to look at, as it brings HTTP and schemas with it.

import { HEALTH_STATUSES, type HealthReply, type HealthStatus } from '@interkit/helm-kit'
import { readHealth } from '@interkit/helm-kit/client'
import { InterkitError } from '@interkit/stat-core'

const TIMEOUT_MS = 1000
const MAX_LISTED = 5
const PLAIN_NAME = /^[\w.-]{1,32}$/

/** What earlier looks found. */
export interface Baseline {
  /** At the latest look. */
  isUp: boolean
  /** These two are from the latest look at which it was up. */
  status: HealthStatus
  subsystems: Record<string, HealthStatus>
}

/** Asks an app for its health, and says what is worse than the baseline. An app that was never up has none. */
export async function look(
  url: string,
  before: Baseline | null,
): Promise<{ baseline: Baseline | null; worse: string[] }> {
  const health = await healthIfUp(url)
  if (health === null) {
    return { baseline: before && { ...before, isUp: false }, worse: before?.isUp ? ['it stopped answering'] : [] }
  }
  // An injected fault is meant to hurt.
  if (health.faults?.length) return { baseline: before, worse: [] }

  const subsystems = Object.entries(health.subsystems).map(([name, { status }]) => [name, status] as const)
  const baseline = { isUp: true, status: health.status, subsystems: Object.fromEntries(subsystems) }
  return { baseline, worse: before === null ? [] : declines(before, baseline) }
}

async function healthIfUp(url: string): Promise<HealthReply | null> {
  try {
    return await readHealth({ url, timeoutMs: TIMEOUT_MS })
  } catch (cause) {
    if (cause instanceof InterkitError && cause.code === 'APP_UNREACHABLE') return null
    throw cause
  }
}

function declines(before: Baseline, after: Baseline): string[] {
  const known = new Map(Object.entries(before.subsystems))
  const ofSubsystems = Object.entries(after.subsystems).flatMap(([name, status]) =>
    // The model reads this, so the app gets no room for a sentence of its own.
    decline(PLAIN_NAME.test(name) ? `"${name}"` : 'a subsystem', known.get(name) ?? status, status),
  )
  return ofSubsystems.length > 0 ? ofSubsystems.slice(0, MAX_LISTED) : decline('it', before.status, after.status)
}

function decline(subject: string, from: HealthStatus, to: HealthStatus): string[] {
  return HEALTH_STATUSES.indexOf(to) > HEALTH_STATUSES.indexOf(from) ? [`${subject} went from ${from} to ${to}`] : []
}
