import { sumMeasures, toUsage, toUsd } from '@interkit/stat-core/internal/measures'
import { compact } from '../../../print/format.ts'
import { gapSentences } from '../../../wording/gaps.ts'
import { leverageNotice, NOT_SENT, TOKEN_KINDS } from '../../../wording/report.ts'
import { type Choosable, LABELS } from '../choice.ts'
import type { PageData } from '../data.ts'
import { Card, Sentence } from '../parts/card.tsx'
import { amount, COST, shareOf, text } from '../parts/columns.tsx'
import { picks } from '../parts/links.tsx'
import { Table } from '../parts/table.tsx'
import { type Group, groupsBy } from '../slice.ts'
import type { View } from '../view.ts'
import { Budgets } from './budgets.tsx'

const FIRST_ROWS = 6
const TITLES: [Choosable, string][] = [
  ['project', 'Projects'],
  ['model', 'Models'],
  ['branch', 'Branches'],
  ['agent', 'Main threads and subagents'],
]
/** These are shown only where there is something to tell apart. */
const OPTIONAL_TITLES: [Choosable, string][] = [
  ['source', 'Sources'],
  ['bead', 'Beads'],
  ['user', 'Users'],
  ['machine', 'Machines'],
]

export function Breakdowns({ view }: { view: View }) {
  const { data, rows } = view
  const sums = sumMeasures(rows)
  const { costUsd, unpricedRequests } = toUsage(sums)
  const titles = [...TITLES, ...OPTIONAL_TITLES.filter(([kind]) => data.explorer.cube.labels[kind].length > 1)]
  const kinds = [
    ...(['cacheRead', 'cacheWrite1h', 'cacheWrite5m', 'output', 'input'] as const).map((key) => ({
      key,
      quantity: sums[`${key}Tokens`],
    })),
    { key: 'webSearch' as const, quantity: sums.webSearches },
  ]
    .filter(({ quantity }) => quantity > 0)
    .map((kind) => ({ ...kind, costUsd: toUsd(sums[`${kind.key}Cost`]), unpricedRequests }))
  const empty = rows.length === 0 && 'No request matches this choice.'
  return (
    <>
      {titles.map(([kind, title]) => (
        <Card key={kind} title={title} span={6} empty={empty}>
          <Table<Group>
            label={title}
            rows={groupsBy(rows, kind)}
            first={FIRST_ROWS}
            columns={[picks(view, LABELS[kind], kind, ({ key }) => key), COST, shareOf(costUsd)]}
          />
        </Card>
      ))}
      <Card title="Token kinds" span={6} empty={empty}>
        <Table<(typeof kinds)[number]>
          label="Token kinds"
          rows={kinds}
          columns={[
            text('Kind', ({ key }) => TOKEN_KINDS[key]),
            amount('Count', ({ quantity }) => quantity, compact),
            COST,
            shareOf(costUsd),
          ]}
        />
      </Card>
      {data.budgets.length > 0 && <Budgets data={data} />}
      <LeftOut data={data} />
    </>
  )
}

function LeftOut({ data: { report, team } }: { data: PageData }) {
  const sentences = [
    ...gapSentences(report),
    ...leverageNotice(report.subscription),
    ...(team?.lacksDetails ? [NOT_SENT] : []),
  ]
  return (
    <Card
      title="What this file leaves out"
      span={6}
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
