// Every command makes these, so the code behind a method loads only when it is called.

import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { type Place, pathFrom } from '../host/locations.ts'
import { readSettings } from '../host/settings.ts'
import { clearContext, readContext, setContext } from '../interverse/context/commands.ts'
import type { MachineMethods, OpenedInterkit } from './interkit.ts'
import { type Interkit, ownLedger } from './parts.ts'
import { subscriptionOf } from './subscription.ts'

export function machineMethods(place: Place, opened?: Interkit): MachineMethods {
  const config = async () => (opened ?? (await readSettings(place.env))).config
  const withLedger = ownLedger(place, opened)
  return {
    context: async (options) => readContext(options, place),
    setContext: async (options) => setContext(options, place),
    clearContext: async (options) => clearContext(options, place),
    setBeadContext: async (options) =>
      (await import('../interverse/context/bead-context.ts')).setBeadContext(options, place),

    prices: async (options) => (await import('../prices/list.ts')).listPrices(options, await config(), place),
    async refreshPrices(options) {
      const { prices } = await config()
      const result = await (await import('../prices/refresh.ts')).refreshPrices(options, place)
      const changed = result.changes.map(({ model }) => model)
      return { ...result, overridden: changed.filter((model) => prices.search(model)[0]?.source === 'config') }
    },

    installPlugin: async (options) => (await import('../claude-code/install/install.ts')).install(options, place),
    uninstallPlugin: async () => (await import('../claude-code/install/uninstall.ts')).uninstall(place.env),
    reviewerModel: async (options) => (await import('../claude-code/reviewer/choose.ts')).choose(options, place),

    syncUnattended: async () => (await import('./upkeep.ts')).syncUnattended(place, opened),
    backup: async (options) => (await import('./keeping.ts')).backUp(options, place, withLedger),
    importLegacy: async (options) => (await import('./legacy-import.ts')).importLegacy(options, place, withLedger),
    installLegacy: async (options) => (await import('./legacy-install.ts')).install(options, place, withLedger),
    uninstallLegacy: async () => (await import('../interverse/legacy/uninstall.ts')).uninstall(place.env),
  }
}

export function ledgerMethods(
  place: Place,
  parts: Interkit,
): Omit<OpenedInterkit, keyof Interkit | keyof MachineMethods> {
  const { ledger, config } = parts
  return {
    async report(options) {
      // The ledger checks each of them.
      checkOptions(v.object({}), options)
      return ledger.report({ ...options, ...subscriptionOf(options, config) })
    },
    budgets: async (options) => (await import('./budgets.ts')).readBudgets(parts, options, place),
    async *live(options) {
      yield* (await import('./live.ts')).follow(parts, options, place)
    },
    dashboard: async (options) => (await import('./dashboard/read.ts')).readDashboard(parts, options, place),
    status: async () => (await import('./upkeep.ts')).readStatus(parts, place),
    warnings: async () => (await import('./warnings.ts')).readWarnings(parts, place),
    costPerCommit: async (options) => (await import('./cost-per-commit.ts')).costPerCommit(ledger, options, place),
    outcomes: async (options) => (await import('./saving/outcomes.ts')).readOutcomes(parts, options, place),
    adopt: async (options) => (await import('./saving/review.ts')).adopt(parts, options),
    undoAdoption: async () => (await import('./saving/review.ts')).undoAdoption(parts),
    review: async () => (await import('./saving/review.ts')).review(parts),
    push: async (options) => (await import('./upkeep.ts')).pushToTeam(parts, options),
    forget: (options) => ownLedger(place, parts)(() => ledger.forget(options)),
    merge: (path) => ownLedger(place, parts)(() => ledger.merge(path && pathFrom(place, path))),
    sendSignalToInterspect: async (options) =>
      (await import('../interverse/interspect-evidence.ts')).sendSignalToInterspect(ledger, options, place),
    legacyCost: async (mode, options) =>
      (await import('./legacy-cost.ts')).queryLegacyCost(parts, mode, options, place),
    close: () => ledger.close(),
  }
}
