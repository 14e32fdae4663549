import { openInterkit } from '@interkit/adapters-claude'
import {
  type ListedModel,
  longContextRates,
  type Maker,
  makerOf,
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
const ONE_WRITE_LABELS = { input: 'input', cacheWrite5m: 'write', cacheRead: 'read', output: 'output' }

export const HOW_TO_SEE = "`interkit prices --maker <maker>` lists a maker's."

interface Row extends PricePeriod {
  label: string
}

export async function prices({ json, model, maker }: JsonFlag & { model?: string; maker?: Maker }): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const list = await interkit.prices({ model, maker })
  printResult(list, ({ models }) => pricesView(models, (model ?? maker) === undefined), { json })
  for (const warning of list.warnings) warn(warning)
}

/** As `openai 98, google 28`. */
export function countsByMaker(ids: readonly string[]): string {
  const makers = ids.map(makerOf)
  return [...new Set(makers)].map((maker) => `${maker} ${makers.filter((other) => other === maker).length}`).join(', ')
}

/** Labelled periods with their tiers, and a key to the marks that they use. */
export function ratesTable(periods: readonly Row[], width: number): string[] {
  const rate = (title: string, key: keyof Rates, dropOrder?: number): Column<Row> => ({
    title,
    cell: (row) => MARKS[row.origins[key].basis] + formatRate(row.rates[key]),
    dropOrder,
  })
  const ifAny = (title: string, cell: Column<Row>['cell'], dropOrder: number): Column<Row>[] =>
    periods.some(cell) ? [{ title, cell, dropOrder }] : []
  const times = (multiplier = 1) => (multiplier === 1 ? '' : `×${Number(multiplier.toFixed(2))}`)
  const hasLifetimes = periods.some(({ rates }) => rates.cacheWrite1h !== rates.cacheWrite5m)
  const labels = hasLifetimes ? RATE_LABELS : ONE_WRITE_LABELS
  const columns: Column<Row>[] = [
    {
      title: 'Model',
      cell: (row) => row.label,
      brief: (row) => row.label.replace(/^claude-|-\d{8}/g, ''),
      isText: true,
    },
    rate('Input', 'input'),
    rate(hasLifetimes ? 'Write 5m' : 'Write', 'cacheWrite5m', 2),
    ...(hasLifetimes ? [rate('Write 1h', 'cacheWrite1h', 3)] : []),
    rate('Read', 'cacheRead', 1),
    rate('Output', 'output'),
    { title: 'Fast', cell: ({ fastMultiplier: fast }) => (fast === null ? '?' : times(fast)), dropOrder: 5 },
    ...ifAny('Ultrafast', ({ serviceTiers }) => times(serviceTiers?.ultrafast), 6),
    ...ifAny('Flex', ({ serviceTiers }) => times(serviceTiers?.flex), 7),
    ...ifAny('Batch', ({ serviceTiers }) => times(serviceTiers?.batch), 8),
    ...ifAny('Search', ({ webSearchUsd }) => (webSearchUsd ? formatRate(webSearchUsd) : ''), 9),
    { title: 'Source, age', cell: ({ origins }) => describeOrigins(origins, labels), isText: true, dropOrder: 4 },
  ]
  const uses = (basis: RateOrigin['basis']) =>
    periods.some(({ origins }) => Object.values(origins).some((origin) => origin.basis === basis))
  const key = [
    uses('ratio') && `${MARKS.ratio} Not in the feed: it keeps the model's known ratio to input.`,
    uses('estimate') && `${MARKS.estimate} Estimated: no source states it, or it varies by host or by the hour.`,
  ].filter((line) => line !== false)
  const rows = periods.flatMap((period) => [
    period,
    ...longContextRows(period, period.label.startsWith(' ') ? '    ' : '  '),
  ])
  return [...table(columns, rows, { width }), ...key.flatMap((line) => wrap(line, width, 2))]
}

/** Hundreds of rows would bury the table, so with no filter, other makers' models are only counted. */
function pricesView(every: readonly ListedModel[], isOverview: boolean): string[] {
  const width = terminalWidth()
  const isOthers = ({ id }: ListedModel) => (makerOf(id) ?? 'anthropic') !== 'anthropic'
  const counted = isOverview ? every.filter((model) => isOthers(model) && model.source !== 'config') : []
  const models = every.filter((model) => !counted.includes(model))
  const claudeNote = `Anthropic's built-in prices are as of ${PRICES_AS_OF}. Batch halves them; US residency or a regional Bedrock profile adds 10% on the models that offer it.`
  const notes = [
    ...(isOverview ? [`Other makers' models: ${countsByMaker(counted.map(({ id }) => id))}. ${HOW_TO_SEE}`] : []),
    `US dollars per million tokens. \`interkit prices refresh\` takes newer ones from a feed. A web search is usually ${usd(WEB_SEARCH_USD)}.`,
    ...(models.every(isOthers) ? [] : [claudeNote]),
    'To change a rate or add a model, put this in the config.json that `interkit status` names:',
    '{ "prices": { "my-model": { "input": 3, "cacheWrite5m": 3.75, "cacheWrite1h": 6, "cacheRead": 0.3, "output": 15 } } }',
  ]
  return [
    ...ratesTable(models.flatMap(labelledPeriods), width),
    '',
    ...notes.flatMap((note) => wrap(note, Math.min(width, 80))).map(dim),
  ]
}

function labelledPeriods({ id, source, periods }: ListedModel): Row[] {
  const name = source === 'config' ? `${id} (config)` : id
  return periods.map((period, index) => {
    const start = period.from === null ? '' : ` from ${period.from.slice(0, 10)}`
    return { ...period, label: `${index === 0 ? name : ' '}${start}` }
  })
}

/** As `built-in 3d; output: config`: where most rates come from, then the exceptions. */
function describeOrigins(origins: PricePeriod['origins'], rateLabels: Record<string, string>): string {
  const ratesByOrigin = new Map<string, string[]>()
  for (const [name, label] of Object.entries(rateLabels)) {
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

function longContextRows(period: PricePeriod, indent: string): Row[] {
  const { longContext, rates } = period
  if (longContext === null) return []
  const label = `${indent}prompt over ${compact(longContext.overTokens)}`
  return [{ ...period, label, rates: longContextRates(rates, longContext) }]
}

function formatRate(rate: number): string {
  return rate.toFixed(6).replace(/(?<=\.\d\d\d*?)0+$/, '')
}
