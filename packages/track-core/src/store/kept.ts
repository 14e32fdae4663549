// What was worked out for each whole metric, kept so that the next time is quick.

import { InterkitError } from '@interkit/stat-core'
import type { ModuleContext } from '@interkit/stat-core/ledger'
import { LATEST_OBSERVATIONS } from '../regression/course.ts'
import { advance } from './advance.ts'
import { type Assessment, assess, examine, type Findings } from './assess.ts'
import type { StoredMetric } from './metrics.ts'
import { readLatest, readMeasurements } from './observations.ts'
import type { Scope } from './tables.ts'

/** Raise it with any change to `Assessment` or `Findings`, so that stored ones are worked out again. */
const EDITION = 3
/** Fewer observations are read again in no time. */
const LONG_HISTORY = 10_000

/** A metric's assessment, and a long history's findings, each with all that it depends on. */
export interface Keepsake {
  name: string
  revision: number
  assessedFor: string
  assessment: Assessment
  progress: { foundFor: string; arrival: number; findings: Findings } | null
}

/** Gives the stored assessment if it still holds. A new one is added to `toKeep`. */
export async function assessWhole(scope: Scope, metric: StoredMetric, toKeep: Keepsake[]): Promise<Assessment> {
  const { name, revision, definition, acknowledged } = metric
  const foundFor = JSON.stringify([EDITION, scope.from, definition, acknowledged])
  const assessedFor = `${revision} ${foundFor}`
  if (metric.assessedFor === assessedFor && metric.assessment !== null) return JSON.parse(metric.assessment)

  const advanced = await advanceStored(scope, metric, foundFor)
  const measurements = await (advanced ? readLatest(scope, name, LATEST_OBSERVATIONS) : readMeasurements(scope, name))
  const findings = advanced ?? examine(metric, measurements)
  const assessment = assess(metric, findings, measurements)
  const progress =
    assessment.observations < LONG_HISTORY ? null : { foundFor, findings, arrival: await lastArrival(scope) }
  toKeep.push({ name, revision, assessedFor, assessment, progress })
  return assessment
}

async function advanceStored(scope: Scope, metric: StoredMetric, foundFor: string): Promise<Findings | null> {
  if (scope.engine !== 'sqlite') return null
  const stored = await scope.db
    .selectFrom('metricProgress')
    .select(['arrival', 'findings'])
    .where('metric', '=', metric.name)
    .where('foundFor', '=', foundFor)
    .executeTakeFirst()
  return stored === undefined ? null : advance(scope, metric, JSON.parse(stored.findings), stored.arrival)
}

async function lastArrival({ db }: Scope): Promise<number> {
  const row = await db
    .selectFrom('metricObservations')
    .select(({ fn }) => fn.max('arrival').as('last'))
    .executeTakeFirst()
  return row?.last ?? 0
}

export async function keep(context: ModuleContext, keepsakes: readonly Keepsake[]): Promise<void> {
  if (keepsakes.length === 0) return
  try {
    await context.derive((connection) => {
      // Another program may have changed the observations since they were read.
      const update = connection.prepare(
        'update metrics set assessed_for = ?, assessment = ? where name = ? and revision = ?',
      )
      const replace = connection.prepare('replace into metric_progress values (?, ?, ?, ?)')
      for (const { name, revision, assessedFor, assessment, progress } of keepsakes) {
        if (update.run(assessedFor, JSON.stringify(assessment), name, revision).changes > 0 && progress !== null)
          replace.run(name, progress.foundFor, progress.arrival, JSON.stringify(progress.findings))
      }
    })
  } catch (cause) {
    // The answer is right without it, and only the next one is slower.
    if (!(cause instanceof InterkitError) || cause.code === 'DATABASE_DAMAGED') throw cause
  }
}
