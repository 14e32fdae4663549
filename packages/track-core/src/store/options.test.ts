import { openLedger } from '@interkit/stat-core/ledger'
import { afterAll, expect, test } from 'vitest'
import { trackModule } from './index.ts'

const ledger = await openLedger({ database: ':memory:', modules: [trackModule] })
const { track } = ledger.modules
afterAll(() => ledger.close())

test.for([
  ['"feature" option must be text', () => track.status({ feature: 5 })],
  ['"task" option must be text', () => track.metric('m', { task: 5 })],
  ['"limit" option must be a whole number from 0', () => track.metric('m', { limit: -1 })],
  ['"k" option must be a whole number from 1', () => track.compare('m', { by: 'variant', k: 1.5 })],
  ['"at" option must be text or a Date', () => track.compare('m', { at: 5 })],
  ['"by" option, with a context key', () => track.compare('m')],
  ['"observations" option is missing', () => track.produce({ definitions: [], ids: [] })],
])('the %s', async ([message, call]) => {
  await expect(call()).rejects.toMatchObject({ code: 'INVALID_INPUT', message: expect.stringContaining(message) })
})

test('an unknown option is ignored', async () => {
  expect(await track.status({ colour: 'red' })).toMatchObject({ passed: true, metrics: [] })
})
