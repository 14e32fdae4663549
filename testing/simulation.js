// Made-up metrics whose true value is known, for counting how often a verdict is wrong.

/** Draws from 0 to 1, never either (mulberry32). */
function seededDraws(seed) {
  let state = seed
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return (((bits ^ (bits >>> 14)) >>> 0) + 0.5) / 2 ** 32
  }
}

const normal = (draw) => Math.sqrt(-2 * Math.log(draw())) * Math.cos(2 * Math.PI * draw())
const logNormal = (draw) => Math.exp(normal(draw))
/** The eighth of nine uniform draws in order. */
const beta8And2 = (draw) => Array.from({ length: 9 }, draw).sort((a, b) => a - b)[7]
const passes = (rate) => (draw) => Number(draw() < rate)
const rareLarge = (draw) => (draw() < 0.05 ? 30 : Math.floor(draw() * 3))

const independent = (valueFrom) => (draw, length) => Array.from({ length }, () => ({ value: valueFrom(draw) }))

/** Sessions of ten, whose own pass rates average 0.7 and make their observations correlate by 0.3. */
function inSessions(draw, length) {
  const rates = Array.from({ length: Math.ceil(length / 10) }, () => (draw() < 0.5 ? 0.449 : 0.951))
  return Array.from({ length }, (_, index) => {
    const session = Math.floor(index / 10)
    return { value: passes(rates[session])(draw), sessionId: `s${session}` }
  })
}

const rate = (target) => ({ direction: 'higher', target, min: 0, max: 1 })
const cost = (target) => ({ direction: 'lower', unit: 'tokens', target, min: 0 })

/** Each target is the true value of the statistic, so every green is false. */
export const AT_TARGET = {
  'Pass rate 0.5': [rate(0.5), independent(passes(0.5))],
  'Pass rate 0.9': [rate(0.9), independent(passes(0.9))],
  'Pass rate 0.7, in correlated sessions of 10': [rate(0.7), inSessions],
  'Share, Beta(8, 2)': [rate(0.8), independent(beta8And2)],
  'Log-normal tokens, capped at 8': [{ ...cost(1.5679), cap: 8 }, independent(logNormal)],
  'Log-normal tokens, p90': [{ ...cost(3.6022), quantile: 0.9 }, independent(logNormal)],
  'Log-normal tokens, geometric mean': [{ ...cost(1), geometric: true }, independent(logNormal)],
  'Log-normal tokens, plain mean': [cost(Math.exp(0.5)), independent(logNormal)],
  'No bounds: pass rate 0.9': [{ direction: 'higher', target: 0.9 }, independent(passes(0.9))],
  'No bounds: Beta(8, 2)': [{ direction: 'higher', target: 0.8 }, independent(beta8And2)],
  'No bounds: normal': [{ direction: 'higher', target: 0 }, independent(normal)],
  'No bounds: log-normal count': [{ direction: 'lower', unit: 'count', target: Math.exp(0.5) }, independent(logNormal)],
  'No bounds: a count near 1, and 30 once in 20': [
    { direction: 'lower', unit: 'count', target: 2.45 },
    independent(rareLarge),
  ],
}

/** The share of runs that are ever green, looking after every observation from the tenth. */
export function everGreen(judge, [definition, generate], { runs, length, seed = 1 }) {
  const draw = seededDraws(seed)
  const metric = { name: 'simulated', ...definition }
  let green = 0
  for (let run = 0; run < runs; run++) {
    const all = generate(draw, length)
    const seen = all.slice(0, 9)
    const look = (measurement) => seen.push(measurement) && judge(metric, seen).status === 'green'
    if (all.slice(9).some(look)) green++
  }
  return green / runs
}

/** Green whenever the statistic so far meets the target, with no interval. */
export function byEstimateAlone(
  { direction, target, cap = Number.POSITIVE_INFINITY, geometric, quantile },
  measurements,
) {
  const meanOf = (of) => measurements.reduce((sum, { value }) => sum + of(value), 0) / measurements.length
  if (quantile) return { status: meanOf((value) => Number(value <= target)) >= quantile ? 'green' : 'red' }
  const mean = geometric ? Math.exp(meanOf(Math.log)) : meanOf((value) => Math.min(value, cap))
  return { status: (direction === 'higher' ? mean >= target : mean <= target) ? 'green' : 'red' }
}

const PASS_RATE = rate(null)
const COST = { direction: 'lower', unit: 'usd', geometric: true }
const times = (factor, valueFrom) => (draw) => factor * valueFrom(draw)

/** Two arms that each grow by one measurement a step, or the base by `uneven` of them. */
const arms =
  (base, other, uneven = 1) =>
  (draw) => [Array.from({ length: uneven }, () => ({ value: base(draw) })), [{ value: other(draw) }]]

/** Tasks whose costs differ widely, each run under both arms. They come round again after `tasks` steps. */
const sameTasks =
  (ratio, tasks = Number.POSITIVE_INFINITY) =>
  (draw, step) => {
    const task = step % tasks
    const size = logNormal(Number.isFinite(tasks) ? seededDraws(task) : draw)
    return [1, ratio].map((factor) => [{ task, value: factor * size * Math.exp(0.2 * normal(draw)) }])
  }

function wholeSessions(draw, step) {
  return ['a', 'b'].map((arm) => inSessions(draw, 10).map(({ value }) => ({ value, sessionId: arm + step })))
}

