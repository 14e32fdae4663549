import type { Fanout, FanoutVerdict } from '@interkit/stat-core/ledger'
import { compact, count, duration, integer, NO_VALUE, percent, times, usd } from '../print/format.ts'

export const VERDICTS: Record<FanoutVerdict, { full: string; short: string }> = {
  'pays-through-parallelism': { full: 'pays through parallelism', short: 'parallelism' },
  'pays-through-isolation': { full: 'pays through isolation', short: 'isolation' },
  'better-inline': { full: 'better inline', short: 'better inline' },
  'too-little-data': { full: 'too little data', short: 'too few' },
}

export const INLINE_NOTE = '× inline is the cost over an estimate of the same work done by the parent.'

export function fanoutMeasures({
  runs,
  sessions,
  multiplier,
  parallelism,
  independence,
  isolation,
  context,
}: Fanout): [name: string, text: string][] {
  const use = ({ p95Tokens, p95Share }: Fanout['context']['main']) =>
    p95Tokens === null
      ? NO_VALUE
      : `${compact(p95Tokens)}${p95Share === null ? '' : ` (${percent(p95Share)} of the window)`}`
  const sample = `${count(runs, 'run')} in ${count(sessions, 'session')}`
  const keptOut = `${compact(isolation.keptOutTokens)} tokens kept out; ${usd(isolation.costUsd)} against about ${usd(isolation.estimatedInlineUsd)} inline`
  return [
    [
      'Multiplier',
      multiplier === null ? `not known, for ${sample}` : `${times(multiplier)} the main threads' cost, from ${sample}`,
    ],
    [
      'Parallelism',
      `${duration(parallelism.workingMs)} of work in ${duration(parallelism.wallMs)}, at most ${parallelism.peakConcurrency} at once`,
    ],
    [
      'Independence',
      `siblings shared ${integer(independence.sharedReads)} of ${integer(independence.filesRead)} files read, ${integer(independence.sharedWrites)} of ${integer(independence.filesWritten)} written`,
    ],
    ['Isolation', isolation.runs === 0 ? 'no estimate' : keptOut],
    ['Context p95', `main ${use(context.main)}, subagents ${use(context.subagents)}`],
  ]
}
