import type { Baseline, DefinitionOutcome } from '@interkit/track-core/store'
import { count, integer } from '../../print/format.ts'
import { type Column, table } from '../../print/table.ts'
import { terminalWidth } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'
import { figure } from '../../wording/metrics.ts'

const CHANGED_NOTICE = 'If you changed a target after seeing the data, set "since", so that only new data judges it.'

const BASELINE_COLUMNS: Column<Baseline>[] = [
  { title: 'Metric', cell: ({ metric }) => metric, isText: true },
  { title: 'Statistic', cell: ({ statistic }) => statistic, isText: true },
  { title: 'New baseline', cell: ({ value }) => figure(value) },
  { title: 'Samples', cell: ({ samples }) => integer(samples ?? 0) },
]

export function definedView(metrics: DefinitionOutcome[]): string[] {
  const [added, changed, unchanged] = (['added', 'changed', 'unchanged'] as const).map(
    (kind) => metrics.filter(({ change }) => change === kind).length,
  )
  const summary = `${count(metrics.length, 'metric')}: ${added} added, ${changed} changed, ${unchanged} unchanged.`
  return paragraph(changed === 0 ? summary : `${summary} ${CHANGED_NOTICE}`, terminalWidth())
}

export function snapshotView(baselines: Baseline[]): string[] {
  if (baselines.length === 0) return ['No metric has an estimate yet, so no baseline was stored.']
  return table(BASELINE_COLUMNS, baselines, { width: terminalWidth() })
}
