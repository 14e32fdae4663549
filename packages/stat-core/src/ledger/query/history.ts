import { type Expression, type Kysely, type SelectQueryBuilder, sql } from 'kysely'
import {
  type Dimensions,
  type History,
  LINK_DELAY,
  type PullRequestLink,
  type RunUsage,
  type Selection,
} from '../../analysis/history.ts'
import { type FolderHistory, isPlace } from '../../analysis/projects/with-projects.ts'
import type { QueryContext } from '../../analysis/scope.ts'
import { type CallOutcomes, countFailure, noOutcomes } from '../../analysis/tools/outcomes.ts'
import { MAIN, UNDATED } from '../../model/facts.ts'
import { classOfKept, keptDescription } from '../../model/kept-text.ts'
import { tagIn } from '../../model/tags.ts'
import { TOKEN_KEYS } from '../../model/tokens.ts'
import { sourceNamed, sourceNames } from '../../sources/index.ts'
import { BUCKET } from '../../time/calendar.ts'
import type { Schema } from '../database/schema.ts'
import { folderAt, isInFolders, toWhereabouts, WHEREABOUTS } from '../projects/whereabouts.ts'
import { machinesIn, readingGapsIn } from './readers.ts'
import {
  isAmong,
  isTagged,
  type Snapshot,
  selectRunIds,
  selectUsage,
  sessionsFrom,
  sumBy,
  type UsageQuery,
} from './select.ts'
import { checkFitsInMemory } from './session-list.ts'
import { loadSessions } from './sessions.ts'
import { type KeptSummaries, visitSummaries } from './summaries.ts'

/** What a ledger's queries run on. */
export type LedgerContext = QueryContext & Snapshot

const RUN_COLUMNS = {
  source: 'run.source',
  session: 'run.sessionId',
  project: 'run.project',
  lane: 'run.lane',
  agent: 'run.agent',
}
const RUN_DETAILS = ['agentId', 'description', 'startedAt', 'endedAt']
const COLUMNS: Record<string, string> = {
  ...RUN_COLUMNS,
  run: 'usage.runId',
  user: 'origins.userName',
  machine: 'origins.machine',
}

const MCP_TOOL = sql`(
  select call.name from tool_calls as call
  where call.run_id = usage.run_id and call.at < usage.started_at and substr(call.name, 1, 5) = 'mcp__' and call.at >= (
    select earlier.started_at from requests as earlier
    where earlier.run_id = usage.run_id and earlier.at < usage.started_at order by earlier.at desc limit 1)
  order by call.at, call.position limit 1)`

const branchNear = (when: string) =>
  sql.raw(`(
    select request.branch from agent_runs as run join requests as request on request.run_id = run.id
    where run.session_id = link.session_id and run.agent_id = '' and ${when} limit 1)`)

const PULL_REQUEST_LINKS = sql<PullRequestLink>`
  select session_id, repository, number, at,
    ${branchNear('request.at <= link.at order by request.at desc')} as branch_before,
    ${branchNear(`request.at > link.at and request.at <= link.at + ${LINK_DELAY} order by request.at`)} as branch_after
  from pull_requests as link`

