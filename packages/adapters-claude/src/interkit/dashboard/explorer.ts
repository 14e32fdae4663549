import { groupBy, type Overview } from '@interkit/stat-core/internal'
import type { Explorer, SessionDetail } from './document.ts'

/** These keep the page small enough to send. */
const MOST = { detailBytes: 1_000_000, prompts: 12, carried: 6, cases: 300 }

/** The sessions are given dearest first. */
export function detailsOf({ prompts, carried }: Overview, sessionIds: readonly string[]): SessionDetail[] {
  const bySession = groupBy(prompts, ({ sessionId }) => sessionId)
  const details: SessionDetail[] = []
  let room = MOST.detailBytes
  for (const sessionId of sessionIds) {
    const own = bySession.get(sessionId) ?? []
    const detail: SessionDetail = {
      sessionId,
      title: own[0]?.sessionTitle ?? null,
      promptCount: own.length,
      prompts: own
        .slice(0, MOST.prompts)
        .map(({ at, text, requests, costUsd, unpricedRequests, contextTokens, reasons }) => ({
          ...{ at, text, requests, costUsd, unpricedRequests, contextTokens, reasons },
        })),
      carried: (carried.get(sessionId) ?? []).slice(0, MOST.carried).map(({ share: _, ...part }) => part),
    }
    room -= JSON.stringify(detail).length
    if (room < 0) break
    details.push(detail)
  }
  return details
}

export function dearestCases(findings: Overview['waste']['findings']): Explorer['cases'] {
  return findings
    .flatMap(({ evidence }, finding) => evidence.slice(0, MOST.cases).map((one) => ({ ...one, finding })))
    .sort((a, b) => b.estimatedUsd - a.estimatedUsd)
    .slice(0, MOST.cases)
}
