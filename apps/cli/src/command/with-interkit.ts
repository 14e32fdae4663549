import { METRIC_MODULES, type OpenedInterkit, openInterkit } from '@interkit/adapters-claude'
import { InterkitError } from '@interkit/stat-core'
import type { Ledger, SyncProgress, SyncResult } from '@interkit/stat-core/ledger'
import { bytes, count } from '../print/format.ts'
import { addToJson, endWaiting, showProgress, showWaiting, warn } from '../print/terminal.ts'
import { NOT_SENT } from '../wording/report.ts'
import { importedNotice, nothingFound, readOnlyNotice, richerBackupNotice } from './notices.ts'
import type { SourceFlags } from './options.ts'

const LONG_SYNC_BYTES = 50e6

export async function withInterkit<T>(
  { demo, db }: SourceFlags,
  use: (interkit: OpenedInterkit) => Promise<T>,
): Promise<T> {
  const interkit = await openInterkit({ demo, db, deferBackup })
  showWaiting()
  try {
    return await use(interkit)
  } finally {
    endWaiting()
    await interkit.close()
  }
}

function deferBackup(): void {
  void import('./background-backup.ts').then(({ backUpInBackground }) => backUpInBackground())
}

/** Reports sync first. A command that `stores` something is refused by a read-only ledger before that. */
export async function withSyncedInterkit<T>(
  flags: SourceFlags & { stores?: boolean; skipsMetrics?: boolean },
  use: (interkit: OpenedInterkit, synced: SyncResult) => Promise<T>,
): Promise<T> {
  let isOpen = false
  try {
    return await withInterkit(flags, async (interkit) => {
      isOpen = true
      const { readOnly } = interkit.ledger
      if (flags.stores && readOnly !== null) throw new InterkitError('NOT_WRITABLE', readOnly.message)
      return use(interkit, await syncAloud(interkit.ledger, flags.skipsMetrics ? METRIC_MODULES : []))
    })
  } catch (cause) {
    // A fault in the config stops the report, but must not stop requests from being stored.
    const isConfig = !isOpen && cause instanceof InterkitError && cause.code === 'INVALID_CONFIG'
    if (isConfig && !flags.demo && flags.db === undefined) await (await openInterkit({ ledger: false })).sync()
    throw cause
  }
}

export async function syncAloud(ledger: Ledger, except: readonly string[] = []): Promise<SyncResult> {
  const currentAt = new Date().toISOString()
  const progress = showProgress()
  function onProgress({ bytesRead, bytesToRead }: SyncProgress) {
    if (bytesToRead < LONG_SYNC_BYTES) return
    progress.update(`Reading transcripts: ${Math.floor((100 * bytesRead) / bytesToRead)}% of ${bytes(bytesToRead)}`)
  }
  const result = await ledger.sync({ onProgress, except }).finally(progress.clear)
  if (ledger.readOnly !== null) {
    const { filesRead, bytesRead } = result
    warn(readOnlyNotice(ledger.readOnly, result))
    addToJson({ readOnly: { ...ledger.readOnly, currentAt, filesRead, bytesRead } })
  }
  if (result.unreadable.length > 0) {
    warn(`Could not read ${count(result.unreadable.length, 'file')}. \`interkit status\` says which and why.`)
  }
  if (result.backupFailure !== undefined) warn(`No backup was made. ${result.backupFailure.message}`)
  if (result.richerBackups?.[0] !== undefined) warn(richerBackupNotice(result.richerBackups[0]))
  for (const { user, machine, pushedAt } of await ledger.machines()) {
    if (pushedAt === null)
      warn(`Left out: Part of the work of ${user} on ${machine}, whose first push has not finished.`)
  }
  return result
}

/** For the reports whose totals a user of interstat would expect to include it. */
export async function mentionImportedHistory({ source, interstat }: OpenedInterkit): Promise<void> {
  const history = source === 'machine' ? await interstat.importedHistory() : null
  if (history !== null) warn(importedNotice(history))
}

/** For the reports that show what a push leaves out by default. */
export async function mentionWithheld({ ledger }: OpenedInterkit): Promise<void> {
  if ((await ledger.machines()).some(({ hasDetails }) => !hasDetails)) warn(NOT_SENT)
}

export async function mentionNothingFound(interkit: OpenedInterkit, synced: SyncResult): Promise<void> {
  if (await foundNothing(interkit, synced)) warn(...(await nothingFound()))
  else await mentionWarnings(interkit)
}

export async function mentionWarnings(interkit: OpenedInterkit): Promise<void> {
  for (const warning of await interkit.warnings()) warn(warning)
}

/** Whether this machine has neither transcripts nor history. */
export async function foundNothing({ source, ledger }: OpenedInterkit, { filesFound }: SyncResult): Promise<boolean> {
  return source === 'machine' && filesFound === 0 && (await ledger.usage({ by: 'lane' })).rows.length === 0
}
