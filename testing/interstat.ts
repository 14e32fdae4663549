// What interstat 0.3.2 printed for its sample database, and how to compare our answers with it.

import { join } from 'node:path'
import { FIXTURES, readJson } from './files.ts'

export const OLD_DATABASE = join(FIXTURES, 'legacy/interstat/metrics.db')
export const OLD_DATABASE_V7 = join(FIXTURES, 'legacy/interstat/metrics-v7.db')

const recorded = readJson(FIXTURES, 'legacy/interstat/goldens.json')

export const COMMIT_TIMES = recorded.git_commit_times

/** `needsCommand` marks those that depend on exit codes, other programs or a missing database. */
export const GOLDENS = recorded.cases.map((golden) => {
  const { tool, argv, db, exit, environment = {} } = golden
  const setting = [
    db !== 'metrics.db' && db,
    exit === 128 && 'outside git',
    environment.ic && 'ic',
    environment.bd && 'bd',
  ]
  return {
    ...golden,
    environment,
    name: [tool, ...argv, ...setting.filter(Boolean).map((part) => `(${part})`)].join(' '),
    needsCommand: exit !== 0 || db === 'missing' || argv[0].startsWith('baseline') || argv[1] === '--since=yesterday',
  }
})

const DOLLARS = /usd/

/** Of these, less is kept than interstat printed. */
const QUOTING = ['tool_input_summary', 'error_message']

const withoutQuotedError = (key, value) => (key === 'error' ? undefined : value)

/**
 * An answer and its golden as lists of entries, so that the order of keys counts. Keys that were added after the old
 * ones are cut. Where the old prices were wrong (B5), dollars are blanked and rows are ordered by label.
 */
export function comparable(answer, { stdout, legacy_prices: hasOldPrices }) {
  function normalise(value, shape, key = '') {
    if (hasOldPrices && DOLLARS.test(key)) return 'dollars'
    if (QUOTING.includes(key)) return 'text'
    if (key === 'failure_signals' && value !== null) return JSON.stringify(JSON.parse(value, withoutQuotedError))
    if (Array.isArray(value)) {
      const rows = value.map((row) => normalise(row, shape?.[0]))
      return hasOldPrices ? rows.sort((a, b) => String(a).localeCompare(String(b))) : rows
    }
    if (typeof value === 'number') return Number(value.toFixed(6))
    if (typeof value !== 'object' || value === null) return value
    const entries = Object.entries(value).slice(0, shape && Object.keys(shape).length)
    return entries.map(([name, inner]) => [name, normalise(inner, shape?.[name], name)])
  }
  return [normalise(answer, stdout), normalise(stdout ?? [], stdout)]
}
