import {
  blankRun,
  type Claim,
  type PullRequestFact,
  type RunFact,
  runKey,
  type SessionFact,
  type WorktreeFact,
} from '../../model/facts.ts'
import { keptRun } from '../../model/kept-text.ts'
import { mergePullRequests, mergeRuns, mergeSessions, mergeWorktrees } from '../../model/merge.ts'
import type { Connection, SqlValue } from '../database/driver.ts'
import { mergingWriter, Table } from './table.ts'

type SessionRow = Required<SessionFact>
type RunRow = RunFact & { id: number }

const NO_RUN = { source: '', sessionId: '', agentId: '' }
export const RUN_KEYS = Object.keys(blankRun(NO_RUN)) as (keyof RunFact)[]
export const SESSION = { key: ['id'], rest: ['project', 'evidence', 'seenAt', 'tags'] } as const
export const PULL_REQUEST = { key: ['sessionId', 'repository', 'number'], rest: ['at'] } as const
export const WORKTREE = { key: ['sessionId', 'at'], rest: ['path', 'branch', 'enteredFrom', 'leftBranch'] } as const
export const COMPACTIONS = { name: 'compactions', rest: ['at', 'cause', 'tokensBefore', 'tokensAfter'] } as const
export const PROMPTS = { name: 'prompts', rest: ['at'] } as const
export const OMISSIONS = { name: 'omissions', rest: ['at', 'requests'] } as const

/** Sessions and runs. Other tables name a run by its number, which is local to the database. */
export class RunStore {
  /** The sessions whose runs were written or named. */
  readonly touched = new Set<string>()
  readonly #writeSession
  readonly #writePullRequest
  readonly #writeWorktree
  readonly #runs
  readonly #runByKey
  readonly #runById
  readonly #lastRowId
  readonly #ids = new Map<string, number>()
  #lastClaim: Claim | null = null
  #lastId = 0

  constructor(connection: Connection) {
    this.#writeSession = mergingWriter<SessionRow>(connection, 'sessions', SESSION, (a, b) => ({
      tags: null,
      ...mergeSessions(a, b),
    }))
    this.#writePullRequest = mergingWriter(connection, 'pull_requests', PULL_REQUEST, mergePullRequests)
    this.#writeWorktree = mergingWriter(connection, 'worktrees', WORKTREE, mergeWorktrees)
    this.#runs = new Table<RunRow>(connection, 'runs', ['id', ...RUN_KEYS])
    this.#runByKey = this.#runs.where('session_id = ? and agent_id = ?')
    this.#runById = this.#runs.where('id = ?')
    this.#lastRowId = connection.prepare('select last_insert_rowid()').pluck()
  }

  addSession(session: SessionFact): void {
    this.touched.add(session.id)
    this.#writeSession({ ...session, tags: session.tags ?? null })
  }

  addPullRequest(pullRequest: PullRequestFact): void {
    this.touched.add(pullRequest.sessionId)
    this.#writePullRequest(pullRequest)
  }

  addWorktree(worktree: WorktreeFact): void {
    this.touched.add(worktree.sessionId)
    this.#writeWorktree(worktree)
  }

  addRun(run: RunFact): number {
    const isNew = this.#runs.insert([null, ...RUN_KEYS.map((key) => run[key])])
    const id = isNew ? (this.#lastRowId.get() as number) : this.#mergeRun(run)
    this.#ids.set(runKey(run), id)
    this.touched.add(run.sessionId)
    return id
  }

  #mergeRun(run: RunFact): number {
    const known = this.#runByKey(run.sessionId, run.agentId)[0] as RunRow
    const merged = mergeRuns(keptRun(known), run)
    this.#runs.replace([known.id, ...RUN_KEYS.map((key) => merged[key])])
    return known.id
  }

  idOf(claim: Claim): number {
    if (claim !== this.#lastClaim) {
      this.#lastId = this.#ids.get(runKey(claim)) ?? this.addRun(blankRun(claim))
      this.#lastClaim = claim
    }
    return this.#lastId
  }

  claimOf(runId: number, evidence: number, openedAt: number): Claim {
    const { source, sessionId, agentId } = this.#runById(runId)[0] ?? NO_RUN
    this.touched.add(sessionId)
    return { source, sessionId, agentId, evidence, openedAt }
  }
}

type OwnedFact = { id: string; owner: Claim }
type OwnedTable<TFact> = { name: string; rest: readonly (keyof TFact & string)[] }

/** For facts that have an id and a run, and are otherwise stored as they are. */
export function ownedTable<TFact extends OwnedFact>(
  connection: Connection,
  runs: RunStore,
  { name, rest }: OwnedTable<TFact>,
) {
  type Row = TFact & { runId: number; evidence: number; openedAt: number }
  return {
    table: new Table<Row>(connection, name, ['id', 'runId', 'evidence', 'openedAt', ...rest]),
    toFact: ({ runId, evidence, openedAt, ...known }: Row) =>
      ({ ...known, owner: runs.claimOf(runId, evidence, openedAt) }) as unknown as TFact,
  }
}

/** Gives the function that adds some such facts. */
export function ownedWriter<TFact extends OwnedFact>(
  connection: Connection,
  runs: RunStore,
  owned: OwnedTable<TFact>,
  merge: (a: TFact, b: TFact) => TFact,
): (facts: readonly TFact[]) => void {
  const { table, toFact } = ownedTable(connection, runs, owned)
  const byId = table.where('id = ?')
  const toValues = (fact: TFact) => [
    ...[fact.id, runs.idOf(fact.owner), fact.owner.evidence, fact.owner.openedAt],
    ...owned.rest.map((key) => fact[key] as SqlValue),
  ]
  return (facts) => {
    for (const fact of table.insertAll(facts, toValues))
      table.replace(toValues(byId(fact.id).map(toFact).reduce(merge, fact)))
  }
}
