export {
  type Budget,
  type BudgetLimits,
  type BudgetPlace,
  type BudgetScope,
  checkBudgets,
} from './analysis/budgets/budgets.ts'
export type { Spend, SpendHistory, SpendRow } from './analysis/budgets/spend.ts'
export type { ProjectNames } from './analysis/projects/names.ts'
export type { Reports } from './analysis/queries.ts'
export { GROUPINGS, type Grouping } from './analysis/usage/groupings.ts'
export { type AnalyzeOptions, analyzeTranscripts } from './memory/analyze.ts'
export { type CountedRequest, countTranscripts, type TranscriptCount } from './memory/count.ts'
export { type PricedUsage, type PriceUsageOptions, priceUsage } from './memory/price-usage.ts'
export type { SkippedLines } from './model/skipped.ts'
export type { TranscriptFile } from './model/source.ts'
export type { Tags } from './model/tags.ts'
export type { Nanodollars } from './model/tokens.ts'
export { type Charge, type Quantities, type Tokens, totalTokens } from './model/tokens.ts'
export { type Maker, makerOf } from './pricing/makers.ts'
export {
  type ListedModel,
  type LongContextTier,
  longContextRates,
  type ModelPrices,
  PRICES_AS_OF,
  type PricePeriod,
  type RateOrigin,
  type Rates,
  type ServiceTiers,
  WEB_SEARCH_USD,
} from './pricing/models.ts'
export type { Cost } from './pricing/money.ts'
export type { PriceOverride } from './pricing/overrides.ts'
export { planFeeUsd } from './pricing/plans.ts'
export { createPriceBook, type PriceBook, type PriceOptions } from './pricing/price-book.ts'
export type { RefreshedPrice } from './pricing/refreshed.ts'
export type { PriceTable } from './pricing/table.ts'
export type { Usage } from './pricing/usage.ts'
export type { PendingReply, Reply } from './sources/api/shapes.ts'
export { InterkitError, type InterkitErrorCode } from './support/error.ts'
