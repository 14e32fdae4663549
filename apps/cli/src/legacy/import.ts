import { openInterkit } from '@interkit/adapters-claude'
import type { LegacyImport, LegacyImportOptions } from '@interkit/adapters-claude/interverse'
import type { InterstatImport } from '@interkit/stat-core/interstat'
import type { IntertrackImport } from '@interkit/track-core/store'
import { importedNotice } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { count, integer } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { bold, terminalWidth } from '../print/terminal.ts'
import { wrap } from '../print/text.ts'

type RowCounts = IntertrackImport['observations'] & Partial<InterstatImport['runs']>

export async function importHistory({ json, ...options }: LegacyImportOptions & JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.importLegacy(options)
  printResult(result, importView, { json })
}

function importView({ dryRun, interstat, intertrack, importedHistory }: LegacyImport): string[] {
  const section = (source: string, countsByKind: Record<string, RowCounts>) => [
    bold(plain(source)),
    ...Object.entries(countsByKind).flatMap(([noun, { taken, skipped, notes = [] }]) => [
      `  ${dryRun ? 'Would take' : 'Took'} ${count(taken, noun)}`,
      ...notes.map((note) => `    ${integer(note.count)} ${note.reason}`),
      ...skipped.map((skip) => `    skipped ${integer(skip.count)}: ${plain(skip.reason)}`),
    ]),
  ]
  return [
    ...(interstat === null
      ? []
      : section(interstat.source, {
          run: interstat.runs,
          'failed insert': interstat.failedInserts,
          'tool event': interstat.toolEvents,
          'routing decision': interstat.routingDecisions,
        })),
    ...(intertrack === null
      ? []
      : section(intertrack.source, {
          'metric definition': intertrack.definitions,
          observation: intertrack.observations,
          baseline: intertrack.baselines,
        })),
    ...(dryRun ? ['', 'This was a dry run. Nothing was imported.'] : []),
    ...(importedHistory === null ? [] : ['', ...wrap(importedNotice(importedHistory), terminalWidth())]),
  ]
}
