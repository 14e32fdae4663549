export {
  type BeadContextOptions,
  installLegacy,
  type LegacyInstallation,
  type LegacyInstallOptions,
  type LegacyUninstallation,
  setBeadContext,
  uninstallLegacy,
} from '../legacy/index.ts'
export { currentSession } from './current-session.ts'
export { type InterspectExport, type InterspectOptions, sendSignalToInterspect } from './interspect-evidence.ts'
export { interstatDatabase, intertrackDatabase } from './old-databases.ts'
export { type OutcomeOptions, outcomesIn } from './outcomes.ts'
export type { PriceChange, PriceConflict } from './prices/plan.ts'
export { type PriceRefresh, type RefreshOptions, refreshPrices } from './prices/refresh.ts'
