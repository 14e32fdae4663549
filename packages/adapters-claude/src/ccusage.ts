export type { CcusageBlock } from './outlets/ccusage/blocks.ts'
export type { CcusageOptions } from './outlets/ccusage/options.ts'
export { type CcusageReport, ccusageReport } from './outlets/ccusage/report.ts'
export type { CcusageRow } from './outlets/ccusage/rows.ts'
