import type { WorktreeFact } from '../../model/facts.ts'
import { branchAt } from '../../model/moves.ts'
import { groupBy } from '../../support/collections.ts'
import type { Connection } from '../database/driver.ts'
import type { BucketStore } from './buckets.ts'
import { WORKTREE } from './runs.ts'
import { Table } from './table.ts'

type Request = { rowid: number; runId: number; at: number; branch: string | null }

/** A move may be read before or after the requests that follow it, and decides their branch and their bucket. */
export function applyMoves(connection: Connection, buckets: BucketStore, touched: ReadonlySet<string>): void {
  const all = new Table<WorktreeFact>(connection, 'worktrees', [...WORKTREE.key, ...WORKTREE.rest]).where(
    'session_id in (select value from json_each(?)) order by at',
  )(JSON.stringify([...touched]))
  if (all.length === 0) return
  const requestsOf = connection.prepare(
    'select requests.rowid, run_id as runId, at, branch from runs join requests on run_id = runs.id where session_id = ?',
  )
  const update = connection.prepare('update requests set branch = ? where rowid = ?')
  for (const [sessionId, moves] of groupBy(all, ({ sessionId }) => sessionId)) {
    for (const request of requestsOf.all(sessionId) as Request[]) {
      const branch = branchAt(moves, request)
      if (branch !== request.branch) update.run(branch, request.rowid)
      buckets.touch(sessionId, request.runId, request.at)
    }
  }
}
