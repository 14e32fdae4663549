import { sumSpend } from '../src/analysis/budgets/spend.ts'
import { createPriceBook } from '../src/index.ts'
import { catchUp } from '../src/journal/running-session.ts'
import { claudeCodeSessions } from '../src/sources/claude-code/finder.ts'

const book = createPriceBook()

/** A function that counts a session as a hook does: each call knows only what the last one stored. */
export function runningSession(transcriptPath, sessionId, rules = {}) {
  const dayAt = (time) => new Date(time).toISOString().slice(0, 10)
  let stored = ''
  return (allowedMs = 60_000) => {
    const options = {
      sessionId,
      transcriptPath,
      book,
      timeline: [],
      beadPattern: undefined,
      dayAt,
      allowedMs,
      ...rules,
    }
    const { count, progress, isBehind } = catchUp(claudeCodeSessions, stored ? JSON.parse(stored) : undefined, options)
    if (progress !== null) stored = JSON.stringify(progress)
    return { ...sumSpend(count.spend()), rows: count.spend(), isBehind }
  }
}
