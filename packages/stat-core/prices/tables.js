// Turns @pydantic/genai-prices, and what is added by hand, into the source of the price tables.

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { inspect } from 'node:util'
import { waitForUpdate } from '@pydantic/genai-prices'
import { AMENDMENTS, HOSTED, ROWS, SET_AS_OF } from './by-hand.js'

const SET = '@pydantic/genai-prices'
const BUILT_IN = ['openai', 'google']

/** The set's providers that are a maker's own API, with prices in dollars. */
const OWN_APIS = {
  openai: 'openai',
  google: 'google',
  cohere: 'cohere',
  deepseek: 'deepseek',
  meta: 'meta',
  minimax: 'minimax',
  mistral: 'mistral',
  moonshotai: 'moonshot',
  'x-ai': 'xai',
  zai: 'zai',
}

/** OpenRouter's price stands in for the models of these that the set has no other price for. */
const ON_OPENROUTER =
  /^(?:amazon|deepseek|meta-llama|minimax|mistralai|moonshotai|qwen|stepfun|x-ai|xiaomi|z-ai)\/|^nvidia\/nemotron/

/** Sound, pictures and fine-tuning are billed in ways that five rates cannot express. */
const NOT_TEXT = /audio|embed|guard|image|live|omni|realtime|rerank|transcribe|tts|voxtral|ft-$|:/
const DATE = /-(?:\d{4}-\d\d-\d\d|\d{8})$/
const HOUR_MS = 3_600_000

/** Each file's URL and text. */
export async function tableFiles(makerOf) {
  const providers = await waitForUpdate()
  const modelsOf = (id) => providers.find((provider) => provider.id === id).models
  const rows = [
    ...ROWS,
    ...Object.entries(OWN_APIS).flatMap(([id, maker]) =>
      modelsOf(id).flatMap((model) => (makerOf(model.id) === maker ? rowsOf(model, isHosted(model), maker) : [])),
    ),
    ...modelsOf('openrouter').flatMap((model) => (ON_OPENROUTER.test(model.id) ? rowsOf(model, true) : [])),
  ]

  const byMaker = {}
  const taken = new Set()
  for (const [names, ...rest] of rows) {
    const maker = makerOf(names.split(' ')[0])
    const fresh = names.split(' ').filter((name) => makerOf(name) === maker && !taken.has(dashed(name)))
    for (const name of fresh) taken.add(dashed(name))
    if (maker !== null && fresh.length > 0) byMaker[maker] = [...(byMaker[maker] ?? []), [fresh.join(' '), ...rest]]
  }
  const makers = (isBuiltIn) => Object.entries(byMaker).filter(([maker]) => BUILT_IN.includes(maker) === isBuiltIn)
  return [file('openai-and-google', 'OPENAI_AND_GOOGLE', makers(true)), file('other-makers', 'OTHERS', makers(false))]
}

function isHosted({ id, price_comments: comments = '' }) {
  return HOSTED.includes(id) || comments.startsWith('Imported from OpenRouter')
}

/** One row, or none if five rates and one tier cannot express the model's prices. */
function rowsOf(model, isHosted, maker) {
  const listed = Array.isArray(model.prices) ? model.prices : [{ prices: model.prices }]
  const dated = listed.filter(({ constraint }) => constraint?.type !== 'time_of_date')
  const names = namesOf(model)
  if (NOT_TEXT.test(model.id) || !dated.every(({ prices }) => prices.input_mtok && prices.output_mtok)) return []

  const mostOfTheDay = listed.find(({ constraint }) => hoursOf(constraint) > 12)
  const { batch, priority } = multipliersOf(model, dated)
  const fast = priority ?? (Number(/Priority tier is ([\d.]+)x/.exec(model.price_comments)?.[1]) || undefined)
  const periods = dated.map(({ constraint, prices: ofDate }) => {
    const { input_mtok, output_mtok, cache_read_mtok, cache_write_mtok, ...fees } = mostOfTheDay?.prices ?? ofDate
    const rates = [input_mtok, output_mtok, cache_read_mtok, cache_write_mtok].map((rate) => baseOf(rate) ?? null)
    const search = fees.web_searches_kcount / 1000
    return {
      from: constraint?.start_date,
      rates: rates.slice(0, rates.findLastIndex((rate) => rate !== null) + 1),
      long: longContextOf([input_mtok, cache_read_mtok, cache_write_mtok], output_mtok),
      fast,
      tiers: batch && !BUILT_IN.includes(maker) ? { batch } : undefined,
      search: search && search !== 0.01 ? search : undefined,
      estimate: isHosted || dated.length < listed.length || undefined,
    }
  })
  if (periods.some(({ long }) => long === null)) return []
  const amend = AMENDMENTS[model.id] ?? ((same) => same)
  return [[names.join(' '), model.context_window ?? null, ...amend(periods)]]
}

