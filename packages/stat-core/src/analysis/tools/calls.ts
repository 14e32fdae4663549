import { shownOf } from '../../model/kept-text.ts'
import { runsOf, type Session } from '../../model/session.ts'
import { type FailureClass, type FailureKind, failureOf } from '../../model/tools.ts'
import { compareText } from '../../support/collections.ts'
import { isDated, isoOrNull } from '../../time/timestamps.ts'
import type { Scope } from '../scope.ts'
import { type Attempt, attemptsOf } from './attempts.ts'

/** One use of a tool and what came of it. Of its input, only a file's path is shown. */
export interface ToolCall {
  id: string | null
  sessionId: string
  /** From 1, through the whole session. */
  sequence: number
  /** `null` if the file has no timestamps. */
  at: string | null
  /** `null` on the main thread. */
  agentId: string | null
  tool: string
  filePath: string | null
  /** In the same thread. */
  precedingTool: string | null
  /** `pending` if no result was ever written. */
  outcome: 'success' | 'pending' | FailureKind
  failureClass: FailureClass | null
  /** The agent's fixed words for the error, such as `Exit code 1`, and nothing that it quoted. `null` if it has none. */
  errorText: string | null
  /** The same tool and target again, after a failure. */
  isRetry: boolean
  durationMs: number | null
  resultBytes: number
}

/** Every call, session by session and in order. */
export async function toolCallsIn(scope: Scope): Promise<ToolCall[]> {
  return (await scope.history.sessions(scope)).flatMap((session) =>
    attemptsInOrder(session).flatMap(({ attempt, agentId }, index) =>
      attempt.call.isInScope ? [describe(attempt, session.id, agentId, index + 1)] : [],
    ),
  )
}

/** Those of all the session's runs. */
export function attemptsInOrder(session: Session): { attempt: Attempt; agentId: string | null }[] {
  return runsOf(session)
    .flatMap((run) => attemptsOf(run).map((attempt) => ({ attempt, agentId: run.agentId })))
    .sort((a, b) => a.attempt.call.at - b.attempt.call.at || compareText(a.agentId ?? '', b.agentId ?? ''))
}

function describe(
  { call, precedingTool, failureClass, retryOf }: Attempt,
  sessionId: string,
  agentId: string | null,
  sequence: number,
): ToolCall {
  return {
    id: call.id,
    sessionId,
    sequence,
    at: isoOrNull(call.at),
    agentId,
    tool: call.tool,
    filePath: shownOf(call.filePath),
    precedingTool,
    outcome: failureClass !== null ? failureOf(failureClass).kind : call.endedAt === null ? 'pending' : 'success',
    failureClass,
    errorText: shownOf(call.error?.text ?? null),
    isRetry: retryOf !== null,
    durationMs: call.endedAt === null || !isDated(call.at) ? null : Math.max(0, call.endedAt - call.at),
    resultBytes: call.resultBytes,
  }
}
