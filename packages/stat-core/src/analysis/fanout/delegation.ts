import type { Nanodollars } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { groupBy } from '../../support/collections.ts'
import { typeInAgentId } from '../../transcript/agent-meta.ts'
import { type Call, costOfRun, type Run, readFile, type Session, wroteFile } from '../model.ts'
import { estimateInline, type InlineEstimate } from './inline.ts'
import { type Timing, timingsOf } from './timing.ts'

export interface FileUse {
  all: string[]
  /** Those that a sibling used in the same way. */
  shared: string[]
}

/** One subagent run, measured against its siblings and its parent. */
export interface Delegation extends Timing {
  session: Session
  run: Run
  cost: Nanodollars
  inline: InlineEstimate | null
  read: FileUse
  written: FileUse
}

/** The client's own helpers, such as compaction, are nobody's decision to delegate and are left out. */
export function delegationsOf(session: Session, book: PriceBook): Delegation[] {
  const runs = session.subagents.filter((run) => run.turns.length > 0 && typeInAgentId(run.agentId ?? '') === null)
  const timings = timingsOf(runs)
  const [read, written] = [fileUses(runs, readFile), fileUses(runs, wroteFile)]
  return runs.map((run, index) => ({
    ...(timings[index] as Timing),
    session,
    run,
    cost: costOfRun(run),
    inline: estimateInline(run, book),
    read: read.get(run) as FileUse,
    written: written.get(run) as FileUse,
  }))
}

function fileUses(runs: readonly Run[], counts: (call: Call) => boolean): Map<Run, FileUse> {
  const uses = new Map<Run, FileUse>()
  for (const siblings of groupBy(runs, (run) => run.parent).values()) {
    const files = siblings.map((run) => [...new Set(run.calls.filter(counts).flatMap((call) => call.filePath ?? []))])
    const users = groupBy(files.flat(), (path) => path)
    siblings.forEach((run, index) => {
      const all = files[index] ?? []
      uses.set(run, { all, shared: all.filter((path) => (users.get(path)?.length ?? 0) > 1) })
    })
  }
  return uses
}
