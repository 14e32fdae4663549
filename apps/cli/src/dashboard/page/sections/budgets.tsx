import type { Budget } from '@interkit/stat-core'
import { cost, integer, percent, shortId, usd } from '../../../print/format.ts'
import { budgetName } from '../../../wording/budgets.ts'
import type { PageData } from '../data.ts'
import { Card } from '../parts/card.tsx'
import { Badge, Meter } from '../parts/marks.tsx'

export function Budgets({ data: { budgets } }: { data: PageData }) {
  return (
    <Card title="Budgets" span={6} note="As they stood when this file was made, whatever the filters.">
      <ul class="budgets">
        {budgets.map((budget) => (
          <BudgetBar key={budget} budget={budget} />
        ))}
      </ul>
    </Card>
  )
}

function BudgetBar({
  budget: { scope, key, unit, used, limit, share, tier, isOver, unpricedRequests, only },
}: {
  budget: Budget
}) {
  const isNear = tier !== null && tier >= 80
  const tone = isOver ? 'bad' : isNear ? 'caution' : unpricedRequests > 0 ? 'neutral' : 'good'
  const words = { bad: 'over', caution: 'near the limit', neutral: 'partly unpriced', good: 'within' }
  return (
    <li>
      <span>
        <b>{budgetName({ scope, only })}</b> <bdi class="faint">{scope === 'session' ? shortId(key) : key}</bdi>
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
