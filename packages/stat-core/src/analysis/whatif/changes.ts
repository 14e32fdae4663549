// The changes that can be replayed: whom each reaches, what it assumes, and how Claude Code is told of it.

import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import { makerOf } from '../../pricing/makers.ts'
import { counted, withCommas } from '../../support/text.ts'
import type { Compacting, Settings } from './replay.ts'
import type { RunTrace } from './trace.ts'

/** One other setting. `for` is `all`, `main`, `subagents` or a type of subagent. */
export type Change = { for: string } & (
  | { key: 'cache'; value: '5m' | '1h' }
  | { key: 'fixed-prompt'; value: number }
  | { key: 'compaction'; value: number; to?: number }
  | { key: 'model'; value: string }
)

/** What follows a compaction, from the user's own. `learntFrom` counts those. */
export interface Learnt extends Omit<Compacting, 'at' | 'to'> {
  learntFrom: number
}

/** Claude Code compacts this far below its `autoCompactWindow`, which it takes from 100,000 up. */
const COMPACTION_ROOM = 33_000
const SMALLEST_WINDOW = 100_000
/** For the range: how much more another model may need, and how much more a compaction may leave. */
const DOUBT = { model: 1.25, carried: 2 }

export function reaches({ for: target }: Change, { isSettable, isMain, agent }: RunTrace): boolean {
  if (target === 'all') return true
  return isSettable && (target === 'subagents' ? !isMain : target.toLowerCase() === agent.toLowerCase())
}

/** `doubted` is the one change whose assumption is taken to turn out badly. */
export function settingsFor(run: RunTrace, changes: readonly Change[], learnt: Learnt, doubted?: Change): Settings {
  const settings: Settings = {}
  for (const change of changes) {
    if (!reaches(change, run)) continue
    const isDoubted = change === doubted
    if (change.key === 'model')
      Object.assign(settings, { model: change.value, tokenFactor: isDoubted ? DOUBT.model : 1 })
    else if (!run.isSettable) continue
    else if (change.key === 'cache') settings.cache = change.value
    else if (change.key === 'fixed-prompt') settings.trimmed = change.value
    else {
      const carried = learnt.carried * (isDoubted ? DOUBT.carried : 1)
      settings.compaction = { ...learnt, carried, at: change.value, to: change.to }
    }
  }
  return settings
}

export function titleOf(change: Change): string {
  const whom =
    { all: '', main: ' in the main thread', subagents: ' in subagents' }[change.for] ?? ` in ${change.for} subagents`
  switch (change.key) {
    case 'cache':
      return `Use the ${change.value === '1h' ? 'one-hour' : 'five-minute'} cache${whom}`
    case 'fixed-prompt':
      return `Cut ${withCommas(change.value)} tokens from the fixed prompt${whom}`
    case 'compaction':
      return `Compact at ${withCommas(change.value)} tokens${whom}`
    case 'model':
      return `Use ${change.value}${whom}`
  }
}

/** `counts` are of the replay with the change. */
export function assumptionsOf(
  change: Change,
  learnt: Learnt,
  counts: { compactions: number; overflows: number },
): string[] {
  switch (change.key) {
    case 'cache':
      return ['Your pauses stay as they were. The model sees the same, so the work is the same.']
    case 'fixed-prompt':
      return [
        'A fixed prompt of less than that is taken away whole, which no setting can do.',
        'It assumes that the agent does as well without those instructions or tools. Unused MCP servers and skills are the usual place to cut.',
      ]
    case 'compaction': {
      const basis =
        learnt.learntFrom === 0
          ? 'which is a guess: these sessions have no compaction to learn from'
          : `as after your own ${counted(learnt.learntFrom, 'compaction')}`
      const left =
        change.to === undefined
          ? `${withCommas(learnt.carried)} tokens beyond the fixed prompt, ${basis}`
          : `${withCommas(change.to)} tokens`
      return [
        `It would have compacted ${counted(counts.compactions, 'time')}, each leaving ${left}.`,
        'A summary loses detail, so the agent may need more steps or do worse work.',
      ]
    }
    case 'model':
      return [
        'The same requests and tokens. Another model may need more of both, and may do worse work.',
        ...(counts.overflows === 0
          ? []
          : [
              `${counted(counts.overflows, 'request')} would not fit in its context window, so it would have to compact sooner.`,
            ]),
      ]
  }
}

/** What to add to Claude Code's `settings.json`, or `null` where no setting makes this change. */
export function settingOf(change: Change, source: string): Record<string, unknown> | null {
  if (source !== ORIGINAL_SOURCE) return null
  const [isMain, isSubagents] = [['all', 'main'].includes(change.for), ['all', 'subagents'].includes(change.for)]
  switch (change.key) {
    case 'fixed-prompt':
      return null
    case 'cache':
      if (!isMain && !isSubagents) return null
      return {
        ...(isMain && { promptCacheTtl: change.value }),
        ...(isSubagents && { subagentPromptCacheTtl: change.value }),
      }
    case 'compaction':
      return isMain && change.value + COMPACTION_ROOM >= SMALLEST_WINDOW
        ? { autoCompactWindow: change.value + COMPACTION_ROOM }
        : null
    case 'model': {
      if (makerOf(change.value) !== 'anthropic') return null
      // Alone, the variable reaches only agents that name no model.
      const env = {
        CLAUDE_CODE_SUBAGENT_MODEL: change.value,
        ...(isSubagents && { CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1' }),
      }
      if (change.for === 'main') return { model: change.value }
      return isSubagents || change.for === 'general-purpose' ? { ...(isMain && { model: change.value }), env } : null
    }
  }
}
