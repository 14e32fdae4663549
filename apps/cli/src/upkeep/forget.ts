import type { ChosenSession, ForgetResult } from '@interkit/stat-core/ledger'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { cost, count, integer, localTime, NO_VALUE, shortId } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { type Column, table } from '../print/table.ts'
import { terminalWidth } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { countLines, modulesNamed } from '../wording/history.ts'

const MOST_LISTED = 20

export function forget(flags: ReportFlags & { yes?: boolean }): Promise<void> {
  return withInterkit({}, async (interkit) => {
    const result = await interkit.forget({ ...filterOf(flags), dryRun: !flags.yes })
    printResult(result, () => view(result, flags.timezone ?? interkit.config.timezone), flags)
  })
}

function view(result: ForgetResult, timezone: string | undefined): string[] {
  const { dryRun, removed, sessions, partlySelected } = result
  const say = (text: string) => ['', ...paragraph(text, terminalWidth())]
  const counts = countLines(removed)
  const staying = `Not removed: ${count(partlySelected.length, 'session')} with requests both inside and outside the filter. Only whole sessions are forgotten, so name one with --session alone.`
  const stays = partlySelected.length === 0 ? [] : [...say(staying), '', ...sessionTable(partlySelected, timezone)]
  if (counts.length === 0) return ['Nothing to forget: no whole session or other record matches.', ...stays]
  return [
    `${dryRun ? 'Would remove' : 'Removed'}${removed.requests > 0 ? ` this work (${cost(spentIn(sessions))})` : ''}:`,
    ...counts,
    ...(sessions.length === 0 ? [] : ['', ...sessionTable(sessions, timezone)]),
    ...stays,
    ...consequences(result).flatMap(say),
  ]
}

function spentIn(sessions: ChosenSession[]) {
  const sum = (key: 'costUsd' | 'unpricedRequests') => sessions.reduce((total, session) => total + session[key], 0)
  return { costUsd: sum('costUsd'), unpricedRequests: sum('unpricedRequests') }
}

function consequences({ dryRun, forks, modulesLeftOut, hasPushed }: ForgetResult): string[] {
  return [
    forks.length > 0 &&
      `${count(forks.length, 'fork')} of this work ${forks.length === 1 ? 'keeps its' : 'keep their'} own requests, but can no longer show unattributed cost.`,
    modulesLeftOut.length > 0 &&
      `Not removed: The data of the ${modulesNamed(modulesLeftOut)}, which this ledger has no way to forget.`,
    hasPushed
      ? "This ledger has been pushed to a team's database, which keeps what it was sent. interkit cannot remove it there."
      : "A team's database is never changed by this, and this ledger has been pushed to none.",
    "The agent's own transcripts stay on disk, but no sync or merge brings this back.",
    dryRun
      ? 'Nothing has been removed yet. Add --yes to remove it for good. That also replaces all older backups, and any ledger that a restore set aside, with a new backup.'
      : 'All older backups were replaced with a new one.',
  ].filter((line) => line !== false)
}

function sessionTable(sessions: ChosenSession[], timezone: string | undefined): string[] {
  const columns: Column<ChosenSession>[] = [
    { title: 'Session', cell: ({ id }) => shortId(id), isText: true },
    { title: 'Started', cell: ({ at }) => (at === null ? NO_VALUE : localTime(at, timezone)), isText: true },
    { title: 'Project', cell: ({ project }) => project ?? NO_VALUE, isText: true },
    { title: 'Requests', cell: ({ requests }) => integer(requests) },
    { title: 'Cost', cell: cost },
  ]
  const more = sessions.length - MOST_LISTED
  const projects = [...new Set(sessions.map(({ project }) => project ?? NO_VALUE))].sort()
  const rest = [
    `And ${integer(more)} earlier, which --json lists. Together they are of ${count(projects.length, 'project')}:`,
    ...projects.map((project) => `  ${plain(project)}`),
  ]
  return [...table(columns, sessions.slice(-MOST_LISTED), { width: terminalWidth() }), ...(more > 0 ? rest : [])]
}
