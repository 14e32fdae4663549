// Released functions, each of which is now a method of what `openInterkit` returns.

import type { CostMode, InterstatQueries } from '@interkit/stat-core/interstat'
import type { Filter, Ledger, Period, PushOptions, PushResult, SyncResult } from '@interkit/stat-core/ledger'
import type { Installation, InstallOptions } from '../claude-code/install/install.ts'
import type { Uninstallation } from '../claude-code/install/uninstall.ts'
import type { ReviewerChoice, ReviewerOptions } from '../claude-code/reviewer/choose.ts'
import type { Environment, Place } from '../host/locations.ts'
import { placeIn } from '../host/options.ts'
import type { BeadContextOptions } from '../interverse/context/bead-context.ts'
import type { ContextOptions, SessionContext, SetContextOptions } from '../interverse/context/commands.ts'
import * as context from '../interverse/context/commands.ts'
import type { InterspectExport, InterspectOptions } from '../interverse/interspect-evidence.ts'
import * as oldPlugins from '../interverse/legacy/old-plugins.ts'
import type { LegacyUninstallation } from '../interverse/legacy/uninstall.ts'
import type { PriceRefresh, RefreshOptions } from '../prices/refresh.ts'
import type { BudgetOptions, BudgetReport } from './budgets.ts'
import type { CostPerCommit } from './cost-per-commit.ts'
import type { Dashboard } from './dashboard/document.ts'
import type { DashboardOptions } from './dashboard/read.ts'
import type { LegacyCostOptions } from './legacy-cost.ts'
import type { LegacyImport, LegacyImportOptions } from './legacy-import.ts'
import type { LegacyInstallation, LegacyInstallOptions } from './legacy-install.ts'
import { ledgerMethods, machineMethods } from './methods.ts'
import { PLACES } from './open.ts'
import type { Interkit } from './parts.ts'
import type { InterkitStatus } from './upkeep.ts'

/** With the call's own `env`, else with the one that the interkit was opened with. */
function methodsOf(interkit: Interkit, options?: { env?: Environment }) {
  const place = (options?.env ? undefined : PLACES.get(interkit.ledger)) ?? placeIn(options)
  return ledgerMethods(options?.env ? place : withOwnPath(place), interkit)
}

/** Callers of these may give an `env` without a `PATH`, and still expect programs to be found. */
function withOwnPath(place: Place): Place {
  return { ...place, env: { PATH: process.env.PATH, ...place.env } }
}

/** As `interkit.budgets()`. @deprecated Use that method. */
export async function readBudgets(interkit: Interkit, options: BudgetOptions = {}): Promise<BudgetReport> {
  return methodsOf(interkit, options).budgets(options)
}

/** As `interkit.dashboard()`. @deprecated Use that method. */
export async function readDashboard(interkit: Interkit, options: DashboardOptions = {}): Promise<Dashboard> {
  return methodsOf(interkit).dashboard(options)
}

/** As `interkit.status()`. @deprecated Use that method. */
export async function readStatus(interkit: Interkit): Promise<InterkitStatus> {
  return methodsOf(interkit).status()
}

/** As `interkit.push()`. @deprecated Use that method. */
export async function pushToTeam(interkit: Interkit, options: PushOptions = {}): Promise<PushResult> {
  return methodsOf(interkit).push(options)
}

/** As `interkit.legacyCost()`. @deprecated Use that method. */
export async function queryLegacyCost(
  interkit: Interkit,
  mode: CostMode,
  options: LegacyCostOptions = {},
): ReturnType<InterstatQueries['costQuery']> {
  return methodsOf(interkit, options).legacyCost(mode, options)
}

/** As `interkit.costPerCommit()`. @deprecated Use that method. */
export async function costPerCommit(
  ledger: Ledger,
  repository: string,
  period: Period | null,
  filter: Pick<Filter, 'project'> = {},
): Promise<CostPerCommit | { problem: string }> {
  return (await import('./cost-per-commit.ts')).costPerCommit(
    ledger,
    { ...filter, repo: repository, period },
    placeIn({}),
  )
}

/** As `interkit.sendSignalToInterspect()`. @deprecated Use that method. */
export async function sendSignalToInterspect(
  ledger: Pick<Ledger, 'signal'>,
  options: InterspectOptions = {},
): Promise<InterspectExport> {
  return (await import('../interverse/interspect-evidence.ts')).sendSignalToInterspect(ledger, options, placeIn({}))
}

/** As `interkit.context()`. @deprecated Use that method. */
export function readContext(options: ContextOptions = {}): SessionContext {
  return context.readContext(options, placeIn(options))
}

/** As `interkit.setContext()`. @deprecated Use that method. */
export function setContext(options: SetContextOptions): SessionContext {
  return context.setContext(options, placeIn(options))
}

/** As `interkit.clearContext()`. @deprecated Use that method. */
export function clearContext(options: ContextOptions = {}): SessionContext {
  return context.clearContext(options, placeIn(options))
}

/** As `interkit.setBeadContext()`. @deprecated Use that method. */
export async function setBeadContext(options: BeadContextOptions): Promise<SessionContext> {
  return machineMethods(placeIn(options)).setBeadContext(options)
}

/** As `interkit.refreshPrices()`. @deprecated Use that method. */
export async function refreshPrices(options: RefreshOptions): Promise<PriceRefresh> {
  return (await import('../prices/refresh.ts')).refreshPrices(options, withOwnPath(placeIn(options)))
}

/** As `interkit.installPlugin()`. @deprecated Use that method. */
export async function installPlugin(options: InstallOptions): Promise<Installation> {
  return machineMethods(placeIn(options)).installPlugin(options)
}

/** As `interkit.uninstallPlugin()`. @deprecated Use that method. */
export async function uninstallPlugin(env?: Environment): Promise<Uninstallation> {
  return machineMethods(placeIn({ env })).uninstallPlugin()
}

/** As `interkit.reviewerModel()`. @deprecated Use that method. */
export async function chooseReviewerModel(options: ReviewerOptions = {}): Promise<ReviewerChoice> {
  return machineMethods(placeIn(options)).reviewerModel(options)
}

/** As `interkit.syncUnattended()`. @deprecated Use that method. */
export async function syncUnattended(env?: Environment): Promise<SyncResult> {
  return machineMethods(placeIn({ env })).syncUnattended()
}

/** As `interkit.importLegacy()`. @deprecated Use that method. */
export async function importLegacy(options: LegacyImportOptions = {}): Promise<LegacyImport> {
  return machineMethods(placeIn(options)).importLegacy(options)
}

/** As `interkit.installLegacy()`. @deprecated Use that method. */
export async function installLegacy(options: LegacyInstallOptions): Promise<LegacyInstallation> {
  return machineMethods(placeIn(options)).installLegacy(options)
}

/** As `interkit.uninstallLegacy()`. @deprecated Use that method. */
export async function uninstallLegacy(env?: Environment): Promise<LegacyUninstallation> {
  return machineMethods(placeIn({ env })).uninstallLegacy()
}

/** As `interkit.isFirstUse()`. @deprecated Use that method. */
export function isFirstUse(env?: Environment): boolean {
  return oldPlugins.isFirstUse(placeIn({ env }).env)
}