/** A definition, a step of both arms, the true change in percent, and the options of `compare`. */
export const DIFFERENT = {
  'Pass rate 0.60 against 0.78': [PASS_RATE, arms(passes(0.6), passes(0.78)), 30],
  'The same, with four times the base': [PASS_RATE, arms(passes(0.6), passes(0.78), 4), 30],
  'Log-normal cost, 30% lower': [COST, arms(logNormal, times(0.7, logNormal)), -30],
  'The same tasks, 30% cheaper': [COST, sameTasks(0.7), -30, { paired: true }],
  'Log-normal time, median 50% lower': [
    { direction: 'lower', quantile: 0.5 },
    arms(logNormal, times(0.5, logNormal)),
    -50,
  ],
}

/** A session of a few prompts or of dozens, whose costs move together. */
function promptsOfSession(draw, sessionId) {
  const level = Math.exp(0.7 * normal(draw))
  return Array.from({ length: Math.ceil(4 * logNormal(draw)) }, () => ({ value: level * logNormal(draw), sessionId }))
}

export const EQUAL = {
  'Cost per prompt, five times the base': [
    { direction: 'lower', unit: 'usd', min: 0, pooled: true },
    (draw, step) => [
      [1, 2, 3, 4, 5].flatMap((one) => promptsOfSession(draw, `${step}.${one}`)),
      promptsOfSession(draw, `${step}`),
    ],
    0,
  ],
  'Pass rate 0.6': [PASS_RATE, arms(passes(0.6), passes(0.6)), 0],
  'Pass rate 0.95, ten times the base': [PASS_RATE, arms(passes(0.95), passes(0.95), 10), 0],
  'Pass rate 0.7, in correlated sessions of 10': [PASS_RATE, wholeSessions, 0],
  'Log-normal cost': [COST, arms(logNormal, logNormal), 0],
  'Log-normal cost, ten times the base': [COST, arms(logNormal, logNormal, 10), 0],
  'The same tasks': [COST, sameTasks(1), 0, { paired: true }],
  'Twenty tasks, over and over': [COST, sameTasks(1, 20), 0, { paired: true }],
  'Log-normal time, median': [{ direction: 'lower', quantile: 0.5 }, arms(logNormal, logNormal), 0],
  'No bounds: a count near 1, and 30 once in 20, ten times the base': [
    { direction: 'lower', unit: 'count' },
    arms(rareLarge, rareLarge, 10),
    0,
  ],
}

/** Looks after every step until it is decided. `missed` is the share of runs whose interval ever left out the truth. */
export function watchComparison(compare, [definition, stepOf, percent, options], { runs, length, seed = 1 }) {
  const draw = seededDraws(seed)
  const metric = { name: 'simulated', ...definition }
  const outcomes = Array.from({ length: runs }, () => {
    const sides = [[], []]
    let missed = false
    for (let step = 1; step <= length; step++) {
      for (const [side, added] of stepOf(draw, step).entries()) sides[side].push(...added)
      if (step < 10) continue
      const {
        verdict,
        percentInterval: { lower, upper },
      } = compare(metric, ...sides, options)
      missed ||= percent < (lower ?? percent) || percent > (upper ?? percent)
      if (verdict !== 'undecided') return { step, missed, isRight: verdict === 'better' }
    }
    return { step: Number.POSITIVE_INFINITY, missed, isRight: false }
  })
  const shareOf = (holds) => outcomes.filter(holds).length / runs
  return {
    decided: shareOf(({ step }) => step <= length),
    better: shareOf(({ isRight }) => isRight),
    missed: shareOf(({ missed }) => missed),
    median: medianOf(outcomes.map(({ step }) => step)),
  }
}

const TIME = { direction: 'lower', unit: 'ms', quantile: 0.95 }

/** A definition, and what it draws before and after a change. */
export const REGRESSING = {
  'Pass rate 0.95, then only failures': [PASS_RATE, independent(passes(0.95)), independent(passes(0))],
  'Pass rate 0.95, then 0.7': [PASS_RATE, independent(passes(0.95)), independent(passes(0.7))],
  'Log-normal cost, then twice that': [COST, independent(logNormal), independent(times(2, logNormal))],
  'Log-normal cost, then half as much again': [COST, independent(logNormal), independent(times(1.5, logNormal))],
  'Log-normal time, then ten times that once in five': [
    TIME,
    independent(logNormal),
    independent((draw) => (draw() < 0.2 ? 10 : 1) * logNormal(draw)),
  ],
}

export const STABLE = {
  'Pass rate 0.95': [PASS_RATE, independent(passes(0.95))],
  'Pass rate 0.5': [PASS_RATE, independent(passes(0.5))],
  'Pass rate 0.7, in correlated sessions of 10': [PASS_RATE, inSessions],
  'Log-normal cost': [COST, independent(logNormal)],
  'A count near 1, and 30 once in 20': [{ direction: 'lower', unit: 'count' }, independent(rareLarge)],
}

/**
 * Looks after every `every` observations that follow the first `calm`, until it has regressed. `median` and `slowest`
 * count those observations.
 */
export function watchRegression(
  judge,
  [definition, before, after = before],
  { runs, calm, length, every = 1, seed = 1 },
) {
  const draw = seededDraws(seed)
  const metric = { name: 'simulated', ...definition }
  const delays = Array.from({ length: runs }, () => {
    const all = [...before(draw, calm), ...after(draw, length)]
    for (let delay = every; delay <= length; delay += every)
      if (judge(metric, all.slice(0, calm + delay)).regressed) return delay
    return Number.POSITIVE_INFINITY
  })
  return {
    alarms: delays.filter(Number.isFinite).length / runs,
    median: medianOf(delays),
    slowest: Math.max(...delays),
  }
}

function medianOf(values) {
  return values.toSorted((a, b) => (a === b ? 0 : a - b))[values.length >> 1]
}
