import type { ReportFlags } from '../command/options.ts'
import { show } from '../cost/explain.ts'
import { interspectView, signalView } from './view.ts'

export async function signal(flags: ReportFlags & { interspect?: boolean }): Promise<void> {
  if (!flags.interspect) return show(flags, ({ ledger }, filter) => ledger.signal(filter), signalView)
  return show(flags, (interkit, filter) => interkit.sendSignalToInterspect(filter), interspectView)
}
