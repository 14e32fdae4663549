import { GROUPINGS, type Grouping } from '@interkit/stat-core'
import type { Filter } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import type { OpenedInterkit } from '../../interkit/interkit.ts'
import { defineTool, type ToolContext, text } from './tool.ts'

/** A sync writes only to interkit's own record of the transcripts. */
const READS = { readOnlyHint: true, openWorldHint: false }
const NARROW = 'Narrow it with since, project or session.'

const FILTERS = {
  since: text('2026-06-01, today or 7d'),
  until: text(),
  session: text('An id, or "current"'),
  project: text('A name or path; "." is this one'),
  branch: text(),
}

async function filterOf(interkit: OpenedInterkit, given: Filter, context: ToolContext): Promise<Filter> {
  const project = given.project === '.' ? (context.cwd ?? process.cwd()) : given.project
  const session = given.session === 'current' ? await currentSession(interkit, context) : given.session
  return { ...given, project, session }
}

/** Other agents set no variable, and after /clear it names a session that ended before this folder's latest began. */
async function currentSession({ ledger }: OpenedInterkit, { cwd = process.cwd(), env }: ToolContext): Promise<string> {
  const named = (await ledger.activity()).sessions.find(({ sessionId }) => sessionId === env.CLAUDE_CODE_SESSION_ID)
  if (named !== undefined && (await ledger.usage({ project: cwd })).totals.requests === 0) return named.sessionId
  const { sessionId, root } = await ledger.session({ project: cwd })
  return named === undefined || (root.startedAt ?? '') > named.lastRequestAt ? sessionId : named.sessionId
}

export const COST_TOOLS = {
  usage: defineTool({
    description: "Tokens and cost at API prices of coding agents' work, such as this session or a branch.",
    input: {
      by: v.optional(
        v.pipe(v.union([v.string(), v.array(v.string())]), v.description(`Any of ${GROUPINGS.join(', ')}`)),
      ),
      ...FILTERS,
      model: text(),
      source: text('claude-code, codex, …'),
    },
    annotations: READS,
    remedy: `The totals are whole. ${NARROW}`,
    run: ({ by, ...filter }, context) =>
      context.withInterkit(async (interkit) => {
        const chosen = await filterOf(interkit, filter, context)
        const usage = await interkit.ledger.usage({ ...chosen, by: by as Grouping })
        // A long list loses its end, and the latest days matter most.
        const isByTime = /^(?:day|week|month|block)\b/.test(String(by ?? 'day'))
        return { ...usage, rows: isByTime ? usage.rows.toReversed() : usage.rows, session: chosen.session }
      }),
  }),

  savings: defineTool({
    description: 'What to change to spend less: predicted savings, each with its setting, and avoidable cost.',
    input: FILTERS,
    annotations: READS,
    remedy: NARROW,
    run: (filter, context) =>
      context.withInterkit(async (interkit) => {
        const chosen = await filterOf(interkit, filter, context)
        const { findings, ...waste } = await interkit.ledger.waste(chosen)
        return {
          whatif: await interkit.ledger.whatif(chosen),
          waste: {
            ...waste,
            findings: findings.map((finding) => ({ ...finding, evidence: finding.evidence.slice(0, 1) })),
          },
        }
      }),
  }),

  verdicts: defineTool({
    description: 'Whether each tracked metric meets its target, and whether it has regressed.',
    input: { metric: text('One metric, in full') },
    annotations: READS,
    remedy: 'Name one metric.',
    run: ({ metric }, { withInterkit }) =>
      withInterkit(async ({ track }) => {
        if (metric !== undefined) return { ...(await track.metric(metric)), series: undefined }
        const { metrics } = await track.status()
        return {
          metrics: metrics.map(({ name, status, reason, regressed }) => ({ name, status, reason, regressed })),
        }
      }),
  }),
}
