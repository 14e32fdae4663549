import type { SessionTimeline, TimelineRun } from '@interkit/adapters-claude'
import { useState } from 'preact/hooks'
import { compact, cost, count, duration, NO_VALUE, shortId, shortModel } from '../../../print/format.ts'
import type { PageData } from '../data.ts'
import { clockTime, projectNamer } from '../labels.ts'
import { Card, cutNote } from '../parts/card.tsx'
import { amount, COST, text } from '../parts/columns.tsx'
import { Legend, seriesColour } from '../parts/marks.tsx'
import { type Column, Table } from '../parts/table.tsx'
import { FanoutBadge } from './agents.tsx'
import { Timeline } from './timeline.tsx'

const FIRST_ROWS = 5

const RUN_COLUMNS: Column<TimelineRun>[] = [
  text('Agent', ({ agent }) => agent),
  text('Task', ({ description }) => description),
  text('Model', ({ model }) => model && shortModel(model)),
  amount('Time', ({ durationMs }) => durationMs, duration),
  amount('Requests', ({ requests }) => requests),
  amount('Peak context', ({ peakContextTokens }) => peakContextTokens, compact),
  COST,
]

export function Sessions({ data }: { data: PageData }) {
  const { sessions, report, agents } = data
  const [chosen, choose] = useState(sessions.slice(0, FIRST_ROWS).find(ranInParallel) ?? sessions[0])
  if (chosen === undefined) {
    return <Card title="Dearest sessions" empty="No session matches. Each of the dearest ones gets a timeline here." />
  }

  const projectName = projectNamer(data)
  const startOf = ({ stretches }: SessionTimeline) =>
    stretches[0] === undefined ? null : clockTime(stretches[0][0], report.timezone)
  const columns: Column<SessionTimeline>[] = [
    {
      title: 'Session',
      isText: true,
      value: ({ sessionId }) => sessionId,
      cell: (session) => (
        <button type="button" class="choice" aria-pressed={session === chosen} onClick={() => choose(session)}>
          {shortId(session.sessionId)}
        </button>
      ),
    },
    text('Project', ({ project }) => projectName(project)),
    COST,
    { title: 'Started', value: startOf, cell: (session) => startOf(session) ?? NO_VALUE },
    amount('Requests', ({ requests }) => requests),
    amount('Subagents', ({ subagents }) => subagents),
    // Zero means that no run could be timed.
    amount('Most at once', ({ fanout }) => fanout?.parallelism.peakConcurrency || null),
    {
      title: 'Fan-out',
      isText: true,
      value: ({ fanout }) => fanout?.verdict ?? null,
      cell: ({ fanout }) => (fanout === null ? NO_VALUE : <FanoutBadge verdict={fanout.verdict} />),
    },
  ]
  // A type keeps its colour from one session to the next.
  const types = [...agents.rows].sort((a, b) => b.runs - a.runs).map(({ agent }) => agent)
  const colourOf = ({ agentId, agent }: TimelineRun) =>
    agentId === null ? 'var(--main-thread)' : seriesColour(types.indexOf(agent))

  return (
    <>
      <Card title="Dearest sessions" note={`${cutNote(data, 'sessions')}Choose one to see its timeline.`}>
        <Table label="Dearest sessions" rows={sessions} columns={columns} first={FIRST_ROWS} />
      </Card>
      <Card
        title={`Timeline of ${shortId(chosen.sessionId)}, in ${projectName(chosen.project)}`}
        empty={chosen.stretches.length === 0 && 'None of its requests has a date.'}
        note={timelineNote(chosen)}
      >
        <Legend
          entries={[
            ...new Map(chosen.runs.map((run) => [run.agentId === null ? 'main thread' : run.agent, colourOf(run)])),
          ]}
        />
        <Timeline key={chosen.sessionId} session={chosen} timezone={report.timezone} colourOf={colourOf} />
        <details>
          <summary>As a table</summary>
          <Table label="Runs" rows={chosen.runs} columns={RUN_COLUMNS} />
        </details>
      </Card>
    </>
  )
}

function ranInParallel({ fanout }: SessionTimeline): boolean {
  return (fanout?.parallelism.peakConcurrency ?? 0) > 1
}

function timelineNote({ runs, subagents, stretches, costUsd, whole }: SessionTimeline): string {
  return [
    'Bars above one another ran at once.',
    stretches.length > 1 && 'Shaded bands are pauses of over ten minutes, drawn short.',
    whole.costUsd !== costUsd && `This is the whole session, which cost ${cost(whole)}.`,
    runs.length - 1 < subagents && `It shows the ${runs.length - 1} dearest of ${count(subagents, 'subagent')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
