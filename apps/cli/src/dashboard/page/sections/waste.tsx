import type { FailureClassRow, Finding, ToolsReport } from '@interkit/stat-core/ledger'
import { cost, count, integer, NO_VALUE, percent, rateWithin, usd } from '../../../print/format.ts'
import { evidenceText, noWasteText } from '../../../wording/waste.ts'
import type { PageData } from '../data.ts'
import { Card, cutNote, Sentence } from '../parts/card.tsx'
import { amount, text } from '../parts/columns.tsx'
import { Meter } from '../parts/marks.tsx'
import { type Column, Table } from '../parts/table.tsx'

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

export function WasteAndTools({ data }: { data: PageData }) {
  const { findings, estimatedUsd, shareOfCost } = data.waste
  const { totals, byTool, byClass } = data.tools
  const noFindings = noWasteText(data.waste)
  const noCalls = totals.calls === 0 && 'No tool calls match. This shows how often they fail, why, and at what cost.'
  return (
    <>
      <Card
        title="Avoidable cost"
        empty={findings.length === 0 && noFindings}
        note={`${cutNote(data, 'findings')}These are estimates, and no dollar is in two of them.`}
      >
        <p>
          An estimated <b>{usd(estimatedUsd)}</b> of {cost(data.waste)} ({percent(shareOfCost)}) went on these:
        </p>
        <ol class="findings">
          {findings.map((finding) => (
            <FindingItem key={finding} finding={finding} dearestUsd={findings[0]?.estimatedUsd ?? 0} />
          ))}
        </ol>
      </Card>
      <Card
        title="Failure classes"
        span={6}
        empty={noCalls || (byClass.length === 0 && `None of ${count(totals.calls, 'tool call')} failed.`)}
        note={`${count(totals.errors, 'error')} in ${count(totals.calls, 'call')}. Recovery is an estimate: the requests from an error to its retry.`}
      >
        <Table
          label="Failure classes"
          rows={byClass}
          first={FIRST_ROWS}
          columns={classColumns(byClass[0]?.count ?? 0)}
        />
      </Card>
      <Card
        title="Tools"
        span={6}
        empty={noCalls}
        note={`${cutNote(data, 'tools')}The fault rate of all is ${rateWithin(totals.faultRate, totals.interval)}. Brackets hold 95% intervals.`}
      >
        <Table label="Tools" rows={byTool} first={FIRST_ROWS} columns={TOOLS} />
      </Card>
    </>
  )
}

function classColumns(most: number): Column<FailureClassRow>[] {
  return [
    text('Class', ({ key }) => key),
    text('Kind', ({ kind, category }) => category ?? kind),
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

function FindingItem({ finding, dearestUsd }: { finding: Finding; dearestUsd: number }) {
  return (
    <li>
      <div class="price">
        <b>~{usd(finding.estimatedUsd)}</b>
        <Meter share={finding.estimatedUsd / dearestUsd} />
      </div>
      <div>
        <h4>{finding.title}</h4>
        <Sentence kind="plain" text={finding.remedy} />
        <details>
          <summary>
            {count(finding.cases, 'case')}
            {finding.cases > finding.evidence.length && `, and the ${finding.evidence.length} dearest`}
          </summary>
          <ul class="sentences">
            {finding.evidence.map((evidence) => (
              <li key={evidence}>{evidenceText(finding, evidence)}</li>
            ))}
          </ul>
        </details>
      </div>
    </li>
  )
}
