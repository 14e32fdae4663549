import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { countDistinct, ratio, tabulate } from '../figures.ts'
import type { ToolEvent } from './load.ts'

type Events = readonly ToolEvent[]

const TOOL_RANGES = ['0-9', '10-19', '20-29', '30-39']

const failed = (events: Events) => events.filter(({ outcome }) => outcome === 'failure')
const toolsIn = (events: Events) => countDistinct(events, (event) => event.tool_name)
const importedIn = (events: Events) => ({ imported_events: events.filter(({ imported }) => imported).length })

function failuresIn(events: Events) {
  const failures = failed(events)
  const categories = new Set(failures.flatMap((event) => event.failure_category ?? []))
  return {
    failures: failures.length,
    failure_pct: ratio(100 * failures.length, events.length, 1),
    categories: [...categories].sort().join(',') || null,
  }
}

function worstFirst<TRow extends { failures: number }>(rows: TRow[], limit: number): TRow[] {
  return rows
    .filter(({ failures }) => failures > 0)
    .sort((a, b) => b.failures - a.failures)
    .slice(0, limit)
}

export function summary(events: Events) {
  return tabulate(
    failed(events),
    (event) => ({ category: event.failure_category ?? 'uncategorized', outcome: event.outcome }),
    (group) => ({ count: group.length, ...importedIn(group) }),
  ).sort((a, b) => b.count - a.count)
}

export function byTool(events: Events, limit: number) {
  const rows = tabulate(
    events,
    ({ tool_name }) => ({ tool_name }),
    (group) => ({ total_calls: group.length, ...failuresIn(group), ...importedIn(group) }),
  )
  return worstFirst(rows, limit)
}

export function bySession(events: Events, limit: number) {
  const rows = tabulate(
    events,
    ({ session_id }) => ({ session_id }),
    (group) => {
      const first = group[0] as ToolEvent
      return {
        total_events: group.length,
        unique_tools: toolsIn(group),
        ...failuresIn(group),
        first_event: first.timestamp,
        bead_id: first.bead_id,
        ...importedIn(group),
      }
    },
  )
  return worstFirst(rows, limit)
}

export function scaleCorrelation(events: Events) {
  return tabulate(
    [...groupBy(events, (event) => event.session_id).values()],
    (session) => ({ tool_range: TOOL_RANGES[Math.floor(toolsIn(session) / 10)] ?? '40+' }),
    (sessions) => {
      const all = sessions.flat()
      return {
        sessions: sessions.length,
        total_events: all.length,
        total_failures: failed(all).length,
        failure_pct: ratio(100 * failed(all).length, all.length, 2),
        avg_unique_tools: ratio(sumOf(sessions, toolsIn), sessions.length, 1),
        ...importedIn(all),
      }
    },
  )
}

export function recent(events: Events, limit: number) {
  return failed(events)
    .sort((a, b) => compareText(b.timestamp, a.timestamp) || b.seq - a.seq)
    .slice(0, limit)
    .map(({ tool_input_summary, retry_of_seq, phase, ...shown }) => shown)
}
