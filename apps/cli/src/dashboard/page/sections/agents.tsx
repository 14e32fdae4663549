import { groupBy, quantile } from '@interkit/stat-core/internal/measures'
import type { Fanout, FanoutVerdict } from '@interkit/stat-core/ledger'
import { duration, shortId, times, usd } from '../../../print/format.ts'
import { fanoutMeasures, INLINE_NOTE, VERDICTS } from '../../../wording/fanout.ts'
import { addressOf } from '../choice.ts'
import { Card, Sentence } from '../parts/card.tsx'
import { amount, COST, minor, text, words } from '../parts/columns.tsx'
import { picks } from '../parts/links.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import { type Column, Table } from '../parts/table.tsx'
import { WholeFile } from '../parts/whole-file.tsx'
import { type Group, groupsBy, missingSubagentsOf, type Run, runsIn } from '../slice.ts'
import type { View } from '../view.ts'

/** `costs` are of its priced runs, cheapest first. */
type AgentType = Group & { runs: Run[]; costs: number[] }

const NO_RUNS =
  'No subagent ran here. When an agent delegates work, this shows what a run of each type costs, and whether it paid.'
const MISSING_RUNS = 'These sessions started subagents with no transcript, whose cost is not counted.'
const FIRST_ROWS = 8
const MOST_DOTS = 100
/** A logarithmic axis has no zero. */
const LEAST_USD = 0.0001

const TONES: Record<FanoutVerdict, Tone> = {
  'pays-through-parallelism': 'good',
  'pays-through-isolation': 'good',
  'better-inline': 'caution',
  'too-little-data': 'neutral',
}

const FANOUT_COLUMNS: Column<Fanout & { key: string }>[] = [
  text('Agent', ({ key }) => key),
  {
    title: 'Verdict',
    isText: true,
    value: ({ verdict }) => verdict,
    cell: ({ verdict, reasons }) => (
      <details>
        <summary>
          <FanoutBadge verdict={verdict} />
        </summary>
        {reasons.join(' ')}
      </details>
    ),
  },
  minor(amount('× inline', ({ isolation }) => isolation.timesInline, times)),
  minor(
    amount(
      'At once',
      ({ parallelism }) => parallelism.ratio,
      (ratio) => ratio.toFixed(1),
    ),
  ),
  minor(amount('Saved', ({ parallelism }) => parallelism.timeSavedMs, duration)),
]

export function Agents({ view }: { view: View }) {
  const { fanout, agents, explorer } = view.data
  const rows = view.rows.filter(({ run }) => run >= 0)
  const runs = runsIn(rows, explorer.cube)
  const missing = missingSubagentsOf(explorer.cube)
  const lacksSome = view.rows.some(({ session }) => missing.get(session))
  if (runs.length === 0) return <Card title="Subagents" empty={lacksSome ? MISSING_RUNS : NO_RUNS} />
  const byType = groupBy(runs, ({ agent }) => agent)
  const types = groupsBy(rows, 'agent').map((group): AgentType => {
    const own = byType.get(group.key as string) ?? []
    return {
      ...group,
      runs: own,
      costs: own.flatMap((run) => (run.unpricedRequests === 0 ? run.costUsd : [])).reverse(),
    }
  })
  const range = [runs.findLast(({ costUsd }) => costUsd > 0), runs[0]].map((run) =>
    Math.max(LEAST_USD, run?.costUsd ?? 0),
  )
  const notes = [
    `A dot is a whole run, on a logarithmic scale from ${usd(range[0] ?? 0)} to ${usd(range[1] ?? 0)}. The line goes from p50 to p95.`,
    types.some(({ costs }) => costs.length < agents.fewestRunsToRank) &&
      `With under ${agents.fewestRunsToRank} priced runs, percentiles say little.`,
    runs.some(({ unpricedRequests }) => unpricedRequests > 0) &&
      'Runs with unpriced requests are left out of the figures per run.',
    lacksSome && MISSING_RUNS,
    explorer.cube.unnamedSessions > 0 && 'Only the runs of listed sessions count here. `interkit agents` counts all.',
  ]
  return (
    <>
      <Card title="Cost of a run, by agent type" note={notes.filter(Boolean).join(' ')}>
        <Table<AgentType>
          label="Agent types"
          rows={types}
          first={FIRST_ROWS}
          columns={[
            picks(view, 'Agent', 'agent', ({ key }) => key),
            minor({
              title: 'Each run',
              isText: true,
              value: ({ costs }) => costs.at(-1) ?? null,
              cell: (type) => <Spread view={view} type={type} range={range} />,
            }),
            minor(amount('Runs', (type) => type.runs.length)),
            minor(COST),
            ...[50, 90, 95].map((rank) =>
              amount<AgentType>(`p${rank}`, ({ costs }) => quantile(costs, rank / 100), usd),
            ),
          ]}
        />
      </Card>
      <Card title="Dearest runs">
        <Table<Run>
          label="Dearest runs"
          rows={runs}
          first={5}
          columns={[
            text('Agent', ({ agent }) => agent),
            minor(words('Task', ({ description }) => description)),
            minor(picks(view, 'Project', 'project', ({ project }) => project)),
            minor(text('Day', ({ day }) => day)),
            picks(view, 'Session', 'session', ({ session }) => session),
            COST,
          ]}
        />
      </Card>
      <Card title="Did delegating pay?">
        <WholeFile view={view} command="fanout">
          <p>
            <FanoutBadge verdict={fanout.overall.verdict} /> {fanout.overall.reasons.join(' ')}
          </p>
          <dl class="facts">
            {fanoutMeasures(fanout.overall).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <Table label="Fan-out by agent type" rows={fanout.byAgent} columns={FANOUT_COLUMNS} first={FIRST_ROWS} />
          <Sentence kind="note" text={INLINE_NOTE} />
        </WholeFile>
      </Card>
    </>
  )
}

export function FanoutBadge({ verdict }: { verdict: FanoutVerdict }) {
  return <Badge tone={TONES[verdict]}>{VERDICTS[verdict].full}</Badge>
}

/** For the pointer alone: the table of runs has the same. */
function Spread({
  view,
  type: { runs, costs },
  range: [least = 0, most = 0],
}: {
  view: View
  type: AgentType
  range: number[]
}) {
  const at = (value: number | null) =>
    `${2 + (96 * Math.log(Math.max(least, value ?? 0) / least)) / (Math.log(most / least) || 1)}%`
  const step = Math.ceil(runs.length / MOST_DOTS)
  const open = ({ session }: Run) => location.assign(addressOf({ ...view.choice, session: session ?? undefined }))
  return (
    <svg class="spread" aria-hidden="true">
      {runs
        .filter((run, rank) => rank % step === 0 && run.unpricedRequests === 0)
        .map((run, rank) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: see above
          <circle
            key={rank}
            cx={at(run.costUsd)}
            cy={5 + ((rank * 0.618 + 0.5) % 1) * 14}
            r={3.5}
            onClick={() => open(run)}
          >
            <title>{`${usd(run.costUsd)}: ${run.description ?? run.agent}, in ${shortId(run.session ?? '')}`}</title>
          </circle>
        ))}
      {costs.length > 1 && <line x1={at(quantile(costs, 0.5))} x2={at(quantile(costs, 0.95))} y1={12} y2={12} />}
    </svg>
  )
}
