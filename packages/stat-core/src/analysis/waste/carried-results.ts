import {
  type Call,
  nextCompactionAt,
  type Run,
  readFile,
  succeeded,
  type Turn,
  wroteFile,
} from '../../model/session.ts'
import { sumOf } from '../../support/collections.ts'
import { resultSizesOf } from '../context/growth.ts'
import { type Claims, type Incident, placeOf } from './claims.ts'

/** A session's writes, by any of its agents. */
type WritesByPath = ReadonlyMap<string | null, Call[]>

const LARGE_TOKENS = 5000
/** Newer clients answer a repeated read with a short note, which costs next to nothing. */
const FEWEST_REPEATED_TOKENS = 200

/** Tool results that were large or already there, at what it cost to carry them until the context was summarised. */
export function carriedResults(run: Run, writes: WritesByPath, claims: Claims): Incident[] {
  const incidents: Incident[] = []
  const lastReads = new Map<string, Call>()
  resultSizesOf(run).forEach((tokens, call) => {
    if (tokens < FEWEST_REPEATED_TOKENS) return
    // What the client prints after a write is not the user's to change.
    if (wroteFile(call)) return
    let isRepeat = false
    if (readFile(call) && call.filePath !== null) {
      const key = `${call.target} ${call.filePath}`
      const earlier = lastReads.get(key)
      isRepeat = earlier !== undefined && isUnchanged(earlier, call, tokens, run, writes)
      lastReads.set(key, call)
    }
    if (!isRepeat && tokens < LARGE_TOKENS) return

    const carriers = carriersOf(call, tokens, run)
    const cost = sumOf(carriers, (turn) => claimCarrying(turn, tokens, turn === carriers[0], claims))
    const [kind, subject] = isRepeat ? (['repeated-read', null] as const) : (['large-result', call.tool] as const)
    incidents.push({
      kind,
      subject,
      place: placeOf(run),
      at: call.at,
      filePath: call.filePath,
      program: call.program,
      tokens,
      requests: carriers.length,
      cost,
    })
  })
  return incidents
}

/** The same range at the same size, with the first copy still in context and no write by any agent in between. */
function isUnchanged(earlier: Call, call: Call, tokens: number, run: Run, writes: WritesByPath): boolean {
  const writesBetween = (other: Call) => other.at >= earlier.at && other.at <= call.at
  return (
    earlier.resultBytes === call.resultBytes &&
    succeeded(earlier) &&
    (carriersOf(earlier, tokens, run).at(-1)?.at ?? 0) >= (run.turns[call.turn]?.at ?? 0) &&
    !writes.get(call.filePath)?.some(writesBetween)
  )
}

/** A prompt that shrinks by the result's size may have dropped it, as clients do without a full compaction. */
function carriersOf(call: Call, tokens: number, run: Run): Turn[] {
  const end = nextCompactionAt(run, call.at)
  const carriers: Turn[] = []
  for (let index = call.turn + 1; index < run.turns.length; index++) {
    const turn = run.turns[index] as Turn
    if (turn.startedAt > end || turn.context <= (carriers.at(-1)?.context ?? 0) - tokens) break
    carriers.push(turn)
  }
  return carriers
}

function claimCarrying(turn: Turn, tokens: number, isFirst: boolean, claims: Claims): number {
  if (!isFirst && turn.readTokens >= tokens)
    return claims.take(turn, 'read', (turn.readCost * tokens) / turn.readTokens)
  return claims.take(turn, 'write', (turn.writeCost * tokens) / (turn.context - turn.readTokens))
}
