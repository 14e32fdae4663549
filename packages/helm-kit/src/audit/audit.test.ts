import { expect, onTestFinished, test } from 'vitest'
import { startShop } from '../../example/start.js'
import { serveMinimal } from '../../testing/foreign.ts'
import { serve } from '../../testing/serve.ts'
import { auditApp, connect } from '../client/index.ts'

const failures = ({ points }) => points.filter(({ status }) => status === 'fail').map(({ name }) => name)

test('the example is on the top level, and the audit leaves it as it was', async () => {
  const shop = await startShop()
  onTestFinished(shop.close)
  const before = await connect(shop).state()
  const report = await auditApp(shop)
  expect(report).toMatchObject({ passed: true, level: 6 })
  expect(failures(report)).toEqual([])
  expect(await connect(shop).state()).toEqual(before)
})

test('the level stops at the first gap, which is the next step', async () => {
  const subsystem = () => ({ status: 'healthy', details: { open: 1 } })
  const health = { a: subsystem, b: subsystem, c: subsystem }
  const report = await auditApp(
    await serve({ health, state: () => ({ a: 1 }), smoke: [{ name: 'a', expect: 'true' }] }),
  )
  expect(report.ladder.map(({ rating }) => rating).join()).toBe(
    'implemented,partial,implemented,implemented,partial,implemented',
  )
  expect(report).toMatchObject({ level: 1, nextStep: expect.stringMatching(/^Declare 5 to 15/) })
})

test('a token that is switched off fails', async () => {
  const report = await auditApp(await serve({}, { token: false }))
  expect(failures(report)).toEqual(['A token is required', 'Controls are guarded'])
  expect(report).toMatchObject({ passed: false, nextStep: 'Require a bearer token on every route.' })
})

test('an unguarded server fails, its secret is named and not shown, and no real control is called', async () => {
  const server = await serveMinimal({ '/diag/ui/state': { link: 'postgres://me:hunter2@db', token: '***' } })
  const report = await auditApp(server)
  expect(failures(report)).toEqual([
    'No secrets in replies',
    'A token is required',
    'Web pages are refused',
    'Other host names are refused',
  ])
  expect(report.points[0].evidence).toBe('Look at state.db.password, ui.link.')
  expect(JSON.stringify(report)).not.toContain('hunter2')
  expect(new Set(server.requests.map(({ line }) => line).filter((line) => line.startsWith('POST')))).toEqual(
    new Set(['POST /control/interkit-audit-probe']),
  )
})
