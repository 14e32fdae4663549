import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { interkitHome } from '@interkit/stat-core/journal'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Verdict } from '../verdict/judge.ts'

export const VERDICTS_FORMAT = 1

/** A metric's verdict as a sync left it. */
export interface SyncedVerdict extends Verdict {
  name: string
  definition: MetricDefinition | null
  observations: number
  /** When it was worked out, in ISO 8601. */
  asOf: string
}

/** Whose verdicts to read. */
export interface ReadVerdictOptions {
  /** By default, `INTERKIT_HOME`. */
  home?: string
}

/**
 * A metric's verdict as of the last sync, or `null` if that knew no such metric. It opens no database and never throws.
 *
 * @example
 * if (readVerdict('pass_rate')?.regressed) console.warn('The pass rate has dropped.')
 */
export function readVerdict(name: string, options?: ReadVerdictOptions): SyncedVerdict | null {
  return readVerdicts(options).find((verdict) => verdict.name === name) ?? null
}

/** As `readVerdict`, for every metric. */
export function readVerdicts(options?: ReadVerdictOptions): SyncedVerdict[] {
  try {
    const { format, verdicts } = JSON.parse(
      readFileSync(verdictsFile(options?.home ?? interkitHome(process.env)), 'utf8'),
    )
    return format === VERDICTS_FORMAT ? [...verdicts] : []
  } catch {
    // The next sync writes it again.
    return []
  }
}

export function verdictsFile(home: string): string {
  return join(home, 'verdicts.json')
}
