import type { LiveView } from '@interkit/adapters-claude'
import type { Budget } from '@interkit/stat-core'
import type { PlanLimit, RunningAgent, RunningSession } from '@interkit/stat-core/ledger'
import {
  compact,
  cost,
  count,
  integer,
  localTime,
  NO_VALUE,
  percent,
  shortId,
  shortModel,
  shortNames,
  usd,
} from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { type Column, table } from '../print/table.ts'
import { bad, bold, caution, dim } from '../print/terminal.ts'
import { wrap } from '../print/text.ts'
import { budgetName } from '../wording/budgets.ts'

interface Row {
  name: string
  source?: string
  agent: RunningAgent | undefined
  spent: RunningAgent | RunningSession
  burn?: number | null
}

const NEARLY_USED = 0.8
/** A narrower terminal needs its lines for the sessions. */
const ROOMY = 80
/** An empty line, the table's heading and the footer. */
const FRAME_LINES = 3
const LEAST_ROWS = 3

/** With a height, it is a screen, whose last line says how to leave. */
export function liveView(view: LiveView, width: number, height = Number.POSITIVE_INFINITY): string[] {
  const { today, burnUsdPerHour: burn, sessions } = view
  const lines = (text: string, style = (line: string) => line) => wrap(plain(text), width, 2).map(style)
  const title = lines(
    `Today ${cost(today)} in ${count(today.requests, 'request')} · ${burn === null ? 'idle' : `burning ${usd(burn)} an hour`}`,
    bold,
  )
  const rows = rowsOf(sessions)
  const notices = noticesOf(view, width).map(({ text, share, style }) => ({ share, lines: lines(text, style) }))

  // A short screen keeps some rows, and then the notices of what is most used.
  let room = height - title.length - FRAME_LINES - Math.min(rows.length, LEAST_ROWS)
  const kept = notices
    .toSorted((a, b) => b.share - a.share)
    .filter((notice) => {
      room -= notice.lines.length
      return room >= 0
    })
  const head = [...title, ...notices.flatMap((notice) => (kept.includes(notice) ? notice.lines : []))]
  const shown = rows.slice(0, Math.max(1, height - head.length - FRAME_LINES))
  const body =
    rows.length === 0
      ? lines('No session has made a request in the last hour.')
      : table(columns(Date.parse(view.at)), shown, { width })
  const hidden = rows.length - shown.length + notices.length - kept.length
  const footer = dim(`${hidden > 0 ? `${count(hidden, 'more row')} · ` : ''}q quits`)
  return [...head, '', ...body, ...(Number.isFinite(height) ? [footer] : [])]
}

function noticesOf(view: LiveView, width: number) {
  const { budgets, limits, sessions, sourcesLeftOut } = view
  const meter = (text: string, share: number) => ({
    text,
    share,
    style: share >= 1 ? bad : share >= NEARLY_USED ? caution : undefined,
  })
  const hints = [
    sourcesLeftOut.length > 0 && `Overall budgets leave out ${sourcesLeftOut.join(', ')}: see \`interkit budget\`.`,
    limits.length === 0 &&
      sessions.length > 0 &&
      width >= ROOMY &&
      "No plan limits have been reported. Claude Code's come through `interkit claude install --statusline`.",
  ]
  return [
    ...budgets.map((budget) => meter(budgetLine(budget), budget.share)),
    ...limits.map((limit) =>
      meter(limitLine(limit, view), Math.max(limit.usedPercent / 100, limit.estimatedFullAt ? NEARLY_USED : 0)),
    ),
    ...hints.flatMap((text) => (text === false ? [] : { text, share: -1, style: dim })),
  ]
}

function budgetLine(budget: Budget): string {
  const { unit, used, limit, share, unpricedRequests } = budget
  const amounts =
    unit === 'usd'
      ? `${cost({ costUsd: used, unpricedRequests })} of ${usd(limit)}`
      : `${integer(used)} of ${integer(limit)} tokens`
  return `Budget (${budgetName(budget)}): ${amounts}, ${percent(share)}`
}

function limitLine(limit: PlanLimit, { at, timezone }: LiveView): string {
  const { source, name, windowMinutes, usedPercent, resetsAt, estimatedFullAt } = limit
  const now = Date.parse(at)
  const when = (time: string) => {
    const left = Date.parse(time) - now
    return `${localTime(time, timezone).slice(left < 86_400_000 ? -5 : 5)} (in ${roughly(left)})`
  }
  const age = now - Date.parse(limit.at)
  return [
    `${name === source ? source : `${source} ${name}`} ${roughly(windowMinutes * 60_000)} limit: ${Math.round(usedPercent)}%${age > 15 * 60_000 ? ` as of ${roughly(age)} ago` : ''}`,
    `resets ${when(resetsAt)}`,
    ...(estimatedFullAt === null ? [] : [`at this pace, full at an estimated ${when(estimatedFullAt)}`]),
  ].join(', ')
}

function roughly(milliseconds: number): string {
  const minutes = Math.max(1, Math.round(milliseconds / 60_000))
  const parts =
    minutes >= 1440
      ? [`${Math.floor(minutes / 1440)}d`, `${Math.floor(minutes / 60) % 24}h`]
      : [`${Math.floor(minutes / 60)}h`, `${minutes % 60}m`]
  return parts.filter((part) => !part.startsWith('0')).join(' ')
}

function rowsOf(sessions: RunningSession[]): Row[] {
  const nameOf = shortNames(sessions.map(({ project }) => project))
  return sessions.flatMap((session): Row[] => {
    const { sessionId, project, title, source, agents, burnUsdPerHour: burn } = session
    const main = agents.find(({ agent }) => agent === 'main')
    const name = `${nameOf(project)} ${shortId(sessionId)}${title ? ` · ${title}` : ''}`
    return [
      { name, source, agent: main, spent: session, burn },
      ...agents
        .filter((agent) => agent !== main)
        .map((agent) => ({
          name: `└ ${agent.agent}${agent.description ? ` · ${agent.description}` : ''}`,
          agent,
          spent: agent,
        })),
    ]
  })
}

function columns(now: number): Column<Row>[] {
  function warmth(coldAt: string | null | undefined): string {
    if (!coldAt) return NO_VALUE
    return Date.parse(coldAt) <= now ? 'cold' : `warm ${roughly(Date.parse(coldAt) - now)}`
  }
  const idle = (since: string) => (now - Date.parse(since) < 60_000 ? 'now' : `${roughly(now - Date.parse(since))} ago`)
  return [
    { title: 'Session', cell: ({ name }) => name, isText: true },
    { title: 'Source', cell: ({ source }) => source ?? '', isText: true, isWhole: true, dropOrder: 6 },
    { title: 'Model', cell: ({ agent }) => shortModel(agent?.model ?? ''), isText: true, dropOrder: 5 },
    { title: 'Last', cell: ({ spent }) => idle(spent.lastRequestAt), dropOrder: 4 },
    {
      title: 'Context',
      cell: ({ agent }) => (agent?.contextTokens ? compact(agent.contextTokens) : NO_VALUE),
      dropOrder: 1,
    },
    { title: 'Cache', cell: ({ agent }) => warmth(agent?.cacheColdAt), dropOrder: 2 },
    { title: 'Per hour', cell: ({ burn }) => (burn === undefined ? '' : usd(burn)), dropOrder: 3 },
    { title: 'Cost', cell: ({ spent }) => cost(spent) },
  ]
}
