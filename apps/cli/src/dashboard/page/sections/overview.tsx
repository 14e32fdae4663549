import type { Budget } from '@interkit/stat-core'
import type { UsageReportRow } from '@interkit/stat-core/ledger'
import {
  compact,
  cost,
  count,
  integer,
  NO_VALUE,
  percent,
  shortId,
  shortModel,
  times,
  usd,
} from '../../../print/format.ts'
import { gapSentences } from '../../../wording/gaps.ts'
import { leverageNotice, NOT_SENT, TOKEN_KINDS } from '../../../wording/report.ts'
import type { PageData } from '../data.ts'
import { projectNamer } from '../labels.ts'
import { Card, cutNote, Sentence } from '../parts/card.tsx'
import { amount, COST, shareOf, text } from '../parts/columns.tsx'
import { Badge, Figure, Meter } from '../parts/marks.tsx'
import { type Column, Table } from '../parts/table.tsx'
import { CostOverTime } from './cost-over-time.tsx'

type Props = { data: PageData }

const FIRST_ROWS = 6
const NO_REQUESTS =
  'No requests match. Widen the filters, or see what is stored with `interkit status`. `interkit dashboard --demo` shows made-up data.'

export function Overview({ data }: Props) {
  const { report, projects, branches, beads } = data
  const empty = report.totals.requests === 0 && NO_REQUESTS
  const breakdown = (title: string, rows: UsageReportRow[], name: Column<UsageReportRow>) => (
    <Table<UsageReportRow>
      label={title}
      rows={rows}
      first={FIRST_ROWS}
      columns={[name, COST, shareOf(report.totals.costUsd)]}
    />
  )
  const named = (title: string, shorten: (key: string) => string = String): Column<UsageReportRow> => ({
    title,
    isText: true,
    value: ({ key }) => key && shorten(key),
    cell: ({ key }) => (key === null ? <span class="faint">(none)</span> : <span title={key}>{shorten(key)}</span>),
  })
  const projectName = projectNamer(data)

  if (empty) {
    return (
      <>
        <Card title="Cost" span={6} empty={empty} />
        <Budgets data={data} />
        <LeftOut data={data} />
      </>
    )
  }
  return (
    <>
      <Headline data={data} />
      <CostOverTime report={report} />
      <TokenKinds data={data} />
      <Card title="Models" span={6}>
        {breakdown('Models', report.byModel, named('Model', shortModel))}
      </Card>
      {report.bySource.length > 1 && (
        <Card title="Sources" note="Every figure on this page counts these together. `--source` picks one.">
          {breakdown('Sources', report.bySource, named('Source'))}
        </Card>
      )}
      {data.team && (
        <>
          <Card title="Users" span={6} note={cutNote(data, 'users')}>
            {breakdown('Users', data.team.users, named('User'))}
          </Card>
          <Card title="Machines" span={6} note={cutNote(data, 'machines')}>
            {breakdown('Machines', data.team.machines, named('Machine'))}
          </Card>
        </>
      )}
      <Card title="Projects" span={4} note={cutNote(data, 'projects')}>
        {breakdown('Projects', projects, named('Project', projectName))}
      </Card>
      <Card title="Branches" span={4} note={cutNote(data, 'branches')}>
        {breakdown('Branches', branches, named('Branch'))}
      </Card>
      <Card
        title="Beads"
        span={4}
        note={cutNote(data, 'beads')}
        empty={
          beads.every(({ key }) => key === null) &&
          'No work is tied to a bead. `interkit context set --bead <id>` does that, and so does `beadPattern` in config.json.'
        }
      >
        {breakdown('Beads', beads, named('Bead'))}
      </Card>
      <Budgets data={data} />
      <LeftOut data={data} span={6} />
    </>
  )
}

