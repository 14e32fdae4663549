export {
  importLegacy,
  installLegacy,
  isFirstUse,
  queryLegacyCost,
  refreshPrices,
  sendSignalToInterspect,
  setBeadContext,
  uninstallLegacy,
} from './interkit/deprecated.ts'
export type { LegacyCostOptions } from './interkit/legacy-cost.ts'
export type { LegacyImport, LegacyImportOptions } from './interkit/legacy-import.ts'
export type { LegacyInstallation, LegacyInstallOptions } from './interkit/legacy-install.ts'
export type { BeadContextOptions } from './interverse/context/bead-context.ts'
export type { InterspectExport, InterspectOptions } from './interverse/interspect-evidence.ts'
export type { LegacyRecord } from './interverse/legacy/record.ts'
export type { LegacyUninstallation } from './interverse/legacy/uninstall.ts'
export { type OutcomeOptions, outcomesIn } from './interverse/outcomes.ts'
export type { SkippedPrice } from './prices/feed.ts'
export type { PriceChange, PriceConflict, RefreshFindings } from './prices/plan.ts'
export type { PriceRefresh, RefreshOptions } from './prices/refresh.ts'
