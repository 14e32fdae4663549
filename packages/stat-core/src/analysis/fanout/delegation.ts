import { type Call, costOfRun, type Run, readFile, type Session, wroteFile } from '../../model/session.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import { estimateInline, type InlineEstimate } from './inline.ts'
import { type Timing, timingsOf } from './timing.ts'

export interface FileUse<TFile = string> {
  all: TFile[]
  /** Those that a sibling used in the same way. */
  shared: TFile[]
  /** Those that a sibling used while this run was under way. */
  contested: TFile[]
}

/** One subagent run, measured against its siblings and its parent. */
export interface Delegation extends Timing {
  run: Run
  cost: Nanodollars
  inline: InlineEstimate | null
  read: FileUse
  written: FileUse
}

/**
 * Whole runs, of those that the filter touches. The client's own helpers, such as compaction, are nobody's decision
 * to delegate and are left out.
 */
export function delegationsOf(session: Session, book: PriceBook): Delegation[] {
  const runs = session.subagents.filter((run) => run.turns.length > 0 && !run.isHelper)
  if (runs.length === 0) return []
  const timings = timingsOf(runs)
  const [read, written] = [fileUses(runs, readFile), fileUses(runs, wroteFile)]
  return runs
    .map((run, index) => {
      const { workingMs, wallMs, peakConcurrency } = timings[index] as Timing
      return {
        run,
        workingMs,
        wallMs,
        peakConcurrency,
        cost: costOfRun(run),
        inline: estimateInline(run, book),
        read: read.get(run) as FileUse,
        written: written.get(run) as FileUse,
      }
    })
    .filter(({ run }) => run.turns.some((turn) => turn.isInScope || turn.costInScope > 0))
}

function fileUses(runs: readonly Run[], counts: (call: Call) => boolean): Map<Run, FileUse> {
  const uses = new Map<Run, FileUse>()
  for (const siblings of groupBy(runs, (run) => run.parent).values()) {
    const users = new Map<string, Run[]>()
    for (const run of siblings) {
      const all = [...new Set(run.calls.filter(counts).map((call) => call.filePath))].filter((path) => path !== null)
      uses.set(run, { all, shared: [], contested: [] })
      for (const path of all) getOrAdd(users, path, () => []).push(run)
    }
    for (const [path, group] of users) {
      for (const run of group.length > 1 ? group : []) {
        uses.get(run)?.shared.push(path)
        if (group.some((other) => other !== run && overlap(run, other))) uses.get(run)?.contested.push(path)
      }
    }
  }
  return uses
}

function overlap(a: Run, b: Run): boolean {
  const start = (run: Run) => run.startedAt ?? run.turns[0]?.startedAt ?? 0
  const end = (run: Run) => run.turns.at(-1)?.at ?? 0
  return start(a) < end(b) && start(b) < end(a)
}
