import { MINUTE } from '../../time/calendar.ts'
import type { FanoutMeasures } from './measures.ts'

/** Delegating pays by saving time at a bearable cost, or by costing less than the estimate for inline work. */
export type FanoutVerdict = 'pays-through-parallelism' | 'pays-through-isolation' | 'better-inline' | 'too-little-data'

const PARALLEL_FROM = 1.5
const WORTHWHILE_SAVING = MINUTE
const MOST_FOR_SPEED = 2
const MOST_CONCURRENT_WRITES = 0.25
/** The inline figure is an estimate, so a narrower lead proves nothing. */
const CLEAR_LEAD = 1.1

/** One agent is the default, so fan-out that shows no clear gain is better inline. */
export function judgeFanout(
  { parallelism, independence, isolation, runs }: FanoutMeasures,
  fewestRuns: number,
): { verdict: FanoutVerdict; reasons: string[] } {
  const relativeCost = isolation.timesInline
  if (isolation.runs < fewestRuns || isolation.runs < runs / 2 || relativeCost === null) {
    const reason = `${isolation.runs} of ${runs} runs can be compared with inline work; a verdict needs ${fewestRuns}, and half of them.`
    return { verdict: 'too-little-data', reasons: [runs === 0 ? 'No subagent ran.' : reason] }
  }

  const ratio = parallelism.ratio ?? 1
  const isParallel = ratio >= PARALLEL_FROM && parallelism.timeSavedMs >= WORTHWHILE_SAVING
  const collides = independence.concurrentWrites > independence.filesWritten * MOST_CONCURRENT_WRITES
  const isCheaper = relativeCost * CLEAR_LEAD <= 1

  const reasons = [
    `Delegating cost ${relativeCost.toFixed(2)} times the estimate for inline work.`,
    parallelism.timeSavedMs === 0
      ? 'The runs never overlapped.'
      : `On average ${ratio.toFixed(1)} ran at once, saving ${inWords(parallelism.timeSavedMs)}.`,
  ]
  const onOwnModel = isolation.costUsd / isolation.estimatedInlineOnOwnModelUsd
  if (isCheaper && onOwnModel > relativeCost * CLEAR_LEAD) {
    const share = onOwnModel >= 1 ? 'All' : 'Some'
    reasons.push(
      `${share} of the saving in cost is the cheaper model: against inline work on the same model, it is ${onOwnModel.toFixed(2)} times.`,
    )
  }
  if (collides)
    reasons.push(
      `${independence.concurrentWrites} of ${independence.filesWritten} files were written by siblings running at once.`,
    )
  if (independence.sharedReads > independence.filesRead / 2)
    reasons.push(`${independence.sharedReads} of ${independence.filesRead} files were read by several siblings.`)

  if (isParallel && !collides && relativeCost <= MOST_FOR_SPEED) return { verdict: 'pays-through-parallelism', reasons }
  return { verdict: isCheaper ? 'pays-through-isolation' : 'better-inline', reasons }
}

function inWords(ms: number): string {
  const minutes = ms / MINUTE
  return minutes < 120 ? `${minutes.toFixed(1)} minutes` : `${(minutes / 60).toFixed(1)} hours`
}
