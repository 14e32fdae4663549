import { type Requirement, readMetricsFile } from '@interkit/track-core/store'
import { CHECK_FAILED } from '../command/exit-codes.ts'
import { DEMO_LABEL, nothingToCheck } from '../command/notices.ts'
import { filterOf, type JsonFlag, type ReportFlags } from '../command/options.ts'
import { mentionWarnings, mentionWithheld, withInterkit, withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson, warn } from '../print/terminal.ts'
import { failureNotice } from '../wording/metrics.ts'

interface TaskFlags extends ReportFlags {
  task?: string
  k?: number
}

async function show(
  result: object,
  flags: Pick<ReportFlags, 'json' | 'demo'>,
  view: () => Promise<string[]>,
): Promise<void> {
  if (flags.json) printJson(result, flags)
  else print([...(flags.demo ? [DEMO_LABEL, ''] : []), ...(await view())])
}

export async function define(file: string, flags: JsonFlag): Promise<void> {
  const definitions = await readMetricsFile(file)
  const metrics = await withInterkit({}, async ({ track, ledger }) => {
    const defined = await track.define(definitions)
    // So that `record` and `readVerdict` know the bounds at once. No transcript is read for that.
    await ledger.sync({ folders: [] })
    return defined
  })
  for (const { name, warning } of metrics) if (warning !== null) warn(`${name}: ${warning}`)
  await show({ metrics }, flags, async () => (await import('./views/upkeep.ts')).definedView(metrics))
}

export function status(
  flags: ReportFlags & Requirement & { feature?: string; check?: boolean; together?: boolean },
): Promise<void> {
  const { feature, together, require, allowApproximate } = flags
  return withSyncedInterkit(flags, async (interkit) => {
    const result = await interkit.track.status({ ...filterOf(flags), feature, together, require, allowApproximate })
    if (flags.check) {
      // These are made of transcripts and prices.
      if (result.metrics.some(({ definition }) => definition?.plugin === 'interkit')) await mentionWarnings(interkit)
      if (result.passed && result.problem !== null) throw nothingToCheck(result.problem)
      if (result.passed && result.metrics.every(({ target }) => target === null))
        warn('No metric has a target, so this check can fail only on a regression.')
    }
    if (flags.check && !result.passed) process.exitCode = CHECK_FAILED
    await show(result, flags, async () => (await import('./views/status.ts')).statusView(result, flags))
    if (flags.check) for (const failure of result.failures) warn(failureNotice(failure))
  })
}

export function metric(name: string, flags: TaskFlags & { limit?: number }): Promise<void> {
  const { task, k, limit } = flags
  return withSyncedInterkit(flags, async (interkit) => {
    await mentionWithheld(interkit)
    const result = await interkit.track.metric(name, { ...filterOf(flags), task, k, limit })
    await show(result, flags, async () => (await import('./views/metric.ts')).metricView(result, flags))
  })
}

export function compare(
  name: string,
  flags: TaskFlags & { at?: string; by?: string; against?: string; paired?: boolean; check?: boolean },
): Promise<void> {
  const { task, k, at, by, against, paired } = flags
  return withSyncedInterkit(flags, async (interkit) => {
    await mentionWithheld(interkit)
    const result = await interkit.track.compare(name, { ...filterOf(flags), task, k, at, by, against, paired })
    if (flags.check && result.passed && result.problem !== null) throw nothingToCheck(result.problem)
    if (flags.check && !result.passed) process.exitCode = CHECK_FAILED
    await show(result, flags, async () => (await import('./views/compare.ts')).compareView(result, flags))
  })
}

export function snapshot(flags: JsonFlag): Promise<void> {
  return withSyncedInterkit({ stores: true }, async ({ track }) => {
    const baselines = await track.snapshotBaselines()
    await show({ baselines }, flags, async () => (await import('./views/upkeep.ts')).snapshotView(baselines))
  })
}
