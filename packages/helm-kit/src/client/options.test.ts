import { expect, test } from 'vitest'
import { auditApp, connect, detectApp, runFaults, runTrials, watchApp } from './index.ts'

// Each is refused before anything is sent.
const app = {}

test.for([
  ['"url" option must be text', () => connect({ url: 9876 })],
  ['"url" option must be text', () => auditApp({ url: 9876 })],
  ['"token" option must be text', () => detectApp({ token: 5 })],
  ['"timeoutMs" option must be above 0', () => connect({ timeoutMs: 0 })],
  ['"path" option must be text', () => watchApp(app, { path: ['cart'] }).next()],
  ['"faults" option must be a list', () => runFaults(app, { faults: 'slow_db' })],
  ['"trials" option is missing', () => runTrials(app)],
  ['"onTrial" option must be a function', () => runTrials(app, { trials: 1, onTrial: true })],
])('the %s', async ([message, call]) => {
  await expect(async () => call()).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringContaining(message),
  })
})
