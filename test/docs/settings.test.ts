import { join } from 'node:path'
import { readJourneys } from '@interkit/helm-kit/client'
import { expect, test } from 'vitest'
import { createMachine } from '../../apps/cli/test/support/machine.ts'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { blocksOf, readPage } from './pages.js'

/** The other JSON blocks show output, or Claude Code's own settings. */
const isConfig = ({ code }) => !['schemaVersion', 'v', 'env', 'sandbox'].some((key) => key in JSON.parse(code))
const isMetrics = ({ code }) => /^metrics:/m.test(code)

test.each(blocksOf('json').filter(isConfig))('the config at $page:$line is accepted', async ({ code }) => {
  const machine = createMachine()
  machine.configure(JSON.parse(code))
  await machine.output('prices')
})

test.each(blocksOf('yaml').filter(isMetrics))('the metrics at $page:$line are accepted', async ({ code }) => {
  const machine = createMachine()
  writeTree(machine.root, { 'metrics.yaml': code })
  await machine.output('track define metrics.yaml')
})

test.each(blocksOf('yaml').filter((block) => !isMetrics(block)))(
  'the journey at $page:$line is accepted',
  async ({ code }) => {
    const folder = writeTree(tempFolder(), { 'journey.yaml': code })
    expect(await readJourneys(join(folder, 'journey.yaml'))).toHaveLength(1)
  },
)

// A refusal lists the keys that are allowed in that place.
test.each([
  { nonsense: 1 },
  { prices: { model: { nonsense: 1 } } },
  { budgets: { nonsense: 1 } },
  { budgets: { day: { nonsense: 1 } } },
  { otherSources: { nonsense: 1 } },
  { otlp: { nonsense: 1 } },
  { team: { nonsense: 1 } },
])('the reference names every key allowed in %j', async (config) => {
  const machine = createMachine()
  machine.configure(config)
  const [, keys] = /The ones here are ([\w, ]+)\./.exec((await machine.run('prices')).stderr)
  const [, section] = readPage('docs/reference/settings.md').split('## config.json')
  expect(keys.split(', ').filter((key) => !section.includes(`\`${key}\``))).toEqual([])
})
