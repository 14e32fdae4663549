import { existsSync } from 'node:fs'
import type { Kysely } from 'kysely'
import { currentLimitsAmong, type PlanLimit } from '../analysis/activity/limits.ts'
import { UNDATED } from '../model/facts.ts'
import { damagedLines, type SkippedLines, sumSkippedLines } from '../model/skipped.ts'
import { sumOf } from '../support/collections.ts'
import { sizeOf } from './backups/folder.ts'
import type { BackupStatus } from './backups/keeper.ts'
import { IN_MEMORY } from './database/connect.ts'
import type { Connection } from './database/driver.ts'
import { damaged } from './database/failures.ts'
import { MIGRATIONS } from './database/migrations.ts'
import type { Schema } from './database/schema.ts'
import { type JournalStatus, journalStatus } from './modules/drain.ts'
import { skippedByFile, unreadableFiles } from './query/readers.ts'
import { unreadBytes } from './scan/discover.ts'
import type { Unreadable } from './scan/unreadable.ts'
import { limitsEndingAfter } from './store/limits.ts'
import { readSetting } from './store/settings.ts'
import { type Inputs, planSync } from './sync.ts'

/** What a ledger holds, and what the next sync has yet to read. */
export interface LedgerStatus {
  database: { path: string; bytes: number; format: number }
  folders: { path: string; exists: boolean }[]
  journal: JournalStatus | null
  /** `null` for a ledger that makes none by itself. */
  backups: BackupStatus | null
  filesFound: number
  /** New or changed since they were last read. */
  filesPending: number
  bytesPending: number
  /** When a sync last found something to read. */
  lastChangeAt: string | null
  firstRequestAt: string | null
  lastRequestAt: string | null
  stored: { sessions: number; subagentRuns: number; prompts: number; requests: number; toolCalls: number }
  /** From the agents whose transcripts report them. */
  limits: PlanLimit[]
  /** In the transcripts that still exist. An unfinished line is the last of a file, and may yet be completed. */
  skipped: SkippedLines & { unfinishedLines: number }
  damagedFiles: { path: string; lines: number }[]
  /** As of the last sync. */
  unreadable: Unreadable[]
}

/** Looks without syncing. It also checks every page of the database, which no report has time for. */
export async function readStatus(
  connection: Connection,
  db: Kysely<Schema>,
  path: string,
  { roots, inbox }: Inputs,
  format = MIGRATIONS.length,
): Promise<Omit<LedgerStatus, 'backups'>> {
  if (connection.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(path, 'is damaged')
  const { filesFound, jobs } = planSync(connection, roots)
  const files = await skippedByFile(db)
  const { first, last } = await db
    .selectFrom('requests')
    .where('at', '>', UNDATED)
    .select(({ fn }) => [fn.min<number | null>('at').as('first'), fn.max<number | null>('at').as('last')])
    .executeTakeFirstOrThrow()

  return {
    database: { path, bytes: path === IN_MEMORY ? 0 : sizeOf(path), format },
    folders: roots.map((root) => ({ path: root, exists: existsSync(root) })),
    journal: inbox && journalStatus(connection, inbox),
    filesFound,
    filesPending: jobs.length,
    bytesPending: sumOf(jobs, unreadBytes),
    lastChangeAt: readSetting(connection, 'changed-at') ?? null,
    firstRequestAt: first === null ? null : new Date(first).toISOString(),
    lastRequestAt: last === null ? null : new Date(last).toISOString(),
    stored: await countStored(db),
    limits: currentLimitsAmong(limitsEndingAfter(connection, Date.now()), Date.now()),
    skipped: { ...sumSkippedLines(files), unfinishedLines: sumOf(files, (file) => file.unfinishedLines) },
    damagedFiles: files
      .map((file) => ({ path: file.path, lines: damagedLines(file) }))
      .filter(({ lines }) => lines > 0),
    unreadable: await unreadableFiles(db),
  }
}

async function countStored(db: Kysely<Schema>): Promise<LedgerStatus['stored']> {
  const runs = await db
    .selectFrom('usageBuckets')
    .innerJoin('agentRuns as run', 'run.id', 'runId')
    .select(({ fn }) => ['run.sessionId', 'run.lane', fn.sum<number>('requests').as('requests')])
    .groupBy(['run.id', 'run.sessionId', 'run.lane'])
    .execute()
  const { toolCalls } = await db
    .selectFrom('toolCalls')
    .select(({ fn }) => fn.count<number>('runId').as('toolCalls'))
    .executeTakeFirstOrThrow()
  const { prompts } = await db
    .selectFrom('prompts')
    .select(({ fn }) => fn.countAll<number>().as('prompts'))
    .executeTakeFirstOrThrow()
  return {
    sessions: new Set(runs.map((run) => run.sessionId)).size,
    subagentRuns: runs.filter((run) => run.lane === 'subagent').length,
    prompts,
    requests: sumOf(runs, (run) => run.requests),
    toolCalls,
  }
}
