import { type ListedModel, PRICES_AS_OF, type PricePeriod, type Rates, WEB_SEARCH_USD } from '@interkit/stat-core'
import { compact, usd } from '../print/format.ts'
import { type Column, table } from '../print/table.ts'
import { dim, terminalWidth } from '../print/terminal.ts'
import { wrap } from '../print/text.ts'

interface Row {
  label: string
  rates: Rates
  fastMultiplier: number | null
}

export function pricesView(models: readonly ListedModel[]): string[] {
  const width = terminalWidth()
  const rate = (title: string, key: keyof Rates, dropOrder?: number): Column<Row> => ({
    title,
    cell: (row) => formatRate(row.rates[key]),
    dropOrder,
  })
  const columns: Column<Row>[] = [
    { title: 'Model', cell: (row) => row.label, isText: true },
    rate('Input', 'input'),
    rate('Write 5m', 'cacheWrite5m', 2),
    rate('Write 1h', 'cacheWrite1h', 3),
    rate('Read', 'cacheRead', 1),
    rate('Output', 'output'),
    {
      title: 'Fast',
      cell: ({ fastMultiplier: times }) => (times === null ? '?' : times === 1 ? '' : `×${times}`),
      dropOrder: 4,
    },
  ]
  const notes = [
    `US dollars per million tokens, as of ${PRICES_AS_OF}. A web search is ${usd(WEB_SEARCH_USD)}. Batch halves the rates; US residency or a regional Bedrock profile adds 10% on the models that offer it.`,
    'To change a rate or add a model, put this in the config.json that `interkit status` names:',
    '{ "prices": { "my-model": { "input": 3, "cacheWrite5m": 3.75, "cacheWrite1h": 6, "cacheRead": 0.3, "output": 15 } } }',
  ]
  return [
    ...table(columns, models.flatMap(rowsOf), { width }),
    '',
    ...notes.flatMap((note) => wrap(note, Math.min(width, 80))).map(dim),
  ]
}

function rowsOf({ id, source, periods }: ListedModel): Row[] {
  const name = source === 'config' ? `${id} (config)` : id
  return periods.flatMap((period, index) => {
    const heading =
      index === 0 ? `${name}${period.from === null ? '' : ` from ${period.from}`}` : `  from ${period.from}`
    return [{ ...period, label: heading }, ...longContextRows(period, index === 0 ? '  ' : '    ')]
  })
}

function longContextRows({ longContext, rates, fastMultiplier }: PricePeriod, indent: string): Row[] {
  if (longContext === null) return []
  const { overTokens, promptMultiplier, outputMultiplier } = longContext
  const raised: Rates = {
    input: rates.input * promptMultiplier,
    cacheWrite5m: rates.cacheWrite5m * promptMultiplier,
    cacheWrite1h: rates.cacheWrite1h * promptMultiplier,
    cacheRead: rates.cacheRead * promptMultiplier,
    output: rates.output * outputMultiplier,
  }
  return [{ label: `${indent}prompt over ${compact(overTokens)}`, rates: raised, fastMultiplier }]
}

function formatRate(rate: number): string {
  return rate.toFixed(6).replace(/(?<=\.\d\d\d*?)0+$/, '')
}
