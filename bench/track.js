import { appendFileSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defineMetrics, recordObservation } from '../packages/track-core/dist/index.js'
import { describeRatios, removeFolder, runBareNode, runInterkit } from './measure.js'

const ROUNDS = 9
const CALLS = 20_000
const OBSERVATIONS = 1_000_000
const START = Date.UTC(2026, 0, 1)

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
try {
  recording()
  status('12 metrics', 12)
  status('one metric', 1)
} finally {
  removeFolder(scratch)
}

function recording() {
  process.env.INTERKIT_HOME = join(scratch, 'recording')
  const observation = { metric: 'pass_rate', value: 1, sessionId: 'a'.repeat(36), context: { variant: 'b' } }
  const line = `${JSON.stringify(observation)}\n`
  const file = join(scratch, 'bare.jsonl')
  const time = (call) => {
    const start = performance.now()
    for (let index = 0; index < CALLS; index++) call()
    return performance.now() - start
  }
  const ratios = Array.from(
    { length: ROUNDS },
    () => time(() => record(observation)) / time(() => appendFileSync(file, line)),
  )
  console.log(`recordObservation(): ${describeRatios(ratios)} × a bare appendFileSync`)
}

function status(name, metrics) {
  const place = { home: join(scratch, name), folders: [join(scratch, 'no-transcripts')] }
  process.env.INTERKIT_HOME = place.home
  const shapes = [{ min: 0, max: 1 }, { unit: 'ms', quantile: 0.95 }, {}]
  defineMetrics(
    Array.from({ length: metrics }, (_, index) => ({
      name: `m${index}`,
      direction: 'lower',
      target: 0.6,
      ...shapes[index % 3],
    })),
  )
  for (let index = 0; index < OBSERVATIONS; index++) {
    const sessionId = `session-${Math.floor(index / 50)}`.padEnd(36, '.')
    record({
      metric: `m${index % metrics}`,
      value: Math.random(),
      sessionId,
      observedAt: new Date(START + index * 1000),
    })
  }

  const first = runInterkit(place, ['track', 'status'])
  const stored = first.json.metrics.reduce((sum, { observations }) => sum + observations, 0)
  function overNode(prepare, args = ['track', 'status']) {
    const rounds = Array.from({ length: ROUNDS }, () => {
      prepare()
      const { seconds, megabytes } = runInterkit(place, args)
      return { ratio: seconds / runBareNode(place).seconds, megabytes }
    })
    const peak = Math.max(...rounds.map(({ megabytes }) => megabytes))
    return `${describeRatios(rounds.map(({ ratio }) => ratio))} × a bare node start, peak ${peak.toFixed(0)} MB`
  }
  console.log(
    `track status on ${stored} observations of ${name}, first run ${first.seconds.toFixed(1)} s, peak ${first.megabytes.toFixed(0)} MB`,
  )
  const addOne = (metric) => () => record({ metric, value: 0.5, sessionId: null })
  console.log(`  repeat run: ${overNode(() => {})}`)
  for (const metric of ['m0', 'm1'].slice(0, metrics))
    console.log(`  after one more of ${metric}: ${overNode(addOne(metric))}`)
  console.log(`  usage after one more: ${overNode(addOne('m0'), ['usage'])}`)
}

function record(observation) {
  const result = recordObservation(observation)
  if (!result.ok) throw new Error(result.message)
}