/** A database's answers to the reports. */
export function historyOf(snapshot: Snapshot, kept?: KeptSummaries): FolderHistory {
  const { db, engine } = snapshot
  const storedSources = async () =>
    (await db.selectFrom('agentRuns').select('source').distinct().execute()).map(({ source }) => source)
  return {
    isTeam: engine === 'postgres',
    vocabularyOf: (source) => sourceNamed(source).vocabulary,
    machines: () => machinesIn(snapshot),
    readingGaps: () => readingGapsIn(snapshot),

    knownSources: async () => [...new Set([...sourceNames(), ...(await storedSources())])],
    async sources(selection) {
      const used: string[] = []
      // One row answers for each, where listing the selection's runs would read them all.
      for (const name of (await storedSources()).filter((name) => selection.sources?.includes(name) ?? true)) {
        if (
          await selectRunIds(db, { ...selection, sources: [name] })
            .limit(1)
            .executeTakeFirst()
        )
          used.push(name)
      }
      return used.sort()
    },
    async whereabouts() {
      const rows = async (query: string) => (await sql.raw(query).execute(db)).rows
      const { folders, moves, checkouts } = WHEREABOUTS
      return toWhereabouts(await rows(folders), await rows(moves), engine === 'sqlite' ? await rows(checkouts) : [])
    },
    async models() {
      return (await db.selectFrom('usageBuckets').select('model').distinct().execute()).map(({ model }) => model)
    },
    async sessionsStartingWith(prefix) {
      const rows = await db
        .selectFrom('agentRuns')
        .select('sessionId')
        .distinct()
        .where(sql`lower(substr(session_id, 1, ${sql.lit(prefix.length)}))`, '=', prefix.toLowerCase())
        .execute()
      return rows.map(({ sessionId }) => sessionId)
    },

    sums(selection, by, periodStarts = []) {
      function columnOf(name: keyof Dimensions): Expression<unknown> {
        if (name === 'period') return periodStart(periodStarts)
        if (name === 'bucket') return startOfSpan(BUCKET)
        if (name === 'mcpTool') return MCP_TOOL
        if (isPlace(name)) return folderAt('run.sessionId', 'run.project', 'usage.at')
        const tag = tagIn(name)
        if (tag !== null)
          return engine === 'sqlite' ? sql`run.tags ->> ${`$."${tag}"`}` : sql`run.tags::jsonb ->> ${tag}::text`
        return sql.ref(COLUMNS[name] ?? `usage.${name}`)
      }
      let usage = selectUsage(db, selection, {
        withRuns: by.some((name) => name in RUN_COLUMNS || isPlace(name) || tagIn(name) !== null),
        byRequest: by.some((name) => name === 'mcpTool') || periodStarts.some((start) => start % BUCKET !== 0),
      })
      if (by.some((name) => name === 'user' || name === 'machine')) {
        usage = (usage as SelectQueryBuilder<Schema, never, object>).leftJoin('origins', (join) =>
          join.on(sql<boolean>`origins.id = usage.origin_id`),
        ) as unknown as UsageQuery
      }
      return sumBy(snapshot, usage, Object.fromEntries(by.map((name) => [name, columnOf(name)])))
    },
    async runs(selection) {
      const size = await selectUsage(db, { ...selection, wholeRuns: false, lane: undefined })
        .select(({ fn }) => [
          fn.count<number>('usage.runId').distinct().as('runs'),
          sql<number>`coalesce(sum(requests), 0)`.as('requests'),
        ])
        .executeTakeFirstOrThrow()
      checkFitsInMemory([size], 'summarised')
      const columns = [
        ['run', 'run.id'],
        ...Object.entries(RUN_COLUMNS),
        ...RUN_DETAILS.map((name) => [name, `run.${name}`]),
      ]
      const usage = selectUsage(db, selection, { withRuns: true })
      const runs = await sumBy<RunUsage>(
        snapshot,
        usage,
        Object.fromEntries(columns.map(([name, column]) => [name, sql.ref(column as string)])),
      )
      for (const run of runs) run.description = keptDescription(run.description)
      return runs
    },
    async usedBuckets(selection, length = BUCKET) {
      const starts: number[] = []
      await snapshot.eachRow<[number]>(
        selectUsage(db, selection, { byRequest: length !== BUCKET })
          .where('usage.at', '>', UNDATED)
          .select(startOfSpan(length).as('start'))
          .distinct()
          .orderBy('start'),
        ([start]) => starts.push(start),
      )
      return starts
    },
    limits: async (endingAfter) =>
      engine === 'postgres' ? [] : db.selectFrom('limits').selectAll().where('resetsAt', '>', endingAfter).execute(),
    request: (selection, which) =>
      selectUsage(db, selection, { withRuns: true, byRequest: true })
        .select(['usage.at', 'run.sessionId as session'])
        .orderBy('usage.at', which === 'first' ? 'asc' : 'desc')
        .orderBy('run.sessionId')
        .limit(1)
        .executeTakeFirst(),
    async misdatedRequests(selection, future) {
      const { requests } = await selectUsage(db, selection)
        .where((eb) => eb('usage.at', '=', UNDATED).or('usage.at', '>=', future))
        .select(({ fn }) => fn.sum<number | null>('usage.requests').as('requests'))
        .executeTakeFirstOrThrow()
      return requests ?? 0
    },
    unloggedRequests: (selection) => unloggedIn(db, selection),
    missingSubagents: (selection) => missingSubagentsIn(db, selection),
    unattributed: (selection) => unattributedIn(db, selection),
    callOutcomes: (selection) => callOutcomesOf(snapshot, selectRunIds(db, selection)),

    pullRequests: async () => (await PULL_REQUEST_LINKS.execute(db)).rows,
    words: async (wanted) => (await import('./words.ts')).readWords(snapshot, wanted),

    sessions: (selection) => loadSessions(snapshot, selection),
    summaries: (selection, summarisers, visit) => visitSummaries(snapshot, selection, summarisers, visit, { kept }),
  }
}

function startOfSpan(length: number) {
  return sql.raw<number>(`"usage"."at" - "usage"."at" % ${length}`)
}

/** For each time, the latest of some ascending starts that is not after it. Halving keeps the SQL shallow and quick. */
function periodStart(starts: readonly number[]): Expression<number> {
  const choose = (from: number, to: number): string => {
    const middle = (from + to) >> 1
    if (to - from <= 1) return String(starts[from] ?? UNDATED)
    return `case when "usage"."at" < ${starts[middle]} then ${choose(from, middle)} else ${choose(middle, to)} end`
  }
  return sql.raw<number>(choose(0, starts.length))
}

