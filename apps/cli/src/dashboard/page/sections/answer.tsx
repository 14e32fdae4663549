// What was spent, what it bought, and what would save most.

import { cacheHitRatioOf, sumMeasures, toUsage } from '@interkit/stat-core/internal/measures'
import { useState } from 'preact/hooks'
import { cost, count, percent, times, usd } from '../../../print/format.ts'
import { Card, Sentence } from '../parts/card.tsx'
import { amount, COST } from '../parts/columns.tsx'
import { picks } from '../parts/links.tsx'
import { Badge, Figure } from '../parts/marks.tsx'
import { Table } from '../parts/table.tsx'
import { WholeFile } from '../parts/whole-file.tsx'
import { type Group, groupsBy } from '../slice.ts'
import type { View } from '../view.ts'
import { Days } from './days.tsx'

const FIRST_ROWS = 5

export function Answer({ view }: { view: View }) {
  return (
    <>
      <Headline view={view} />
      <Days view={view} />
      <Bought view={view} />
      <Savings view={view} />
    </>
  )
}

function Headline({ view: { rows, data, isNarrowed } }: { view: View }) {
  const { subscription, projectedMonthUsd, days, sessions: allSessions } = data.report
  const totals = toUsage(sumMeasures(rows))
  const subagents = toUsage(sumMeasures(rows.filter(({ agent }) => agent !== 'main')))
  const sessions = new Set(rows.map(({ session }) => session))
  const inSessions = !isNarrowed
    ? count(allSessions, 'session')
    : sessions.has(null)
      ? `over ${count(sessions.size - 1, 'session')}`
      : count(sessions.size, 'session')
  const hasPace = !isNarrowed && totals.costUsd > 0 && projectedMonthUsd !== null
  return (
    <dl class="figures" aria-live="polite">
      <Figure name="Cost at API prices" value={cost(totals)}>
        {count(totals.requests, 'request')} in {inSessions}
        {totals.incompleteRequests > 0 && '; a lower bound'}
      </Figure>
      {hasPace && (
        <Figure name="A month at this pace" value={cost({ ...totals, costUsd: projectedMonthUsd })}>
          from the mean of {count(days.length, 'day')}, idle or not
        </Figure>
      )}
      {hasPace && subscription && (
        <Figure
          name="Subscription leverage"
          value={times(subscription.leverage) + (subscription.unpricedRequests > 0 ? '+' : '')}
        >
          a fee of {usd(subscription.proratedUsd)} for these days
        </Figure>
      )}
      <Figure name="Subagents" value={cost(subagents)}>
        {subagents.costUsd > 0 &&
          `${percent(subagents.costUsd / totals.costUsd)} of the ${totals.unpricedRequests > 0 ? 'priced ' : ''}cost`}
      </Figure>
      <Figure name="Cache hits" value={percent(cacheHitRatioOf(totals))}>
        of all prompt tokens
      </Figure>
    </dl>
  )
}

function Bought({ view }: { view: View }) {
  const groups = groupsBy(view.rows, 'pr')
  const [linked, rest] = [groups.filter(({ key }) => key !== null), groups.find(({ key }) => key === null)]
  const more = '`interkit outcomes` asks git which branches were merged.'
  return (
    <Card
      title="What it bought"
      span={5}
      empty={linked.length === 0 && `No session here is linked to a pull request. ${more}`}
      note={`${rest ? `${cost(rest)} belongs to no pull request. ` : ''}${more}`}
    >
      <p>
        <b>{count(linked.length, 'pull request')}</b>, for{' '}
        {cost(toUsage(sumMeasures(linked.flatMap(({ rows }) => rows))))}
      </p>
      <Table<Group>
        label="Pull requests"
        rows={linked}
        first={FIRST_ROWS}
        columns={[
          picks(view, 'Pull request', 'pr', ({ key }) => key),
          amount('Sessions', ({ rows }) => new Set(rows.map(({ session }) => session)).size),
          COST,
        ]}
      />
    </Card>
  )
}

function Savings({ view }: { view: View }) {
  const { levers, combinationsUsd = [], actualUsd } = view.data.explorer.whatif
  const [bits, setBits] = useState(2 ** levers.length - 1)
  const savedUsd = combinationsUsd[bits] ?? 0
  return (
    <Card
      title="What would save most"
      span={7}
      empty={levers.length === 0 && 'No change of cache, compaction or model would have saved 1%.'}
    >
      <WholeFile view={view} command="whatif">
        <p class="saving" aria-live="polite">
          <b>{usd(Math.abs(savedUsd))}</b> {savedUsd < 0 ? 'more' : 'less'} ({percent(Math.abs(savedUsd) / actualUsd)}):
          in all {usd(actualUsd - savedUsd)}
        </p>
        <ul class="levers">
          {levers.map(({ title, aloneUsd, mayAffectQuality, assumptions, setting }, index) => (
            <li key={title}>
              <label>
                <input
                  type="checkbox"
                  checked={(bits & (1 << index)) !== 0}
                  onChange={() => setBits(bits ^ (1 << index))}
                />
                {title}
              </label>
              <span class="faint">{usd(aloneUsd)} alone</span>
              <details>
                <summary>
                  <Badge tone={mayAffectQuality ? 'caution' : 'good'}>
                    {mayAffectQuality ? 'may affect quality' : 'the same work'}
                  </Badge>{' '}
                  How
                </summary>
                <p>{assumptions.join(' ')}</p>
                {setting && (
                  <Sentence kind="plain" text={`In Claude Code's settings.json: \`${JSON.stringify(setting)}\``} />
                )}
              </details>
            </li>
          ))}
        </ul>
        <Sentence
          kind="note"
          text="A prediction, from a replay of these requests. `interkit whatif adopt` notes a change, to check it later."
        />
      </WholeFile>
    </Card>
  )
}
