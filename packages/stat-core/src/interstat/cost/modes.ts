import type { ModuleContext } from '../../ledger/modules/module.ts'
import { InterkitError } from '../../support/error.ts'
import type { CostMode } from '../mode-names.ts'
import type { StoredDecision } from '../tables.ts'
import { baseline, generalBaseline, type MeasuredWork, type Outcomes } from './baselines.ts'
import { byModel, costSnapshot, effectiveness, sessionCost } from './dollars.ts'
import { type CostFilter, checkFilter } from './filter.ts'
import { loadDecisions, loadPhases, loadShares } from './load.ts'
import { shadowByModel, shadowRoi, shadowSavings } from './shadow.ts'
import { type Shares, spanOf } from './sums.ts'
import { aggregate, byBead, byBeadAndPhase, byPhase, byPhaseAndModel, perSession, sessionCount } from './tokens.ts'

/** The flags of `cost-query`, and the outcomes that some modes divide cost by. */
export interface CostOptions extends CostFilter {
  /** The two baselines need it. */
  outcomes?: Outcomes
}

type Mode<TResult> = (context: ModuleContext, options: CostOptions) => Promise<TResult>

function ofShares<TResult>(answer: (shares: Shares) => TResult): Mode<TResult> {
  return async (context, filter) => answer(await loadShares(context, filter))
}

function ofDecisions<TResult>(answer: (decisions: StoredDecision[]) => TResult): Mode<TResult> {
  return async (context, filter) => answer(await loadDecisions(context, filter))
}

function ofOutcomes<TCount, TResult>(
  count: (outcomes: Outcomes, work: MeasuredWork) => Promise<TCount>,
  answer: (shares: Shares, count: TCount) => TResult,
): Mode<TResult> {
  return async (context, { outcomes, since, bead, session }) => {
    if (outcomes === undefined) throw new InterkitError('INVALID_INPUT', 'A baseline needs the "outcomes" option.')
    // Outcomes are not known by session, and all of them would be set against one session's cost.
    if (session !== undefined)
      throw new InterkitError('INVALID_INPUT', 'A baseline does not take the "session" option.')
    const shares = await loadShares(context, { since, bead })
    return answer(shares, await count(outcomes, { span: spanOf(shares), since, bead }))
  }
}

const MODES = {
  aggregate: ofShares(aggregate),
  'by-bead': ofShares(byBead),
  'by-phase': ofShares(byPhase),
  'by-phase-model': ofShares(byPhaseAndModel),
  'by-bead-phase': ofShares(byBeadAndPhase),
  'session-count': ofShares(sessionCount),
  'per-session': ofShares(perSession),
  'cost-usd': ofShares(byModel),
  effectiveness: ofShares(effectiveness),
  'shadow-savings': ofDecisions(shadowSavings),
  'shadow-by-model': ofDecisions(shadowByModel),
  'shadow-roi': ofDecisions(shadowRoi),
  baseline: ofOutcomes((outcomes, work) => outcomes.landedChanges(work), baseline),
  'baseline-general': ofOutcomes((outcomes, work) => outcomes.closedItems(work), generalBaseline),

  async 'session-cost'(context, { session }) {
    if (session === undefined) throw new InterkitError('INVALID_INPUT', 'session-cost needs the "session" option.')
    return sessionCost(await loadShares(context, { session }), session)
  },

  async 'cost-snapshot'(context, filter) {
    const { bead } = filter
    if (bead === undefined) throw new InterkitError('INVALID_INPUT', 'cost-snapshot needs the "bead" option.')
    return costSnapshot(await loadShares(context, filter), { bead, ...(await loadPhases(context, bead)) })
  },
} satisfies Record<CostMode, Mode<unknown>>

/** What a mode of `cost-query` gives. */
export type CostResult<TMode extends CostMode> = Awaited<ReturnType<(typeof MODES)[TMode]>>

export function queryCost<TMode extends CostMode>(context: ModuleContext, mode: TMode, options: CostOptions) {
  if (!Object.hasOwn(MODES, mode)) throw new InterkitError('INVALID_INPUT', `Unknown mode: ${mode}`)
  return MODES[mode](context, { ...options, ...checkFilter(options) }) as Promise<CostResult<TMode>>
}
