import { type } from 'arktype'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { z } from 'zod'
import * as mini from 'zod/mini'
import { z as z3 } from 'zod/v3'
import { serve } from '../../testing/serve.ts'

const serveEcho = (input, more) => serve({ controls: { add: { input, run: (parsed) => parsed } }, ...more })

test.each([
  ['zod', z.object({ sku: z.string().trim(), count: z.number().default(1), at: z.date().optional() })],
  [
    'valibot',
    v.object({ sku: v.pipe(v.string(), v.trim()), count: v.optional(v.number(), 1), at: v.optional(v.date()) }),
  ],
  ['ArkType', type({ sku: 'string.trim', count: 'number = 1', 'at?': 'Date' })],
])('a control takes a schema of %s, and describes its input', async (_, input) => {
  const { call } = await serveEcho(input)
  expect((await call('/control/add', { sku: ' mug ' })).body.result).toEqual({ sku: 'mug', count: 1 })
  expect(await call('/control/add', { sku: 1 })).toMatchObject({
    status: 400,
    body: { error: expect.stringMatching(/^Bad input for \/control\/add\. sku: .*string/) },
  })
  expect((await call('/diag/schema')).body.endpoints['/control/add'].params.sort()).toEqual(['at', 'count', 'sku'])
  expect((await call('/diag/schema?endpoint=/control/add')).body.input).toMatchObject({
    properties: { sku: { type: 'string' }, count: { type: 'number', default: 1 } },
    required: ['sku'],
  })
})

test.each([
  ['zod 3', z3.object({ sku: z3.string() })],
  ['zod/mini', mini.object({ sku: mini.string() })],
])('%s gives no JSON Schema, and is enforced all the same', async (_, input) => {
  const { call } = await serveEcho(input)
  expect((await call('/control/add', {})).status).toBe(400)
  expect((await call('/diag/schema')).body.endpoints['/control/add'].params).toEqual(['sku'])
  expect((await call('/diag/schema?endpoint=/control/add')).body.input).toEqual({})
})

test('an asynchronous schema is awaited, within the time limit', async () => {
  const isInStock = async (sku) => (sku === 'slow' ? new Promise(() => {}) : sku === 'mug')
  const { call } = await serveEcho(z.object({ sku: z.string().refine(isInStock) }), { timeoutMs: 200 })
  const statuses = []
  for (const sku of ['hat', 'slow', 'mug']) statuses.push((await call('/control/add', { sku })).status)
  expect(statuses).toEqual([400, 504, 200])
})
