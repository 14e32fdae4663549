export { type LegacyCostOptions, queryLegacyCost } from '../legacy/cost-query.ts'
export { isFirstUse } from '../legacy/first-use.ts'
export { importLegacy, type LegacyImport, type LegacyImportOptions } from '../legacy/import.ts'
export {
  type BeadContextOptions,
  installLegacy,
  type LegacyInstallation,
  type LegacyInstallOptions,
  type LegacyUninstallation,
  setBeadContext,
  uninstallLegacy,
} from '../legacy/index.ts'
export type { LegacyRecord } from '../legacy/record.ts'
export { type InterspectExport, type InterspectOptions, sendSignalToInterspect } from './interspect-evidence.ts'
export { type OutcomeOptions, outcomesIn } from './outcomes.ts'
export type { SkippedPrice } from './prices/feed.ts'
export type { PriceChange, PriceConflict, RefreshFindings } from './prices/plan.ts'
export { type PriceRefresh, type RefreshOptions, refreshPrices } from './prices/refresh.ts'
