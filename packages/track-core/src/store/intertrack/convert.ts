// Each of these throws, as a sentence, why a row cannot be taken.

import { InterkitError } from '@interkit/stat-core'
import { readSqliteTime } from '@interkit/stat-core/internal/sqlite'
import type { MetricDefinition } from '../../definition/definition.ts'
import { checkDefinition } from '../../definition/schema.ts'
import { spellValue } from '../../definition/spelling.ts'
import { type ObservationEntry, toEntry } from '../../record/observation.ts'
import type { Tables } from '../tables.ts'
import type { OldRow } from './source.ts'

export function definitionOf(row: OldRow): MetricDefinition {
  const spelt = (key: string, value: unknown) => spellValue(key, String(value ?? ''))
  const result = checkDefinition({
    name: row.name,
    direction: spelt('direction', row.direction) ?? 'lower',
    target: spelt('target', row.target_value),
    unit: spelt('unit', row.unit),
    feature: textOf(row.feature),
    plugin: textOf(row.plugin),
    description: textOf(row.description),
    baseline: spelt('baseline', row.baseline_value),
  })
  if ('definition' in result) return result.definition
  throw new InterkitError('INVALID_INPUT', `The ${result.problem.key} of "${row.name}" ${result.problem.message}.`)
}

export function observationOf(row: OldRow): ObservationEntry {
  const at = timeOf(row.observed_at)
  return toEntry({
    // With the time, so that the rows of two machines' databases stay apart.
    id: `intertrack:${row.id}:${at}`,
    metric: textOf(row.metric_name) ?? '',
    value: numberOf(row.value),
    sessionId: textOf(row.session_id),
    beadId: textOf(row.bead_id),
    context: contextOf(textOf(row.context)),
    observedAt: new Date(at),
  })
}

/** intertrack's only statistic is the mean. */
export function baselineOf(row: OldRow): Tables['metricBaselines'] {
  const metric = textOf(row.metric_name)
  if (metric === null) throw new InterkitError('INVALID_INPUT', 'It names no metric.')
  const samples = Number.isSafeInteger(row.sample_count) ? Number(row.sample_count) : 0
  return { metric, at: timeOf(row.snapshot_at), statistic: 'mean', value: numberOf(row.value), samples }
}

function textOf(value: unknown): string | null {
  return String(value ?? '').trim() || null
}

function numberOf(value: unknown): number {
  const number = Number(textOf(value) ?? Number.NaN)
  if (Number.isFinite(number)) return number
  throw new InterkitError('INVALID_INPUT', 'The value is not a number.')
}

function timeOf(value: unknown): number {
  const at = readSqliteTime(value)
  if (at >= 0) return at
  throw new InterkitError('INVALID_INPUT', 'The time cannot be read.')
}

/** intertrack stored any text. What is not a JSON object is kept under the key `text`. */
function contextOf(text: string | null): object | null {
  if (text === null) return null
  try {
    return text.startsWith('{') ? JSON.parse(text) : { text }
  } catch {
    return { text }
  }
}
