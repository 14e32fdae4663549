import { type Budget, checkBudgets, InterkitError } from '@interkit/stat-core'
import { expandPath } from '@interkit/stat-core/internal/files'
import type { Filter, LedgerQueries } from '@interkit/stat-core/ledger'
import type { Config } from '../host/config.ts'
import type { Environment } from '../host/locations.ts'

type Only = NonNullable<Budget['only']>

/** Those for one project, model, source or tag. `unmatched` have never had a request, and so may be misspelt. */
export async function readNarrowBudgets(
  ledger: LedgerQueries,
  { narrowBudgets }: Config,
  env: Environment,
): Promise<{ budgets: Budget[]; unmatched: Only[] }> {
  const found = { budgets: [] as Budget[], unmatched: [] as Only[] }
  for (const { only, limits } of narrowBudgets) {
    try {
      const { today, ...history } = await ledger.spending(filterFor(only, env))
      const budgets = checkBudgets(limits, history, { session: null, bead: null, day: today })
      found.budgets.push(...budgets.map((budget) => ({ ...budget, only })))
      if (
        history.sessions.length === 0 &&
        (await ledger.usage({ ...filterFor(only, env), by: 'lane' })).rows.length === 0
      )
        found.unmatched.push(only)
    } catch (cause) {
      // A name that cannot be right must not stop a sync.
      if (!(cause instanceof InterkitError && cause.code === 'INVALID_INPUT')) throw cause
      found.unmatched.push(only)
    }
  }
  return found
}

function filterFor({ kind, name }: Only, env: Environment): Filter {
  if (kind === 'project' && name.startsWith('~')) return { source: 'all', project: expandPath(name, env) }
  if (kind !== 'tag') return { source: 'all', [kind]: name }
  const [tag = '', value = ''] = name.split(/=(.*)/s)
  return { source: 'all', tags: { [tag.trim()]: value.trim() } }
}
