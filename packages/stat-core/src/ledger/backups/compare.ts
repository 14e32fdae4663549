// Whether a copy of the ledger holds history that the ledger lacks, asked before the copy is removed or replaced.

import { InterkitError } from '../../support/error.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { isDamage } from '../database/failures.ts'
import { forgottenIn } from '../forget/forgotten.ts'
import { readOtherLedger } from '../merge/other-ledger.ts'
import type { MergeHandler, ModuleStorage } from '../modules/module.ts'
import { sizeOf } from './folder.ts'
import { copiesOf, type Standing, standingOf } from './standing.ts'

export interface Compared {
  connection: Connection
  database: string
  modules: readonly ModuleStorage[]
}

/** What was forgotten does not count. */
export function holdsMore(path: string, ledger: Compared): Promise<boolean> {
  const { connection, modules } = ledger
  return readOtherLedger(path, ledger, async (other) => {
    if (hasMoreRequests(other.connection, connection)) return true
    for (const { name, merge } of modules) {
      if (merge && other.modules.includes(name) && wouldAdd(await merge(), other.connection, connection)) return true
    }
    return false
  })
}

/** A copy that is damaged or empty has nothing to give. Any other failure to read it is thrown. */
async function isRicher(path: string, ledger: Compared): Promise<boolean> {
  return sizeOf(path) > 0 && holdsMore(path, ledger).catch((cause) => (isDamage(cause) ? false : Promise.reject(cause)))
}

export function compare(path: string, ledger: Compared): Promise<Standing> {
  return isRicher(path, ledger).then(
    (richer) => (richer ? 'richer' : 'held'),
    () => 'unread',
  )
}

export async function refuseToLoseCopies(ledger: Compared): Promise<void> {
  for (const path of copiesOf(ledger.database)) {
    if (standingOf(ledger.connection, path) === 'held') continue
    const problem = await isRicher(path, ledger).then(
      (richer) =>
        richer &&
        'holds history that the ledger lacks, and forgetting would remove that file. Merge it first, or delete it.',
      (cause) =>
        `may hold history that the ledger lacks, and forgetting would remove that file. Delete it, or make it readable: ${cause.message}`,
    )
    if (problem) throw new InterkitError('INVALID_INPUT', `${path} ${problem}`)
  }
}

/** A relayed key, which has a line feed, may since have joined its twin. */
function hasMoreRequests(copy: Connection, ledger: Connection): boolean {
  const has = ledger.prepare('select 1 from requests where key = ?')
  const isForgotten = forgottenIn(ledger)
  const rows = copy.prepare(
    'select key, session_id from requests join runs on id = run_id where part = 0 and instr(key, char(10)) = 0',
  )
  for (const [key, sessionId] of rows.raw().iterate() as Iterable<[string, string]>) {
    if (has.get(key) === undefined && !isForgotten(sessionId, 'requests', key)) return true
  }
  return false
}

function wouldAdd(merge: MergeHandler, copy: Connection, ledger: Connection): boolean {
  return inWriteTransaction(ledger, () => {
    ledger.exec('savepoint comparing')
    const { added } = merge(ledger, copy)
    ledger.exec('rollback to comparing')
    return Object.values(added).some((count) => count > 0)
  })
}
