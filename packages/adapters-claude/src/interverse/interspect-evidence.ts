import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import { ORIGINAL_SOURCE } from '@interkit/stat-core/internal/sources'
import type { Connection, CostSignal, Filter, Ledger, SignalRow } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type Place, pathFrom } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { repositoryRoot } from '../host/run-program.ts'

/** None of the four events that interspect scores agents by, which a cost would distort. */
const EVENT = 'interkit_cost_signal'
/** interspect takes rows of the kind `agent` for evidence of that agent's quality, as in its agreement rate. */
const KIND = 'pattern'
/** One for all rows, since interspect takes the number of sessions as a measure of confidence. */
const SESSION = 'interkit'
const QUARANTINE_SECONDS = 48 * 3600
const LOCK_TIMEOUT_MS = 10_000
/** interspect cuts a context at 500 characters. The model's name is the only part whose length has no bound. */
const MAX_MODEL_LENGTH = 80

/** Which project's signal to send, and of which days. */
export interface InterspectOptions extends Pick<Filter, 'since' | 'until' | 'timezone'> {
  /** The project's folder. By default `CLAUDE_PROJECT_DIR`, else the git root, else the current folder. */
  project?: string
}

/** The signal that was sent, and what became of its rows. */
export interface InterspectExport extends CostSignal {
  interspect: { database: string; event: string; written: number; alreadyThere: number }
}

export async function sendSignalToInterspect(
  ledger: Pick<Ledger, 'signal'>,
  options: InterspectOptions | undefined,
  place: Place,
): Promise<InterspectExport> {
  const { project: given } = checkOptions(v.object({ project: optionalText }), options)
  const project = resolve(
    pathFrom(place, given ?? (place.env.CLAUDE_PROJECT_DIR || (await repositoryRoot(place)) || '.')),
  )
  const database = join(project, '.clavain', 'interspect', 'interspect.db')
  if (!existsSync(database)) {
    throw new InterkitError(
      'NOT_FOUND',
      `There is no ${database}. interspect creates it in its first session in a project. Run one there, or name the project's folder with the "project" option.`,
    )
  }
  const { since, until, timezone } = options ?? {}
  const signal = await ledger.signal({ since, until, timezone, project, source: ORIGINAL_SOURCE })
  const { withDatabase } = await import('@interkit/stat-core/internal/sqlite')
  const written = await withDatabase(database, (connection) => {
    try {
      connection.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`)
      return insertNew(connection, signal, basename(project))
    } catch (cause) {
      throw explain(cause as NodeJS.ErrnoException, database)
    }
  })
  return { ...signal, interspect: { database, event: EVENT, written, alreadyThere: signal.rows.length - written } }
}

function insertNew(connection: Connection, { signalVersion, rows }: CostSignal, project: string): number {
  const now = new Date()
  const shared = {
    ts: now.toISOString().replace(/\.\d+/, ''),
    session: SESSION,
    event: EVENT,
    kind: KIND,
    project,
    quarantine: Math.floor(now.getTime() / 1000) + QUARANTINE_SECONDS,
  }
  // Nothing in the table is unique, so the check and the insert must happen under one lock.
  connection.exec('begin immediate')
  // Earlier releases sent them as `agent`.
  connection.prepare('update evidence set source_kind = ? where event = ? and source_kind <> ?').run(KIND, EVENT, KIND)
  const insert = connection.prepare(`
    insert into evidence
      (ts, session_id, seq, source, event, context, project, source_kind, source_event_id, source_table, quarantine_until)
    select @ts, @session, (select coalesce(max(seq), 0) + 1 from evidence where session_id = @session),
      @agent, @event, @context, @project, @kind, @id, 'interkit', @quarantine
    where not exists (select 1 from evidence where source_event_id = @id)`)
  let written = 0
  for (const row of rows) {
    const context = contextOf(row, signalVersion)
    // Of what is stored and no more, or two rows could differ in their id alone.
    const digest = createHash('sha256').update(`${row.agent}\n${context}`).digest('hex').slice(0, 32)
    written += Number(insert.run({ ...shared, id: `${SESSION}:${EVENT}:${digest}`, agent: row.agent, context }).changes)
  }
  connection.exec('commit')
  return written
}

function contextOf(row: SignalRow, version: number): string {
  const round = (figure: number | null) => (figure === null ? null : Number(figure.toPrecision(6)))
  const within = ({ value, lower, upper }: SignalRow['failureRate']) => [value, lower, upper].map(round)
  return JSON.stringify({
    v: version,
    model: row.model.replace(/[^\w.:/@-]/g, '_').slice(0, MAX_MODEL_LENGTH),
    runs: row.runs,
    unpriced_runs: row.unpricedRuns,
    incomplete_requests: row.incompleteRequests,
    estimated: row.isEstimated,
    mean_usd: round(row.costPerRunUsd),
    p50_usd: within(row.runCostUsd.p50),
    p90_usd: within(row.runCostUsd.p90),
    p95_usd: within(row.runCostUsd.p95),
    beads: row.beads,
    bead_usd: round(row.costPerBeadUsd),
    failure_rate: within(row.failureRate),
  })
}

function explain(cause: NodeJS.ErrnoException, database: string): InterkitError {
  const failure = `Nothing was written to ${database}: ${cause.message}.`
  return /^SQLITE_(?:BUSY|LOCKED)/.test(cause.code ?? '')
    ? new InterkitError('DATABASE_BUSY', `${failure} Run this again when interspect has finished.`, { cause })
    : new InterkitError(
        'NOT_WRITABLE',
        `${failure} Check that you may write to it, and let a current interspect open it, which brings its tables up to date.`,
        { cause },
      )
}
