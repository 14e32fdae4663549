import { openInterkit } from '@interkit/adapters-claude'
import { InterkitError } from '@interkit/stat-core'
import type { Backup, RestoreResult } from '@interkit/stat-core/ledger'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { syncAloud, withInterkit } from '../command/with-interkit.ts'
import { bytes, count } from '../print/format.ts'
import { warn } from '../print/terminal.ts'

export async function backup(file: string | undefined, { json, ifDue }: JsonFlag & { ifDue?: boolean }): Promise<void> {
  if (ifDue) return withInterkit({}, async ({ ledger }) => void (await ledger.backUpIfDue()))
  const interkit = await openInterkit()
  try {
    if (file !== undefined) await syncAloud(interkit.ledger).catch(goOnIfDiskIsFull)
    else if (interkit.ledger.readOnly === null) await syncAloud(interkit.ledger)
    printResult(await interkit.backup({ file }), backupView, { json })
  } finally {
    await interkit.close()
  }
}

/** That is when a copy on another disk is needed most. */
function goOnIfDiskIsFull(cause: unknown): void {
  if (!(cause instanceof InterkitError) || cause.code !== 'DISK_FULL') throw cause
  warn("The ledger's disk is full or failing, so this backup lacks what no sync has stored yet.")
}

export async function restore(file: string | undefined, { json, afresh }: JsonFlag & { afresh?: boolean }) {
  const machine = await openInterkit({ ledger: false })
  printResult(await machine.restore({ file, afresh }), restoreView, { json })
}

function backupView({ path, bytes: size, requests, sessions }: Backup): string[] {
  return [
    `Backed up ${count(requests, 'request')} of ${count(sessions, 'session')}, and checked the copy:`,
    `${path} (${bytes(size)})`,
  ]
}

function restoreView({ outcome, from, passedOver, setAside, restoredRequests, requests }: RestoreResult): string[] {
  if (outcome === 'sound') {
    return [
      `The ledger is sound and holds ${count(requests, 'request')}, so nothing was restored. To go back to a backup, name its file.`,
    ]
  }
  return [
    ...passedOver.map((path) => `Passed over ${path}, which is damaged. What only it held is missing.`),
    ...(outcome === 'afresh'
      ? [`Started a new ledger, with the ${count(requests, 'request')} that the transcripts still hold.`]
      : [
          `Restored ${count(restoredRequests, 'request')} from ${from}.`,
          `Caught up from the transcripts and the journal: ${count(Math.max(0, requests - restoredRequests), 'more request')}.`,
        ]),
    ...(setAside === null
      ? []
      : [
          `The file that was there is kept as ${setAside}. If it can be read, \`interkit merge\` adds what only it holds.`,
        ]),
  ]
}
