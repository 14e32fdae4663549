export { type Budget, type BudgetLimits, type BudgetPlace, type BudgetScope, checkBudgets } from './budget/budgets.ts'
export type { Spend, SpendHistory, SpendRow } from './budget/spend.ts'
export { type CountedRequest, countTranscripts, type TranscriptCount } from './count.ts'
export { InterkitError, type InterkitErrorCode } from './error.ts'
export { GROUPINGS, type Grouping } from './groupings.ts'
export {
  type LongContextTier,
  type ModelPrices,
  PRICES_AS_OF,
  type PricePeriod,
  type RateOrigin,
  type Rates,
  WEB_SEARCH_USD,
} from './pricing/models.ts'
export type { Cost, Nanodollars } from './pricing/money.ts'
export type { PriceOverride } from './pricing/overrides.ts'
export { planFeeUsd } from './pricing/plans.ts'
export { createPriceBook, type ListedModel, type PriceBook, type PriceOptions } from './pricing/price-book.ts'
export type { RefreshedPrice } from './pricing/refreshed.ts'
export { type Charge, type Quantities, type Tokens, totalTokens } from './tokens.ts'
export type { TranscriptFile } from './transcript/read-files.ts'
export type { SkippedLines } from './transcript/skipped.ts'
export type { Usage } from './usage.ts'
