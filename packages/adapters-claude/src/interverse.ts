export { type LegacyCostOptions, queryLegacyCost } from './interkit/legacy/cost-query.ts'
export { importLegacy, type LegacyImport, type LegacyImportOptions } from './interkit/legacy/import.ts'
export {
  type BeadContextOptions,
  installLegacy,
  type LegacyInstallation,
  type LegacyInstallOptions,
  type LegacyUninstallation,
  setBeadContext,
  uninstallLegacy,
} from './interkit/legacy/index.ts'
export {
  type InterspectExport,
  type InterspectOptions,
  sendSignalToInterspect,
} from './interverse/interspect-evidence.ts'
export { isFirstUse } from './interverse/legacy/old-databases.ts'
export type { LegacyRecord } from './interverse/legacy/record.ts'
export { type OutcomeOptions, outcomesIn } from './interverse/outcomes.ts'
export type { SkippedPrice } from './prices/feed.ts'
export type { PriceChange, PriceConflict, RefreshFindings } from './prices/plan.ts'
export { type PriceRefresh, type RefreshOptions, refreshPrices } from './prices/refresh.ts'