function Headline({ data: { report } }: Props) {
  const { totals, subscription, projectedMonthUsd } = report
  const isPriced = totals.costUsd > 0 || totals.unpricedRequests === 0
  const hasPace = isPriced && projectedMonthUsd !== null
  const noPace = isPriced ? 'needs whole days, and no session, bead or branch filter' : 'needs a price'
  const subagents = report.byLane.find(({ key }) => key === 'subagent')
  return (
    <dl class="figures">
      <Figure name="Cost at API prices" value={cost(totals)}>
        {count(totals.requests, 'request')} in {count(report.sessions, 'session')}
        {totals.incompleteRequests > 0 && '; a lower bound'}
      </Figure>
      <Figure name="A month at this pace" value={hasPace ? cost({ ...totals, costUsd: projectedMonthUsd }) : NO_VALUE}>
        {hasPace ? `from the mean of ${count(report.days.length, 'day')}, idle or not` : noPace}
      </Figure>
      <Figure
        name="Subscription leverage"
        value={
          hasPace && subscription
            ? times(subscription.leverage) + (subscription.unpricedRequests > 0 ? '+' : '')
            : NO_VALUE
        }
      >
        {!hasPace && noPace}
        {hasPace && subscription && `a fee of ${usd(subscription.proratedUsd)} for these days`}
        {hasPace && !subscription && <Sentence kind="plain" text="`--plan` or `--subscription` adds your fee" />}
      </Figure>
      <Figure name="Subagents" value={subagents ? cost(subagents) : usd(0)}>
        {totals.costUsd > 0 &&
          subagents?.costUsd !== 0 &&
          `${percent((subagents?.costUsd ?? 0) / totals.costUsd)} of the ${totals.unpricedRequests > 0 ? 'priced ' : ''}cost`}
      </Figure>
      <Figure name="Cache hits" value={percent(report.cacheHitRatio)}>
        of all prompt tokens
      </Figure>
    </dl>
  )
}

function TokenKinds({ data: { report } }: Props) {
  const { costUsd, unpricedRequests } = report.totals
  const rows = report.byTokenKind.filter(({ quantity }) => quantity > 0).map((kind) => ({ ...kind, unpricedRequests }))
  return (
    <Card title="Token kinds" span={6}>
      <Table<(typeof rows)[number]>
        label="Token kinds"
        rows={rows}
        columns={[
          text('Kind', ({ key }) => TOKEN_KINDS[key]),
          amount('Count', ({ quantity }) => quantity, compact),
          COST,
          shareOf(costUsd),
        ]}
      />
    </Card>
  )
}

function Budgets({ data: { budgets, team } }: Props) {
  const empty = team
    ? "Budgets are each machine's own, and are not sent."
    : 'No budget applies. Add one to config.json, such as `{"budgets":{"day":{"usd":50}}}`.'
  return (
    <Card
      title="Budgets"
      span={6}
      empty={budgets.length === 0 && empty}
      note="As they stood when this file was made, whatever the filters."
    >
      <ul class="budgets">
        {budgets.map((budget) => (
          <BudgetBar key={budget} budget={budget} />
        ))}
      </ul>
    </Card>
  )
}

function BudgetBar({
  budget: { scope, key, unit, used, limit, share, tier, isOver, unpricedRequests },
}: {
  budget: Budget
}) {
  const isNear = tier !== null && tier >= 80
  const tone = isOver ? 'bad' : isNear ? 'caution' : unpricedRequests > 0 ? 'neutral' : 'good'
  const words = { bad: 'over', caution: 'near the limit', neutral: 'partly unpriced', good: 'within' }
  return (
    <li>
      <span>
        <b>{scope}</b> <bdi class="faint">{scope === 'session' ? shortId(key) : key}</bdi>
      </span>
      <span class="used">
        {unit === 'usd'
          ? `${cost({ costUsd: used, unpricedRequests })} of ${usd(limit)}`
          : `${integer(used)} of ${integer(limit)} tokens`}{' '}
        <Badge tone={tone}>{`${percent(share)}, ${words[tone]}`}</Badge>
      </span>
      <Meter share={share} tone={tone} />
    </li>
  )
}

function LeftOut({ data: { report, team }, span }: Props & { span?: 6 }) {
  const sentences = [
    ...gapSentences(report),
    ...leverageNotice(report.subscription),
    ...(team?.lacksDetails ? [NOT_SENT] : []),
  ]
  return (
    <Card
      title="What the numbers leave out"
      span={span}
      empty={
        sentences.length === 0 &&
        'Nothing that is known: no request is unpriced or incomplete, and every line could be read.'
      }
    >
      <ul class="sentences">
        {sentences.map((sentence) => (
          <li key={sentence}>
            <Sentence kind="plain" text={sentence} />
          </li>
        ))}
      </ul>
    </Card>
  )
}
