export { type InterspectExport, type InterspectOptions, sendSignalToInterspect } from './interspect-evidence.ts'
export type { PriceChange, PriceConflict } from './prices/plan.ts'
export { type PriceRefresh, type RefreshOptions, refreshPrices } from './prices/refresh.ts'
