import { existsSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { createDiagnostics, serveDiagnostics } from '../server/index.ts'
import { connect, runFaults, runTrials } from './index.ts'

function createList() {
  const todos = []
  let status = 'healthy'
  return createDiagnostics({
    state: () => ({ todos, password: 'hunter2', 'a?b': 1 }),
    health: { db: () => ({ status }) },
    controls: {
      add: {
        input: z.object({ title: z.string() }),
        run: ({ title }) => ({ id: todos.push({ id: todos.length + 1, title }) }),
      },
    },
    smoke: [{ name: 'adds', params: { control: 'add', input: { title: 'a' } }, expect: 'result.id == size(todos)' }],
    faults: {
      down: {
        inject() {
          status = 'degraded'
        },
        clear() {
          status = 'healthy'
        },
      },
    },
  })
}

test('diagnostics in this process need no port, and leave no token', async () => {
  const app = connect(createList())
  const adding = { control: 'add', input: { title: 'Milk' } }
  expect(await app.assert('todos[id=result.id].title == input.title', adding)).toMatchObject({ result: true })
  expect(await app.state()).toMatchObject({ todos: [{ id: 1, title: 'Milk' }], password: '[redacted]' })
  expect(await app.call('GET', '/diag/state?path=a?b')).toBe(1)
  await expect(app.control('add', {})).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  await expect(app.control('addd')).rejects.toMatchObject({ code: 'NOT_FOUND' })
  expect([(await runTrials(app, { trials: 2 })).passed, (await runFaults(app)).passed]).toEqual([true, true])
  expect(existsSync(process.env.INTERKIT_HOME)).toBe(false)
})

test('it is the same app as the one that is served', async () => {
  const diagnostics = createList()
  const server = await serveDiagnostics(diagnostics, { port: 0 })
  onTestFinished(server.close)
  await connect(diagnostics).injectFault({ name: 'down' })
  expect(await connect(server).resetFaults()).toEqual(['down'])
})

test('a bare definition is not taken for options', () => {
  expect(() => connect({ state: () => ({}) })).toThrow('Pass what createDiagnostics() returns')
})
