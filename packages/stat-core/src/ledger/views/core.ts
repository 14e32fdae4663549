// The views of `LedgerViews`. Projects and classes of failure are not stored, so they come from the reports' own code.

import { sql } from 'kysely'
import { MAIN, UNDATED } from '../../model/facts.ts'
import { classOfKept } from '../../model/kept-text.ts'
import { failureOf } from '../../model/tools.ts'
import { COST_KEYS, MEASURE_KEYS } from '../../pricing/usage.ts'
import { folderAt } from '../projects/whereabouts.ts'
import type { LedgerContext } from '../query/history.ts'
import { columnName } from '../store/table.ts'
import type { LedgerViews } from './contract.ts'
import type { ViewWriter } from './writer.ts'

const COST = COST_KEYS.map(columnName).join(' + ')
const COUNTS = MEASURE_KEYS.filter((key) => !COST_KEYS.some((cost) => cost === key))

type CoreView = (writer: ViewWriter, context: LedgerContext) => string | Promise<string>

/** Call it before any of the views. */
export async function lookUpFolders(writer: ViewWriter, { history }: LedgerContext): Promise<void> {
  const projects = await history.projects()
  const rows = projects.folders.map((folder) => [folder, projects.of(folder).project, projects.of(folder).worktree])
  writer.lookUp('interkit_folders', ['folder', 'project', 'worktree'], rows)
}

export const CORE_VIEWS: Record<keyof LedgerViews, CoreView> = {
  requests(writer, context) {
    const { either, number, dollars, table } = writer
    const columns = `fact.key as id, fact.model, fact.branch, fact.skill, fact.bead, fact.phase,
      ${either('null', 'origin.user_name')} as "user", ${either('null', 'origin.machine')} as machine,
      ${COUNTS.map((key) => `${number(columnName(key))} as "${key}"`)},
      case when unpriced_requests = 0 or ${COST} > 0 then ${dollars(COST)} end as "costUsd"`
    const origins = either('', `left join ${table('origins')} as origin on origin.id = fact.origin_id`)
    return `${selectOccasions(writer, context, 'requests', columns)} ${origins}`
  },

  prompts: (writer, context) => selectOccasions(writer, context, 'prompts', 'fact.id'),

  async toolCalls(writer, context) {
    writer.lookUp('interkit_failures', ['id', 'kind', 'class'], await failuresIn(context))
    const duration = 'case when fact.ended_at < fact.at then 0 else fact.ended_at - fact.at end'
    const columns = `fact.id, fact.name as tool, failure.class as "failureClass",
      coalesce(failure.kind, case when fact.ended_at is null then 'pending' else 'success' end) as outcome,
      ${writer.number(`case when fact.at > ${UNDATED} then ${duration} end`)} as "durationMs",
      ${writer.number('coalesce(fact.result_bytes, 0)')} as "resultBytes"`
    return `${selectOccasions(writer, context, 'tool_calls', columns)}
      left join interkit_failures as failure on failure.id = fact.id`
  },

  sessions(writer, context) {
    const { table, time, number, dollars } = writer
    const sums = COUNTS.map((key) => `${number(`coalesce(sum(${columnName(key)}), 0)`)} as "${key}"`)
    return `${withMoves(writer)}
      select run.session_id as id, run.source, place.project, ${COUNTS.map((key) => `"${key}"`)}, "costUsd",
        ${time('first_at')} as "firstRequestAt", ${time('last_at')} as "lastRequestAt"
      from (
        select session_id, min(source) as source, min(project) as project, ${Number.MAX_SAFE_INTEGER} as forever,
          min(case when at > ${UNDATED} then at end) as first_at, max(at) as last_at,
          ${sums}, ${dollars(`coalesce(sum(${COST}), 0)`)} as "costUsd"
        from ${table('agent_runs')} as run left join ${table('requests')} as fact on fact.run_id = run.id
        group by session_id
      ) as run ${joinPlace(context, 'run.forever')}`
  },

  tags: ({ either, table, text }) => `
    select distinct session_id as "sessionId", ${text('tag.key')} as name, ${text('tag.value')} as value
    from ${table('agent_runs')} as run, ${either('json_each(run.tags)', 'json_each_text(run.tags::json)')} as tag`,
}

function selectOccasions(writer: ViewWriter, context: LedgerContext, facts: string, columns: string): string {
  const { table, time, day } = writer
  return `${withMoves(writer)}
    select ${columns}, run.session_id as "sessionId", run.source, place.project, place.worktree, run.lane, run.agent,
      nullif(run.agent_id, '${MAIN}') as "agentId", ${time('fact.at')} as at, ${day('fact.at')} as day
    from ${table(facts)} as fact join ${table('agent_runs')} as run on run.id = fact.run_id
    ${joinPlace(context, 'fact.at')}`
}

/** `folderAt` names this table, and the user's query may have one of that name too. */
function withMoves({ table }: ViewWriter): string {
  return `with worktrees as not materialized (select * from ${table('worktrees')} as move)`
}

function joinPlace({ db }: LedgerContext, at: string): string {
  const folder = sql`${folderAt('run.sessionId', 'run.project', at)}`.compile(db).sql
  return `left join interkit_folders as place on place.folder = ${folder}`
}

async function failuresIn({ db, eachRow, history }: LedgerContext): Promise<string[][]> {
  const failures: string[][] = []
  await eachRow<[id: string, source: string, tool: string, code: string | null, text: string | null]>(
    db
      .selectFrom('toolCalls')
      .innerJoin('agentRuns as run', 'run.id', 'runId')
      .select(['toolCalls.id', 'source', 'name', 'errorCode', 'errorText'])
      .where('isError', '=', 1),
    ([id, source, tool, code, text]) => {
      const failureClass = classOfKept(history.vocabularyOf(source), tool, { code, text })
      failures.push([id, failureOf(failureClass).kind, failureClass])
    },
  )
  return failures
}
