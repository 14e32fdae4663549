// The commands that change what is stored of a metric.

import type { ImportOptions, TrackQueries } from '@interkit/track-core/store'
import { filterOf, type JsonFlag, type ReportFlags } from '../command/options.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson } from '../print/terminal.ts'
import { acknowledgedView, importedView, retractedView } from './views/changes.ts'

/** Syncs afterwards too, so that hooks and `readVerdict` see the change. */
function change<T>(run: (track: TrackQueries) => Promise<T>, stores = true): Promise<T> {
  return withSyncedInterkit({ stores }, async ({ track, ledger }) => {
    const result = await run(track)
    if (stores) await ledger.sync()
    return result
  })
}

export async function acknowledge(name: string, flags: JsonFlag): Promise<void> {
  const result = await change((track) => track.acknowledge(name))
  if (flags.json) printJson(result)
  else print(acknowledgedView(result))
}

export async function retract(
  ids: string[],
  flags: ReportFlags & { metric?: string; outOfRange?: boolean; yes?: boolean },
): Promise<void> {
  const { metric, outOfRange, db } = flags
  const dryRun = ids.length === 0 && !flags.yes
  const options = { ...filterOf(flags), ids: ids.length === 0 ? undefined : ids, metric, outOfRange, dryRun }
  async function inTeam() {
    const { retracted } = await withSyncedInterkit({ db }, ({ track }) => track.retract({ ...options, dryRun: true }))
    if (!dryRun) await change((track) => track.retractListed(retracted))
    return { retracted, dryRun }
  }
  const result = await (db === undefined ? change((track) => track.retract(options), !dryRun) : inTeam())
  if (flags.json) printJson(result)
  else print(retractedView(result, { isTeam: db !== undefined }))
}

export async function importResults(file: string, { json, ...options }: JsonFlag & ImportOptions): Promise<void> {
  const result = await change((track) => track.import(file, options), !options.dryRun)
  if (json) printJson(result)
  else print(importedView(result))
}
