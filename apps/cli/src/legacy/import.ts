import { existsSync } from 'node:fs'
import { interstatDatabase, intertrackDatabase } from '@interkit/adapters-claude/interverse'
import { InterkitError } from '@interkit/stat-core'
import type { JsonFlag } from '../command/options.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { print, printJson } from '../print/terminal.ts'
import { importView } from './import-view.ts'

interface Sources {
  interstat?: string
  intertrack?: string
}

export function importHistory({
  dryRun = false,
  json,
  ...named
}: Sources & JsonFlag & { dryRun?: boolean }): Promise<void> {
  const sources = (named.interstat ?? named.intertrack) === undefined ? findSources() : named
  return withInterkit({}, async ({ ledger, interstat, track }) => {
    const taken = {
      interstat: sources.interstat === undefined ? null : await interstat.importDatabase(sources.interstat, { dryRun }),
      intertrack:
        sources.intertrack === undefined ? null : await track.importIntertrack(sources.intertrack, { dryRun }),
    }
    // Transcripts replace imported runs, so only a sync tells what remains of them.
    if (!dryRun) await ledger.sync()
    const result = { dryRun, ...taken, importedHistory: dryRun ? null : await interstat.importedHistory() }
    if (json) printJson(result)
    else print(importView(result))
  })
}

function findSources(): Sources {
  const usual = { interstat: interstatDatabase(process.env), intertrack: intertrackDatabase(process.env) }
  const found = Object.entries(usual).filter(([, path]) => existsSync(path))
  if (found.length > 0) return Object.fromEntries(found)
  throw new InterkitError(
    'NOT_FOUND',
    `There is no database at ${usual.interstat} or ${usual.intertrack}. Name one with --interstat or --intertrack.`,
  )
}
