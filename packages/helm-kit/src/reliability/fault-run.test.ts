import { expect, test } from 'vitest'
import { serve } from '../../testing/serve.ts'
import { connect, runFaults } from '../client/index.ts'

/** An app whose one fault leaves the database with the status `during`, and `after` once it is cleared. */
async function tryOut({ before = 'healthy', during, after = 'healthy', crashes = false, ...declared }) {
  let status = before
  const outage = {
    ...declared,
    inject() {
      status = during
      if (crashes) void server.close()
    },
    clear() {
      status = after
    },
  }
  const health = { db: () => ({ status }), cache: () => ({ status: 'healthy' }) }
  const server = await serve({ health, faults: { outage } })
  const app = connect(server)
  const { passed, faults } = await runFaults(app, { waitMs: 60 })
  return { app, passed, ...faults[0] }
}

test('an app that degrades and recovers passes, and no fault is left behind', async () => {
  const { app, ...result } = await tryOut({ during: 'degraded', subsystem: 'db' })
  expect(result).toEqual({
    passed: true,
    name: 'outage',
    status: 'pass',
    during: 'degraded',
    after: 'healthy',
    affected: ['db'],
  })
  expect((await app.health()).faults).toBeUndefined()
  await expect(runFaults(app, { faults: ['outgae'] })).rejects.toThrow('The nearest is outage.')
})

test('a fault may expect the app to be unhealthy', async () => {
  const result = await tryOut({ during: 'unhealthy', expect: 'unhealthy', subsystem: 'db' })
  expect(result).toMatchObject({ passed: true, during: 'unhealthy', after: 'healthy', affected: ['db'] })
})

test.for([
  [{ during: 'degraded', expect: 'unhealthy' }, 'fail', 'where it should be unhealthy'],
  [{ during: 'healthy' }, 'fail', 'No health check noticed'],
  [{ during: 'unhealthy' }, 'fail', 'became unhealthy'],
  [{ during: 'degraded', after: 'degraded' }, 'fail', 'still degraded'],
  [{ during: 'degraded', subsystem: 'cache' }, 'fail', 'cache should have noticed'],
  [{ during: 'degraded', crashes: true }, 'fail', 'crashed or hung'],
  [{ before: 'degraded', during: 'degraded' }, 'skip', 'was degraded beforehand'],
])('%j does not pass', async ([behaviour, status, detail]) => {
  expect(await tryOut(behaviour)).toMatchObject({ passed: false, status, detail: expect.stringContaining(detail) })
})

test('an app without faults cannot pass by default', async () => {
  await expect(runFaults(connect(await serve({})))).rejects.toThrow('declares no faults')
})
