import type { OpenedInterkit } from '@interkit/adapters-claude'
import { InterkitError } from '@interkit/stat-core'
import type { Coverage, Filter } from '@interkit/stat-core/ledger'
import { DEMO_LABEL } from '../command/notices.ts'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { mentionNothingFound, mentionWithheld, withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson, terminalWidth, warn } from '../print/terminal.ts'
import { priceCaveats } from '../wording/gaps.ts'
import { mixNotice } from '../wording/report.ts'
import { agentsView } from './views/agents.ts'
import { fanoutView } from './views/fanout.ts'
import { outcomesView } from './views/outcomes.ts'
import { promptsView } from './views/prompts.ts'
import { sessionView } from './views/session.ts'
import { interspectView, signalView } from './views/signal.ts'
import { toolCallsView, toolsView } from './views/tools.ts'
import { wasteView } from './views/waste.ts'

const LISTED_PROMPTS = 20
const WITH_DETAILS = { showsDetails: true }

/** Syncs, asks the ledger, and prints the answer as JSON or through a view. */
export function show<TReport extends Partial<Coverage> & object>(
  flags: ReportFlags,
  query: (interkit: OpenedInterkit, filter: Filter) => Promise<TReport>,
  view: (report: TReport, width: number) => string[],
  { showsDetails = false } = {},
): Promise<void> {
  return withSyncedInterkit({ ...flags, skipsMetrics: true }, async (interkit, synced) => {
    await mentionNothingFound(interkit, synced)
    const report = await query(interkit, filterOf(flags))
    if (showsDetails) await mentionWithheld(interkit)
    if (flags.json) return printJson(report, flags)
    print([...(flags.demo ? [DEMO_LABEL] : []), ...view(report, terminalWidth())])
    for (const notice of mixNotice({ sources: report.sources ?? [] })) warn(notice)
    const listsItsGaps = 'unpricedModels' in report
    if (!listsItsGaps) for (const caveat of priceCaveats(await interkit.ledger.priceGaps(filterOf(flags)))) warn(caveat)
  })
}

export function session(id: string | undefined, flags: ReportFlags): Promise<void> {
  if (id !== undefined && flags.session !== undefined) {
    throw new InterkitError('INVALID_INPUT', 'Name the session once: as an argument or with --session.')
  }
  return show(
    { ...flags, session: id ?? flags.session },
    ({ ledger }, filter) => ledger.session(filter),
    sessionView,
    WITH_DETAILS,
  )
}

export function agents(flags: ReportFlags & { byModel?: boolean }): Promise<void> {
  return show(
    flags,
    ({ ledger }, filter) => ledger.agents({ ...filter, byModel: flags.byModel }),
    agentsView,
    WITH_DETAILS,
  )
}

export function fanout(flags: ReportFlags): Promise<void> {
  return show(flags, ({ ledger }, filter) => ledger.fanout(filter), fanoutView)
}

export function tools(flags: ReportFlags & { calls?: boolean }): Promise<void> {
  if (!flags.calls) return show(flags, ({ ledger }, filter) => ledger.tools(filter), toolsView)
  return show(
    flags,
    async ({ ledger }, filter) => ({ ...(await ledger.tools(filter)), calls: await ledger.toolCalls(filter) }),
    toolCallsView,
    WITH_DETAILS,
  )
}

export function waste(flags: ReportFlags & { all?: boolean }): Promise<void> {
  return show(
    flags,
    ({ ledger }, filter) => ledger.waste({ ...filter, allCases: flags.all }),
    (report, width) => wasteView(report, flags.timezone, width),
    WITH_DETAILS,
  )
}

export function prompts(flags: ReportFlags & { limit?: number }): Promise<void> {
  const { limit = flags.json ? undefined : LISTED_PROMPTS } = flags
  return show(flags, ({ ledger }, filter) => ledger.prompts({ ...filter, limit }), promptsView)
}

export function outcomes(flags: ReportFlags & { repo?: string }): Promise<void> {
  return show(flags, (interkit, filter) => interkit.outcomes({ ...filter, repo: flags.repo }), outcomesView)
}

export function signal(flags: ReportFlags & { interspect?: boolean }): Promise<void> {
  if (!flags.interspect) return show(flags, ({ ledger }, filter) => ledger.signal(filter), signalView)
  return show(flags, (interkit, filter) => interkit.sendSignalToInterspect(filter), interspectView)
}
