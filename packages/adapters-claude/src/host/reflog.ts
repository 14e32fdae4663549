// A deleted branch's own reflog is gone, but that of HEAD tells of it.

// A rebase's entries begin with the command that started it, which may be `pull`.
const ARRIVAL =
  /^(?:checkout: moving from \S+ to|rebase: checkout) (\S+)|^(?:rebase|pull)[^:]*: returning to refs\/heads\/(\S+)/
const MAKES_COMMIT = /^commit|^(?:rebase|pull)[^:]*\((?:pick|reword|edit|squash|fixup|continue)\):/
const REBASE_START = /^(?:rebase|pull)[^:]*\(start\):/
const REBASE_ABORT = /^rebase[^:]*\(abort\):/

/** Where a branch stood when it was left, and the commits that were made on it, oldest first. */
interface Trace {
  tip: string
  made: string[]
}

/** Each entry is a commit's id and what was done, newest first. */
export function tracesIn(entries: readonly string[]): Map<string, Trace> {
  const traces = new Map<string, Trace>()
  let branch: string | undefined
  let made: string[] = []
  for (const entry of entries.toReversed()) {
    const [tip = '', action = ''] = entry.split(/ (.*)/)
    // A rebase works on no branch, and only its end says whose commits it made.
    if (REBASE_START.test(action)) [branch, made] = [undefined, []]
    if (MAKES_COMMIT.test(action)) made.push(tip)
    const [, checkedOut, returnedTo] = ARRIVAL.exec(action) ?? []
    branch = checkedOut ?? returnedTo ?? branch
    if (branch === undefined) continue
    const trace = traces.get(branch) ?? { tip, made: [] }
    if (checkedOut === undefined && !REBASE_ABORT.test(action)) trace.made.push(...made)
    traces.set(branch, { ...trace, tip })
    made = []
  }
  return traces
}