async function unloggedIn(db: Kysely<Schema>, selection: Selection): Promise<number> {
  const { from, to, sources, projects, models, sessionId, bead, branch, agents, tags } = selection
  if ((models ?? bead ?? branch) !== null) return 0
  let query = db.selectFrom('omissions as gap').innerJoin('agentRuns as run', 'run.id', 'gap.runId')
  if (from !== null) query = query.where('gap.at', '>=', from)
  if (to !== null) query = query.where('gap.at', '<', to).where('gap.at', '>', UNDATED)
  if (sources !== null) query = query.where(isAmong('run.source', sources))
  if (tags !== null) query = query.where(isTagged('run.tags', tags))
  if (projects !== null) query = query.where(isInFolders(projects, 'run.sessionId', 'run.project', 'gap.at'))
  if (sessionId !== null) query = query.where('run.sessionId', '=', sessionId)
  if (agents !== null) query = query.where('run.agent', 'in', agents)
  const sum = await query.select(sql<number | null>`sum(gap.requests)`.as('requests')).executeTakeFirst()
  return sum?.requests ?? 0
}

/** One that a fork names may have been read in the original's session. */
function missingSubagentsIn(db: Kysely<Schema>, { agents, ...selection }: Selection) {
  const subagents = db.selectFrom('agentRuns').where('agentId', '<>', MAIN)
  const read = subagents
    .select('agentId')
    .where((eb) =>
      eb.or([
        eb('startedAt', 'is not', null),
        eb.exists(eb.selectFrom('usageBuckets').select('runId').whereRef('runId', '=', 'agentRuns.id')),
      ]),
    )
  const touched = db
    .selectFrom('agentRuns')
    .select('sessionId')
    .where('id', 'in', selectRunIds(db, { ...selection, agents: null }))
  const unread = (agents === null ? subagents : subagents.where('agent', 'in', agents))
    .where('startedAt', 'is', null)
    .where('sessionId', 'in', touched)
  return unread.select(['sessionId', 'agentId']).where('agentId', 'in', unread.select('agentId').except(read)).execute()
}

async function unattributedIn(db: Kysely<Schema>, selection: Selection): ReturnType<History['unattributed']> {
  const { from, to, sources, projects, models, sessionId, bead, branch, agents, tags } = selection
  let query = db.selectFrom('unattributed as gap').leftJoin('sessions', 'sessions.id', 'gap.sessionId')
  if (from !== null) query = query.where('gap.at', '>=', from)
  if (to !== null) query = query.where('gap.at', '<', to)
  if (from !== null || to !== null) query = query.where('gap.at', '>', UNDATED)
  if (sources !== null) query = query.where('gap.sessionId', 'in', sessionsFrom(db, sources))
  if (tags !== null)
    query = query.where(
      'gap.sessionId',
      'in',
      db.selectFrom('agentRuns').select('sessionId').where(isTagged('tags', tags)),
    )
  if (projects !== null) query = query.where(isInFolders(projects, 'gap.sessionId', 'sessions.project', 'gap.at'))
  if (models !== null) query = query.where(isAmong('gap.model', models))
  if (sessionId !== null) query = query.where('gap.sessionId', '=', sessionId)
  const tokens = sql.join(
    TOKEN_KEYS.map((key) => sql.ref(key)),
    sql` + `,
  )
  const sums = query.select([
    sql<number | null>`sum(cost)`.as('cost'),
    sql<number | null>`sum(case when cost is null then ${tokens} end)`.as('unpricedTokens'),
  ])
  const gaps = (bead ?? branch ?? agents) === null ? await sums.executeTakeFirst() : undefined
  return { cost: gaps?.cost ?? 0, unpricedTokens: gaps?.unpricedTokens ?? 0 }
}

export async function callOutcomesOf(
  { db, eachRow }: Snapshot,
  runIds: Expression<{ id: number }>,
): Promise<Map<number, CallOutcomes>> {
  const byRun = new Map<number, CallOutcomes>()
  const calls = db.selectFrom('toolCalls').where(sql<boolean>`run_id in ${runIds}`)
  await eachRow<[run: number, calls: number, ended: number]>(
    calls.select(({ fn }) => ['runId', fn.countAll().as('calls'), fn.count('endedAt').as('ended')]).groupBy('runId'),
    ([run, count, ended]) => byRun.set(run, { ...noOutcomes(), calls: count, pending: count - ended }),
  )
  await eachRow<[run: number, source: string, tool: string, code: string | null, text: string | null]>(
    calls
      .innerJoin('agentRuns as run', 'run.id', 'runId')
      .select(['runId', 'source', 'name', 'errorCode', 'errorText'])
      .where('isError', '=', 1),
    ([run, source, tool, code, text]) =>
      countFailure(byRun.get(run) as CallOutcomes, classOfKept(sourceNamed(source).vocabulary, tool, { code, text })),
  )
  return byRun
}
