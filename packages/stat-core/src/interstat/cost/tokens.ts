// The modes that count tokens. The order of each row's keys is part of the old contract.

import { compareText } from '../../support/collections.ts'
import { tabulate } from '../figures.ts'
import type { Share } from '../rows/shares.ts'
import { importedIn, inputOf, outputOf, runsIn, type Shares, sessionsIn, spanOf, tokensOf } from './sums.ts'

function tokensBy<TLabels extends object>(shares: Shares, labelsOf: (share: Share) => TLabels) {
  return tabulate(shares, labelsOf, (group) => ({
    runs: runsIn(group),
    tokens: tokensOf(group),
    input_tokens: inputOf(group),
    output_tokens: outputOf(group),
    ...importedIn(group),
  })).sort((a, b) => b.tokens - a.tokens)
}

export function aggregate(shares: Shares) {
  return tokensBy(shares, ({ agent }) => ({ agent }))
}

export function byBead(shares: Shares) {
  return tokensBy(shares, ({ bead }) => ({ bead_id: bead ?? '' })).filter((row) => row.bead_id !== '')
}

export function byPhase(shares: Shares) {
  return tokensBy(shares, ({ phase }) => ({ phase: phase ?? '' })).filter((row) => row.phase !== '')
}

export function byPhaseAndModel(shares: Shares) {
  return tokensBy(shares, ({ phase, model }) => ({ phase: phase ?? '', model }))
    .filter((row) => row.phase !== '')
    .sort((a, b) => compareText(a.phase, b.phase))
}

export function byBeadAndPhase(shares: Shares) {
  return tokensBy(shares, ({ bead, phase, agent }) => ({ bead_id: bead ?? '', phase: phase ?? '', agent }))
    .filter((row) => row.bead_id !== '')
    .sort((a, b) => compareText(a.bead_id, b.bead_id))
}

export function sessionCount(shares: Shares) {
  return [{ sessions: sessionsIn(shares), runs: runsIn(shares), total_tokens: tokensOf(shares), ...importedIn(shares) }]
}

export function perSession(shares: Shares) {
  return tabulate(
    shares,
    ({ sessionId }) => ({ session_id: sessionId }),
    (group) => {
      const span = spanOf(group)
      return {
        start_time: span?.first ?? null,
        end_time: span?.last ?? null,
        runs: runsIn(group),
        total_tokens: tokensOf(group),
        input_tokens: inputOf(group),
        output_tokens: outputOf(group),
        ...importedIn(group),
      }
    },
  ).sort((a, b) => compareText(a.start_time, b.start_time))
}
