import { InterkitError } from '@interkit/stat-core/journal'
import * as v from 'valibot'
import { HEAVY_TAILED_UNITS, MAX_MAGNITUDE, MAX_NAME_LENGTH, type MetricDefinition } from './definition.ts'

/** What is wrong with one key of one definition, as the end of a sentence that starts with the key. */
interface Problem {
  key: string
  message: string
}

// A function, so that a bundle that only records observations leaves all of this out.
export function definitionSchema() {
  const units = ['ratio', 'percentage', 'count', ...HEAVY_TAILED_UNITS] as const
  const satisfying = <T>(test: (value: T) => boolean, message: string) =>
    v.custom<T>((value) => test(value as T), message)
  const text = satisfying<string>(
    (value) => typeof value === 'string' && value.trim() !== '' && value.length <= MAX_NAME_LENGTH,
    `must be text of 1 to ${MAX_NAME_LENGTH} characters`,
  )
  const number = v.nullish(
    satisfying<number>(
      (value) => typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE,
      'must be a plain number, such as 0.8 or 1500, with no unit, comma or % sign',
    ),
  )
  const flag = v.nullish(satisfying<boolean>((value) => typeof value === 'boolean', 'must be true or false'))
  return v.strictObject({
    name: text,
    direction: v.picklist(['higher', 'lower'], 'must be higher or lower, whichever is better'),
    target: number,
    unit: v.nullish(v.picklist(units, `must be one of ${units.join(', ')}`)),
    feature: v.nullish(text),
    plugin: v.nullish(text),
    hasProducer: flag,
    description: v.nullish(
      satisfying<string>(
        (value) => typeof value === 'string' && value.length <= 10_000,
        'must be text of up to 10000 characters',
      ),
    ),
    baseline: number,
    min: number,
    max: number,
    cap: number,
    quantile: number,
    geometric: flag,
    independent: flag,
    pooled: flag,
    advisory: flag,
    since: v.nullish(
      satisfying<string>(isFixedDate, 'must be a date such as 2026-06-01, or an instant such as 2026-06-01T09:30Z'),
    ),
  })
}

export function checkDefinition(value: unknown): { definition: MetricDefinition } | { problem: Problem } {
  const schema = definitionSchema()
  const result = v.safeParse(schema, value, { abortEarly: false })
  if (result.success) {
    const problem = contradictionIn(result.output)
    return problem === null ? { definition: result.output } : { problem }
  }
  // A misspelt key also makes one go missing, and is the better thing to hear about.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0]
  const key = String(issue.path?.[0]?.key ?? 'name')
  if (issue.type !== 'strict_object') return { problem: { key, message: issue.message } }
  if (issue.expected === 'never') {
    return { problem: { key, message: `is not a key. The ones here are ${Object.keys(schema.entries).join(', ')}` } }
  }
  return {
    problem: { key, message: key === 'name' ? 'is missing' : 'is missing. Add higher or lower, whichever is better' },
  }
}

/** Throws the first problem. */
export function checkDefinitions(values: readonly unknown[]): MetricDefinition[] {
  if (!Array.isArray(values))
    throw new InterkitError('INVALID_INPUT', 'Definitions are a list: [{ name, direction, target }].')
  const names = new Set<string>()
  return values.map((value, index) => {
    const result = checkDefinition(value)
    if ('problem' in result)
      throw new InterkitError(
        'INVALID_INPUT',
        `Definition ${index + 1}: "${result.problem.key}" ${result.problem.message}.`,
      )
    const { name } = result.definition
    if (names.has(name)) throw new InterkitError('INVALID_INPUT', `"${name}" is defined twice. Remove one.`)
    names.add(name)
    return result.definition
  })
}

function contradictionIn({ target, min, max, cap, quantile, geometric, pooled }: MetricDefinition): Problem | null {
  const above = (a?: number | null, b?: number | null) => a != null && b != null && a > b
  const notBelow = (a?: number | null, b?: number | null) => a != null && b != null && a >= b
  const rules: [isBroken: boolean, key: string, message: string][] = [
    [notBelow(min, max), 'max', 'must be above min'],
    [notBelow(min, cap), 'cap', 'must be above min'],
    [above(cap, max), 'cap', 'must not be above max'],
    [
      above(min, target) || above(target, max),
      'target',
      'must lie between min and max. A percentage is a fraction: 0.1 is 10%',
    ],
    [notBelow(target, cap), 'cap', 'must be above the target, and well above usual values'],
    [notBelow(0, quantile) || notBelow(quantile, 1), 'quantile', 'must lie between 0 and 1: p95 is 0.95'],
    [
      quantile != null && (cap != null || geometric === true),
      'quantile',
      'does not go with cap or geometric. Choose one',
    ],
    [pooled === true && (quantile != null || geometric === true), 'pooled', 'is for a mean, not quantile or geometric'],
    [cap != null && geometric === true, 'geometric', 'does not go with cap. Choose one'],
    [geometric === true && (notBelow(0, target) || notBelow(0, max)), 'geometric', 'needs a target and values above 0'],
  ]
  const [, key, message] = rules.find(([isBroken]) => isBroken) ?? []
  return key === undefined || message === undefined ? null : { key, message }
}

/** Not `7d`: a start that slides voids the guarantee. */
function isFixedDate(value: unknown): boolean {
  const day = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/.exec(String(value))?.[1]
  const isReal = typeof value === 'string' && day !== undefined && day >= '1970' && Date.parse(value) >= 0
  return isReal && new Date(day).toISOString().startsWith(day)
}
