import { openInterkit } from '@interkit/adapters-claude'
import {
  type ListedModel,
  longContextRates,
  PRICES_AS_OF,
  type PricePeriod,
  type RateOrigin,
  type Rates,
  WEB_SEARCH_USD,
} from '@interkit/stat-core'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { compact, usd } from '../print/format.ts'
import { type Column, table } from '../print/table.ts'
import { dim, terminalWidth, warn } from '../print/terminal.ts'
import { wrap } from '../print/text.ts'

const DAY_MS = 86_400_000
const MARKS = { stated: '', ratio: '*', estimate: '~' }
const RATE_LABELS = { input: 'input', cacheWrite5m: '5m', cacheWrite1h: '1h', cacheRead: 'read', output: 'output' }

interface Row extends Pick<PricePeriod, 'rates' | 'origins' | 'fastMultiplier'> {
  label: string
}

export async function prices({ json, model }: JsonFlag & { model?: string }): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const list = await interkit.prices({ model })
  printResult(list, pricesView, { json })
  for (const warning of list.warnings) warn(warning)
}

/** Labelled periods with their tiers, and a key to the marks that they use. */
export function ratesTable(periods: readonly (PricePeriod & { label: string })[], width: number): string[] {
  const rate = (title: string, key: keyof Rates, dropOrder?: number): Column<Row> => ({
    title,
    cell: (row) => MARKS[row.origins[key].basis] + formatRate(row.rates[key]),
    dropOrder,
  })
  const columns: Column<Row>[] = [
    {
      title: 'Model',
      cell: (row) => row.label,
      brief: (row) => row.label.replace(/^claude-|-\d{8}/g, ''),
      isText: true,
    },
    rate('Input', 'input'),
    rate('Write 5m', 'cacheWrite5m', 2),
    rate('Write 1h', 'cacheWrite1h', 3),
    rate('Read', 'cacheRead', 1),
    rate('Output', 'output'),
    {
      title: 'Fast',
      cell: ({ fastMultiplier: times }) => (times === null ? '?' : times === 1 ? '' : `×${times}`),
      dropOrder: 5,
    },
    { title: 'Source, age', cell: ({ origins }) => describeOrigins(origins), isText: true, dropOrder: 4 },
  ]
  const uses = (basis: RateOrigin['basis']) =>
    periods.some(({ origins }) => Object.values(origins).some((origin) => origin.basis === basis))
  const key = [
    uses('ratio') && `${MARKS.ratio} Not in the feed: it keeps the model's known ratio to input.`,
    uses('estimate') && `${MARKS.estimate} Estimated: no source states it.`,
  ].filter((line) => line !== false)
  const rows = periods.flatMap((period) => [
    period,
    ...longContextRows(period, period.label.startsWith(' ') ? '    ' : '  '),
  ])
  return [...table(columns, rows, { width }), ...key.flatMap((line) => wrap(line, width, 2))]
}

function pricesView({ models }: { models: readonly ListedModel[] }): string[] {
  const width = terminalWidth()
  const notes = [
    `US dollars per million tokens. The built-in ones are as of ${PRICES_AS_OF}, and \`interkit prices refresh\` takes newer ones from a feed. A web search is ${usd(WEB_SEARCH_USD)}. Batch halves the rates; US residency or a regional Bedrock profile adds 10% on the models that offer it.`,
    'To change a rate or add a model, put this in the config.json that `interkit status` names:',
    '{ "prices": { "my-model": { "input": 3, "cacheWrite5m": 3.75, "cacheWrite1h": 6, "cacheRead": 0.3, "output": 15 } } }',
  ]
  return [
    ...ratesTable(models.flatMap(labelledPeriods), width),
    '',
    ...notes.flatMap((note) => wrap(note, Math.min(width, 80))).map(dim),
  ]
}

function labelledPeriods({ id, source, periods }: ListedModel): (PricePeriod & { label: string })[] {
  const name = source === 'config' ? `${id} (config)` : id
  return periods.map((period, index) => {
    const start = period.from === null ? '' : ` from ${period.from.slice(0, 10)}`
    return { ...period, label: `${index === 0 ? name : ' '}${start}` }
  })
}

/** As `built-in 3d; output: config`: where most rates come from, then the exceptions. */
function describeOrigins(origins: PricePeriod['origins']): string {
  const ratesByOrigin = new Map<string, string[]>()
  for (const [name, label] of Object.entries(RATE_LABELS)) {
    const { source, asOf } = origins[name as keyof Rates]
    const origin =
      asOf === null ? source : `${source} ${Math.max(0, Math.floor((Date.now() - Date.parse(asOf)) / DAY_MS))}d`
    ratesByOrigin.set(origin, [...(ratesByOrigin.get(origin) ?? []), label])
  }
  return [...ratesByOrigin]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([origin, labels], index) => (index === 0 ? origin : `${labels.join(', ')}: ${origin}`))
    .join('; ')
}

function longContextRows({ longContext, rates, origins, fastMultiplier }: PricePeriod, indent: string): Row[] {
  if (longContext === null) return []
  const label = `${indent}prompt over ${compact(longContext.overTokens)}`
  return [{ label, rates: longContextRates(rates, longContext), origins, fastMultiplier }]
}

function formatRate(rate: number): string {
  return rate.toFixed(6).replace(/(?<=\.\d\d\d*?)0+$/, '')
}
