import type { SessionDetail, SessionTimeline } from '@interkit/adapters-claude'
import { sumMeasures, toUsage } from '@interkit/stat-core/internal/measures'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import { compact, cost, count, shortId, shortModel, usd } from '../../../print/format.ts'
import { carriedName, PROMPT_REASONS } from '../../../wording/session.ts'
import { clockTime } from '../labels.ts'
import { Card, Sentence } from '../parts/card.tsx'
import { amount, COST, minor, text, words } from '../parts/columns.tsx'
import { type Column, Table } from '../parts/table.tsx'
import { missingSubagentsOf, type Run, runsIn } from '../slice.ts'
import type { View } from '../view.ts'
import { FanoutBadge } from './agents.tsx'
import { Timeline } from './timeline.tsx'

type Prompt = SessionDetail['prompts'][number]

const FIRST_ROWS = 6

const RUN_COLUMNS: Column<Run>[] = [
  text('Agent', ({ agent }) => agent),
  words('Task', ({ description }) => description),
  minor(text('Model', ({ model }) => model && shortModel(model))),
  minor(amount('Requests', ({ requests }) => requests)),
  COST,
]

const CARRIED_COLUMNS: Column<SessionDetail['carried'][number]>[] = [
  text('Part', carriedName),
  amount('Tokens', ({ tokens }) => tokens, compact),
  amount('Cost', ({ costUsd }) => costUsd, usd),
]

export function SessionPanel({ view, sessionId }: { view: View; sessionId: string }) {
  const { data, choice, allRows, projectName } = view
  const { explorer, report } = data
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (choice.session === undefined) return
    heading.current?.focus({ preventScroll: true })
    heading.current?.scrollIntoView()
  }, [choice.session])

  const own = allRows.filter(({ session }) => session === sessionId)
  const totals = toUsage(sumMeasures(own))
  const runs = runsIn(own, explorer.cube)
  const missing = missingSubagentsOf(explorer.cube).get(sessionId) ?? 0
  const detail = explorer.details.find((one) => one.sessionId === sessionId)
  const timeline = [...data.sessions, ...explorer.timelines].find((one) => one.sessionId === sessionId)
  // Drawing it again would make every change of the choice slow.
  const drawing = useMemo(
    () => timeline && <Timeline session={timeline} timezone={report.timezone} />,
    [timeline, report],
  )
  const command = data.anonymized ? '' : ` \`interkit session ${shortId(sessionId)}\` has all of it.`
  const lacking =
    !detail && `This file has such details for the ${count(explorer.details.length, 'dearest session')}.${command}`
  const prompts = detail?.prompts ?? []
  const promptColumns: Column<Prompt>[] = [
    text('When', ({ at }) => at && clockTime(Date.parse(at), report.timezone)),
    ...(prompts.some((prompt) => prompt.text) ? [words<Prompt>('Prompt', (prompt) => prompt.text)] : []),
    minor(words('Why', ({ reasons }) => reasons.map((reason) => PROMPT_REASONS[reason]).join(', ') || null)),
    minor(amount('Requests', ({ requests }) => requests)),
    minor(amount('Context', ({ contextTokens }) => contextTokens, compact)),
    COST,
  ]
  return (
    <>
      <h3 class="panel" ref={heading} tabIndex={-1}>
        Session {shortId(sessionId)}, in {projectName(own.at(-1)?.project ?? null)}
        <span class="faint">
          {' '}
          {cost(totals)} for {count(totals.requests, 'request')} in this file
        </span>
      </h3>
      <Card
        title="Its prompts"
        span={7}
        empty={lacking || (prompts.length === 0 && 'No prompt of it is known.')}
        note={[
          (detail?.promptCount ?? 0) > prompts.length && `The ${prompts.length} dearest of ${detail?.promptCount}.`,
          !data.anonymized &&
            prompts.every((prompt) => !prompt.text) &&
            '`interkit dashboard --prompts` adds the words of the dearest.',
        ]
          .filter(Boolean)
          .join(' ')}
      >
        <Table label="Its prompts" rows={prompts} columns={promptColumns} first={FIRST_ROWS} />
      </Card>
      <Card
        title="What filled its context"
        span={5}
        empty={lacking || (detail?.carried.length === 0 && 'None of its requests has a price.')}
        note="The largest parts, and what it cost to send each with request after request."
      >
        <Table label="What filled its context" rows={detail?.carried ?? []} columns={CARRIED_COLUMNS} />
      </Card>
      <Card
        title="Its agents"
        note={timeline ? timelineNote(timeline) : `Only the dearest sessions have a timeline here.${command}`}
      >
        {timeline?.fanout && (
          <p class="aside">
            <FanoutBadge verdict={timeline.fanout.verdict} />
          </p>
        )}
        {timeline && timeline.stretches.length > 0 && drawing}
        {runs.length > 0 && <Table label="Its agents" rows={runs} columns={RUN_COLUMNS} first={FIRST_ROWS} />}
        {runs.length + missing === 0 && <Sentence kind="plain" text="No subagent of it has a request in this file." />}
        {missing > 0 && (
          <Sentence
            kind="plain"
            text={`It started ${count(missing, 'subagent')} with no transcript, whose cost is not counted.`}
          />
        )}
      </Card>
    </>
  )
}

function timelineNote({ runs, subagents, stretches, costUsd, whole }: SessionTimeline): string {
  return [
    subagents > 1 && 'Bars above one another ran at once.',
    stretches.length > 1 && 'Shaded bands are pauses of over ten minutes, drawn short.',
    whole.costUsd !== costUsd && `This is the whole session, which cost ${cost(whole)}.`,
    runs.length - 1 < subagents && `It shows the ${runs.length - 1} dearest of ${count(subagents, 'subagent')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
