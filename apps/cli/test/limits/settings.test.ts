import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'
import { MIB, nested, runCapped } from './capped.ts'

function expectOutcome(result, refusal) {
  if (refusal) expectRefusal(result, refusal)
  else expect(result.code, result.stderr).toBe(0)
}

const lines = (length, line) => Array.from({ length }, (_, index) => `${line(index)}\n`).join('')
const metrics = (length, rest = 'direction: higher') =>
  `metrics:\n${lines(length, (index) => `  - { name: m${index}, ${rest} }`)}`

test.for([
  ['1 MiB', '{}'.padEnd(MIB), null],
  ['a byte more', '{}'.padEnd(MIB + 1), /over 1 MB, the limit/],
  ['half a million levels', `{"team":${nested(500_000)}}`, /"team" must be an object/],
])('config.json with %s', async ([, text, refusal]) => {
  const machine = createMachine()
  writeTree(machine.home, { 'config.json': text })
  expectOutcome(await runCapped(machine, [...INTERKIT, 'prices']), refusal)
})

test.for([
  ['1 MiB', `${metrics(1)}#`.padEnd(MIB), null],
  ['a byte more', `${metrics(1)}#`.padEnd(MIB + 1), /over 1 MB, the limit/],
  ['1,000 metrics', metrics(1000), null],
  ['one more', metrics(1001), /up to 1000 metrics/],
  ['28,000 other keys', lines(28_000, (index) => `k${index}: 1`) + metrics(1), null],
  ['1,000 aliases', `d: &d higher\nx: [${'1,'.repeat(55_000)}]\n${metrics(1000, 'direction: *d')}`, null],
  ['a million digits', metrics(1, `direction: higher, target: ${'1'.repeat(1e6)}x`), /must be a plain number/],
  ['nearly 200,000 brackets', `metrics: ${'['.repeat(199_900)}`, /not valid YAML/],
  ['200,000 brackets', `metrics: ${'['.repeat(200_000)}`, /over 200000 YAML tokens/],
])('metrics.yaml with %s', async ([, text, refusal]) => {
  const machine = createMachine()
  writeTree(machine.root, { 'metrics.yaml': text })
  expectOutcome(await runCapped(machine, [...INTERKIT, 'track', 'define', 'metrics.yaml']), refusal)
})

test.for([
  [49_900, /not valid YAML/],
  [50_000, /over 50000 YAML tokens/],
])('a file of checks with %i brackets', async ([brackets, refusal]) => {
  const machine = createMachine()
  writeTree(machine.root, { 'checks.yaml': '['.repeat(brackets) })
  expectRefusal(await runCapped(machine, [...INTERKIT, 'diag', 'smoke', '--checks', 'checks.yaml']), refusal)
})
