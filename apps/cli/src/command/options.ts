import { resolve } from 'node:path'
import { type Maker, planFeeUsd } from '@interkit/stat-core'
import type { Filter } from '@interkit/stat-core/ledger'

export interface JsonFlag {
  json?: boolean
}

/** Whose data to use. Without either, the machine's own. */
export interface SourceFlags {
  demo?: boolean
  db?: string | true
}

/** The flags that every report takes. */
export interface ReportFlags extends JsonFlag, SourceFlags, Omit<Filter, 'since' | 'until' | 'tags'> {
  since?: string
  until?: string
  tag?: Filter['tags']
}

export interface FeeFlags {
  plan?: string
  subscription?: number
  subscriptionMaker?: Maker
}

export function filterOf(flags: ReportFlags): Filter {
  const { since, until, timezone, project, model, session, bead, branch, agent, source, tag } = flags
  // A shell user's `.` means the folder that they are in.
  const folder = project !== undefined && /^\.\.?(?:$|[\\/])/.test(project) ? resolve(project) : project
  return { since, until, timezone, project: folder, model, session, bead, branch, agent, source, tags: tag }
}

export function feeOf({ plan, subscription, subscriptionMaker }: FeeFlags) {
  return { subscriptionUsd: plan === undefined ? subscription : planFeeUsd(plan), subscriptionMaker }
}
