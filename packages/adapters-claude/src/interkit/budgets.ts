import { type Budget, checkBudgets, InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import { budgetedTokens } from '@interkit/stat-core/internal/sources'
import type { Filter, Ledger } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { limitsOf } from '../host/hook-config.ts'
import type { Environment, Place } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { readStoredContext } from '../interverse/context/commands.ts'
import { readNarrowBudgets } from './narrow-budgets.ts'
import type { Interkit } from './parts.ts'
import { missingFolders } from './warnings.ts'

/** Which session and bead to hold against their limits. */
export interface BudgetOptions {
  /** An id or its start. By default `CLAUDE_CODE_SESSION_ID`, else the latest session that budgets count. */
  session?: string
  /** By default, that session's. */
  bead?: string
  env?: Environment
}

/** Spend against each configured limit. */
export interface BudgetReport {
  /** No budget is over its limit, and there is no `problem`. */
  passed: boolean
  /** Why spend cannot be known, with the remedy. */
  problem: string | null
  budgets: Budget[]
  /** Limits that could not be checked, for want of a session or a bead. */
  unchecked: ('session' | 'bead')[]
  /** Budgets for a project, model, source or tag that has never had a request. The name may be misspelt. */
  unmatched: NonNullable<Budget['only']>[]
  /** The agents whose stored requests no budget counts, until the config's `otherSources` names them. */
  sourcesLeftOut: string[]
}

export async function readBudgets(
  parts: Interkit,
  options: BudgetOptions | undefined,
  place: Place,
): Promise<BudgetReport> {
  const [{ ledger, config }, { env }] = [parts, place]
  const chosen = checkOptions(v.object({ session: optionalText, bead: optionalText }), options)
  const limits = limitsOf(config, env, (error) => {
    throw error
  })
  const source = config.sources.budgets
  const session = await sessionOf(ledger, { session: chosen.session, source }, env)
  const bead = chosen.bead ?? (session && limits.bead ? await beadOf(ledger, session.id, env) : null)
  const { today, ...history } = await ledger.spending({ source })
  const budgets = checkBudgets(limits, history, { session, bead, day: today })
  const unchecked = (['session', 'bead'] as const).filter(
    (scope) => limits[scope] && !budgets.some((budget) => budget.scope === scope),
  )
  const stored = budgets.length + unchecked.length === 0 ? null : (await ledger.usage({ by: 'source' })).sources
  const problem = stored && whySpendIsUnknown(parts, stored, place)
  const sourcesLeftOut = stored?.filter((name) => !source.includes(name)) ?? []
  const narrow = await readNarrowBudgets(ledger, config, env)
  const all = [...budgets, ...narrow.budgets]
  return {
    passed: problem === null && !all.some(({ isOver }) => isOver),
    problem,
    budgets: all,
    unchecked,
    unmatched: narrow.unmatched,
    sourcesLeftOut,
  }
}

function whySpendIsUnknown(parts: Interkit, stored: string[], place: Place): string | null {
  if (parts.source !== 'machine') return null
  if (stored.some((name) => parts.config.sources.budgets.includes(name))) return null
  const [missing] = missingFolders(parts, place)
  if (missing !== undefined) return missing
  if (stored.length > 0)
    return `Only requests of ${stored.join(', ')} are stored, which no budget counts. Add "otherSources": {"budgets": "all"} to config.json.`
  const folders = parts.locations.transcripts.join(', ')
  return `No request is stored from ${folders}. If the transcripts are elsewhere, set CLAUDE_CONFIG_DIR.`
}

async function sessionOf(ledger: Ledger, { session: given, source }: Filter, env: Environment) {
  try {
    const { sessionId, totals } = await ledger.session(
      given === undefined ? { session: env.CLAUDE_CODE_SESSION_ID || undefined, source } : { session: given },
    )
    return { id: sessionId, spend: { ...totals, tokens: budgetedTokens(totals) } }
  } catch (cause) {
    if (given === undefined && cause instanceof InterkitError && cause.code === 'INVALID_INPUT') return null
    throw cause
  }
}

/** The one that is set, else the only one that the session has had. */
async function beadOf(ledger: Ledger, session: string, env: Environment): Promise<string | null> {
  const { bead } = readStoredContext(session, env)
  if (bead !== null) return bead
  const [only = null, ...others] = (await ledger.usage({ by: 'bead', session })).rows.flatMap(({ key }) => key ?? [])
  return others.length === 0 ? only : null
}
