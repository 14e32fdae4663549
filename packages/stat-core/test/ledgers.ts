import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { tempFolder, writeTree } from '../../../testing/files.ts'
import { analyzeTranscripts, countTranscripts } from '../src/index.ts'
import { openLedger } from '../src/ledger/index.ts'

/** A ledger in a real file, on a folder of transcripts. It is not synced yet. */
export async function ledgerOn(folder, options = {}) {
  const database = options.database ?? join(tempFolder(), 'ledger.db')
  const ledger = await openLedger({ database, transcripts: [folder], timezone: 'UTC', ...options })
  onTestFinished(() => ledger.close())
  return { ...ledger, database, folder }
}

export async function syncedLedger(tree, options) {
  const ledger = await ledgerOn(writeTree(tempFolder(), tree), options)
  await ledger.sync()
  return ledger
}

const filesOf = (tree) => Object.entries(tree).map(([path, text]) => ({ path, text }))

export function count(tree, prices) {
  return countTranscripts(filesOf(tree), prices)
}

export function analyze(tree, options) {
  return analyzeTranscripts(filesOf(tree), { timezone: 'UTC', ...options })
}

export function select({ database }, sql) {
  const connection = new Database(database, { readonly: true })
  try {
    return connection.prepare(sql).all()
  } finally {
    connection.close()
  }
}

/** Everything that the ledger knows, without the run numbers, which depend on the order of reading. */
export function dump(ledger) {
  const inOrder = (rows) => rows.map(({ run_id, ...row }) => JSON.stringify(row)).sort()
  const withRun = (table) => `select t.*, session_id, agent_id from ${table} t left join runs on runs.id = t.run_id`
  return {
    requests: inOrder(select(ledger, withRun('requests'))),
    buckets: inOrder(select(ledger, withRun('usage_buckets'))),
    toolCalls: inOrder(select(ledger, withRun('tool_calls'))),
    compactions: inOrder(select(ledger, withRun('compactions'))),
    prompts: inOrder(select(ledger, withRun('prompts'))),
    omissions: inOrder(select(ledger, withRun('omissions'))),
    limits: inOrder(select(ledger, 'select * from limits')),
    pullRequests: inOrder(select(ledger, 'select * from pull_requests')),
    worktrees: inOrder(select(ledger, 'select * from worktrees')),
    runs: inOrder(select(ledger, 'select * from agent_runs').map(({ id, ...run }) => run)),
    unattributed: inOrder(select(ledger, 'select * from unattributed')),
  }
}
