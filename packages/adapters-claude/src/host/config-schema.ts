import { isPattern, MAKERS, squeeze } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { STATUS_LINE_PARTS } from './status-line-parts.ts'

const MAX_RATE = 10_000

const text = v.pipe(
  v.string('must be text in quotes'),
  v.trim(),
  v.nonEmpty('must not be empty'),
  // Not by Unicode class: compiling one takes a hook several milliseconds.
  v.regex(/^[ -~\u00a0-\uffff]*$/, 'must be one line, with no tabs or control characters'),
)
const number = v.number('must be a number, without quotes')
const rate = v.pipe(
  number,
  v.minValue(0, 'must not be negative'),
  v.maxValue(MAX_RATE, `must be at most ${MAX_RATE} dollars per million tokens`),
)
const date = v.pipe(
  text,
  v.transform((value) => value.replace(/^(\d{4})[/.]?(\d\d)[/.]?(\d\d)$/, '$1-$2-$3')),
  v.check(isRealDate, 'must be a date such as "2026-06-01"'),
)

/** A misspelt key would silently leave a price as it was, so unknown keys are errors. Letter case is free. */
function section<TEntries extends v.ObjectEntries>(entries: TEntries) {
  const names = Object.keys(entries)
  const spell = (key: string) => names.find((name) => squeeze(name) === squeeze(key)) ?? key
  return v.pipe(
    anObject(),
    v.check(
      (value) => new Set(Object.keys(value).map(spell)).size === Object.keys(value).length,
      'has one key in two spellings',
    ),
    v.transform((value) => Object.fromEntries(Object.entries(value).map(([key, member]) => [spell(key), member]))),
    v.strictObject(entries, `is not a setting. The ones here are ${names.join(', ')}`),
  )
}

function byName<TValue extends v.GenericSchema>(value: TValue) {
  return v.pipe(anObject(), v.record(text, value))
}

function anObject() {
  const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value)
  return v.custom<Record<string, unknown>>(isObject, 'must be an object, in { }')
}

function isRealDate(value: string): boolean {
  const time = Date.parse(value)
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === value
}

const priceOverride = section({
  from: v.optional(date),
  input: v.optional(rate),
  output: v.optional(rate),
  cacheWrite5m: v.optional(rate),
  cacheWrite1h: v.optional(rate),
  cacheRead: v.optional(rate),
  fastMultiplier: v.optional(
    v.pipe(number, v.minValue(1, 'must be 1 or more'), v.maxValue(100, 'must be at most 100')),
  ),
})

const limit = v.pipe(number, v.gtValue(0, 'must be above 0'), v.finite('is too large'))
const budget = v.optional(
  v.pipe(
    section({ usd: v.optional(limit), tokens: v.optional(v.pipe(limit, v.integer('must be a whole number'))) }),
    v.check(({ usd, tokens }) => (usd ?? tokens) !== undefined, 'needs "usd", "tokens" or both'),
  ),
)

const periods = { day: budget, week: budget, month: budget }
const narrowBudgets = byName(section(periods))
const tagBudgets = v.pipe(
  narrowBudgets,
  v.check((named) => Object.keys(named).every((tag) => /^[^=]+=./.test(tag)), 'must name each tag as "customer=acme"'),
)
const budgets = section({
  ...{ session: budget, bead: budget, ...periods },
  ...{ projects: v.optional(narrowBudgets), models: v.optional(narrowBudgets) },
  ...{ sources: v.optional(narrowBudgets), tags: v.optional(tagBudgets) },
})

const statusLinePart = v.pipe(
  text,
  v.toLowerCase(),
  v.picklist(STATUS_LINE_PARTS, `must be one of ${STATUS_LINE_PARTS.join(', ')}`),
)

const sources = v.optional(v.union([text, v.array(text)], 'must be "all" or a list of names, such as ["codex"]'))

const folder = v.pipe(
  text,
  v.regex(/^(?:\/|~(?:$|[\\/])|[a-z]:[\\/]|\\\\)/i, 'must be a whole path, such as "~/code/shop"'),
)
const projects = v.pipe(
  byName(v.lazy((value) => (Array.isArray(value) ? v.array(folder) : folder))),
  v.check(
    (named) => !/[\\/]/.test(Object.keys(named).join('')),
    'must go from names without slashes to paths, as in {"shop": "~/code/shop"}',
  ),
)

const configSchema = section({
  timezone: v.optional(text),
  plan: v.optional(text),
  subscriptionUsd: v.optional(limit),
  subscriptionMaker: v.optional(
    v.pipe(text, v.toLowerCase(), v.picklist(MAKERS, `must be one of ${MAKERS.join(', ')}`)),
  ),
  prices: v.optional(byName(v.lazy((value) => (Array.isArray(value) ? v.array(priceOverride) : priceOverride)))),
  reviewer: v.optional(
    v.pipe(text, v.toLowerCase(), v.picklist(['economy', 'quality'], 'must be "economy" or "quality"')),
  ),
  budgets: v.optional(budgets),
  statusLine: v.optional(v.array(statusLinePart, 'must be a list of parts, such as ["session", "5h"]')),
  otlp: v.optional(
    section({
      endpoint: v.optional(
        v.pipe(text, v.regex(/^https?:\/\/\S+$/i, 'must be a URL, such as "http://localhost:4318"')),
      ),
    }),
  ),
  otherSources: v.optional(section({ budgets: sources, metrics: sources, push: sources })),
  beadPattern: v.optional(v.pipe(text, v.check(isPattern, 'must be a regular expression, such as "([A-Z]+-[0-9]+)"'))),
  projects: v.optional(projects),
  modelAliases: v.optional(byName(text)),
  team: v.optional(
    section({
      url: v.optional(text),
      user: v.optional(text),
      machine: v.optional(text),
      details: v.optional(v.boolean('must be true or false, without quotes')),
    }),
  ),
})

export type ConfigFile = v.InferOutput<typeof configSchema>

export function checkConfig(value: unknown): { config: ConfigFile } | { problem: string } {
  const result = v.safeParse(configSchema, value, { abortEarly: true })
  if (result.success) return { config: result.output }
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  return { problem: `${path === null ? 'The file' : `"${path}"`} ${issue.message}.` }
}