/** The id and the exact names, less those that the price book works out and those that move from model to model. */
function namesOf({ id, match }) {
  const exact = ({ equals, or = [] }) => [equals ?? [], or.flatMap(exact)].flat()
  const [own, ...others] = [id, ...exact(match)].map((name) => name.slice(name.lastIndexOf('/') + 1).toLowerCase())
  const names = [own]
  for (const name of others) {
    const isDerived = names.some((kept) => [name, name.replace(DATE, '')].map(dashed).includes(dashed(kept)))
    const moves = /^\D+-latest$/.test(name) && name !== `${own}-latest`
    if (!isDerived && !moves && !NOT_TEXT.test(name)) names.push(name)
  }
  return names
}

/** The set dates a service tier by when it was checked, so it is compared with the price of that day. */
function multipliersOf({ price_variants: variants = [] }, dated) {
  const multipliers = {}
  for (const { when, constraint, prices } of variants) {
    const day = constraint?.start_date ?? ''
    const standard = dated.findLast((period) => (period.constraint?.start_date ?? '') <= day).prices
    const [input, output] = ['input_mtok', 'output_mtok'].map((key) =>
      ratio(baseOf(prices[key]), baseOf(standard[key])),
    )
    if (input === output) multipliers[when.service_tier ?? when.processing] = input
  }
  return multipliers
}

/** `null` if one tier cannot express it. */
function longContextOf(promptRates, output) {
  if (output.tiers === undefined) return undefined
  const multiplier = ({ base, tiers }) => (tiers?.length === 1 ? ratio(tiers[0].price, base) : Number.NaN)
  const [prompt, ...others] = new Set(promptRates.filter(Boolean).map(multiplier))
  const isOneTier = others.length === 0 && prompt * multiplier(output) > 0
  return isOneTier ? [output.tiers[0].start, prompt, multiplier(output)] : null
}

function hoursOf({ start_time, end_time } = {}) {
  return (Date.parse(`2000-01-01T${end_time}`) - Date.parse(`2000-01-01T${start_time}`)) / HOUR_MS
}

const baseOf = (rate) => rate?.base ?? rate
const ratio = (a, b) => Number((a / b).toPrecision(12))
const dashed = (name) => name.replaceAll('.', '-')

function file(name, constant, makers) {
  const { version } = JSON.parse(readFileSync(new URL(`../node_modules/${SET}/package.json`, import.meta.url), 'utf8'))
  const line = (row) => inspect(JSON.parse(JSON.stringify(row)), { depth: null, compact: 9, breakLength: Infinity })
  const rows = makers
    .map(([maker, rows]) => `    ${maker}: () => [\n${rows.map((row) => `      ${line(row)},\n`).join('')}    ],\n`)
    .join('')
  const text = `// Written by prices/generate.js. The data is mostly from ${SET}, © Pydantic Services Inc., MIT licence.

import type { PriceTable } from '../table.ts'

export const ${constant}: PriceTable = {
  edition: '${SET} ${version} ${createHash('sha256').update(rows).digest('hex').slice(0, 12)}',
  asOf: '${SET_AS_OF}',
  rows: {
${rows}  },
}
`
  return [new URL(`../src/pricing/tables/${name}.ts`, import.meta.url), text]
}
