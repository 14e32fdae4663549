import type { Explorer } from '@interkit/adapters-claude'
import { groupBy } from '@interkit/stat-core/internal/measures'
import type { FailureClassRow, Finding, ToolsReport } from '@interkit/stat-core/ledger'
import { cost, count, integer, NO_VALUE, percent, rateWithin, usd } from '../../../print/format.ts'
import { caseText, noWasteText } from '../../../wording/waste.ts'
import { clockTime } from '../labels.ts'
import { Card, cutNote, Sentence } from '../parts/card.tsx'
import { amount, minor, text } from '../parts/columns.tsx'
import { picks } from '../parts/links.tsx'
import { Meter } from '../parts/marks.tsx'
import { type Column, Folded, Table } from '../parts/table.tsx'
import { WholeFile } from '../parts/whole-file.tsx'
import type { Row } from '../slice.ts'
import type { View } from '../view.ts'

type Case = Explorer['cases'][number]

const FIRST_ROWS = 8

const TOOLS: Column<ToolsReport['byTool'][number]>[] = [
  text('Tool', ({ key }) => key),
  amount('Calls', ({ calls }) => calls),
  amount('Faults', ({ faults }) => faults),
  {
    title: 'Fault rate',
    value: ({ faultRate }) => faultRate,
    cell: ({ faultRate, interval }) => rateWithin(faultRate, interval),
  },
]

export function WasteAndTools({ view }: { view: View }) {
  const { data, isNarrowed } = view
  const { findings, estimatedUsd, shareOfCost } = data.waste
  const { totals, byTool, byClass } = data.tools
  const noCalls = totals.calls === 0 && 'No tool calls match. This shows how often they fail, why, and at what cost.'
  return (
    <>
      {isNarrowed && <ChosenCases view={view} />}
      <Card title="Avoidable cost" empty={findings.length === 0 && noWasteText(data.waste)}>
        <WholeFile view={view} command="waste">
          <p>
            An estimated <b>{usd(estimatedUsd)}</b> of {cost(data.waste)} ({percent(shareOfCost)}) went on these.{' '}
            {cutNote(data, 'findings')}No dollar is in two of them.
          </p>
          <ol class="findings">
            {findings.map((finding, place) => (
              <FindingItem key={finding} view={view} place={place} />
            ))}
          </ol>
        </WholeFile>
      </Card>
      <Card
        title="Failure classes"
        span={6}
        empty={noCalls || (byClass.length === 0 && `None of ${count(totals.calls, 'tool call')} failed.`)}
      >
        <WholeFile view={view} command="tools">
          <Table
            label="Failure classes"
            rows={byClass}
            first={FIRST_ROWS}
            columns={classColumns(byClass[0]?.count ?? 0)}
          />
          <Sentence
            kind="note"
            text={`${count(totals.errors, 'error')} in ${count(totals.calls, 'call')}. Recovery is an estimate: the requests from an error to its retry.`}
          />
        </WholeFile>
      </Card>
      <Card title="Tools" span={6} empty={noCalls}>
        <WholeFile view={view} command="tools">
          <Table label="Tools" rows={byTool} first={FIRST_ROWS} columns={TOOLS} />
          <Sentence
            kind="note"
            text={`${cutNote(data, 'tools')}The fault rate of all is ${rateWithin(totals.faultRate, totals.interval)}. Brackets hold 95% intervals.`}
          />
        </WholeFile>
      </Card>
    </>
  )
}

function ChosenCases({ view }: { view: View }) {
  const { cases } = view.data.explorer
  // A case knows its session, day and agent, but not its model or branch.
  const placeOf = ({ session, day, agent }: Row) => `${session} ${day} ${agent}`
  const [inside, all] = [groupBy(view.rows, placeOf), groupBy(view.allRows, placeOf)]
  const touched = cases
    .map((one) => ({ one, place: `${one.sessionId} ${whenOf(one, view)?.slice(0, 10) ?? null} ${one.agent}` }))
    .filter(({ place }) => inside.has(place))
  const chosen = touched.flatMap(({ one, place }) => (inside.get(place)?.length === all.get(place)?.length ? one : []))
  const unsure = touched.length - chosen.length
  const held = `This file holds ${count(cases.length, 'case')}, the dearest.${
    unsure > 0 ? ` Not listed: ${unsure} from days on which the session also worked outside this choice.` : ''
  }`
  const kind = text<Case>('Kind', ({ finding }) => view.data.waste.findings[finding]?.title ?? null)
  return (
    <Card
      title="Cases in this choice"
      empty={chosen.length === 0 && `None. ${held}`}
      note={`${held} Each is shown whole.`}
    >
      <Table label="Chosen cases" rows={chosen} first={5} columns={[kind, ...caseColumns(view)]} />
    </Card>
  )
}

function whenOf({ at }: Case, { data }: View): string | null {
  return at && clockTime(Date.parse(at), data.report.timezone)
}

function caseColumns(view: View): Column<Case>[] {
  return [
    minor(text('What', (one) => caseText(view.data.waste.findings[one.finding] as Finding, one))),
    minor(picks(view, 'Project', 'project', ({ project }) => project)),
    minor(text('When', (one) => whenOf(one, view))),
    picks(view, 'Session', 'session', ({ sessionId }) => sessionId),
    amount('Estimate', ({ estimatedUsd }) => estimatedUsd, usd),
  ]
}

function classColumns(most: number): Column<FailureClassRow>[] {
  return [
    text('Class', ({ key }) => key),
    minor(text('Kind', ({ kind, category }) => category ?? kind)),
    {
      title: 'Errors',
      value: (row) => row.count,
      cell: (row) => (
        <span class="share">
          <Meter share={row.count / most} />
          {integer(row.count)}
        </span>
      ),
    },
    {
      title: 'Recovery',
      value: ({ recoveryCostUsd }) => recoveryCostUsd,
      cell: (row) => (row.recoveryRequests === 0 ? NO_VALUE : cost({ ...row, costUsd: row.recoveryCostUsd })),
    },
  ]
}

function FindingItem({ view, place }: { view: View; place: number }) {
  const { waste, explorer } = view.data
  const finding = waste.findings[place] as Finding
  const held = explorer.cases.filter((one) => one.finding === place)
  const cases =
    held.length > finding.evidence.length ? held : finding.evidence.map((one) => ({ ...one, finding: place }))
  return (
    <li>
      <div class="price">
        <b>~{usd(finding.estimatedUsd)}</b>
        <Meter share={finding.estimatedUsd / (waste.findings[0]?.estimatedUsd ?? 0)} />
      </div>
      <div>
        <h4>{finding.title}</h4>
        <Sentence kind="plain" text={finding.remedy} />
        <Folded
          summary={
            finding.cases > cases.length
              ? `The ${cases.length} dearest of ${count(finding.cases, 'case')}`
              : count(finding.cases, 'case')
          }
        >
          <Table label={finding.title} rows={cases} first={5} columns={caseColumns(view)} />
        </Folded>
      </div>
    </li>
  )
}
