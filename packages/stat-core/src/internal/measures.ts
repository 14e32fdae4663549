// For the dashboard's page, which pins this exact version and adds up a cube as the reports do. It is not public.

export { cacheHitRatioOf } from '../model/tokens.ts'
export { toUsd } from '../pricing/money.ts'
export { costOf, MEASURE_KEYS, type Measures, sumMeasures, toUsage } from '../pricing/usage.ts'
export { quantile } from '../statistics/quantile.ts'
export { getOrAdd, groupBy } from '../support/collections.ts'
