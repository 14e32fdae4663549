// One step on the React example: tick a todo, and learn what that did.

import { connect } from '../packages/helm-kit/dist/client.js'
import { startExample } from '../packages/helm-kit/testing/vite.js'
import { launchChromium } from '../testing/browser.js'
import { describeRatios } from './measure.js'

const ROUNDS = 41

const [browser, example] = await Promise.all([launchChromium(), startExample()])
try {
  const page = await browser.newPage()
  await page.goto(example.url)
  const box = page.getByRole('checkbox', { name: 'Buy milk' })
  await box.waitFor()
  const app = connect({ url: example.url })
  const step = { control: 'toggle', input: { id: 1 } }
  const ways = {
    'Accessibility snapshot': () => box.click().then(() => page.locator('body').ariaSnapshot()),
    Screenshot: () => box.click().then(() => page.screenshot()),
    'A control, with its changes': async () => JSON.stringify(await app.control(step.control, step.input)),
    'An assertion around it': async () =>
      JSON.stringify(await app.assert('todos[id=1].done != before.todos[id=1].done', step)),
  }
  const runs = Object.fromEntries(Object.keys(ways).map((name) => [name, []]))
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, way] of Object.entries(ways)) {
      const start = performance.now()
      const bytes = Buffer.byteLength(await way())
      runs[name].push({ bytes, ms: performance.now() - start })
    }
  }
  const snapshots = runs['Accessibility snapshot']
  for (const [name, own] of Object.entries(runs)) {
    const time = describeRatios(own.map(({ ms }, round) => ms / snapshots[round].ms))
    console.log(`${name}: ${own[0].bytes} bytes, in ${time} × the snapshot's time`)
  }
} finally {
  await Promise.all([browser.close(), example.close()])
}
